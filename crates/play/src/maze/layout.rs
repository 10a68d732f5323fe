use piecewise_core::maze::Size;

use crate::units::{LogicalBox, LogicalPoint, LogicalSize, LogicalVector};

/// The unit of lengths in cells, measured from the maze's top left corner.
pub enum Cells {}
pub type Spot = euclid::Point2D<f64, Cells>;

/// Room for the outer wall and the board's edge, in cells.
const BORDER: f64 = 0.22;
/// A fitted maze's cells are at most this many logical pixels across.
const LARGEST_CELL: f64 = 110.0;

/// Where a maze lies in the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The maze's top left corner.
    pub origin: LogicalPoint,
    /// A cell's side, in logical pixels.
    pub cell: f64,
}

impl Layout {
    /// The side of a cell at which all of a maze just fits in `area`.
    pub fn fitting_cell(size: Size, area: LogicalBox) -> f64 {
        let along = |room: f64, cells: usize| room / (cells as f64 + 2.0 * BORDER);
        along(area.width(), size.width()).min(along(area.height(), size.height())).min(LARGEST_CELL)
    }

    pub fn fitting(size: Size, area: LogicalBox) -> Self {
        Self::following(size, area, Self::fitting_cell(size, area), Spot::zero())
    }

    /// Centres the maze along an axis on which it fits, and else on `focus`, as far as that shows nothing beyond it.
    pub fn following(size: Size, area: LogicalBox, cell: f64, focus: Spot) -> Self {
        let whole = LogicalSize::new(size.width() as f64, size.height() as f64) * cell;
        let overhang =
            ((whole - area.size()) / 2.0 + LogicalSize::splat(BORDER * cell)).max(LogicalSize::zero()).to_vector();
        let from_middle = LogicalVector::new(focus.x, focus.y) * cell - whole.to_vector() / 2.0;
        Self { origin: area.center() - whole / 2.0 - from_middle.clamp(-overhang, overhang), cell }
    }

    pub fn to_window(self, spot: Spot) -> LogicalPoint {
        self.origin + LogicalVector::new(spot.x, spot.y) * self.cell
    }
}
