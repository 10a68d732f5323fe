//! Deciding what of a game to save, and when.

use std::path::{Path, PathBuf};
use std::time::Duration;

use piecewise_store::{Desk, Entry, SavedView};
use piecewise_ui::Words;

use crate::intent::Toast;
use crate::view::{GameState, GameView};

/// A move is saved at once, but a changing view or a running clock only this often.
const INTERVAL: Duration = Duration::from_millis(600);

pub(super) struct Saving {
    view: Option<SavedView>,
    desk: Option<Desk>,
    elapsed: Duration,
    next_at: Duration,
    path: Option<PathBuf>,
    /// Why the last write failed.
    failure: Option<String>,
}

impl Saving {
    pub(super) fn new(elapsed: Duration) -> Self {
        Self { view: None, desk: None, elapsed, next_at: Duration::ZERO, path: None, failure: None }
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub(super) fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// When there will next be something to save, if the player does nothing.
    pub(super) fn due(&self, table: &dyn GameView, now: Duration) -> Option<Duration> {
        let GameState { view, desk, .. } = table.state();
        let is_behind = (self.view, self.desk) != (view, desk) || self.elapsed != table.clock().elapsed(now);
        (is_behind || table.clock().is_running() || self.failure.is_some()).then_some(self.next_at)
    }

    /// Adds the view, the desk and the clock to a game's own `entries`, if they are due; with `all`, whether or not they are.
    pub(super) fn complete(&mut self, entries: &mut Vec<Entry>, table: &dyn GameView, now: Duration, all: bool) {
        if entries.is_empty() && !all && self.due(table, now).is_none_or(|due| now < due) {
            return;
        }
        self.next_at = now + INTERVAL;
        let (GameState { view, desk, .. }, elapsed) = (table.state(), table.clock().elapsed(now));
        if std::mem::replace(&mut self.desk, desk) != desk {
            entries.extend(desk.map(Entry::SetOut));
        }
        if std::mem::replace(&mut self.view, view) != view {
            entries.extend(view.map(Entry::Viewed));
        }
        // After a failure, any entry has the whole game written again.
        if std::mem::replace(&mut self.elapsed, elapsed) != elapsed || self.failure.is_some() {
            entries.push(Entry::Elapsed(elapsed));
        }
    }

    /// Notes how a write went, and returns what the player should be told.
    pub(super) fn report(&mut self, result: Result<PathBuf, String>, words: Words) -> Option<Toast> {
        match result {
            Ok(path) => {
                self.path = Some(path);
                self.failure.take().map(|_| Toast::Note(t!(words, "saved-again")))
            }
            Err(why) => Some(Toast::Warning(self.failure.insert(why).clone())),
        }
    }
}
