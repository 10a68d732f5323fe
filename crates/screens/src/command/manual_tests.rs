//! Checks that the tables of controls in `docs/manual` show the standard keys and buttons.

use std::fs;
use std::path::Path;

use piecewise_core::{Kind, jigsaw, maze, slide, sudoku};
use piecewise_play::PadButton;
use piecewise_store::Settings;

use super::standard::{STANDARDS, Standard};
use super::{Bindings, Command};
use crate::GameList;
use crate::gamepad::button_label;
use crate::info::{GameInfo, HelpPage};

/// The page of `docs/manual` that has each game's table.
const PAGES: [(Kind, &str); 4] = [
    (jigsaw::KIND, "first-jigsaw.md"),
    (slide::KIND, "sliding-puzzle.md"),
    (maze::KIND, "maze-race.md"),
    (sudoku::KIND, "sudoku.md"),
];

struct Row {
    action: String,
    keys: Vec<String>,
    buttons: Vec<String>,
}

#[derive(Default)]
struct Table {
    rows: Vec<Row>,
}

impl Table {
    /// An action has one row, however often it is added, and no row if nothing is bound to it.
    fn add(&mut self, action: &str, keys: Vec<String>, buttons: Vec<String>) {
        let action = action.trim_end_matches('…');
        if let Some(row) = self.rows.iter_mut().find(|row| row.action == action) {
            row.keys.extend(keys);
            row.buttons.extend(buttons);
        } else if !keys.is_empty() || !buttons.is_empty() {
            self.rows.push(Row { action: action.to_owned(), keys, buttons });
        }
    }

    fn add_command(&mut self, standard: Standard, bindings: &Bindings) {
        let keys = standard.keys.iter().map(|chord| chord.name(false, bindings.words)).collect();
        let buttons = standard.button.into_iter().map(|button| button_label(button, bindings.words)).collect();
        self.add(&bindings.appearance(standard.command).1, keys, buttons);
    }

    fn markdown(&self) -> String {
        let mut text = String::from("| Action | Key | Gamepad |\n|---|---|---|\n");
        for Row { action, keys, buttons } in &self.rows {
            let keys: Vec<String> = keys.iter().map(|key| format!("`{key}`")).collect();
            let line = format!("| {action} | {} | {} |\n", keys.join(", "), buttons.join(", "));
            text.push_str(&line);
        }
        text
    }
}

/// The bindings of a new desktop player who reads English and has no Mac.
fn standard_bindings() -> Bindings {
    Bindings::new(&Settings::default(), &GameList::default().catalog().commands(), false)
}

/// Whether a shared command is missing from some game, or has other keys there.
fn differs_between_games(command: Command) -> bool {
    STANDARDS.iter().any(|standard| standard.command == command && standard.only.is_some())
}

fn game_table(info: &GameInfo, bindings: &Bindings) -> Table {
    let mut table = Table::default();
    let HelpPage { keys, buttons, .. } = (info.help)(bindings);
    for (action, names) in keys {
        table.add(&action, names, Vec::new());
    }
    for (action, names) in buttons {
        table.add(&action, Vec::new(), names);
    }
    let own = info.commands.own.iter().copied().flatten().filter_map(|own| own.standard);
    let shared = STANDARDS.iter().copied().filter(|standard| {
        differs_between_games(standard.command) && standard.only.is_none_or(|only| info.commands.shared.contains(&only))
    });
    for standard in own.chain(shared) {
        table.add_command(standard, bindings);
    }
    table
}

fn common_table(bindings: &Bindings) -> Table {
    let words = bindings.words;
    let mut table = Table::default();
    table.add(&t!(words, "help-tab"), vec![t!(words, "key-tab")], Vec::new());
    table.add(&t!(words, "help-back-out"), vec![t!(words, "key-escape")], vec![button_label(PadButton::East, words)]);
    for &standard in STANDARDS.iter().filter(|standard| !differs_between_games(standard.command)) {
        table.add_command(standard, bindings);
    }
    table
}

/// What to tell the developer, if the manual's `page` does not have exactly this table.
fn complaint(page: &str, table: &Table) -> Option<String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/manual").join(page);
    let text = fs::read_to_string(path).unwrap_or_default().replace("\r\n", "\n") + "\n";
    let table = table.markdown();
    // The blank line after the table shows that the page's table has no further rows.
    let is_there = text.contains(&format!("{table}\n"));
    (!is_there).then(|| format!("Paste this table into docs/manual/{page}:\n\n{table}"))
}

#[test]
fn the_manual_lists_the_standard_controls() {
    let (catalog, bindings) = (GameList::default().catalog(), standard_bindings());
    let mut complaints = Vec::from_iter(complaint("controls.md", &common_table(&bindings)));
    for info in &catalog.0 {
        match PAGES.iter().find(|(kind, _)| *kind == info.kind) {
            Some((_, page)) => complaints.extend(complaint(page, &game_table(info, &bindings))),
            None => complaints.push(format!("Give {} a page in docs/manual, and list it in PAGES.\n", info.name)),
        }
    }
    assert!(complaints.is_empty(), "\n{}", complaints.join("\n"));
}
