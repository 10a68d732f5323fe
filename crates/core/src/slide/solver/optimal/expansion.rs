//! Finds the children of a batch of nodes that may still reach the goal in time.
//!
//! Each pass is a short loop that does not branch on what it looks up, so many cache misses are waited for at once.

use std::ops::Range;
use std::sync::Arc;

use super::layout::{Arrangement, MOST_GROUPS};
use super::patterns::{Patterns, stored_bit};
use crate::slide::Board;
use crate::slide::solver::grid::{neighbours, transposed, transposed_cell};

/// The most nodes in a batch: few enough for a byte to number their moves.
pub(super) const BATCH: usize = 64;
const MOST_CELLS: usize = 16;
const MOST_MOVES: usize = 4;
/// The views are the board itself and, if it is square, its mirror image, which is as far from the goal.
const MOST_VIEWS: usize = 2;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// The tile in each cell, in four bits each.
    tiles: u64,
    arrangements: [[Arrangement; MOST_GROUPS]; MOST_VIEWS],
    distances: [[u8; MOST_GROUPS]; MOST_VIEWS],
    estimates: [u8; MOST_VIEWS],
    pub(super) gap: u8,
    pub(super) last_gap: u8,
    pub(super) parent: u16,
}

impl Node {
    pub(super) fn estimate(&self) -> u8 {
        self.estimates.into_iter().fold(0, u8::max)
    }

    fn tile_in(&self, cell: u8) -> usize {
        (self.tiles >> (4 * cell) & 0xf) as usize
    }
}

/// How one view maps the board's cells and tiles.
#[derive(Clone, Copy, Default)]
struct View {
    cell_of: [u8; MOST_CELLS],
    group_of_tile: [u8; MOST_CELLS],
}

/// A move that has not been ruled out.
#[derive(Clone, Copy, Default)]
struct Candidate {
    parent: u16,
    from: u8,
}

/// What a move does to the moved tile's group in one view.
#[derive(Clone, Copy, Default)]
struct Outcome {
    arrangement: Arrangement,
    bit: u32,
    group: u8,
    distance: u8,
    estimate: u8,
}

pub(super) struct Expansion {
    patterns: Arc<Patterns>,
    views: Vec<View>,
    /// The cells whose tiles can move without going back, and their count, indexed by the gap and the gap before it.
    onward: [[([u8; MOST_MOVES], u8); MOST_CELLS]; MOST_CELLS],
    /// Boards that were met lately, each with the moves that it had left.
    met: Vec<(u64, u8)>,
    candidates: [Candidate; BATCH * MOST_MOVES],
    outcomes: [[Outcome; BATCH * MOST_MOVES]; MOST_VIEWS],
}

impl Expansion {
    /// Prepares to search `board`, and returns the expansion with the root node.
    pub(super) fn new(board: &Board, patterns: Arc<Patterns>) -> (Self, Node) {
        let size = board.size();
        let tiles = board.tiles().iter().rfold(0, |tiles, &tile| tiles << 4 | u64::from(tile));
        let mut root = Node { tiles, gap: board.gap() as u8, last_gap: board.gap() as u8, ..Node::default() };
        let mut views = vec![View::default(); if size.width() == size.height() { 2 } else { 1 }];
        for (index, view) in views.iter_mut().enumerate() {
            let shown = if index == 0 { board.clone() } else { transposed(board) };
            for cell in 0..size.cells() {
                view.cell_of[cell] = if index == 0 { cell } else { transposed_cell(size, cell) } as u8;
            }
            for (number, group) in patterns.layout.groups.iter().enumerate() {
                for home in (0..size.cells()).filter(|&home| group.homes >> view.cell_of[home] & 1 == 1) {
                    view.group_of_tile[home + 1] = number as u8;
                }
                (root.arrangements[index][number], root.distances[index][number]) = patterns.measure(group, &shown);
                root.estimates[index] += root.distances[index][number];
            }
        }
        let mut onward = [[([0; MOST_MOVES], 0); MOST_CELLS]; MOST_CELLS];
        for (gap, onward) in onward.iter_mut().enumerate().take(size.cells()) {
            for (last_gap, (cells, count)) in onward.iter_mut().enumerate() {
                for cell in neighbours(size, gap).filter(|&cell| cell != last_gap) {
                    cells[usize::from(*count)] = cell as u8;
                    *count += 1;
                }
            }
        }
        let met = vec![(0, 0); 1 << size.cells()];
        let (candidates, outcomes) = ([Candidate::default(); _], [[Outcome::default(); _]; _]);
        (Self { patterns, views, onward, met, candidates, outcomes }, root)
    }

    /// Replaces `children` by those of `nodes[batch]` whose estimate is at most `moves_left`.
    pub(super) fn expand(&mut self, nodes: &[Node], batch: Range<usize>, moves_left: u8, children: &mut Vec<Node>) {
        let mut count = 0;
        for parent in batch {
            let (cells, moves) = self.onward[usize::from(nodes[parent].gap)][usize::from(nodes[parent].last_gap)];
            let candidates = cells.map(|from| Candidate { parent: parent as u16, from });
            self.candidates[count..count + MOST_MOVES].copy_from_slice(&candidates);
            count += usize::from(moves);
        }
        let mut alive: [u8; BATCH * MOST_MOVES] = std::array::from_fn(|index| index as u8);
        for view in 0..self.views.len() {
            count = self.sift(view, nodes, &mut alive[..count], moves_left);
        }
        children.clear();
        children.extend(alive[..count].iter().map(|&index| self.child(nodes, index.into())));
        self.drop_repeats(children, moves_left);
    }

    /// Brings the candidates that pass in this view to the front of `alive`, and returns their count.
    fn sift(&mut self, view: usize, nodes: &[Node], alive: &mut [u8], moves_left: u8) -> usize {
        let (patterns, outcomes) = (&*self.patterns, &mut self.outcomes[view]);
        let View { cell_of, group_of_tile } = &self.views[view];
        let shown = |cell: u8| usize::from(cell_of[usize::from(cell) % MOST_CELLS]) % MOST_CELLS;
        for &index in &*alive {
            let Candidate { parent, from } = self.candidates[usize::from(index)];
            let node = &nodes[usize::from(parent)];
            let group = usize::from(group_of_tile[node.tile_in(from)]);
            let arrangement = patterns.layout.moved(node.arrangements[view][group], shown(from), shown(node.gap));
            outcomes[usize::from(index)] = Outcome {
                arrangement,
                bit: patterns.layout.bit_of(&patterns.layout.groups[group], arrangement, shown(from)) as u32,
                group: group as u8,
                distance: node.distances[view][group] + 1,
                estimate: node.estimates[view] + 1,
            };
        }
        let mut count = 0;
        for place in 0..alive.len() {
            let outcome = &mut outcomes[usize::from(alive[place])];
            let fall = 2 * u8::from(patterns.bit(outcome.bit as usize) != stored_bit(outcome.distance));
            outcome.distance -= fall;
            outcome.estimate -= fall;
            alive[count] = alive[place];
            count += usize::from(outcome.estimate <= moves_left);
        }
        count
    }

    #[inline]
    fn child(&self, nodes: &[Node], index: usize) -> Node {
        let Candidate { parent, from } = self.candidates[index];
        let mut node = nodes[usize::from(parent)];
        let tile = node.tile_in(from) as u64;
        node.tiles ^= tile << (4 * from) | tile << (4 * node.gap);
        (node.parent, node.last_gap, node.gap) = (parent, node.gap, from);
        for (view, outcomes) in self.outcomes.iter().enumerate() {
            let Outcome { arrangement, group, distance, estimate, .. } = outcomes[index];
            node.arrangements[view][usize::from(group)] = arrangement;
            node.distances[view][usize::from(group)] = distance;
            node.estimates[view] = estimate;
        }
        node
    }

    /// Drops the children that were already met with at least as many moves left. `met` is never cleared between
    /// rounds, because an earlier round left each board on a shortest path fewer moves than the last round does.
    fn drop_repeats(&mut self, children: &mut Vec<Node>, moves_left: u8) {
        let shift = u64::BITS - self.met.len().ilog2();
        children.retain(|child| {
            let met = &mut self.met[(child.tiles.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> shift) as usize];
            let is_new = met.0 != child.tiles || met.1 < moves_left;
            if is_new {
                *met = (child.tiles, moves_left);
            }
            is_new
        });
    }
}
