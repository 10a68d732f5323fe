//! Internal to Piecewise: turns abstract input and supplied time into moves, camera changes and animation.
//!
//! It knows no window, GPU or system clock, so every gesture can be tested as a script.

mod camera;
mod input;
pub mod jigsaw;
mod motion;
pub mod units;
mod view;

pub use input::{Direction, Input, Pointer};
pub use view::{View, Viewport};
