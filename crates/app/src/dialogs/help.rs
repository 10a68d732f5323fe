//! The list of controls.

use egui::{Sides, Ui};

use crate::command::Command;
use crate::intent::Kind;
use crate::ui::theme::{Colours, Type, space};
use crate::ui::{controls, text};

const EVERYWHERE: [Command; 6] = {
    use Command::*;
    [Pause, FullScreen, Open, Home, Settings, Quit]
};

/// One game's page.
struct Page {
    /// What to do, and how.
    gestures: Vec<(String, String)>,
    /// Keys that are no command: what they do, and their names.
    keys: Vec<(String, Vec<String>)>,
    commands: &'static [Command],
}

fn page(kind: Kind) -> Page {
    use Command::*;
    let (arrows, saving) = (vec![t!("key-letters"), t!("key-arrows")], (t!("help-saving"), t!("help-saving-how")));
    match kind {
        Kind::Jigsaw => Page {
            gestures: vec![
                (t!("help-join"), t!("help-join-how")),
                (t!("help-pan"), t!("help-pan-how")),
                (t!("help-zoom"), t!("help-zoom-how")),
                (t!("turn-piece"), t!("help-turn-how")),
                (t!("select"), t!("help-select-how")),
                (t!("trays"), t!("help-trays-how")),
                (t!("box-picture"), t!("help-box-how")),
                (t!("help-own"), t!("help-own-how")),
                saving,
            ],
            keys: vec![
                (t!("help-pan"), arrows),
                (t!("help-pan-finely"), vec![t!("key-shift-arrows")]),
                (t!("help-jump"), vec![t!("key-control", key = t!("key-arrows"))]),
                (t!("help-take"), vec![t!("key-enter")]),
                (t!("help-select-key"), vec![t!("key-shift-enter")]),
                (t!("help-put-back"), vec![t!("key-escape")]),
                (t!("help-tray-key"), vec![t!("key-digits")]),
            ],
            commands: &[Turn, Hint, BoxPicture, Overview, FitAll, BorderOnly, MoreLikeThis, Undo, Redo],
        },
        Kind::Slide => Page {
            gestures: vec![
                (t!("help-goal"), t!("help-goal-how")),
                (t!("help-tap"), t!("help-tap-how")),
                (t!("help-swipe"), t!("help-swipe-how")),
                (t!("help-records"), t!("help-records-how")),
                (t!("help-notation"), t!("help-notation-how")),
                saving,
            ],
            keys: vec![(t!("help-push"), arrows), (t!("help-start"), vec![t!("key-enter"), t!("key-space")])],
            commands: &[NewDeal, Hint, Goal, ColourHint, Replay, CopyBoard, Undo, Redo],
        },
        Kind::Sudoku => Page {
            gestures: vec![
                (t!("help-goal"), t!("help-sudoku-how")),
                (t!("help-cell-first"), t!("help-cell-first-how")),
                (t!("help-digit-first"), t!("help-digit-first-how")),
                (t!("pencil"), t!("help-marks-how")),
                (t!("hint"), t!("help-teach-how")),
                (t!("own-puzzle"), t!("paste-sudoku")),
                saving,
            ],
            keys: vec![
                (t!("help-choose-cell"), arrows),
                (t!("help-write"), vec![t!("key-digits")]),
                (t!("help-mark"), vec![t!("key-shift-digits")]),
            ],
            commands: &[Erase, Pencil, FillMarks, Hint, NewDeal, Undo, Redo],
        },
        Kind::Maze => Page {
            gestures: vec![
                (t!("help-goal"), t!("help-race-how")),
                (t!("help-steer"), t!("help-steer-how")),
                (t!("help-swipe"), t!("help-race-swipe-how")),
                (t!("help-crystals"), t!("help-crystals-how")),
                (t!("hint"), t!("help-route-how")),
            ],
            keys: vec![(t!("help-steer"), arrows), (t!("help-start"), vec![t!("key-enter"), t!("key-space")])],
            commands: &[NewDeal, Hint, ZoomIn, ZoomOut],
        },
    }
}

pub(super) fn show(ui: &mut Ui, kind: &mut Kind) {
    *kind = controls::tabs(ui, *kind, &Kind::ALL.map(|kind| (kind, kind.name())));
    let page = page(*kind);
    if ui.available_width() < 560.0 {
        pointer(ui, &page);
        ui.add_space(space::M);
        keyboard(ui, &page);
    } else {
        ui.spacing_mut().item_spacing.x = space::XL;
        ui.columns_const(|[left, right]| {
            left.vertical(|ui| pointer(ui, &page));
            right.vertical(|ui| keyboard(ui, &page));
        });
    }
}

fn pointer(ui: &mut Ui, page: &Page) {
    text::coloured(ui, t!("help-pointer"), Type::Strong, Colours::of(ui).accent);
    for (action, how) in &page.gestures {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            text::show(ui, action, Type::Body);
            text::quiet(ui, how, Type::Caption);
        });
        ui.add_space(space::XS);
    }
}

fn keyboard(ui: &mut Ui, page: &Page) {
    text::coloured(ui, t!("help-keyboard"), Type::Strong, Colours::of(ui).accent);
    ui.spacing_mut().item_spacing = egui::vec2(space::XS, 6.0);
    let commands = page
        .commands
        .iter()
        .chain(&EVERYWHERE)
        .filter_map(|command| Some((command.appearance().1, vec![command.shortcut(ui)?])));
    for (action, keys) in page.keys.iter().cloned().chain(commands).collect::<Vec<_>>() {
        let caps = |ui: &mut Ui| keys.iter().for_each(|key| controls::key_cap(ui, key));
        Sides::new().show(ui, |ui| ui.label(action), caps);
    }
}
