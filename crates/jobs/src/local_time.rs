use std::time::Duration;

use piecewise_core::daily::Date;

const DAY: i64 = 24 * 60 * 60;

/// The clock on the player's wall, in seconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct LocalTime {
    pub since_1970: i64,
    /// The time zone's offset, in seconds east of Greenwich.
    pub offset: i32,
}

impl LocalTime {
    fn on_the_wall(self) -> i64 {
        self.since_1970.saturating_add(self.offset.into())
    }

    pub fn date(self) -> Date {
        Date::EPOCH.plus(self.on_the_wall().div_euclid(DAY)).unwrap_or(Date::EPOCH)
    }

    /// Another moment, in this time zone.
    pub fn at(self, since_1970: u64) -> Self {
        Self { since_1970: since_1970.try_into().unwrap_or(i64::MAX), ..self }
    }

    pub fn until_midnight(self) -> Duration {
        Duration::from_secs((DAY - self.on_the_wall().rem_euclid(DAY)) as u64)
    }
}
