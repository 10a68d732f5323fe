//! Choosing a game and its setting.

use piecewise_core::maze::Variant;
use piecewise_core::sudoku::Grade;
use piecewise_core::{Direction, slide};

use crate::canvas::{Canvas, Size, Style};
use crate::deal::Kind;
use crate::key::Key;
use crate::palette::{ACCENT, QUIET, TEXT};

struct Entry {
    name: &'static str,
    goal: &'static str,
    settings: Vec<Kind>,
    chosen: usize,
}

pub struct Menu {
    entries: [Entry; 3],
    selected: usize,
}

impl Menu {
    pub const SIZE: Size = Size { width: 46, height: 13 };

    pub fn new() -> Self {
        let sizes = (3..=8).flat_map(|side| slide::Size::new(side, side));
        let entries = [
            Entry {
                name: "Sliding puzzle",
                goal: "Slide the tiles into order.",
                settings: sizes.map(Kind::Slide).collect(),
                chosen: 1,
            },
            Entry {
                name: "Maze race",
                goal: "Find the way to the exit.",
                settings: Variant::ALL.iter().copied().map(Kind::Maze).collect(),
                chosen: 0,
            },
            Entry {
                name: "Sudoku",
                goal: "1 to 9 in every row, column and box.",
                settings: Grade::ALL.iter().copied().map(Kind::Sudoku).collect(),
                chosen: 0,
            },
        ];
        Self { entries, selected: 0 }
    }

    /// Handles a key, and returns the game to start if one was chosen.
    pub fn press(&mut self, key: Key) -> Option<Kind> {
        let games = self.entries.len();
        let Entry { settings, chosen, .. } = &mut self.entries[self.selected];
        match key {
            Key::Arrow(Direction::Up) => self.selected = (self.selected + games - 1) % games,
            Key::Arrow(Direction::Down) => self.selected = (self.selected + 1) % games,
            Key::Arrow(Direction::Left) => *chosen = (*chosen + settings.len() - 1) % settings.len(),
            Key::Arrow(Direction::Right) => *chosen = (*chosen + 1) % settings.len(),
            Key::Enter | Key::Char(' ') => return Some(settings[*chosen]),
            _ => {}
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let top = (canvas.size().height - Self::SIZE.height) / 2;
        canvas.write_centred(top, "P I E C E W I S E", Style::ink(ACCENT).bold());
        for (index, entry) in self.entries.iter().enumerate() {
            let (style, [before, after]) = match index == self.selected {
                true => (Style::ink(ACCENT).bold().reversed(), ['‹', '›']),
                false => (Style::ink(TEXT), [' ', ' ']),
            };
            let setting = entry.settings[entry.chosen].to_string();
            canvas.write_centred(
                top + 3 + 2 * index,
                &format!("  {:<19}{before}{setting:^11}{after}  ", entry.name),
                style,
            );
        }
        canvas.write_centred(top + 10, self.entries[self.selected].goal, Style::ink(TEXT));
        canvas.write_centred(top + 12, "↑↓ game   ←→ setting   Enter play   q quit", Style::ink(QUIET));
    }
}
