//! The desktop platform, with a clock, surroundings, a gamepad and a speaker that a test can take over.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use piecewise::platform::desktop::Desktop;
use piecewise::platform::{LocalTime, Platform, Reply, Request, Surroundings};
use piecewise_sound::Sound;
use piecewise_store::{GameResult, ResultKind, Settings};

pub struct Steered {
    pub desktop: Desktop,
    pub surroundings: Surroundings,
    pub reins: Rc<Reins>,
}

#[derive(Default)]
pub struct Reins {
    /// `None` while the real clock runs.
    pub now: Cell<Option<Duration>>,
    /// What the app hears next.
    pub replies: RefCell<VecDeque<Reply>>,
    /// The desktop's replies wait, as if it were slow.
    pub holds_replies: Cell<bool>,
    results: Cell<u64>,
    pub sounds: RefCell<Vec<Sound>>,
}

impl Platform for Steered {
    fn now(&self) -> Duration {
        self.reins.now.get().unwrap_or_else(|| self.desktop.now())
    }

    /// Noon on Monday, 15 March 2027, in a zone where it is still the 14th in Greenwich.
    fn local_time(&self) -> LocalTime {
        LocalTime {
            since_1970: 1_805_065_200 + self.reins.now.get().unwrap_or_default().as_secs() as i64,
            offset: 13 * 3600,
        }
    }

    /// The same in every run, so that a failure can be repeated, but another after each result.
    fn fresh_seed(&self) -> u64 {
        0x1234_5678_9abc_def0 + (self.reins.results.get() << 32)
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
        if let Request::UpdateRecords(results) = &request {
            let is_score = |(_, result): &&(_, GameResult)| matches!(result.kind, ResultKind::Scored(_));
            self.reins.results.update(|count| count + results.iter().filter(is_score).count() as u64);
        }
        match request {
            Request::Play(sound) => self.reins.sounds.borrow_mut().push(sound),
            request => self.desktop.send(request),
        }
    }

    fn receive(&mut self) -> Option<Reply> {
        self.reins
            .replies
            .borrow_mut()
            .pop_front()
            .or_else(|| (!self.reins.holds_replies.get()).then(|| self.desktop.receive())?)
    }

    fn finish(&mut self) {
        self.desktop.finish();
    }
}
