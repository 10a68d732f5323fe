//! Tells a mouse's wheel, which zooms, from a touchpad, which pans. No system says which it was, so the values decide.

mod browser;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use browser::BrowserWheel;
use piecewise_play::Input;
use piecewise_play::units::{LogicalPoint, LogicalVector};
use winit::event::MouseScrollDelta;
use winit::keyboard::ModifiersState;

/// The zoom for one notch of a wheel.
const NOTCH_ZOOM: f64 = 1.18;
/// How far one sideways notch pans, and how far a touchpad scrolls to double the zoom, in logical pixels.
const NOTCH_PAN: f64 = 60.0;
const SCROLL_PER_DOUBLING: f64 = 200.0;
/// The logical pixels in a notch, for Windows and X11, which report a touchpad in fractions of a notch.
const TOUCHPAD_NOTCH: f64 = 100.0;
/// High-resolution wheels divide a notch into this many steps.
const STEPS_IN_A_NOTCH: [f64; 2] = [8.0, 12.0];
/// Events that are closer together than this belong to one gesture, and so to one device.
const GESTURE_GAP: Duration = Duration::from_millis(250);

/// What a wheel event means. Positive values move the table right or down, or zoom in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scroll {
    /// A wheel has turned by this many notches.
    Notches { x: f64, y: f64 },
    /// Two fingers have moved this far on a touchpad.
    Slide(LogicalVector),
    /// Two fingers have spread by this factor.
    Pinch(f64),
}

impl Scroll {
    /// The table's input for this scroll. A wheel zooms. A touchpad pans, or zooms with Ctrl, as in a pinch on Windows.
    pub(super) fn into_input(self, about: LogicalPoint, modifiers: ModifiersState) -> Input {
        let sideways = |notches| Input::Scroll(LogicalVector::new(notches * NOTCH_PAN, 0.0));
        match self {
            Self::Notches { x, y } if modifiers.shift_key() => sideways(x + y),
            Self::Notches { x, y } if x.abs() >= y.abs() => sideways(x),
            Self::Notches { y, .. } => Input::ZoomStep { factor: NOTCH_ZOOM.powf(y), about: Some(about) },
            Self::Slide(by) if modifiers.control_key() || modifiers.super_key() => {
                Input::Pinch { factor: (by.y / SCROLL_PER_DOUBLING).exp2(), about }
            }
            Self::Slide(by) => Input::Scroll(by),
            Self::Pinch(factor) => Input::Pinch { factor, about },
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Wheel,
    Touchpad,
}

/// Reads a window's wheel events, one after the other.
pub struct WheelReader {
    /// A Mac sends one event for each notch, with a size that grows from 0.1 with the wheel's speed.
    is_mac: bool,
    /// The source of the last event, and its time.
    last: Option<(Source, Duration)>,
}

/// The sign of `value`: 1, 0 or -1.
fn sign(value: f64) -> f64 {
    if value == 0.0 { 0.0 } else { value.signum() }
}

fn is_whole_steps(notches: f64) -> bool {
    let is_whole = |steps: f64| steps.round() != 0.0 && (steps - steps.round()).abs() < 1e-3;
    notches == 0.0 || STEPS_IN_A_NOTCH.iter().any(|steps| is_whole(notches * steps))
}

impl WheelReader {
    pub fn new(is_mac: bool) -> Self {
        Self { is_mac, last: None }
    }

    /// The source of the gesture that is under way.
    fn source(&self, now: Duration) -> Option<Source> {
        self.last.filter(|&(_, at)| now < at + GESTURE_GAP).map(|(source, _)| source)
    }

    fn notches(&self, x: f64, y: f64) -> Scroll {
        if self.is_mac { Scroll::Notches { x: sign(x), y: sign(y) } } else { Scroll::Notches { x, y } }
    }

    /// Reads an event of a desktop's window that has `scale` physical pixels to a logical one.
    pub fn read(&mut self, delta: MouseScrollDelta, scale: f64, now: Duration) -> Scroll {
        let (x, y) = match delta {
            MouseScrollDelta::PixelDelta(by) => return Scroll::Slide(LogicalVector::new(by.x, by.y) / scale),
            MouseScrollDelta::LineDelta(x, y) => (f64::from(x), f64::from(y)),
        };
        let could_be_wheel = is_whole_steps(x) && is_whole_steps(y) && self.source(now) != Some(Source::Touchpad);
        if self.is_mac || could_be_wheel {
            return self.notches(x, y);
        }
        self.last = Some((Source::Touchpad, now));
        Scroll::Slide(LogicalVector::new(x, y) * TOUCHPAD_NOTCH)
    }
}
