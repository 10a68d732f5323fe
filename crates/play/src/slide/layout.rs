use piecewise_core::slide::Size;

use crate::units::{LogicalBox, LogicalPoint, LogicalSize};

/// The tray's rim, as a share of the board's shorter side.
const RIM: f64 = 0.035;

/// Where a board lies in the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub size: Size,
    /// The cells, without the tray around them.
    pub cells: LogicalBox,
}

impl Layout {
    /// The largest layout that fits in `area`, with its tray. `shape` is width over height; `None` for square tiles.
    pub fn fitting(size: Size, shape: Option<f64>, area: LogicalBox) -> Self {
        let board = LogicalSize::new(shape.unwrap_or(size.width() as f64 / size.height() as f64), 1.0);
        let rims = 2.0 * RIM * board.width.min(board.height);
        let half = board * (area.width() / (board.width + rims)).min(area.height() / (board.height + rims)) / 2.0;
        Self { size, cells: LogicalBox::new(area.center() - half, area.center() + half) }
    }

    pub fn rim(self) -> f64 {
        RIM * self.cells.width().min(self.cells.height())
    }

    pub fn tile(self) -> LogicalSize {
        LogicalSize::new(self.cells.width() / self.size.width() as f64, self.cells.height() / self.size.height() as f64)
    }

    pub fn cell_at(self, point: LogicalPoint) -> Option<usize> {
        let (from_corner, tile) = (point - self.cells.min, self.tile());
        let column = ((from_corner.x / tile.width) as usize).min(self.size.width() - 1);
        let row = ((from_corner.y / tile.height) as usize).min(self.size.height() - 1);
        self.cells.contains(point).then_some(row * self.size.width() + column)
    }

    pub fn centre_of(self, cell: usize) -> LogicalPoint {
        let ((column, row), tile) = (self.size.place_of(cell), self.tile());
        self.cells.min + LogicalSize::new((column as f64 + 0.5) * tile.width, (row as f64 + 0.5) * tile.height)
    }
}
