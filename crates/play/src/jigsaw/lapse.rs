//! The time-lapse, which replays the whole solve quickly.

use std::time::Duration;

use piecewise_core::History;
use piecewise_core::jigsaw::Jigsaw;

/// Each move is shown for this many seconds, unless the whole would then last longer than `LONGEST_SECONDS`.
const SLOWEST_PACE: f64 = 0.3;
const LONGEST_SECONDS: f64 = 20.0;

pub(super) struct Lapse {
    pub(super) history: History<Jigsaw>,
    /// How far the time-lapse has come, in moves.
    pub(super) position: f64,
    pub(super) is_playing: bool,
}

impl Lapse {
    pub(super) fn length(&self) -> f64 {
        (self.history.done().len() + self.history.undone().len()) as f64
    }

    /// Goes to `position`, and returns whether the pieces have changed.
    pub(super) fn seek(&mut self, position: f64) -> bool {
        self.position = position.clamp(0.0, self.length());
        let (before, wanted) = (self.history.done().len(), self.position as usize);
        for _ in wanted..before {
            self.history.undo();
        }
        for _ in before..wanted {
            self.history.redo();
        }
        before != wanted
    }

    pub(super) fn advance(&mut self, passed: Duration) -> bool {
        let pace = SLOWEST_PACE.min(LONGEST_SECONDS / self.length().max(1.0));
        let has_changed = self.is_playing && self.seek(self.position + passed.as_secs_f64() / pace);
        self.is_playing &= self.position < self.length();
        has_changed
    }
}
