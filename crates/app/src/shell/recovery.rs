//! Whether a graphics device that has failed is made again, or given up for another.

use std::time::Duration;

/// A device is made again at most this often in a row.
const MOST_REBUILDS: u32 = 3;
/// A device that has lasted this long has worked. Drawing a frame proves nothing, since WebGPU reports errors late.
const PROVEN_AFTER: Duration = Duration::from_secs(30);

#[derive(Default)]
pub(super) struct Recovery {
    built_at: Duration,
    rebuilds: u32,
}

impl Recovery {
    pub(super) fn note_built(&mut self, now: Duration) {
        self.built_at = now;
    }

    /// Counts a failure. Returns whether the same adapter is worth another try; if not, the count starts again.
    pub(super) fn allows_rebuild(&mut self, now: Duration) -> bool {
        let earlier = if now >= self.built_at + PROVEN_AFTER { 0 } else { self.rebuilds };
        self.rebuilds = if earlier < MOST_REBUILDS { earlier + 1 } else { 0 };
        self.rebuilds > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_device_that_keeps_failing_soon_is_given_up() {
        for (lifetimes, given_up_at) in
            [(&[0; 8][..], &[3, 7][..]), (&[600, 5, 5, 5], &[3]), (&[1, 1, 1, 30, 1, 1], &[]), (&[60; 8], &[])]
        {
            let (mut recovery, mut now) = (Recovery::default(), Duration::ZERO);
            let found = Vec::from_iter((0..lifetimes.len()).filter(|&index| {
                recovery.note_built(now);
                now += Duration::from_secs(lifetimes[index]);
                !recovery.allows_rebuild(now)
            }));
            assert_eq!(found, given_up_at, "{lifetimes:?}");
        }
    }
}
