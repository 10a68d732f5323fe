//! The generators. Each makes a perfect maze: there is exactly one way between any two cells.

use super::grid::{CLOSED, SIDES, bit};
use super::{Algorithm, Direction, Maze, Size, SizeError};
use crate::chance::{Chance, Purpose};

impl Maze {
    /// A perfect maze. The same arguments give the same maze on every device and in every release.
    ///
    /// # Errors
    ///
    /// [`SizeError::TooManyCells`] above 16 million cells, except with the backtracker.
    pub fn generate(size: Size, algorithm: Algorithm, seed: u64) -> Result<Self, SizeError> {
        (size.cells() <= algorithm.max_cells())
            .then(|| Self::carved(size, algorithm, seed, 0))
            .ok_or(SizeError::TooManyCells(algorithm))
    }

    pub(super) fn carved(size: Size, algorithm: Algorithm, seed: u64, level: u32) -> Self {
        let (mut maze, chance) =
            (Self { size, walls: vec![CLOSED; size.cells()] }, &mut Chance::new(seed, Purpose::MazeWalls, level));
        match algorithm {
            Algorithm::Backtracker => backtrack(&mut maze, chance),
            Algorithm::Prim => grow(&mut maze, chance),
            Algorithm::Kruskal => merge(&mut maze, chance),
            Algorithm::Wilson => wander(&mut maze, chance),
        }
        maze
    }

    /// Removes this many further walls, or all that there are.
    pub(super) fn add_loops(&mut self, count: usize, chance: &mut Chance) {
        let mut walls = inner_walls(self);
        walls.retain(|&wall| self.through(wall as usize / 2, side_of(wall)).is_none());
        chance.shuffle(&mut walls);
        for &wall in walls.iter().take(count) {
            self.open(wall as usize / 2, side_of(wall));
        }
    }
}

fn any_of(sides: impl Iterator<Item = Direction>, chance: &mut Chance) -> Option<Direction> {
    let (mut found, mut count) = ([Direction::Up; 4], 0);
    for side in sides {
        found[count] = side;
        count += 1;
    }
    (count > 0).then(|| found[chance.below(count as u32) as usize])
}

/// For each set of sides, twelve draws that fall evenly on them, as indices into `SIDES`.
const DRAWS: [[u8; 12]; 16] = {
    let (mut draws, mut sides) = ([[0; 12]; 16], 1);
    while sides < 16 {
        let (mut draw, mut side) = (0, 0);
        while draw < 12 {
            if sides >> side & 1 == 1 {
                draws[sides][draw] = side as u8;
                draw += 1;
            }
            side = (side + 1) % 4;
        }
        sides += 1;
    }
    draws
};

/// Carves by backtracking. The stack holds one byte for each step, so a maze takes at most two bytes a cell.
fn backtrack(maze: &mut Maze, chance: &mut Chance) {
    let (width, walls) = (maze.size.width(), &mut maze.walls[..]);
    let strides = [width.wrapping_neg(), 1, width, usize::MAX];
    let columns = [0, 1, 0, usize::MAX];
    let (mut cell, mut column, mut stack) = (0_usize, 0_usize, Vec::<u8>::new());
    loop {
        // A cell is unvisited while it is closed all round. Above and below the maze there is no cell at all.
        let is_new = |side: usize| u8::from(walls.get(cell.wrapping_add(strides[side])) == Some(&CLOSED));
        let sides = is_new(0)
            | (is_new(1) & u8::from(column + 1 < width)) << 1
            | is_new(2) << 2
            | (is_new(3) & u8::from(column > 0)) << 3;
        let side = if sides == 0 {
            let Some(back) = stack.pop() else { return };
            usize::from(back)
        } else {
            let side = DRAWS[usize::from(sides)][chance.below(12) as usize];
            stack.push(side ^ 2);
            walls[cell] &= !(1 << side);
            walls[cell.wrapping_add(strides[usize::from(side)])] &= !(1 << (side ^ 2));
            usize::from(side)
        };
        (cell, column) = (cell.wrapping_add(strides[side & 3]), column.wrapping_add(columns[side & 3]));
    }
}

/// Prim's algorithm: a random cell of the frontier joins a random neighbour that is in the maze.
fn grow(maze: &mut Maze, chance: &mut Chance) {
    let first = chance.below(maze.walls.len() as u32);
    let (mut frontier, mut is_listed) = (vec![first], vec![false; maze.walls.len()]);
    is_listed[first as usize] = true;
    while !frontier.is_empty() {
        let cell = frontier.swap_remove(chance.below(frontier.len() as u32) as usize) as usize;
        let is_in = |next: usize| next == first as usize || maze.walls[next] != CLOSED;
        if let Some(side) = any_of(maze.inner_sides(cell).filter(|&side| is_in(maze.beside(cell, side))), chance) {
            maze.open(cell, side);
        }
        let around = maze.inner_sides(cell).map(|side| maze.beside(cell, side));
        frontier.extend(around.filter(|&next| !std::mem::replace(&mut is_listed[next], true)).map(|next| next as u32));
    }
}

/// Every inner wall as a number: twice its cell, plus one if the wall is below that cell and not to its right.
fn inner_walls(maze: &Maze) -> Vec<u32> {
    let walls = 0..2 * maze.walls.len() as u32;
    walls.filter(|&wall| maze.inner_sides(wall as usize / 2).any(|side| side == side_of(wall))).collect()
}

fn side_of(wall: u32) -> Direction {
    SIDES[1 + wall as usize % 2]
}

/// Kruskal's algorithm: walls fall in a random order, wherever they part two regions.
fn merge(maze: &mut Maze, chance: &mut Chance) {
    fn region(parents: &mut [u32], mut cell: usize) -> usize {
        while parents[cell] as usize != cell {
            parents[cell] = parents[parents[cell] as usize];
            cell = parents[cell] as usize;
        }
        cell
    }
    let (mut walls, mut parents) = (inner_walls(maze), Vec::from_iter(0..maze.walls.len() as u32));
    chance.shuffle(&mut walls);
    for (cell, side) in walls.into_iter().map(|wall| (wall as usize / 2, side_of(wall))) {
        let (here, there) = (region(&mut parents, cell), region(&mut parents, maze.beside(cell, side)));
        if here != there {
            parents[here.max(there)] = here.min(there) as u32;
            maze.open(cell, side);
        }
    }
}

/// Wilson's algorithm: random walks to the maze so far. Keeping only the last way out of each cell erases loops.
fn wander(maze: &mut Maze, chance: &mut Chance) {
    let outer: Vec<u8> = (0..maze.walls.len())
        .map(|cell| maze.inner_sides(cell).fold(CLOSED, |outer, side| outer & !bit(side)))
        .collect();
    let (mut is_in, mut way_out) = (vec![false; outer.len()], vec![Direction::Up; outer.len()]);
    is_in[0] = true;
    for first in 1..outer.len() {
        let mut cell = first;
        while !is_in[cell] {
            way_out[cell] = SIDES[usize::from(DRAWS[usize::from(CLOSED & !outer[cell])][chance.below(12) as usize])];
            cell = maze.beside(cell, way_out[cell]);
        }
        cell = first;
        while !std::mem::replace(&mut is_in[cell], true) {
            cell = maze.open(cell, way_out[cell]);
        }
    }
}
