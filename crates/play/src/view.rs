use euclid::SideOffsets2D;

use crate::units::{LogicalBox, LogicalPoint, LogicalSize, TableBox, TablePoint, Zoom};

/// The window, and how much of it the controls take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: LogicalSize,
    /// The height of the controls along the top and along the bottom.
    pub top: f64,
    pub bottom: f64,
    /// The width of the controls along the right.
    pub right: f64,
}

impl Viewport {
    /// Room left around what is fitted. It keeps every piece clear of the edges that pan.
    const FIT_MARGIN: f64 = 22.0;

    /// The part of the window in which the table shows.
    pub fn table_area(self) -> LogicalBox {
        shrunk(LogicalBox::from_size(self.size), SideOffsets2D::new(self.top, self.right, self.bottom, 0.0))
    }

    /// The part of the window that a fitted puzzle fills.
    pub fn fit_area(self) -> LogicalBox {
        self.area_within(Self::FIT_MARGIN)
    }

    pub(crate) fn area_within(self, margin: f64) -> LogicalBox {
        shrunk(self.table_area(), SideOffsets2D::new_all_same(margin))
    }

    pub(crate) fn centre(self) -> LogicalPoint {
        (self.size / 2.0).to_vector().to_point()
    }
}

/// Shrinks `area`, but not to nothing, since a window can be smaller than its own margins.
fn shrunk(area: LogicalBox, by: SideOffsets2D<f64, crate::units::Logical>) -> LogicalBox {
    let inner = area.inner_box(by);
    LogicalBox::new(inner.min, inner.max.max(inner.min + euclid::vec2(1.0, 1.0)))
}

/// Which part of the table a window shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The table point at the window's centre.
    pub centre: TablePoint,
    pub zoom: Zoom,
}

impl View {
    /// The view in which `content` just fills `area` of a window of this size.
    pub fn fitting(content: TableBox, area: LogicalBox, window: LogicalSize) -> Self {
        let zoom = Zoom::new((area.width() / content.width()).min(area.height() / content.height()));
        Self { centre: content.center() - (area.center() - window.to_vector() / 2.0).to_vector() / zoom, zoom }
    }

    pub fn to_table(self, point: LogicalPoint, viewport: Viewport) -> TablePoint {
        self.centre + (point - viewport.centre()) / self.zoom
    }

    pub fn to_window(self, point: TablePoint, viewport: Viewport) -> LogicalPoint {
        viewport.centre() + (point - self.centre) * self.zoom
    }
}
