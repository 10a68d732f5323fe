//! The `wheel` events of browsers, most of which give a wheel and a touchpad alike in pixels.

use std::time::Duration;

use piecewise_play::units::LogicalVector;
use serde::Deserialize;

use super::{Scroll, Source, WheelReader, sign};

/// `wheelDeltaY` for one notch, in Firefox and in Chrome at a page zoom of 100%.
const NOTCH: f64 = 120.0;
/// Chrome's zoom steps, the likeliest first. It divides `wheelDeltaY` by the zoom, which a page cannot read.
const PAGE_ZOOMS: [f64; 17] =
    [1.0, 1.1, 0.9, 1.25, 0.8, 0.75, 1.5, 2.0 / 3.0, 1.75, 2.0, 0.5, 2.5, 3.0, 4.0, 5.0, 1.0 / 3.0, 0.25];
/// Safari's pixels for one line of a wheel.
const SAFARI_LINE: f64 = 40.0;
/// Browsers report a pinch as a scroll with Ctrl, of this many pixels for a zoom of e.
const PINCH_PIXELS: f64 = 100.0;
/// Chrome gives a pinch the `wheelDeltaY` of a notch, but fewer pixels than this.
const LEAST_NOTCH_PIXELS: f64 = 40.0;

/// A `WheelEvent`, with the names and signs that it has in a browser.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BrowserWheel {
    /// The unit of the deltas: 0 for pixels, and otherwise lines or pages.
    pub(super) delta_mode: u8,
    pub(super) delta_x: f64,
    pub(super) delta_y: f64,
    pub(super) wheel_delta_y: f64,
    pub(super) ctrl_key: bool,
    /// The event's time, in milliseconds.
    pub(super) time_stamp: f64,
    /// The window's pixel ratio, which includes the page's zoom.
    pub(super) device_pixel_ratio: f64,
}

impl BrowserWheel {
    /// How many notches a wheel has turned, if the event looks like a wheel's.
    fn notches(&self) -> Option<f64> {
        let (pixels, ticks) = (self.delta_y.abs(), self.wheel_delta_y.abs());
        let count = if self.delta_mode != 0 {
            Some(if ticks > 0.0 { ticks / NOTCH } else { 1.0 })
        } else if self.delta_x != 0.0 || self.ctrl_key && pixels < LEAST_NOTCH_PIXELS {
            None
        } else if (ticks - 3.0 * pixels).abs() < 2.0 {
            // Touchpads have this ratio, but so has Safari's wheel, whose lines are in fractions of 1/65536.
            let is_fixed_point = (pixels * 65536.0 / SAFARI_LINE).fract() == 0.0;
            (is_fixed_point && (pixels * 16.0).fract() != 0.0).then_some(1.0)
        } else {
            let mut zooms = PAGE_ZOOMS.into_iter().filter(|&zoom| zoom < self.device_pixel_ratio + 0.01);
            zooms.find_map(|zoom| {
                let count = (ticks * zoom / NOTCH).round();
                // Chrome rounds down.
                (count > 0.0 && (-0.01..1.0).contains(&(count * NOTCH / zoom - ticks))).then_some(count)
            })
        };
        count.map(|count| count * sign(-self.delta_y))
    }
}

impl WheelReader {
    /// Reads a browser's wheel event.
    pub fn read_in_browser(&mut self, event: BrowserWheel) -> Scroll {
        let now = Duration::from_millis(event.time_stamp as u64);
        match (event.notches(), self.source(now)) {
            (Some(y), source) if source != Some(Source::Touchpad) || event.delta_mode != 0 => {
                self.last = Some((Source::Wheel, now));
                self.notches(sign(-event.delta_x), y)
            }
            // A Mac's wheel passes through a touchpad's values as it speeds up, so one such event is left out.
            (None, Some(Source::Wheel)) => {
                self.last = None;
                Scroll::Slide(LogicalVector::zero())
            }
            _ => {
                self.last = Some((Source::Touchpad, now));
                match event.ctrl_key {
                    true => Scroll::Pinch((-event.delta_y / PINCH_PIXELS).clamp(-1.0, 1.0).exp()),
                    false => Scroll::Slide(-LogicalVector::new(event.delta_x, event.delta_y)),
                }
            }
        }
    }
}
