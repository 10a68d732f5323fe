//! The one place for spacing, radii, type and colour.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::style::{ScrollAnimation, WidgetVisuals};
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Id, Margin, Shadow, Stroke, Style,
    TextStyle, Theme, ThemePreference, vec2,
};
use piecewise_assets::theme::{Rgb, STANDARD, Scheme};

pub mod space {
    pub const XS: f32 = 4.0;
    pub const S: f32 = 8.0;
    pub const M: f32 = 12.0;
    pub const L: f32 = 18.0;
    pub const XL: f32 = 28.0;
}

pub const CONTROL_RADIUS: u8 = 8;
pub const CARD_RADIUS: u8 = 14;
/// The least that a finger can hit, each way.
pub const FINGER: f32 = 44.0;
/// Below this width, screens stack what they would put side by side.
pub const NARROW: f32 = 720.0;
const CONTROL_HEIGHT: f32 = 36.0;
const MOTION_SECONDS: f32 = 0.12;

/// How the controls are to look.
#[derive(Clone, Copy)]
pub struct Look {
    pub theme: ThemePreference,
    pub scheme: &'static Scheme,
    pub reduces_motion: bool,
    /// Whether the main pointer is a finger.
    pub is_touched: bool,
}

fn look_of(context: &Context) -> Option<Look> {
    context.data(|data| data.get_temp(Id::NULL))
}

/// Whether the main pointer is a finger, in the look that the context [follows](follow).
pub fn is_touched(context: &Context) -> bool {
    look_of(context).is_some_and(|look| look.is_touched)
}

/// The size of something to press, which is `size` for a mouse.
pub fn target(context: &Context, size: f32) -> f32 {
    if is_touched(context) { size.max(FINGER) } else { size }
}

pub fn control_height(context: &Context) -> f32 {
    control_height_for(is_touched(context))
}

/// The [`control_height`], for laying a table out before there is a context.
pub fn control_height_for(is_touched: bool) -> f32 {
    if is_touched { FINGER } else { CONTROL_HEIGHT }
}

pub fn bar_height(context: &Context) -> f32 {
    bar_height_for(is_touched(context))
}

pub fn bar_height_for(is_touched: bool) -> f32 {
    space::S + control_height_for(is_touched)
}

const STRONG: &str = "strong";
const ICONS: &str = "icons";

#[derive(Clone, Copy)]
pub enum Type {
    Caption,
    Body,
    Strong,
    Heading,
    Title,
    Display,
}

impl Type {
    pub fn font(self) -> FontId {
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

pub fn icon_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(ICONS.into()))
}

/// A palette in egui's terms.
#[derive(Clone, Copy)]
pub struct Colours {
    pub page: Color32,
    pub surface: Color32,
    pub raised: Color32,
    pub outline: Color32,
    pub edge: Color32,
    pub is_outlined: bool,
    pub text: Color32,
    pub quiet: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub warning: Color32,
}

pub fn colour([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

impl Colours {
    pub fn of(context: &Context) -> Self {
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

/// Black or white, whichever reads better on `background`.
pub fn ink_on(background: Rgb) -> Color32 {
    colour(piecewise_assets::theme::ink_on(background))
}

/// The colour scheme that the context [follows](follow).
pub fn scheme_of(context: &Context) -> &'static Scheme {
    look_of(context).map_or(&STANDARD, |look| look.scheme)
}

pub fn shadow() -> Shadow {
    Shadow { offset: [0, 6], blur: 22, spread: 0, color: Color32::from_black_alpha(70) }
}

/// The frame of whatever lies above a screen: a dialog, a toast, the box picture.
pub fn floating(context: &Context) -> egui::Frame {
    let colours = Colours::of(context);
    egui::Frame::new().fill(colours.surface).stroke((1.0, colours.outline)).corner_radius(CARD_RADIUS).shadow(shadow())
}

/// Gives a context its fonts and options. `icon_font` is Lucide's, with at least the icons that are used.
pub fn install(context: &Context, icon_font: &'static [u8]) {
    context.set_fonts(fonts(icon_font));
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // This is the desktop's speed, since a browser's wheel is reported in notches too.
        options.input_options.line_scroll_speed = 40.0;
    });
}

pub fn follow(context: &Context, look @ Look { theme, scheme, reduces_motion, .. }: Look) {
    context.set_theme(theme);
    let is_new = look_of(context).is_none_or(|before| before.scheme != scheme);
    context.data_mut(|data| data.insert_temp(Id::NULL, look));
    if is_new {
        for theme in [Theme::Dark, Theme::Light] {
            context.style_mut_of(theme, |style| restyle(style, Colours::for_theme(scheme, theme)));
        }
    }
    let seconds = if reduces_motion { 0.0 } else { MOTION_SECONDS };
    if context.global_style().animation_time != seconds {
        context.all_styles_mut(|style| {
            style.animation_time = seconds;
            style.scroll_animation = ScrollAnimation::duration(seconds);
        });
    }
}

fn fonts(icon_font: &'static [u8]) -> FontDefinitions {
    let inter = |weight: f32| {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..Default::default() };
        FontData::from_static(piecewise_assets::FONT).tweak(tweak)
    };
    let mut fonts = FontDefinitions::empty();
    for (name, family, data) in [
        ("text", FontFamily::Proportional, inter(420.0)),
        (STRONG, FontFamily::Name(STRONG.into()), inter(620.0)),
        (ICONS, FontFamily::Name(ICONS.into()), FontData::from_static(icon_font)),
    ] {
        fonts.font_data.insert(name.into(), Arc::new(data));
        fonts.families.insert(family, vec![name.into()]);
    }
    // Players write these in chats, names and greetings.
    fonts.font_data.insert("emoji".into(), Arc::new(FontData::from_static(epaint_default_fonts::NOTO_EMOJI_REGULAR)));
    for family in [FontFamily::Proportional, FontFamily::Name(STRONG.into())] {
        fonts.families.entry(family).or_default().push("emoji".into());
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
