use std::collections::BTreeSet;

use crate::date::Date;

/// Streaks of consecutive days on which a puzzle was solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Streaks {
    /// The length of the streak that ends today, or yesterday, since today may still be played.
    pub current: u32,
    /// The length of the longest streak.
    pub longest: u32,
}

impl Streaks {
    /// Counts the streaks in `solved`, which may be in any order and have repeats. Days after `today` do not count.
    pub fn of(solved: impl IntoIterator<Item = Date>, today: Date) -> Self {
        let days: BTreeSet<i64> = solved.into_iter().filter(|&date| date <= today).map(Date::days).collect();
        let (mut run, mut longest) = (0, 0);
        for day in &days {
            run = if days.contains(&(day - 1)) { run + 1 } else { 1 };
            longest = longest.max(run);
        }
        let is_alive = days.last().is_some_and(|&last| last >= today.days() - 1);
        Self { current: if is_alive { run } else { 0 }, longest }
    }
}
