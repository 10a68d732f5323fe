//! One puzzle of each game for every day, from the date alone, so that everyone gets the same with no server.
//!
//! What a date deals never changes. Each puzzle's seed is the date as the number `YYYYMMDD`.

mod date;
mod streaks;

pub use date::Date;
pub use streaks::Streaks;

use crate::{PictureId, jigsaw, maze, slide, sudoku};

/// They take turns. A painting that is added to the app cannot join them, since past days would change.
const PAINTINGS: [&str; 6] =
    ["hillside-town", "flower-meadow", "balloons", "coral-reef", "night-harbour", "stained-glass"];
const PAINTING_SIZE: [u32; 2] = [3600, 2400];
const PIECES: u32 = 54;
const MAZE_SIDE: usize = 21;

/// 54 pieces of that day's built-in painting.
#[expect(clippy::missing_panics_doc, reason = "only constants could be refused")]
pub fn jigsaw(date: Date) -> jigsaw::Params {
    let (name, [width, height]) = (PAINTINGS[date.days().rem_euclid(PAINTINGS.len() as i64) as usize], PAINTING_SIZE);
    let picture = PictureId::from_painting(name, date.number()).expect("the names are valid");
    jigsaw::Params::new(picture, width, height, PIECES).expect("the count suits the size").with_seed(date.number())
}

/// A random 4×4 board.
pub fn slide(date: Date) -> slide::Params {
    slide::Params::random(slide::Size::CLASSIC, date.number())
}

/// An untimed maze of 21×21 cells, whatever the window.
#[expect(clippy::missing_panics_doc, reason = "only constants could be refused")]
pub fn maze(date: Date) -> maze::Params {
    let params = maze::Size::new(MAZE_SIDE, MAZE_SIDE).and_then(|size| maze::Params::untimed(size, date.number()));
    params.expect("the size can be played").with_algorithm(maze::Algorithm::Wilson)
}

/// Easy on Monday and Tuesday, medium until Friday, and hard at the weekend.
pub fn sudoku(date: Date) -> sudoku::Params {
    let grade = match date.weekday() {
        0..2 => sudoku::Grade::Easy,
        2..5 => sudoku::Grade::Medium,
        _ => sudoku::Grade::Hard,
    };
    sudoku::Params::graded(grade, date.number())
}
