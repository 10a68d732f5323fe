use piecewise_core::slide::{Board, Direction, Move};

use super::Layout;

/// What is drawn on the tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// Whether numbers are drawn over a picture. Without a picture there are always numbers.
    pub numbers: bool,
    /// Whether tiles that are home are coloured, with a check mark.
    pub home: bool,
    /// Whether each row and column that is solved together has its own colour.
    pub fringes: bool,
}

/// All that there is to draw at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene<'a> {
    pub board: &'a Board,
    pub layout: Layout,
    pub marks: Marks,
    /// The last move, and how far its tiles still have to go, in cells.
    pub sliding: Option<(Move, f32)>,
    /// The move whose tiles light up.
    pub lit: Option<Move>,
    pub hint: Option<Direction>,
    /// Whether arrows around the gap show which key moves which tile.
    pub shows_keys: bool,
    /// The ending's progress, from 0 in play to 1 when the missing tile is there and the picture is whole.
    pub finish: f32,
}

impl<'a> Scene<'a> {
    /// A board that nobody is touching.
    pub fn still(board: &'a Board, layout: Layout, marks: Marks) -> Self {
        Self { board, layout, marks, sliding: None, lit: None, hint: None, shows_keys: false, finish: 0.0 }
    }
}
