//! The grid. In a tall terminal each pencil mark has its own place; in a short one they share a line.

use piecewise_core::sudoku::{Cell, Digit, Digits, Hint, Sudoku};

use crate::canvas::{Canvas, Size, Style};
use crate::palette::{ACCENT, BACKGROUND, BAD, FAINT, GOOD, HINT, QUIET, RAISED, TEXT};

const SHORT_CELL: Size = Size { width: 5, height: 1 };
const TALL_CELL: Size = Size { width: 7, height: 3 };
pub const LEAST_ROOM: Size = extent(SHORT_CELL);
const SMALL_DIGITS: [char; 9] = ['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

const fn extent(cell: Size) -> Size {
    Size { width: 9 * (cell.width + 1) + 1, height: 9 * (cell.height + 1) + 1 }
}

/// Draws the grid. `cursor` is `None` once the puzzle is solved.
pub fn draw(game: &Sudoku, cursor: Option<Cell>, hint: Option<&Hint>, room: Size) -> Canvas {
    let size = if room.holds(extent(TALL_CELL)) { TALL_CELL } else { SHORT_CELL };
    let mut canvas = Canvas::new(extent(size));
    draw_rules(&mut canvas, size);

    let grid = game.grid();
    let mut wrong: Vec<Cell> = grid.clashes().flat_map(<[Cell; 2]>::from).collect();
    let step = if let Some(Hint::Step(step)) = hint { Some(step) } else { None };
    if let Some(Hint::Mistake { mistake, .. }) = hint {
        wrong.push(mistake.cell());
    }
    let selected_digit = cursor.and_then(|cursor| grid.get(cursor));
    for cell in Cell::all() {
        let digit = grid.get(cell);
        let is_reason = step.is_some_and(|step| step.cells().contains(&cell) || step.witnesses().contains(&cell));
        let ink = match digit {
            _ if wrong.contains(&cell) => BAD,
            _ if is_reason => HINT,
            Some(_) if game.clues().get(cell).is_some() => TEXT,
            Some(_) if cursor.is_none() => GOOD,
            Some(_) => ACCENT,
            None if cursor == Some(cell) => ACCENT,
            None => QUIET,
        };
        let paper = match step {
            _ if cursor == Some(cell) => BACKGROUND,
            Some(step) if cell.houses().iter().any(|house| step.houses().contains(house)) => RAISED,
            None if digit.is_some() && digit == selected_digit => RAISED,
            _ => BACKGROUND,
        };
        let is_bold = game.clues().get(cell).is_some();
        let style = Style { is_bold, is_reversed: cursor == Some(cell), ..Style::ink(ink).on(paper) };
        // A step that rules marks out makes no sense without them.
        let needs_marks = step.is_some_and(|step| {
            step.placement().is_none() && (is_reason || step.removals().iter().any(|&(from, _)| from == cell))
        });
        let marks = if needs_marks { game.candidates().get(cell) } else { game.marks(cell) };

        let left = usize::from(cell.column()) * (size.width + 1) + 1;
        let top = usize::from(cell.row()) * (size.height + 1) + 1;
        for line in 0..size.height {
            let text = match digit {
                Some(digit) if line == size.height / 2 => digit.to_string(),
                None if size == TALL_CELL => marks_in_place(marks, line),
                _ => marks_in_line(marks),
            };
            canvas.write(left, top + line, &format!("{text:^0$}", size.width), style);
        }
    }
    canvas
}

fn small(digit: Digit) -> char {
    SMALL_DIGITS[usize::from(digit.get()) - 1]
}

fn marks_in_place(marks: Digits, line: usize) -> String {
    let digits = Digit::all().skip(3 * line).take(3);
    digits.flat_map(|digit| [' ', if marks.contains(digit) { small(digit) } else { ' ' }]).collect()
}

fn marks_in_line(marks: Digits) -> String {
    let all = marks.iter().map(small);
    if marks.len() <= SHORT_CELL.width {
        all.collect()
    } else {
        all.take(SHORT_CELL.width - 1).chain(['⁺']).collect()
    }
}

#[derive(Clone, Copy)]
enum Rule {
    None,
    First,
    Thin,
    Thick,
    Last,
}

impl Rule {
    fn at(position: usize, cell: usize) -> Self {
        match (position % (cell + 1), position / (cell + 1)) {
            (1.., _) => Self::None,
            (_, 0) => Self::First,
            (_, 3 | 6) => Self::Thick,
            (_, 9) => Self::Last,
            _ => Self::Thin,
        }
    }
}

fn draw_rules(canvas: &mut Canvas, cell: Size) {
    /// The glyph where two rules cross, indexed by the rule across and then the rule down.
    const CROSSINGS: [[char; 5]; 5] = [
        [' ', '┃', '│', '┃', '┃'],
        ['━', '┏', '━', '┳', '┓'],
        ['─', '┃', '┼', '┃', '┃'],
        ['━', '┣', '━', '╋', '┫'],
        ['━', '┗', '━', '┻', '┛'],
    ];
    for y in 0..canvas.size().height {
        for x in 0..canvas.size().width {
            let (across, down) = (Rule::at(y, cell.height), Rule::at(x, cell.width));
            let is_thin = matches!((across, down), (Rule::None | Rule::Thin, Rule::None | Rule::Thin));
            let ink = if is_thin { FAINT } else { QUIET };
            canvas.put(x, y, (CROSSINGS[across as usize][down as usize], Style::ink(ink)));
        }
    }
}
