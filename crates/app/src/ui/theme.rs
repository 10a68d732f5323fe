//! The one place for spacing, radii, type and colour.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::style::{ScrollAnimation, WidgetVisuals};
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Id, Margin, Shadow, Stroke, Style,
    TextStyle, Theme, ThemePreference, vec2,
};
use piecewise_assets::theme::{COLOUR_BLIND, FELTS, HIGH_CONTRAST, Rgb, STANDARD, Scheme};
use piecewise_store::{SchemeChoice, Settings, ThemeChoice};

use crate::platform::Surroundings;

pub(crate) mod space {
    pub(crate) const XS: f32 = 4.0;
    pub(crate) const S: f32 = 8.0;
    pub(crate) const M: f32 = 12.0;
    pub(crate) const L: f32 = 18.0;
    pub(crate) const XL: f32 = 28.0;
}

pub(crate) const CONTROL_RADIUS: u8 = 8;
pub(crate) const CARD_RADIUS: u8 = 14;
/// The least that a finger can hit, each way.
pub(crate) const FINGER: f32 = 44.0;
/// Below this width, screens stack what they would put side by side.
pub(crate) const NARROW: f32 = 720.0;
const MOTION_SECONDS: f32 = 0.12;

/// The size of something to press, which is `size` for a mouse.
pub(crate) fn target(size: f32) -> f32 {
    if Surroundings::current().is_touched { size.max(FINGER) } else { size }
}

pub(crate) fn control_height() -> f32 {
    target(36.0)
}

pub(crate) fn bar_height() -> f32 {
    control_height() + space::S
}

const STRONG: &str = "strong";
const ICONS: &str = "icons";
static ICON_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/icons.ttf"));

#[derive(Clone, Copy)]
pub(crate) enum Type {
    Caption,
    Body,
    Strong,
    Heading,
    Title,
    Display,
}

impl Type {
    pub(crate) fn font(self) -> FontId {
        let strong = |size| FontId::new(size, FontFamily::Name(STRONG.into()));
        match self {
            Self::Caption => FontId::proportional(12.5),
            Self::Body => FontId::proportional(14.0),
            Self::Strong => strong(14.0),
            Self::Heading => strong(19.0),
            Self::Title => strong(24.0),
            Self::Display => strong(30.0),
        }
    }
}

pub(crate) fn icon_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(ICONS.into()))
}

/// A palette in egui's terms.
#[derive(Clone, Copy)]
pub(crate) struct Colours {
    pub(crate) page: Color32,
    pub(crate) surface: Color32,
    pub(crate) raised: Color32,
    pub(crate) outline: Color32,
    pub(crate) edge: Color32,
    pub(crate) is_outlined: bool,
    pub(crate) text: Color32,
    pub(crate) quiet: Color32,
    pub(crate) accent: Color32,
    pub(crate) on_accent: Color32,
    pub(crate) warning: Color32,
}

pub(crate) fn colour([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

impl Colours {
    pub(crate) fn of(context: &Context) -> Self {
        Self::for_theme(scheme_of(context), context.theme())
    }

    fn for_theme(scheme: &Scheme, theme: Theme) -> Self {
        let palette = if theme == Theme::Dark { scheme.dark } else { scheme.light };
        Self {
            page: colour(palette.page),
            surface: colour(palette.surface),
            raised: colour(palette.raised),
            outline: colour(palette.outline),
            edge: colour(palette.edge),
            is_outlined: scheme.is_outlined,
            text: colour(palette.text),
            quiet: colour(palette.quiet_text),
            accent: colour(palette.accent),
            on_accent: colour(palette.on_accent),
            warning: colour(palette.warning),
        }
    }
}

/// The table's colour; the default if the settings name none that exists.
pub(crate) fn felt(settings: &Settings) -> Rgb {
    FELTS.iter().find(|felt| felt.name == settings.table_colour).unwrap_or(&FELTS[0]).colour
}

/// Black or white, whichever reads better on `background`.
pub(crate) fn ink_on(background: Rgb) -> Color32 {
    colour(piecewise_assets::theme::ink_on(background))
}

pub(crate) fn scheme_choice(settings: &Settings) -> SchemeChoice {
    let needs = Surroundings::current().needs;
    settings.colour_scheme.unwrap_or(if needs.more_contrast {
        SchemeChoice::HighContrast
    } else {
        SchemeChoice::Standard
    })
}

pub(crate) fn scheme(settings: &Settings) -> &'static Scheme {
    match scheme_choice(settings) {
        SchemeChoice::Standard => &STANDARD,
        SchemeChoice::HighContrast => &HIGH_CONTRAST,
        SchemeChoice::ColourBlind => &COLOUR_BLIND,
    }
}

/// The one that the context [follows](follow).
pub(crate) fn scheme_of(context: &Context) -> &'static Scheme {
    context.data(|data| data.get_temp(Id::NULL)).unwrap_or(&STANDARD)
}

/// By the player's wish, here or in their system.
pub(crate) fn reduces_motion(settings: &Settings) -> bool {
    settings.reduced_motion || Surroundings::current().needs.less_motion
}

pub(crate) fn shadow() -> Shadow {
    Shadow { offset: [0, 6], blur: 22, spread: 0, color: Color32::from_black_alpha(70) }
}

/// For whatever lies above a screen: a dialog, a toast, the box picture.
pub(crate) fn floating(context: &Context) -> egui::Frame {
    let colours = Colours::of(context);
    egui::Frame::new().fill(colours.surface).stroke((1.0, colours.outline)).corner_radius(CARD_RADIUS).shadow(shadow())
}

pub(crate) fn install(context: &Context) {
    context.set_fonts(fonts());
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // As on the desktop, since a browser's wheel is reported in notches too.
        options.input_options.line_scroll_speed = 40.0;
    });
}

pub(crate) fn follow(context: &Context, settings: &Settings) {
    context.set_theme(match settings.theme {
        ThemeChoice::System => ThemePreference::System,
        ThemeChoice::Light => ThemePreference::Light,
        ThemeChoice::Dark => ThemePreference::Dark,
    });
    let scheme = scheme(settings);
    if context.data(|data| data.get_temp(Id::NULL)) != Some(scheme) {
        context.data_mut(|data| data.insert_temp(Id::NULL, scheme));
        for theme in [Theme::Dark, Theme::Light] {
            context.style_mut_of(theme, |style| restyle(style, Colours::for_theme(scheme, theme)));
        }
    }
    let seconds = if reduces_motion(settings) { 0.0 } else { MOTION_SECONDS };
    if context.global_style().animation_time != seconds {
        context.all_styles_mut(|style| {
            style.animation_time = seconds;
            style.scroll_animation = ScrollAnimation::duration(seconds);
        });
    }
}

fn fonts() -> FontDefinitions {
    let inter = |weight: f32| {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..Default::default() };
        FontData::from_static(piecewise_render::FONT).tweak(tweak)
    };
    let mut fonts = FontDefinitions::empty();
    for (name, family, data) in [
        ("text", FontFamily::Proportional, inter(420.0)),
        (STRONG, FontFamily::Name(STRONG.into()), inter(620.0)),
        (ICONS, FontFamily::Name(ICONS.into()), FontData::from_static(ICON_FONT)),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(data));
        fonts.families.insert(family, vec![name.into()]);
    }
    fonts.families.insert(FontFamily::Monospace, vec!["text".into()]);
    fonts
}

fn restyle(style: &mut Style, colours: Colours) {
    style.text_styles.insert(TextStyle::Body, Type::Body.font());
    style.text_styles.insert(TextStyle::Button, Type::Body.font());
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(space::S, space::S);
    spacing.menu_margin = Margin::same(6);
    spacing.slider_rail_height = 6.0;
    spacing.interact_size.y = 22.0;
    spacing.scroll.fade.strength = 0.0;
    spacing.scroll.floating_width = 4.0;
    spacing.scroll.dormant_handle_opacity = 0.18;
    spacing.scroll.active_handle_opacity = 0.3;
    spacing.scroll.interact_handle_opacity = 0.55;
    spacing.scroll.active_background_opacity = 0.0;
    spacing.scroll.handle_min_length = 36.0;

    let visuals = &mut style.visuals;
    let widget = |fill: Color32, outline: Color32| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: Stroke::new(1.0, outline),
        corner_radius: CONTROL_RADIUS.into(),
        fg_stroke: Stroke::new(1.5, colours.text),
        expansion: 0.0,
    };
    visuals.widgets.noninteractive = widget(colours.surface, colours.outline);
    visuals.widgets.inactive = widget(colours.outline, colours.edge);
    visuals.widgets.hovered = widget(colours.outline, colours.quiet);
    visuals.widgets.active = widget(colours.accent, colours.accent);
    visuals.widgets.open = visuals.widgets.hovered;
    visuals.selection.bg_fill = colours.accent.gamma_multiply(0.4);
    // Selected text is written in this colour too.
    visuals.selection.stroke = Stroke::new(1.5, colours.text);
    visuals.text_cursor.stroke = Stroke::new(1.5, colours.accent);
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.weak_text_color = Some(colours.quiet);
    visuals.extreme_bg_color = colours.page;
    visuals.panel_fill = colours.page;
    visuals.window_fill = colours.surface;
    visuals.window_stroke = Stroke::new(1.0, colours.outline);
    visuals.menu_corner_radius = (CONTROL_RADIUS + 2).into();
    visuals.popup_shadow = shadow();
}
