//! Panning while a piece is carried to the edge of the table or the tray.

use std::time::Duration;

use crate::units::{LogicalBox, LogicalPoint, LogicalVector};

/// The width of the band along the edge that pans, in logical pixels.
const BAND: f64 = 24.0;
/// The speed at the very edge, in logical pixels a second.
const SPEED: f64 = 800.0;
/// Panning waits this long, so that passing through the band or dropping a piece in it does not move the table.
const DWELL: Duration = Duration::from_millis(180);
const RAMP: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub(super) struct EdgePan {
    /// How deep in the band the piece was taken. Only going deeper than that pans.
    depth_taken: LogicalVector,
    pressing_since: Option<Duration>,
}

/// How deep `point` is in the band: -1 at the left or top edge, 0 outside the band, and 1 at the right or bottom edge.
fn depth(point: LogicalPoint, area: LogicalBox) -> LogicalVector {
    let along = |at: f64, min: f64, max: f64| {
        ((at - max) / BAND + 1.0).clamp(0.0, 1.0) - ((min - at) / BAND + 1.0).clamp(0.0, 1.0)
    };
    LogicalVector::new(along(point.x, area.min.x, area.max.x), along(point.y, area.min.y, area.max.y))
}

impl EdgePan {
    pub(super) fn new(pressed: LogicalPoint, area: LogicalBox) -> Self {
        Self { depth_taken: depth(pressed, area), pressing_since: None }
    }

    pub(super) fn is_pressing(self) -> bool {
        self.pressing_since.is_some()
    }

    /// The velocity at which the view pans, with the pointer here.
    pub(super) fn velocity(&mut self, pointer: LogicalPoint, area: LogicalBox, now: Duration) -> LogicalVector {
        let depth = depth(pointer, area);
        if depth == LogicalVector::zero() {
            self.depth_taken = depth;
        }
        let beyond =
            |depth: f64, taken: f64| if depth * taken > 0.0 && depth.abs() <= taken.abs() { 0.0 } else { depth };
        let push = LogicalVector::new(beyond(depth.x, self.depth_taken.x), beyond(depth.y, self.depth_taken.y));
        if push == LogicalVector::zero() {
            self.pressing_since = None;
            return push;
        }
        let waited = now.saturating_sub(*self.pressing_since.get_or_insert(now) + DWELL);
        push * SPEED * waited.div_duration_f64(RAMP).min(1.0)
    }
}
