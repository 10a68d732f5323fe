//! Opening, closing and seeking the time-lapse.

use std::time::Duration;

use super::lapse::Lapse;
use super::panes::everything;
use super::table::{GLIDE_TIME, Table};
use crate::Phase;
use crate::motion::Motion;

impl Table {
    /// While the time-lapse is open: how many moves are shown, of how many, and whether it is playing.
    pub fn lapse(&self) -> Option<(usize, usize, bool)> {
        self.lapse.as_ref().map(|lapse| (lapse.history.done().len(), lapse.length() as usize, lapse.is_playing))
    }

    /// Opens or closes the time-lapse of a finished jigsaw.
    pub fn toggle_lapse(&mut self, now: Duration) {
        self.tick(now);
        let opens = self.phase == Phase::Finished && self.lapse.is_none();
        self.lapse = opens.then(|| Lapse { history: self.history().clone(), position: 0.0, is_playing: true });
        let mut content = everything(self.game(), Default::default());
        if let Some(lapse) = &mut self.lapse {
            lapse.seek(0.0);
            content = content.union(&everything(lapse.history.game(), Default::default()));
        }
        self.settle(None);
        self.revisions.add(None);
        self.panes.table.set_content(content);
        self.panes.table.fit_all(Motion::new(self.moment(), GLIDE_TIME));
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
