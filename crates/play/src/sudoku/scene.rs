use piecewise_core::sudoku::{Cell, Digit, Digits, Grid, House, Sudoku};

use super::Layout;

/// All that there is to draw at one moment. It is small, so it borrows nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    pub layout: Layout,
    pub clues: Grid,
    /// The clues and the player's digits.
    pub grid: Grid,
    /// The pencil marks, indexed by cell like the other arrays here.
    pub marks: [Digits; 81],
    pub selected: Option<Cell>,
    /// The digit that is highlighted wherever it stands.
    pub digit: Option<Digit>,
    /// Whether each cell is shown as a mistake.
    pub is_wrong: [bool; 81],
    /// Whether the hint is about each cell.
    pub is_hinted: [bool; 81],
    /// A cell whose digit has completed its houses, which of them, and from 0 to 1 how far a glint has run along them.
    pub glint: Option<(Cell, [Option<House>; 3], f32)>,
    /// The ending's progress, from 0 in play to 1 when a wave has passed over the solved grid.
    pub finish: f32,
}

impl Scene {
    /// A scene that shows only these clues.
    pub fn of_clues(clues: Grid, layout: Layout) -> Self {
        Self {
            layout,
            clues,
            grid: clues,
            marks: [Digits::NONE; 81],
            selected: None,
            digit: None,
            is_wrong: [false; 81],
            is_hinted: [false; 81],
            glint: None,
            finish: 0.0,
        }
    }

    /// A game that nobody is touching.
    pub fn still(game: &Sudoku, layout: Layout) -> Self {
        let mut scene = Self { grid: game.grid(), ..Self::of_clues(*game.clues(), layout) };
        Cell::all().for_each(|cell| scene.marks[cell.index()] = game.marks(cell));
        scene
    }

    /// Whether the digit in `cell` is repeated in its row, column or box.
    pub fn clashes_at(&self, cell: Cell) -> bool {
        let repeats = |digit| {
            cell.houses()
                .into_iter()
                .flat_map(House::cells)
                .any(|other| other != cell && self.grid.get(other) == Some(digit))
        };
        self.grid.get(cell).is_some_and(repeats)
    }
}
