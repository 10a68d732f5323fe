//! The desktop platform, with a clock and surroundings that a test can take over.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use piecewise::platform::desktop::Desktop;
use piecewise::platform::{Platform, Reply, Request, Surroundings};
use piecewise_store::Settings;

pub struct Steered {
    pub desktop: Desktop,
    pub surroundings: Surroundings,
    /// `None` while the real clock runs.
    pub now: Rc<Cell<Option<Duration>>>,
}

impl Platform for Steered {
    fn now(&self) -> Duration {
        self.now.get().unwrap_or_else(|| self.desktop.now())
    }

    /// The same in every run, so that a failure can be repeated.
    fn fresh_seed(&self) -> u64 {
        0x1234_5678_9abc_def0
    }

    fn settings(&self) -> Settings {
        self.desktop.settings()
    }

    fn surroundings(&self) -> Surroundings {
        self.surroundings
    }

    fn lend_fonts(&self, context: &egui::Context) {
        self.desktop.lend_fonts(context);
    }

    fn send(&mut self, request: Request) {
        self.desktop.send(request);
    }

    fn receive(&mut self) -> Option<Reply> {
        self.desktop.receive()
    }

    fn finish(&mut self) {
        self.desktop.finish();
    }
}
