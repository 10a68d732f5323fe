//! Internal to Piecewise: turns abstract input and supplied time into moves, camera changes and animation.
//!
//! It knows no window, GPU or system clock, so every gesture can be tested as a script.

mod camera;
mod gamepad;
mod input;
pub mod jigsaw;
pub mod maze;
mod motion;
mod playable;
pub mod slide;
pub mod sudoku;
mod swipe;
pub mod units;
mod view;

pub use gamepad::{PadButton, PadState};
pub use input::{Input, Pointer};
pub use piecewise_core::Direction;
pub use playable::{Cursor, Phase, Playable};
pub use view::{View, Viewport};
