//! Deciding what of a game to save, and when.

use std::path::{Path, PathBuf};
use std::time::Duration;

use piecewise_play::View;
use piecewise_play::jigsaw::{Event, Table};
use piecewise_store::{Entry, SavedView};

use crate::platform::Problem;
use crate::ui::toasts::Toast;

/// A move is saved at once, but a changing view or a running clock only this often.
const INTERVAL: Duration = Duration::from_millis(600);

pub(super) struct Saving {
    view: Option<View>,
    elapsed: Duration,
    next_at: Duration,
    path: Option<PathBuf>,
    /// Why the last write failed.
    failure: Option<String>,
}

impl Saving {
    pub(super) fn new(elapsed: Duration) -> Self {
        Self { view: None, elapsed, next_at: Duration::ZERO, path: None, failure: None }
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub(super) fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// When there will next be something to save, if the player does nothing.
    pub(super) fn due(&self, table: &Table, now: Duration) -> Option<Duration> {
        let is_behind = self.view != Some(table.view()) || self.elapsed != table.clock().elapsed(now);
        (is_behind || table.clock().is_running()).then_some(self.next_at)
    }

    /// What must be saved now; with `all`, everything that is not saved yet.
    pub(super) fn take_entries(&mut self, table: &mut Table, now: Duration, all: bool) -> Vec<Entry> {
        let entry = |event| match event {
            Event::Moved(step) => Entry::Moved(step),
            Event::Undone => Entry::Undone,
            Event::Redone => Entry::Redone,
        };
        let mut entries: Vec<Entry> = table.take_events().into_iter().map(entry).collect();
        if entries.is_empty() && !all && self.due(table, now).is_none_or(|due| now < due) {
            return entries;
        }
        self.next_at = now + INTERVAL;
        let (view, elapsed) = (table.view(), table.clock().elapsed(now));
        if self.view.replace(view) != Some(view) {
            entries.push(Entry::Viewed(SavedView { x: view.centre.x, y: view.centre.y, zoom: view.zoom.get() }));
        }
        if std::mem::replace(&mut self.elapsed, elapsed) != elapsed {
            entries.push(Entry::Elapsed(elapsed));
        }
        entries
    }

    /// Notes how a write went, and returns what the player should be told.
    pub(super) fn report(&mut self, result: Result<PathBuf, Problem>) -> Option<Toast> {
        match result {
            Ok(path) => {
                self.path = Some(path);
                self.failure.take().map(|_| Toast::Note(t!("saved-again")))
            }
            Err(problem) => {
                Some(Toast::Warning(self.failure.insert(t!("cannot-save", cause = problem.cause())).clone()))
            }
        }
    }
}
