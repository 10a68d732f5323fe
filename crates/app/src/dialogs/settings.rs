//! The settings. Each takes effect at once.

use egui::Ui;
use piecewise_assets::languages;
use piecewise_assets::theme::FELTS;
use piecewise_sound::Effect;
use piecewise_store::{Kind, LockingChoice, NumbersChoice, SchemeChoice, Settings, ThemeChoice};

use crate::command::Command;
use crate::frame::Frame;
use crate::intent::Intent;
use crate::platform::Surroundings;
use crate::ui::theme::{self, Colours, Type, space};
use crate::ui::{Icon, controls, text};
use crate::{naming, words};

const INTERFACE_SIZES: [f64; 5] = [0.8, 1.0, 1.25, 1.5, 2.0];
const TEXTURE_BUDGETS: [Option<u32>; 4] = [None, Some(64), Some(256), Some(1024)];
const VOLUME_STEP: f64 = 5.0;
pub(super) const HEIGHT: f32 = 500.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Tab {
    #[default]
    General,
    Access,
    Games,
}

fn section(ui: &mut Ui, title: String) {
    ui.add_space(space::XS);
    text::show(ui, title, Type::Strong);
}

fn choose<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, options: &[(T, String)]) {
    *value = controls::choices(ui, *value, options.len(), options).unwrap_or(*value);
}

pub(super) fn show(ui: &mut Ui, tab: &mut Tab, frame: &mut Frame) {
    // As high on every tab, so that the tabs stay under the pointer.
    ui.set_min_height(HEIGHT);
    let tabs = [(Tab::General, t!("general")), (Tab::Access, t!("access")), (Tab::Games, t!("games"))];
    *tab = controls::tabs(ui, *tab, &tabs);
    match tab {
        Tab::General => {
            looks(ui, frame.settings);
            sound(ui, frame);
            language(ui, frame.settings);
        }
        Tab::Access => access(ui, frame),
        Tab::Games => games(ui, frame.settings),
    }
}

fn looks(ui: &mut Ui, settings: &mut Settings) {
    section(ui, t!("theme"));
    let themes = [
        (ThemeChoice::System, t!("theme-system")),
        (ThemeChoice::Light, t!("theme-light")),
        (ThemeChoice::Dark, t!("theme-dark")),
    ];
    choose(ui, &mut settings.theme, &themes);

    section(ui, t!("table-colour"));
    ui.horizontal_wrapped(|ui| {
        // So close that all fit in one row on a phone.
        ui.spacing_mut().item_spacing.x = 2.0;
        for felt in FELTS {
            let is_selected = felt.colour == theme::felt(settings);
            if controls::swatch(ui, theme::colour(felt.colour), is_selected, t!(&format!("felt-{}", felt.name))) {
                settings.table_colour = felt.name.to_owned();
            }
        }
    });
    controls::switch(ui, &mut settings.show_clock, t!("show-clock"));
}

fn sound(ui: &mut Ui, frame: &mut Frame) {
    controls::divider(ui);
    if Surroundings::current().lacks_sound {
        return drop(text::quiet(ui, t!("built-without-sound"), Type::Caption));
    }
    let Settings { volume, muted, .. } = *frame.settings;
    let (mut is_on, mut steps) = (!muted, (volume / VOLUME_STEP).round());
    controls::switch(ui, &mut is_on, t!("sound"));
    controls::slider(ui, &mut steps, 0.0..=Settings::VOLUMES.end() / VOLUME_STEP, &t!("volume"));
    let is_turned = steps != (volume / VOLUME_STEP).round();
    if is_turned || is_on == muted {
        (frame.settings.volume, frame.settings.muted) = (steps * VOLUME_STEP, !is_on && !is_turned);
        frame.ask(Intent::Sound(Effect::Join));
    }
}

fn language(ui: &mut Ui, settings: &mut Settings) {
    controls::divider(ui);
    text::show(ui, t!("language"), Type::Strong);
    let own = languages::ALL.iter().map(|language| (Some(language.code), language.name.to_owned()));
    let current = settings.language.as_deref().and_then(languages::named).map(|language| language.code);
    if let Some(chosen) =
        controls::choices(ui, current, 4, &Vec::from_iter([(None, t!("theme-system"))].into_iter().chain(own)))
    {
        settings.language = chosen.map(str::to_owned);
        ui.ctx().request_repaint();
    }
    if words::language().code != languages::ENGLISH.code {
        text::quiet(ui, t!("model-made"), Type::Caption);
    }
}

fn access(ui: &mut Ui, frame: &mut Frame) {
    let settings = &mut *frame.settings;
    section(ui, t!("interface-size"));
    choose(
        ui,
        &mut settings.interface_size,
        &INTERFACE_SIZES.map(|size| (size, t!("percent", value = (size * 100.0).round()))),
    );

    section(ui, t!("colour-scheme"));
    let schemes = [
        (SchemeChoice::Standard, t!("scheme-standard")),
        (SchemeChoice::HighContrast, t!("scheme-high-contrast")),
        (SchemeChoice::ColourBlind, t!("scheme-colour-blind")),
    ];
    settings.colour_scheme =
        controls::choices(ui, theme::scheme_choice(settings), 3, &schemes).or(settings.colour_scheme);

    controls::divider(ui);
    match Surroundings::current().needs.less_motion {
        true => text::note(ui, Icon::Info, t!("motion-follows-system"), Colours::of(ui).quiet),
        false => controls::switch(ui, &mut settings.reduced_motion, t!("reduced-motion")),
    }
    controls::divider(ui);
    if Command::Rebind.button(ui).width(ui.available_width()).clicked(ui) {
        frame.obey(Command::Rebind);
    }
}

fn games(ui: &mut Ui, settings: &mut Settings) {
    let heading = |ui: &mut Ui, kind| text::coloured(ui, naming::game(kind), Type::Heading, Colours::of(ui).accent);
    heading(ui, Kind::Jigsaw);
    jigsaw(ui, settings);
    ui.add_space(space::M);
    heading(ui, Kind::Slide);
    slide(ui, settings);
    ui.add_space(space::M);
    heading(ui, Kind::Sudoku);
    controls::switch(ui, &mut settings.sudoku_checks, t!("check"));
    text::quiet(ui, t!("check-note"), Type::Caption);
}

fn jigsaw(ui: &mut Ui, settings: &mut Settings) {
    section(ui, t!("snap-distance", pixels = settings.snap_distance));
    controls::slider(ui, &mut settings.snap_distance, Settings::SNAP_DISTANCES, &t!("snap-slider"));

    section(ui, t!("locking"));
    let lockings = [
        (LockingChoice::Automatic, t!("locking-automatic")),
        (LockingChoice::AnyPiece, t!("locking-any")),
        (LockingChoice::Corners, t!("locking-corners")),
        (LockingChoice::Off, t!("locking-off")),
    ];
    choose(ui, &mut settings.locking, &lockings);
    let meaning = match settings.locking {
        LockingChoice::Automatic => t!("locking-automatic-note"),
        LockingChoice::AnyPiece => t!("locking-any-note"),
        LockingChoice::Corners => t!("locking-corners-note"),
        LockingChoice::Off => t!("locking-off-note"),
    };
    text::quiet(ui, meaning, Type::Caption);

    section(ui, t!("texture-budget"));
    let label =
        |budget: Option<u32>| budget.map_or(t!("texture-budget-automatic"), |size| t!("mebibytes", value = size));
    choose(ui, &mut settings.texture_budget_mib, &TEXTURE_BUDGETS.map(|budget| (budget, label(budget))));
    text::quiet(ui, t!("texture-budget-note"), Type::Caption);
}

fn slide(ui: &mut Ui, settings: &mut Settings) {
    section(ui, t!("numbers"));
    let numbers = [
        (NumbersChoice::Automatic, t!("numbers-automatic")),
        (NumbersChoice::Always, t!("numbers-always")),
        (NumbersChoice::Never, t!("numbers-never")),
    ];
    choose(ui, &mut settings.slide_numbers, &numbers);
    controls::switch(ui, &mut settings.slide_colour_hint, t!("colour-hint"));
    controls::switch(ui, &mut settings.slide_fringes, t!("fringes"));
    controls::switch(ui, &mut settings.slide_hover, t!("hover-to-move"));
    controls::switch(ui, &mut settings.slide_animation, t!("animate-tiles"));
}
