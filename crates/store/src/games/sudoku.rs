use piecewise_core::sudoku::{Cell, Digit, Sudoku};

use crate::Stored;

impl Stored for Sudoku {
    /// The wrong digits that a check has given away. Each is counted as a hint only once.
    type Notes = Vec<(Cell, Digit)>;
    type Note = (Cell, Digit);

    fn add_note(exposed: &mut Self::Notes, mistake: Self::Note, _: usize) {
        exposed.push(mistake);
    }
}
