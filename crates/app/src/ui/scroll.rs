//! Areas that scroll.

use egui::ScrollArea;
use egui::scroll_area::{DragScroll, ScrollSource};

use crate::platform::Surroundings;

pub(crate) fn vertical() -> ScrollArea {
    by_finger(ScrollArea::vertical())
}

pub(crate) fn horizontal() -> ScrollArea {
    by_finger(ScrollArea::horizontal())
}

/// By itself egui waits until it has seen a touch, and so misses the first swipe.
fn by_finger(area: ScrollArea) -> ScrollArea {
    let drag = if Surroundings::current().is_touched { DragScroll::Always } else { DragScroll::OnTouch };
    area.scroll_source(ScrollSource { drag, ..ScrollSource::default() })
}
