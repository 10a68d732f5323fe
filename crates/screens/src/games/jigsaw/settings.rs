//! The jigsaw's part of the settings dialog.

use egui::Ui;
use piecewise_store::{LockingChoice, MaterialChoice, Settings};
use piecewise_ui::controls::{self, choose, section};
use piecewise_ui::theme::Type;
use piecewise_ui::{Words, text};

const TEXTURE_BUDGETS: [Option<u32>; 4] = [None, Some(64), Some(256), Some(1024)];

pub(super) fn show(ui: &mut Ui, settings: &mut Settings) {
    let words = Words::of(ui);
    section(ui, t!(words, "material"));
    choose(
        ui,
        &mut settings.material,
        &[(MaterialChoice::Cardboard, t!(words, "cardboard")), (MaterialChoice::Wood, t!(words, "wood"))],
    );
    controls::switch(ui, &mut settings.click_to_carry, t!(words, "click-to-carry"));

    section(ui, t!(words, "snap-distance", pixels = settings.snap_distance));
    controls::slider(ui, &mut settings.snap_distance, Settings::SNAP_DISTANCES, &t!(words, "snap-slider"));

    section(ui, t!(words, "locking"));
    let lockings = [
        (LockingChoice::Automatic, t!(words, "locking-automatic")),
        (LockingChoice::AnyPiece, t!(words, "locking-any")),
        (LockingChoice::Corners, t!(words, "locking-corners")),
        (LockingChoice::Off, t!(words, "locking-off")),
    ];
    choose(ui, &mut settings.locking, &lockings);
    let meaning = match settings.locking {
        LockingChoice::Automatic => t!(words, "locking-automatic-note"),
        LockingChoice::AnyPiece => t!(words, "locking-any-note"),
        LockingChoice::Corners => t!(words, "locking-corners-note"),
        LockingChoice::Off => t!(words, "locking-off-note"),
    };
    text::quiet(ui, meaning, Type::Caption);

    section(ui, t!(words, "texture-budget"));
    let label = |budget: Option<u32>| {
        budget.map_or(t!(words, "texture-budget-automatic"), |size| t!(words, "mebibytes", value = size))
    };
    choose(ui, &mut settings.texture_budget_mib, &TEXTURE_BUDGETS.map(|budget| (budget, label(budget))));
    text::quiet(ui, t!(words, "texture-budget-note"), Type::Caption);
}
