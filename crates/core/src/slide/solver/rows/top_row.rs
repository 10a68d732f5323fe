//! Finishes the top row of a board with at least three rows, a tile at a time. It cannot fail.

use std::collections::{BTreeMap, VecDeque};

use crate::slide::solver::budget::Budget;
use crate::slide::solver::grid::{direction_into, distance, neighbours};
use crate::slide::{Board, Direction};

const TICKS_PER_STATE: usize = 150;

pub(super) struct TopRow {
    board: Board,
    /// The cells before this one are finished.
    next_home: usize,
    moves: Vec<Direction>,
}

impl TopRow {
    pub(super) fn new(board: &Board) -> Self {
        Self { board: board.clone(), next_home: 0, moves: Vec::new() }
    }

    pub(super) fn advance(&mut self, budget: &mut Budget) -> Option<Vec<Direction>> {
        while self.next_home < self.board.size().width() {
            if budget.is_spent() {
                return None;
            } else if self.board.is_home(self.next_home) {
                self.next_home += 1;
            } else {
                for cell in self.next_route(budget) {
                    let direction = direction_into(self.board.gap(), cell);
                    self.board.slide(direction).expect("a route goes from neighbour to neighbour");
                    self.moves.push(direction);
                }
            }
        }
        Some(std::mem::take(&mut self.moves))
    }

    /// The cells that the gap goes through to bring the next tile nearer home.
    fn next_route(&self, budget: &mut Budget) -> Vec<usize> {
        let (size, home, gap) = (self.board.size(), self.next_home, self.board.gap());
        let tile = self.board.tiles().iter().position(|&tile| usize::from(tile) == home + 1).unwrap_or(home);
        let is_last = home + 1 == size.width();
        let is_in_corner = |cell| matches!(size.place_of(cell), (x, 0..3) if x + 2 >= size.width());
        let around_tile = |cell| neighbours(size, cell).filter(|&next| next >= home && next != tile);
        if is_last && is_in_corner(tile) && is_in_corner(gap) {
            // The last tile gets in only if the one before it makes way, and 2×3 cells are room enough.
            let onward = |[gap, tile, before]: [usize; 3]| {
                neighbours(size, gap).filter(move |&next| is_in_corner(next)).map(move |next| {
                    let moved = |cell| if cell == next { gap } else { cell };
                    [next, moved(tile), moved(before)]
                })
            };
            let states = shortest([gap, tile, home - 1], onward, |state| state[1..] == [home, home - 1], budget);
            states.into_iter().map(|[gap, ..]| gap).collect()
        } else if is_last && is_in_corner(tile) {
            shortest(gap, around_tile, is_in_corner, budget)
        } else {
            let is_ahead =
                |cell| distance(size, cell, tile) == 1 && distance(size, cell, home) < distance(size, tile, home);
            let mut route = shortest(gap, around_tile, is_ahead, budget);
            route.push(tile);
            route
        }
    }
}

/// The states after `start` on a shortest way to a goal.
fn shortest<State: Copy + Ord, Onward: Iterator<Item = State>>(
    start: State,
    onward: impl Fn(State) -> Onward,
    is_goal: impl Fn(State) -> bool,
    budget: &mut Budget,
) -> Vec<State> {
    let (mut came_from, mut queue, mut state) = (BTreeMap::from([(start, start)]), VecDeque::new(), start);
    while !is_goal(state) {
        for next in onward(state) {
            came_from.entry(next).or_insert_with(|| {
                queue.push_back(next);
                state
            });
        }
        state = queue.pop_front().expect("two free rows leave a way round any tile");
    }
    budget.spend(came_from.len() * TICKS_PER_STATE);
    let back = std::iter::successors(Some(state), |state| came_from.get(state).copied());
    let mut states: Vec<State> = back.take_while(|&state| state != start).collect();
    states.reverse();
    states
}
