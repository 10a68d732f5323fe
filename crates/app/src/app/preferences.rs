use std::time::Duration;

use piecewise_store::Settings;

use crate::platform::{Platform, Request};

/// Dragging a slider or the window's corner changes a setting many times a second.
const DELAY: Duration = Duration::from_millis(500);

/// The settings, and what of them is stored.
pub(super) struct Preferences {
    pub(super) current: Settings,
    stored: Settings,
    due: Option<Duration>,
}

impl Preferences {
    pub(super) fn new(settings: Settings) -> Self {
        Self { stored: settings.clone(), current: settings, due: None }
    }

    /// Returns when to ask again.
    pub(super) fn store_if_due(&mut self, platform: &mut dyn Platform) -> Option<Duration> {
        let now = platform.now();
        if self.current == self.stored || *self.due.get_or_insert(now + DELAY) <= now {
            self.store(platform);
        }
        self.due
    }

    pub(super) fn store(&mut self, platform: &mut dyn Platform) {
        self.due = None;
        if self.current != self.stored {
            let before = std::mem::replace(&mut self.stored, self.current.clone());
            platform.send(Request::StoreSettings { before: Box::new(before), after: Box::new(self.current.clone()) });
        }
    }
}
