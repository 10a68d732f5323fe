//! How a solve is judged.

use std::time::Duration;

use super::Size;

impl Size {
    /// The most moves that earn three stars: 50 on 3×3 and 150 on 4×4. Par grows with the tiles and their way home.
    pub fn par(self) -> u32 {
        let work = (self.cells() - 1) * (self.width() + self.height() - 2);
        (work as u32 + 3) / 6 * 10
    }

    /// The stars for a solve in `moves`: three within par, two within twice par, and otherwise one.
    pub fn stars(self, moves: u32) -> u8 {
        1 + u8::from(moves <= 2 * self.par()) + u8::from(moves <= self.par())
    }
}

/// A speed-solver's average of the last `count` of `times`: their mean without the best and the worst.
/// `None` if there are not that many, or `count` is under 3.
pub fn trimmed_average(times: &[Duration], count: usize) -> Option<Duration> {
    let mut last = times.get(times.len().checked_sub(count).filter(|_| count >= 3)?..)?.to_vec();
    last.sort();
    let nanoseconds: u128 = last[1..count - 1].iter().map(Duration::as_nanos).sum();
    Some(Duration::from_nanos_u128(nanoseconds / (count as u128 - 2)))
}
