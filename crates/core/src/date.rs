use std::fmt;

/// A day of the Gregorian calendar, in the years 1 to 9999. It is shown as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

fn month_length(year: u16, month: u8) -> u8 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u8::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// The number of days from the start of the year 1 to the start of `year`.
const fn days_before(year: u16) -> i64 {
    let past = year as i64 - 1;
    365 * past + past / 4 - past / 100 + past / 400
}

impl Date {
    /// The first of January 1970, from which [`Self::days`] counts.
    pub const EPOCH: Self = Self { year: 1970, month: 1, day: 1 };
    const LAST_YEAR: u16 = 9999;

    /// The date with this year, month and day, or `None` if there is no such day. Months and days count from 1.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let exists = (1..=Self::LAST_YEAR).contains(&year)
            && (1..=12).contains(&month)
            && (1..=month_length(year, month)).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    /// The day that [`Self::number`] gives this number for, if there is one.
    pub fn from_number(number: u64) -> Option<Self> {
        Self::new((number / 10_000).try_into().ok()?, (number / 100 % 100) as u8, (number % 100) as u8)
    }

    /// The date as the number `YYYYMMDD`, which is the seed of its daily puzzles.
    pub fn number(self) -> u64 {
        u64::from(self.year) * 10_000 + u64::from(self.month) * 100 + u64::from(self.day)
    }

    /// The number of days since [`Self::EPOCH`].
    pub fn days(self) -> i64 {
        let months: i64 = (1..self.month).map(|month| i64::from(month_length(self.year, month))).sum();
        days_before(self.year) - days_before(Self::EPOCH.year) + months + i64::from(self.day) - 1
    }

    /// The date `days` days later, or earlier if `days` is negative. `None` outside the years 1 to 9999.
    pub fn plus(self, days: i64) -> Option<Self> {
        let wanted = (self.days() + days_before(Self::EPOCH.year)).checked_add(days)?;
        let earliest_year = u16::try_from(wanted / 366 + 1).ok().filter(|_| wanted >= 0)?;
        let year = (earliest_year..=Self::LAST_YEAR).find(|&year| wanted < days_before(year + 1))?;
        let (mut month, mut left) = (1, wanted - days_before(year));
        while left >= i64::from(month_length(year, month)) {
            left -= i64::from(month_length(year, month));
            month += 1;
        }
        Some(Self { year, month, day: left as u8 + 1 })
    }

    /// The day of the week, from 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u8 {
        // The epoch was a Thursday.
        (self.days() + 3).rem_euclid(7) as u8
    }

    /// The year, from 1 to 9999.
    pub fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1 for January.
    pub fn month(self) -> u8 {
        self.month
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u8 {
        self.day
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
