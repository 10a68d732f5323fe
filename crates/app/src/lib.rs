//! Internal to Piecewise: the app. [`App`] is the screens and their state, with no window or GPU of its own; the
//! shell gives it those, and a [`platform::Platform`] gives it time, jobs and storage.

#[macro_use]
mod words;

mod app;
mod command;
mod dialogs;
mod frame;
mod gamepad;
mod home;
mod intent;
mod jigsaw;
mod loading;
mod maze;
mod naming;
pub mod platform;
mod problem;
mod scene;
mod session;
mod setup;
pub mod shell;
mod slide;
mod sudoku;
mod ui;

pub use app::{App, Upkeep};
pub use intent::{Order, Start};
pub use scene::Scene;
pub use ui::typing::Question;
pub use words::{language, speak};
