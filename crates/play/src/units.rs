//! Three kinds of length that cannot be mixed up.

use piecewise_core::jigsaw::{Point, Rect};

/// Table units, as in the rules.
pub enum Table {}
/// Logical pixels from the window's top left corner.
pub enum Logical {}
/// The pixels of a screen or texture.
pub enum Physical {}

pub type TablePoint = euclid::Point2D<f64, Table>;
pub type TableVector = euclid::Vector2D<f64, Table>;
pub type TableBox = euclid::Box2D<f64, Table>;
pub type LogicalPoint = euclid::Point2D<f64, Logical>;
pub type LogicalVector = euclid::Vector2D<f64, Logical>;
pub type LogicalSize = euclid::Size2D<f64, Logical>;
pub type LogicalBox = euclid::Box2D<f64, Logical>;
pub type PhysicalSize = euclid::Size2D<u32, Physical>;
pub type Zoom = euclid::Scale<f64, Table, Logical>;
pub type ScaleFactor = euclid::Scale<f64, Logical, Physical>;

pub fn table_point(point: Point) -> TablePoint {
    TablePoint::new(point.x.into(), point.y.into())
}

pub fn table_vector(offset: Point) -> TableVector {
    table_point(offset).to_vector()
}

pub fn table_box(rect: Rect) -> TableBox {
    TableBox::new(table_point(rect.min), table_point(rect.max))
}

/// The nearest point that the rules can name.
pub fn whole_units(point: TablePoint) -> Point {
    Point::new(point.x.round() as i32, point.y.round() as i32)
}

/// The nearest rectangle that the rules can name.
pub fn whole_rect(area: TableBox) -> Rect {
    Rect { min: whole_units(area.min), max: whole_units(area.max) }
}
