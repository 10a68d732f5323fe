use std::time::Duration;

/// The present, and whether what starts in it may take time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moment {
    pub(crate) now: Duration,
    pub(crate) reduced_motion: bool,
}

/// A stretch of time over which something moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Motion {
    start: Duration,
    length: Duration,
}

impl Motion {
    pub(crate) const OVER: Self = Self { start: Duration::ZERO, length: Duration::ZERO };

    pub(crate) fn new(start: Moment, length: Duration) -> Self {
        if start.reduced_motion { Self::OVER } else { Self { start: start.now, length } }
    }

    pub(crate) fn is_over(self, now: Duration) -> bool {
        now >= self.start + self.length
    }

    /// The motion's progress from 0 to 1, at a steady pace.
    pub(crate) fn linear(self, now: Duration) -> f64 {
        if self.is_over(now) { 1.0 } else { now.saturating_sub(self.start).div_duration_f64(self.length).max(0.0) }
    }

    /// The motion's progress from 0 to 1, quick at first so that input is answered at once.
    pub(crate) fn eased(self, now: Duration) -> f64 {
        1.0 - (1.0 - self.linear(now)).powi(3)
    }
}
