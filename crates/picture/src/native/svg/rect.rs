//! Rectangles in pixels, for drawing and for estimating its cost.

use resvg::tiny_skia::Rect;

pub(super) fn canvas_rect(width: u32, height: u32) -> Option<Rect> {
    Rect::from_xywh(0.0, 0.0, width as f32, height as f32)
}

pub(super) fn area(rect: Rect) -> f64 {
    f64::from(rect.width()) * f64::from(rect.height())
}
