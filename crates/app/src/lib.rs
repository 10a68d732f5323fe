//! Internal to Piecewise: the app. [`App`] is the screens and their state, with no window or GPU of its own; the
//! shell gives it those, and a [`platform::Platform`] gives it time, jobs and storage.

#[macro_use]
mod words;

mod app;
mod command;
mod dialogs;
mod home;
mod intent;
mod jigsaw;
mod loading;
pub mod platform;
mod problem;
pub mod shell;
mod ui;

pub use app::{App, Upkeep};
pub use intent::{Order, Start};
