use std::time::Duration;

/// Playing time. The frontend supplies `now`, as time since any fixed moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    banked: Duration,
    running_since: Option<Duration>,
}

impl Clock {
    /// A stopped clock that shows `elapsed`.
    pub fn stopped_at(elapsed: Duration) -> Self {
        Self { banked: elapsed, running_since: None }
    }

    /// Starts the clock, unless it already runs.
    pub fn start(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
    }

    /// Stops the clock, keeping its time.
    pub fn stop(&mut self, now: Duration) {
        *self = Self::stopped_at(self.elapsed(now));
    }

    /// Whether time is being counted.
    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// The time played so far.
    pub fn elapsed(&self, now: Duration) -> Duration {
        self.banked.saturating_add(self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_only_while_running() {
        let at = Duration::from_secs;
        let mut clock = Clock::stopped_at(at(100));
        assert_eq!(clock.elapsed(at(5)), at(100));
        clock.start(at(5));
        clock.start(at(7));
        assert_eq!(clock.elapsed(at(9)), at(104));
        assert_eq!(clock.elapsed(at(1)), at(100), "time that runs backwards takes nothing away");
        clock.stop(at(10));
        assert_eq!(clock.elapsed(at(60)), at(105));
    }
}
