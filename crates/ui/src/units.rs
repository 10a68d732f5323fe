//! The table is laid out in logical pixels, and the controls in points, which the interface size enlarges.

use egui::{Context, Pos2, Rect, pos2};
use piecewise_play::units::{LogicalBox, LogicalPoint};

pub fn in_points(context: &Context, point: LogicalPoint) -> Pos2 {
    pos2(point.x as f32, point.y as f32) / context.zoom_factor()
}

pub fn rect_in_points(context: &Context, area: LogicalBox) -> Rect {
    Rect::from_min_max(in_points(context, area.min), in_points(context, area.max))
}

pub fn in_pixels(context: &Context, point: Pos2) -> LogicalPoint {
    LogicalPoint::new(point.x.into(), point.y.into()) * f64::from(context.zoom_factor())
}

pub fn box_in_pixels(context: &Context, rect: Rect) -> LogicalBox {
    LogicalBox::new(in_pixels(context, rect.min), in_pixels(context, rect.max))
}
