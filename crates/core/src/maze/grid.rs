use std::collections::VecDeque;

use super::{Direction, Size};

/// A cell's sides, in the order of their wall bits.
pub(super) const SIDES: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
pub(super) const CLOSED: u8 = 0b1111;

pub(super) fn bit(side: Direction) -> u8 {
    match side {
        Direction::Up => 1,
        Direction::Right => 2,
        Direction::Down => 4,
        Direction::Left => 8,
    }
}

/// Cells and the walls between them. Every cell can be reached, and the outer wall is closed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(super) size: Size,
    pub(super) walls: Vec<u8>,
}

impl Maze {
    /// The maze's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// For each cell, its closed sides: bits 0 to 3 are top, right, bottom and left.
    pub fn walls(&self) -> &[u8] {
        &self.walls
    }

    /// The exit, which is the bottom right cell.
    pub fn exit(&self) -> usize {
        self.walls.len() - 1
    }

    /// The cell that lies that way from `cell`, unless a wall is between.
    pub fn through(&self, cell: usize, side: Direction) -> Option<usize> {
        (self.walls.get(cell)? & bit(side) == 0).then(|| self.beside(cell, side))
    }

    /// Each open side of `cell`, and the cell beyond it.
    pub fn openings(&self, cell: usize) -> impl Iterator<Item = (Direction, usize)> {
        SIDES.into_iter().filter_map(move |side| Some((side, self.through(cell, side)?)))
    }

    /// A shortest way between two cells, both included. It is empty if either is not in the maze.
    pub fn route(&self, from: usize, to: usize) -> Vec<usize> {
        if from.max(to) > self.exit() {
            return Vec::new();
        }
        // The search starts from the far end, so that each cell records the next step towards it.
        let (mut onwards, mut queue) = (vec![None; self.walls.len()], VecDeque::from([to]));
        while let Some(cell) = queue.pop_front().filter(|&cell| cell != from) {
            for (side, next) in self.openings(cell).filter(|&(_, next)| next != to) {
                if onwards[next].is_none() {
                    onwards[next] = Some(side.opposite());
                    queue.push_back(next);
                }
            }
        }
        std::iter::successors(Some(from), |&cell| onwards[cell].map(|side| self.beside(cell, side))).collect()
    }

    /// The cell on that side of `cell`, whatever the walls. There must be one.
    pub(super) fn beside(&self, cell: usize, side: Direction) -> usize {
        let (right, down) = side.offset();
        cell.wrapping_add_signed(right + down * self.size.width() as isize)
    }

    /// Each side of `cell` that is not the outer wall.
    pub(super) fn inner_sides(&self, cell: usize) -> impl Iterator<Item = Direction> + use<> {
        let ((x, y), size) = (self.size.place_of(cell), self.size);
        SIDES
            .into_iter()
            .zip([y > 0, x + 1 < size.width(), y + 1 < size.height(), x > 0])
            .filter_map(|(side, is_inner)| is_inner.then_some(side))
    }

    /// Removes an inner wall from both its cells, and returns the cell beyond it.
    pub(super) fn open(&mut self, cell: usize, side: Direction) -> usize {
        let next = self.beside(cell, side);
        self.walls[cell] &= !bit(side);
        self.walls[next] &= !bit(side.opposite());
        next
    }
}
