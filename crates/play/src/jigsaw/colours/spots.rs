//! Points that are spread evenly over a piece of any shape.

use piecewise_core::jigsaw::{PIECE_SIZE, Piece, Point};

use crate::jigsaw::outline::{Grid, Outline};
use crate::units::{table_box, whole_units};

/// The most rows in which a piece is crossed. A long, thin, slanting one would otherwise need thousands.
const MOST_ROWS: usize = 64;

/// About `count` points within `piece`, and at least one.
pub fn spots_on(piece: Piece, count: usize) -> Vec<Point> {
    let (bounds, step) = (table_box(piece.bounds()), (piece.area() as f64 / count as f64).sqrt().max(1.0));
    let rows = ((bounds.height() / step) as usize + 1).min(MOST_ROWS);
    let columns = bounds.area() / rows as f64 / (step * step);
    let grid = Grid::over(bounds, [columns as usize + 1, rows]);
    let outline = Outline::new(&mut piece.outline(), (step as u32 / 2).min(PIECE_SIZE as u32 / 8));
    let cells = outline.cells_inside(grid).take(4 * count);
    let spots = Vec::from_iter(cells.map(|cell| whole_units(grid.middle_of(cell))));
    if spots.is_empty() { vec![piece.centre()] } else { spots }
}
