//! The date that packages bear. It is the source's, so that packing the same programs again gives the same bytes.

use std::env;
use std::process::Command;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};

use crate::process::answer_of;

const DAY: u32 = 24 * 60 * 60;

#[derive(Clone, Copy)]
pub struct Date {
    /// Since 1970, in UTC.
    pub seconds: u32,
}

impl Date {
    /// `SOURCE_DATE_EPOCH`, or else the last commit's, or else the present.
    pub fn of_source() -> Result<Self> {
        if let Ok(text) = env::var("SOURCE_DATE_EPOCH") {
            let seconds = text.parse().with_context(|| format!("SOURCE_DATE_EPOCH={text} is no count of seconds"))?;
            return Ok(Self { seconds });
        }
        let committed = answer_of(Command::new("git").args(["log", "-1", "--no-show-signature", "--format=%ct"]));
        let seconds = match committed.and_then(|text| text.parse().ok()) {
            Some(seconds) => seconds,
            None => SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs().try_into()?,
        };
        Ok(Self { seconds })
    }

    pub fn year_month_day(self) -> (u16, u8, u8) {
        let (mut year, mut month, mut days) = (1970, 1, self.seconds / DAY);
        while days >= days_in(year, month) {
            days -= days_in(year, month);
            (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
        }
        (year, month, days as u8 + 1)
    }

    pub fn hour_minute_second(self) -> (u8, u8, u8) {
        ((self.seconds % DAY / 3600) as u8, (self.seconds / 60 % 60) as u8, (self.seconds % 60) as u8)
    }

    pub fn iso_8601(self) -> String {
        let (year, month, day) = self.year_month_day();
        format!("{year}-{month:02}-{day:02}")
    }

    pub fn rfc_2822(self) -> String {
        const WEEKDAYS_FROM_1970: [&str; 7] = ["Thu", "Fri", "Sat", "Sun", "Mon", "Tue", "Wed"];
        const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
        let ((year, month, day), (hour, minute, second)) = (self.year_month_day(), self.hour_minute_second());
        let (weekday, month) = (WEEKDAYS_FROM_1970[(self.seconds / DAY % 7) as usize], MONTHS[usize::from(month) - 1]);
        format!("{weekday}, {day:02} {month} {year} {hour:02}:{minute:02}:{second:02} +0000")
    }
}

fn days_in(year: u16, month: u8) -> u32 {
    match month {
        2 if year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400)) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seconds_become_calendar_dates() {
        for (seconds, iso, rfc) in [
            (0, "1970-01-01", "Thu, 01 Jan 1970 00:00:00 +0000"),
            (951_868_799, "2000-02-29", "Tue, 29 Feb 2000 23:59:59 +0000"),
            (u32::MAX, "2106-02-07", "Sun, 07 Feb 2106 06:28:15 +0000"),
        ] {
            assert_eq!([Date { seconds }.iso_8601(), Date { seconds }.rfc_2822()], [iso, rfc]);
        }
    }
}
