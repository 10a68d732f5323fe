//! The settings. Each takes effect at once.

use egui::Ui;
use piecewise_assets::theme::FELTS;
use piecewise_store::{LockingChoice, NumbersChoice, Settings, ThemeChoice};

use crate::intent::Kind;
use crate::ui::theme::{self, Type, space};
use crate::ui::{controls, text};

const INTERFACE_SIZES: [f64; 5] = [0.8, 1.0, 1.25, 1.5, 2.0];
const TEXTURE_BUDGETS: [Option<u32>; 4] = [None, Some(64), Some(256), Some(1024)];

fn section(ui: &mut Ui, title: String) {
    ui.add_space(space::XS);
    text::show(ui, title, Type::Strong);
}

fn choose<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, options: &[(T, String)]) {
    let columns = if ui.available_width() < 380.0 && options.len() == 4 { 2 } else { options.len() };
    *value = controls::choices(ui, *value, columns, options).unwrap_or(*value);
}

pub(super) fn show(ui: &mut Ui, tab: &mut Option<Kind>, settings: &mut Settings) {
    // As high on every tab, so that the tabs stay under the pointer.
    ui.set_min_height(350.0);
    let tabs: Vec<_> = [(None, t!("general"))]
        .into_iter()
        .chain([Kind::Jigsaw, Kind::Slide, Kind::Sudoku].map(|kind| (Some(kind), kind.name())))
        .collect();
    *tab = controls::tabs(ui, *tab, &tabs);
    match tab {
        None | Some(Kind::Maze) => general(ui, settings),
        Some(Kind::Jigsaw) => jigsaw(ui, settings),
        Some(Kind::Slide) => slide(ui, settings),
        Some(Kind::Sudoku) => {
            controls::switch(ui, &mut settings.sudoku_checks, t!("check"));
            text::quiet(ui, t!("check-note"), Type::Caption);
        }
    }
}

fn general(ui: &mut Ui, settings: &mut Settings) {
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

    section(ui, t!("interface-size"));
    choose(
        ui,
        &mut settings.interface_size,
        &INTERFACE_SIZES.map(|size| (size, t!("percent", value = (size * 100.0).round()))),
    );

    controls::divider(ui);
    controls::switch(ui, &mut settings.show_clock, t!("show-clock"));
    controls::switch(ui, &mut settings.reduced_motion, t!("reduced-motion"));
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
    controls::divider(ui);
    controls::switch(ui, &mut settings.slide_colour_hint, t!("colour-hint"));
    controls::switch(ui, &mut settings.slide_fringes, t!("fringes"));
    controls::switch(ui, &mut settings.slide_hover, t!("hover-to-move"));
    controls::switch(ui, &mut settings.slide_animation, t!("animate-tiles"));
}
