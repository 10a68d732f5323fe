//! The two shuffles. Neither deals a solved board.

use super::board::is_solvable;
use super::{Board, Direction, Size};
use crate::chance::{Chance, Purpose};

pub(super) fn at_random(size: Size, seed: u64) -> Board {
    let mut chance = Chance::new(seed, Purpose::SlideArrangement, 0);
    loop {
        let mut tiles: Vec<u16> = (0..size.cells() as u16).collect();
        chance.shuffle(&mut tiles);
        let gap = tiles.iter().position(|&tile| tile == 0).unwrap_or(0);
        if !is_solvable(size, &tiles, gap) {
            let first = if gap < 2 { 2 } else { 0 };
            tiles.swap(first, first + 1);
        }
        if let Some(board) = Board::new(size, tiles).ok().map(with_gap_inside).filter(|board| !board.is_solved()) {
            return board;
        }
    }
}

/// Moves the gap off the edges, where the board is large enough, so that every arrow key moves a tile at the start.
fn with_gap_inside(mut board: Board) -> Board {
    let (size, (x, y)) = (board.size(), board.size().place_of(board.gap()));
    for (at, side, from_start) in [(x, size.width(), Direction::Left), (y, size.height(), Direction::Up)] {
        if side > 2 && (at == 0 || at == side - 1) {
            // A side of three or more has a tile there.
            let _ = board.slide(if at == 0 { from_start } else { from_start.opposite() });
        }
    }
    board
}

/// Shuffles by random moves. If they lead back to the goal, as every twelfth does on 2×2, one more is made.
pub(super) fn by_moves(size: Size, moves: u32, seed: u64) -> Board {
    let mut chance = Chance::new(seed, Purpose::SlideWalk, 0);
    let (mut board, mut back, mut made) = (Board::solved(size), None, 0);
    while made < moves || board.is_solved() {
        let direction = Direction::ALL[chance.below(4) as usize];
        if Some(direction) != back && board.slide(direction).is_ok() {
            (back, made) = (Some(direction.opposite()), made + 1);
        }
    }
    board
}
