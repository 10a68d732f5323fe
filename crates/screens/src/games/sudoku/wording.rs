//! Grades, places, hints and errors in the player's words.

use piecewise_core::sudoku::{Cell, Contradiction, Digit, Grade, House, PuzzleError, Role, Step, Technique};
use piecewise_play::sudoku::own_and_crossing;
use piecewise_ui::Words;

pub(crate) fn grade_name(grade: Grade, words: Words) -> String {
    t!(words, &format!("grade-{grade}"))
}

pub(super) fn cell_name(cell: Cell, words: Words) -> String {
    t!(words, "cell", row = cell.row() + 1, column = cell.column() + 1)
}

pub(super) fn house_name(house: House, words: Words) -> String {
    match house {
        House::Row(number) => t!(words, "house-row", number = number + 1),
        House::Column(number) => t!(words, "house-column", number = number + 1),
        House::Box(number) => t!(words, "house-box", number = number + 1),
    }
}

/// Names several rows, or several columns.
fn line_names(lines: &[House], words: Words) -> String {
    let number = |&(House::Row(index) | House::Column(index) | House::Box(index)): &House| (index + 1).to_string();
    let numbers = and_list(lines.iter().map(number), words);
    if let [House::Row(_), ..] = lines {
        t!(words, "house-rows", numbers = numbers)
    } else {
        t!(words, "house-columns", numbers = numbers)
    }
}

fn and_list(names: impl Iterator<Item = String>, words: Words) -> String {
    let mut names: Vec<String> = names.collect();
    match names.pop().unwrap_or_default() {
        last if names.is_empty() => last,
        last => t!(words, "and", first = names.join(", "), last = last),
    }
}

pub(super) fn technique_name(step: &Step, words: Words) -> String {
    t!(words, &format!("technique-{}", step.technique()))
}

pub(super) fn what_to_look_for(step: &Step, words: Words) -> String {
    let start = match (step.digits().iter().collect::<Vec<_>>().as_slice(), step.technique()) {
        (&[digit], technique) if !matches!(technique, Technique::FullHouse | Technique::NakedSingle) => {
            t!(words, "look-for-digit", digit = digit.get(), house = house_name(step.look_in(), words))
        }
        _ => t!(words, "look-for", house = house_name(step.look_in(), words)),
    };
    format!("{} {start}", t!(words, &format!("about-{}", step.technique())))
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

pub(super) fn reasoning(step: &Step, words: Words) -> String {
    let house =
        |index: usize| step.houses().get(index).copied().map(|house| house_name(house, words)).unwrap_or_default();
    let target = step.placement().or(step.removals().first().copied()).map(|(_, digit)| digit);
    let mark = |mark: Option<&(Cell, Digit, Role)>| mark.map_or(0, |&(_, digit, _)| digit.get());
    let (own, crossing) = own_and_crossing(step);
    let contradiction = match step.contradiction() {
        Some(Contradiction::NoPlace(house, digit)) => {
            t!(words, "no-place", house = house_name(house, words), digit = digit.get())
        }
        _ => t!(words, "no-digit"),
    };
    t!(
        words,
        &format!("why-{}", step.technique()),
        digit = step.digits().iter().next().map_or(0, Digit::get),
        digits = and_list(step.digits().iter().map(|digit| digit.to_string()), words),
        kept = step.digits().iter().find(|&digit| Some(digit) != target).map_or(0, Digit::get),
        house = house(0),
        other = house(1),
        lines = line_names(own, words),
        crossing = line_names(crossing, words),
        first = mark(step.marks().first()),
        last = mark(step.marks().last()),
        target = target.map_or(0, Digit::get),
        contradiction = contradiction,
    )
}

pub(super) fn why_no_puzzle(error: PuzzleError, words: Words) -> String {
    match error {
        // The grid rings the two cells that clash, so the message need not name them.
        PuzzleError::Clash(digit, _, _, house) => {
            t!(words, "sudoku-clash", digit = digit.get(), house = house_name(house, words))
        }
        PuzzleError::NoSolution(Some(clue)) => t!(words, "sudoku-suspect", cell = cell_name(clue, words)),
        PuzzleError::SeveralSolutions(cell, one, other) => {
            t!(words, "sudoku-several", cell = cell_name(cell, words), one = one.get(), other = other.get())
        }
        PuzzleError::Solved => t!(words, "sudoku-full"),
        _ => t!(words, "sudoku-no-solution"),
    }
}
