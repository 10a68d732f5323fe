//! The whole solve again, quickly.

use std::time::Duration;

use piecewise_core::History;
use piecewise_core::jigsaw::Jigsaw;

use super::table::{GLIDE_TIME, Table, everything};
use crate::Phase;
use crate::motion::Motion;

/// Each move is shown for the first, unless the whole would then last longer than the second.
const SLOWEST_PACE: f64 = 0.3;
const LONGEST_SECONDS: f64 = 20.0;

pub(super) struct Lapse {
    pub(super) history: History<Jigsaw>,
    /// In moves.
    position: f64,
    pub(super) is_playing: bool,
}

impl Lapse {
    fn length(&self) -> f64 {
        (self.history.done().len() + self.history.undone().len()) as f64
    }

    /// Returns whether the pieces have changed.
    fn seek(&mut self, position: f64) -> bool {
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

impl Table {
    /// While the time-lapse is open: how many moves are shown, of how many, and whether it is playing.
    pub fn lapse(&self) -> Option<(usize, usize, bool)> {
        self.lapse.as_ref().map(|lapse| (lapse.history.done().len(), lapse.length() as usize, lapse.is_playing))
    }

    /// Opens or closes the time-lapse of a finished jigsaw.
    pub fn toggle_lapse(&mut self, now: Duration) {
        self.tick(now);
        let opens = self.phase == Phase::Finished && self.lapse.is_none();
        self.lapse = opens.then(|| Lapse { history: self.history.clone(), position: 0.0, is_playing: true });
        let mut content = everything(self.game());
        if let Some(lapse) = &mut self.lapse {
            lapse.seek(0.0);
            content = content.union(&everything(lapse.history.game()));
        }
        self.settle(None);
        self.revisions.add(None);
        self.camera.set_content(content);
        self.camera.fit_all(Motion::new(self.moment(), GLIDE_TIME));
    }

    /// Shows the table after this many moves, and plays on from there or not.
    pub fn seek_lapse(&mut self, moves: usize, is_playing: bool) {
        if let Some(lapse) = &mut self.lapse {
            lapse.seek(moves as f64);
            lapse.is_playing = is_playing;
            self.revisions.add(None);
        }
    }
}
