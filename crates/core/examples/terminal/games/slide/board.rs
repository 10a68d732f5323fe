//! Tiles, as large as the room allows.

use piecewise_core::slide::Board;

use crate::canvas::{Canvas, Size, Style};
use crate::palette::{GOOD, HINT, TILE};

/// The sizes of large tiles, the largest first. Half rows at their edges keep the tiles apart.
const LARGE_TILES: [Size; 3] =
    [Size { width: 8, height: 5 }, Size { width: 4, height: 3 }, Size { width: 4, height: 2 }];
const SMALLEST_TILE: Size = Size { width: 4, height: 1 };

/// The distance from one tile's left edge to the next one's.
fn pitch(tile: Size) -> usize {
    tile.width + tile.height.min(2)
}

fn extent(board: &Board, tile: Size) -> Size {
    Size { width: (board.size().width() - 1) * pitch(tile) + tile.width, height: board.size().height() * tile.height }
}

pub fn least_room(board: &Board) -> Size {
    extent(board, SMALLEST_TILE)
}

pub fn draw(board: &Board, hinted: Option<usize>, room: Size) -> Canvas {
    let tile = LARGE_TILES.into_iter().find(|&tile| room.holds(extent(board, tile))).unwrap_or(SMALLEST_TILE);
    let (mut canvas, width) = (Canvas::new(extent(board, tile)), tile.width);
    for (cell, number) in board.tiles().iter().enumerate().filter(|&(cell, _)| cell != board.gap()) {
        let (column, row) = board.size().place_of(cell);
        let style = Style::ink(match cell {
            _ if hinted == Some(cell) => HINT,
            _ if board.is_home(cell) => GOOD,
            _ => TILE,
        });
        for line in 0..tile.height {
            let (text, style) = match line {
                _ if line == tile.height / 2 => {
                    (format!("{:^width$}", format!("{number:>2}")), style.bold().reversed())
                }
                0 => ("▄".repeat(width), style),
                _ if line == tile.height - 1 => ("▀".repeat(width), style),
                _ => (" ".repeat(width), style.reversed()),
            };
            canvas.write(column * pitch(tile), row * tile.height + line, &text, style);
        }
    }
    canvas
}
