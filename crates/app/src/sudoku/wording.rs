//! Grades, places, hints and errors in the player's words.

use piecewise_core::sudoku::{Cell, Contradiction, Digit, Grade, House, PuzzleError, ReadError, Role, Step, Technique};
use piecewise_play::sudoku::own_and_crossing;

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

/// Several rows, or several columns.
fn line_names(lines: &[House]) -> String {
    let number = |&(House::Row(index) | House::Column(index) | House::Box(index)): &House| (index + 1).to_string();
    let numbers = and_list(lines.iter().map(number));
    if let [House::Row(_), ..] = lines {
        t!("house-rows", numbers = numbers)
    } else {
        t!("house-columns", numbers = numbers)
    }
}

fn and_list(names: impl Iterator<Item = String>) -> String {
    let mut names: Vec<String> = names.collect();
    match names.pop().unwrap_or_default() {
        last if names.is_empty() => last,
        last => t!("and", first = names.join(", "), last = last),
    }
}

pub(super) fn technique_name(step: &Step) -> String {
    t!(&format!("technique-{}", step.technique()))
}

pub(super) fn what_to_look_for(step: &Step) -> String {
    let start = match (step.digits().iter().collect::<Vec<_>>().as_slice(), step.technique()) {
        (&[digit], technique) if !matches!(technique, Technique::FullHouse | Technique::NakedSingle) => {
            t!("look-for-digit", digit = digit.get(), house = house_name(step.look_in()))
        }
        _ => t!("look-for", house = house_name(step.look_in())),
    };
    format!("{} {start}", t!(&format!("about-{}", step.technique())))
}

/// The cells that the sentence calls A and B, which the drawing labels so.
pub(super) fn lettered_cells(step: &Step) -> [Option<Cell>; 2] {
    use Technique::*;
    let first = step.cells().first().copied();
    match (step.technique(), step.contradiction()) {
        (_, Some(Contradiction::NoDigit(end))) => [first, Some(end)],
        (Skyscraper | TwoStringKite | TurbotFish | WWing | XChain | XyChain | AlternatingChain, _) => {
            [first, step.marks().last().map(|&(end, ..)| end)]
        }
        (EmptyRectangle, _) => [first, step.cells().get(1).copied()],
        (XyWing | XyzWing | UniqueRectangle1 | HiddenRectangle | FinnedXWing | FinnedSwordfish | BugPlusOne, _)
        | (ForcingChain | NestedForcingChain | TrialAndError, _) => [first, None],
        _ => [None, None],
    }
}

pub(super) fn reasoning(step: &Step) -> String {
    let house = |index: usize| step.houses().get(index).copied().map(house_name).unwrap_or_default();
    let target = step.placement().or(step.removals().first().copied()).map(|(_, digit)| digit);
    let mark = |mark: Option<&(Cell, Digit, Role)>| mark.map_or(0, |&(_, digit, _)| digit.get());
    let (own, crossing) = own_and_crossing(step);
    let contradiction = match step.contradiction() {
        Some(Contradiction::NoPlace(house, digit)) => t!("no-place", house = house_name(house), digit = digit.get()),
        _ => t!("no-digit"),
    };
    t!(
        &format!("why-{}", step.technique()),
        digit = step.digits().iter().next().map_or(0, Digit::get),
        digits = and_list(step.digits().iter().map(|digit| digit.to_string())),
        kept = step.digits().iter().find(|&digit| Some(digit) != target).map_or(0, Digit::get),
        house = house(0),
        other = house(1),
        lines = line_names(own),
        crossing = line_names(crossing),
        first = mark(step.marks().first()),
        last = mark(step.marks().last()),
        target = target.map_or(0, Digit::get),
        contradiction = contradiction,
    )
}

pub(super) fn why_no_puzzle(error: PuzzleError) -> String {
    match error {
        // The grid rings the two.
        PuzzleError::Clash(digit, _, _, house) => t!("sudoku-clash", digit = digit.get(), house = house_name(house)),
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
