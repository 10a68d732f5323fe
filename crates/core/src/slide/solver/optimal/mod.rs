//! Optimal search: iterative deepening, guided by additive pattern databases that know where the gap is.
//!
//! The tiles are split into *groups*. A group's *pattern* is the cells that its tiles take, their *order* as they are
//! read, and the *pocket* of other cells that holds the gap. The cells and the pocket together are a *zone*. A
//! pattern's *distance* is the fewest moves of its own tiles that bring them home, so the groups' distances add up to a
//! lower bound.

mod builder;
mod deepening;
mod expansion;
mod layout;
mod orders;
mod patterns;
mod zones;

use std::sync::{Arc, OnceLock};

pub(super) use builder::PatternsBuilder;
use deepening::Deepening;
pub(super) use layout::Layout;
pub(super) use patterns::Patterns;

use super::budget::Budget;
use super::grid::Orientation;
use crate::slide::{Board, Direction, Size};

const MOST_SMALL_CELLS: usize = 12;

/// Where the databases of a small, tall size stay once a search has built them. All together take about 2 MiB.
fn remembered(size: Size) -> &'static OnceLock<Arc<Patterns>> {
    static BY_WIDTH_AND_HEIGHT: [[OnceLock<Arc<Patterns>>; 5]; 2] = [const { [const { OnceLock::new() }; 5] }; 2];
    &BY_WIDTH_AND_HEIGHT[size.width() - Size::MIN_SIDE][size.height() - Size::MIN_SIDE]
}

/// The layout for a small board: two groups, of the upper and the lower tiles.
fn small_layout(size: Size) -> Layout {
    let upper = size.cells() / 2;
    Layout::new(size, &(0..size.cells() - 1).map(|home| u8::from(home >= upper)).collect::<Vec<_>>())
}

pub(super) struct Optimal {
    orientation: Orientation,
    stage: Stage,
}

enum Stage {
    Building(Board, PatternsBuilder),
    Searching(Deepening),
}

impl Optimal {
    pub(super) fn with_patterns(board: &Board, patterns: Arc<Patterns>) -> Self {
        Self { orientation: Orientation::default(), stage: Stage::Searching(Deepening::new(board, patterns)) }
    }

    /// A search without tables. `None` unless the board is so small that its databases can be built in passing.
    pub(super) fn small(board: &Board) -> Option<Self> {
        if board.size().cells() > MOST_SMALL_CELLS {
            return None;
        }
        let (mut board, mut orientation) = (board.clone(), Orientation::default());
        orientation.make_tall(&mut board);
        let size = board.size();
        let stage = match remembered(size).get() {
            Some(patterns) => Stage::Searching(Deepening::new(&board, Arc::clone(patterns))),
            None => Stage::Building(board, PatternsBuilder::new(small_layout(size))),
        };
        Some(Self { orientation, stage })
    }

    pub(super) fn advance(&mut self, budget: &mut Budget) -> Option<Vec<Direction>> {
        loop {
            match &mut self.stage {
                Stage::Building(board, builder) => {
                    let built = builder.advance(budget)?;
                    let patterns = Arc::clone(remembered(board.size()).get_or_init(|| built));
                    self.stage = Stage::Searching(Deepening::new(board, patterns));
                }
                Stage::Searching(search) => {
                    return Some(
                        search.advance(budget)?.into_iter().map(|way| self.orientation.restore(way)).collect(),
                    );
                }
            }
        }
    }
}
