//! The one seam between the app and the machine: a clock, and work that is asked for now and answered later.
//!
//! Requests and replies are plain data, never closures, so that they can cross to a thread or to a worker.

#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod local_time;
mod messages;
mod surroundings;
pub mod work;

use std::sync::Arc;
use std::time::Duration;

pub use local_time::LocalTime;
pub use messages::*;
use piecewise_store::Settings;
pub use surroundings::{Needs, Surroundings};

pub use crate::gamepad::{PadButton, PadState};

/// Tells the event loop that there is a reply to fetch.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

pub trait Platform {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    fn local_time(&self) -> LocalTime;

    /// A number that differs from run to run.
    fn fresh_seed(&self) -> u64;

    /// The settings as they were when the app started. If some could not be read, a reply says why.
    fn settings(&self) -> Settings;

    fn surroundings(&self) -> Surroundings;

    /// Has `context` take from the system the glyphs that the app's own font lacks.
    fn lend_fonts(&self, context: &egui::Context);

    /// Starts some work. Requests that change what is stored are done in order.
    fn send(&mut self, request: Request);

    fn receive(&mut self) -> Option<Reply>;

    /// Waits until everything is stored. Replies can still be received afterwards.
    fn finish(&mut self);
}
