/// The work left in one step. It decides only where a search pauses, never what it finds.
///
/// Work is counted in ticks, which are nominal nanoseconds on a desktop.
pub(super) struct Budget(u64);

impl Budget {
    const TICKS_PER_UNIT: u64 = 1000;

    /// A budget of `units`, but at least one, so that every step makes progress.
    pub(super) fn new(units: u32) -> Self {
        Self(u64::from(units.max(1)) * Self::TICKS_PER_UNIT)
    }

    pub(super) fn spend(&mut self, ticks: usize) {
        self.0 = self.0.saturating_sub(ticks as u64);
    }

    pub(super) fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
