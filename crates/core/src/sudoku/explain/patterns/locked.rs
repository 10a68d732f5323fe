//! Locked candidates: a digit that one house confines to its overlap with another.

use crate::sudoku::explain::board::Board;
use crate::sudoku::explain::cells::HOUSES;
use crate::sudoku::{Digit, House, Step, Technique};

pub(super) fn pointing(board: &Board) -> Option<Step> {
    confined(board, Technique::Pointing, &HOUSES[..9])
}

pub(super) fn claiming(board: &Board) -> Option<Step> {
    confined(board, Technique::Claiming, &HOUSES[9..])
}

fn confined(board: &Board, technique: Technique, houses: &[House]) -> Option<Step> {
    houses.iter().find_map(|&house| {
        Digit::all().find_map(|digit| {
            let places = board.places(digit) & house;
            let other = places.first()?.houses().into_iter().find(|&it| it != house && (places - it).is_empty())?;
            let step = Step::removing(technique, board.candidates((board.places(digit) & other) - house, digit.into()));
            Some(step?.with_pattern(board, places.iter(), digit.into()).with_houses([house, other]))
        })
    })
}
