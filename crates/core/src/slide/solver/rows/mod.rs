//! Short solutions for boards of any size.
//!
//! A beam search brings all tiles nearer home for as long as that pays, and often solves the board. When it stalls, the
//! top row or left column is finished by rule and left alone. So the board shrinks, and the search always ends.

mod beam;
mod disorder;
mod hashes;
mod ranking;
mod steering;
mod top_row;

use beam::Beam;
use top_row::TopRow;

use super::budget::Budget;
use super::grid::Orientation;
use super::optimal::Optimal;
use crate::slide::{Board, Direction, Size};

/// A board of at most this many cells is solved optimally, in well under a millisecond.
const MOST_ENDGAME_CELLS: usize = 9;
/// The shortest side that the beam is left with. A finished row stays open rather than leave two, which sort slowly.
const LEAST_ROOMY_SIDE: usize = 3;

/// About how much work the beam may do on a shuffled board, in the ticks of a [`Budget`].
#[derive(Clone, Copy)]
pub(super) struct Effort(usize);

impl Effort {
    pub(super) const QUICK: Self = Self(15_000_000);
    pub(super) const SHORT: Self = Self(300_000_000);

    /// The least width of the beam. A narrower one stalls at once, and saves little time.
    const NARROWEST: usize = 24;
    /// The greatest width of the beam. Such a layer takes a few milliseconds, and a step cannot pause within one.
    const WIDEST: usize = 20_000;

    fn beam_width(self, size: Size) -> u16 {
        // The formula is fitted to the lengths of solutions of shuffled, tall boards.
        let (width, height) = (size.width(), size.height());
        let expected_moves = size.cells() * (width + height) * (8 + height / width) / 14;
        (self.0 / (expected_moves * Beam::ticks_per_node(size))).clamp(Self::NARROWEST, Self::WIDEST) as u16
    }
}

pub(super) struct RowByRow {
    /// The part of the board that is not finished yet.
    rest: Board,
    orientation: Orientation,
    effort_left: Effort,
    moves: Vec<Direction>,
    stage: Stage,
}

enum Stage {
    Starting,
    Beam(Box<Beam>),
    TopRow(TopRow),
    Endgame(Box<Optimal>),
}

impl RowByRow {
    pub(super) fn new(board: &Board, effort: Effort) -> Self {
        Self {
            rest: board.clone(),
            orientation: Orientation::default(),
            effort_left: effort,
            moves: Vec::new(),
            stage: Stage::Starting,
        }
    }

    pub(super) fn advance(&mut self, budget: &mut Budget) -> Option<Vec<Direction>> {
        while !self.rest.is_solved() {
            match &mut self.stage {
                _ if budget.is_spent() => return None,
                Stage::Starting => self.start_round(budget),
                Stage::Beam(beam) => {
                    let moves = beam.advance(budget)?;
                    self.effort_left.0 = self.effort_left.0.saturating_sub(beam.ticks_spent());
                    self.play(&moves);
                    self.stage = Stage::TopRow(TopRow::new(&self.rest));
                }
                Stage::TopRow(row) => {
                    let moves = row.advance(budget)?;
                    self.play(&moves);
                    self.rest = below_top_row(&self.rest);
                    self.stage = Stage::Starting;
                }
                Stage::Endgame(search) => {
                    let moves = search.advance(budget)?;
                    self.play(&moves);
                }
            }
        }
        Some(std::mem::take(&mut self.moves))
    }

    /// Sets aside one finished row or column or, if there is none, starts a search.
    fn start_round(&mut self, budget: &mut Budget) {
        let (size, cells) = (self.rest.size(), self.rest.size().cells());
        // Making a smaller or transposed board checks its parity, pair by pair.
        budget.spend(cells * cells);
        if let Some(search) = (cells <= MOST_ENDGAME_CELLS).then(|| Optimal::small(&self.rest)).flatten() {
            self.stage = Stage::Endgame(Box::new(search));
        } else if size.height() > LEAST_ROOMY_SIDE && (0..size.width()).all(|cell| self.rest.is_home(cell)) {
            self.rest = below_top_row(&self.rest);
        } else if size.width() > LEAST_ROOMY_SIDE
            && (0..cells).step_by(size.width()).all(|cell| self.rest.is_home(cell))
        {
            self.orientation.transpose(&mut self.rest);
        } else {
            self.orientation.make_tall(&mut self.rest);
            self.stage = Stage::Beam(Box::new(Beam::new(&self.rest, self.effort_left.beam_width(self.rest.size()))));
        }
    }

    fn play(&mut self, moves: &[Direction]) {
        for &direction in moves {
            self.rest.slide(direction).expect("each stage plans on this very board");
            let direction = self.orientation.restore(direction);
            // One stage may begin by undoing the end of the last.
            if self.moves.pop_if(|last| *last == direction.opposite()).is_none() {
                self.moves.push(direction);
            }
        }
    }
}

/// The puzzle that is left when the top row is home.
fn below_top_row(board: &Board) -> Board {
    let (width, height) = (board.size().width(), board.size().height());
    let tiles = board.tiles()[width..].iter().map(|tile| tile.saturating_sub(width as u16)).collect();
    let size = Size::new(width, height - 1).expect("only a board of over three rows loses one");
    Board::new(size, tiles).expect("a finished row adds no inversions")
}
