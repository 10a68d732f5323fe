//! Grades, places, hints and errors in the player's words.

use piecewise_core::sudoku::{Cell, Digit, Digits, Grade, House, PuzzleError, ReadError, Step};

pub(crate) fn grade_name(grade: Grade) -> String {
    t!(&format!("grade-{grade}"))
}

pub(super) fn cell_name(cell: Cell) -> String {
    t!("cell", row = cell.row() + 1, column = cell.column() + 1)
}

pub(super) fn house_name(house: House) -> String {
    match house {
        House::Row(number) => t!("house-row", number = number + 1),
        House::Column(number) => t!("house-column", number = number + 1),
        House::Box(number) => t!("house-box", number = number + 1),
    }
}

fn digit_list(digits: Digits) -> String {
    let mut names: Vec<String> = digits.iter().map(|digit| digit.to_string()).collect();
    match names.pop().unwrap_or_default() {
        last if names.is_empty() => last,
        last => t!("and", first = names.join(", "), last = last),
    }
}

pub(super) fn technique_name(step: &Step) -> String {
    t!(&format!("technique-{}", step.technique()))
}

pub(super) fn reasoning(step: &Step) -> String {
    let house = |index: usize| step.houses().get(index).copied().map(house_name).unwrap_or_default();
    let target = step.placement().or(step.removals().first().copied()).map(|(_, digit)| digit);
    t!(
        &format!("why-{}", step.technique()),
        digit = step.digits().iter().next().map_or(0, Digit::get),
        digits = digit_list(step.digits()),
        house = house(0),
        other = house(1),
        cell = step.cells().first().copied().map(cell_name).unwrap_or_default(),
        target = target.map_or(0, Digit::get),
    )
}

pub(super) fn why_no_puzzle(error: PuzzleError) -> String {
    match error {
        PuzzleError::Clash(digit, first, second, house) => {
            let [first, second] = [first, second].map(cell_name);
            t!("sudoku-clash", digit = digit.get(), house = house_name(house), first = first, second = second)
        }
        PuzzleError::NoSolution(Some(clue)) => t!("sudoku-suspect", cell = cell_name(clue)),
        PuzzleError::SeveralSolutions(cell, one, other) => {
            t!("sudoku-several", cell = cell_name(cell), one = one.get(), other = other.get())
        }
        PuzzleError::Solved => t!("sudoku-full"),
        _ => t!("sudoku-no-solution"),
    }
}

pub(crate) fn why_unreadable(error: ReadError) -> String {
    match error {
        ReadError::LineLength { line, cells } => t!("sudoku-line-length", line = line, count = cells),
        ReadError::RowLength { line, cells } => t!("sudoku-row-length", line = line, count = cells),
        ReadError::TooFewRows { line, rows } | ReadError::TooManyRows { line, rows } => {
            t!("sudoku-row-count", line = line, count = rows)
        }
        ReadError::UnclearRows { line } => t!("sudoku-unclear", line = line),
        ReadError::StrangeCharacter { line, column, character } => {
            t!("sudoku-strange", line = line, column = column, character = character.escape_debug().to_string())
        }
        _ => t!("sudoku-none"),
    }
}
