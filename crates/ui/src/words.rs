//! Every word that the interface shows, through Fluent.

use std::sync::OnceLock;
use std::time::Duration;

use egui::{Context, Id};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use piecewise_assets::languages::{self, Language};
use piecewise_core::daily::Date;

/// The message with this key: `t!(words, "pieces", count = 500)`.
#[macro_export]
macro_rules! t {
    ($words:expr, $key:expr) => {
        $words.message($key, None)
    };
    ($words:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $words.message($key, Some(&arguments))
    }};
}

/// The messages of one language. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Words(usize);

fn bundle(language: &Language) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(language.code.parse().into_iter().collect());
    // egui would draw the marks that Fluent puts around arguments.
    bundle.set_use_isolating(false);
    for &file in language.files {
        bundle.add_resource_overriding(FluentResource::try_new(file.into()).unwrap_or_else(|(partial, _)| partial));
    }
    bundle
}

impl Words {
    pub fn new(language: &Language) -> Self {
        Self(languages::ALL.iter().position(|known| known.code == language.code).unwrap_or_default())
    }

    pub fn language(self) -> &'static Language {
        languages::ALL[self.0]
    }

    /// Makes these the words that [`Self::of`] returns.
    pub fn publish(self, context: &Context) {
        context.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    pub fn of(context: &Context) -> Self {
        context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub fn message(self, key: &str, arguments: Option<&FluentArgs>) -> String {
        static PARSED: [OnceLock<FluentBundle<FluentResource>>; languages::ALL.len()] = [const { OnceLock::new() }; _];
        let bundle = PARSED[self.0].get_or_init(|| bundle(self.language()));
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "there is no message {key}");
        pattern.map_or_else(
            || key.to_owned(),
            |pattern| bundle.format_pattern(pattern, arguments, &mut Vec::new()).into_owned(),
        )
    }

    /// Writes a number with separators between the thousands.
    pub fn number(self, value: usize) -> String {
        match value {
            0..1000 => value.to_string(),
            _ => format!("{}{}{:03}", self.number(value / 1000), t!(self, "thousands-separator"), value % 1000),
        }
    }

    /// A message that counts something: `$count` chooses the plural, and `$number` is the count as it is written.
    pub fn counted(self, key: &str, count: usize) -> String {
        t!(self, key, count = count, number = self.number(count))
    }

    /// Writes a time to the hundredth of a second, as speed-solvers time themselves.
    pub fn stopwatch(self, time: Duration) -> String {
        format!("{}{}{:02}", clock(time), t!(self, "decimal-separator"), time.subsec_millis() / 10)
    }

    pub fn points(self, points: i64) -> String {
        let number = self.number(points.unsigned_abs() as usize);
        t!(self, "points", count = points, number = if points < 0 { format!("−{number}") } else { number })
    }

    pub fn hundredths(self, value: f64) -> String {
        format!("{value:.2}").replace('.', &t!(self, "decimal-separator"))
    }

    /// Writes a percentage, rounded down so that only a solved puzzle shows 100.
    pub fn percent(self, done: u32, total: u32) -> String {
        t!(self, "percent", value = u64::from(done) * 100 / u64::from(total.max(1)))
    }

    pub fn size(self, width: usize, height: usize) -> String {
        t!(self, "size", width = width, height = height)
    }

    pub fn day_and_month(self, date: Date) -> String {
        t!(self, "day-and-month", day = date.day(), month = date.month())
    }

    pub fn date(self, date: Date) -> String {
        t!(self, "date", date = self.day_and_month(date), year = date.year())
    }
}

pub fn clock(time: Duration) -> String {
    match (time.as_secs() / 3600, time.as_secs() / 60 % 60, time.as_secs() % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Joins figures that share a line.
pub fn listed(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts).join(" · ")
}

/// As many of the [`listed`] figures as there is room for, and at least the first.
pub fn fitting(mut line: &str, has_room: impl Fn(&str) -> bool) -> &str {
    while let Some((fewer, _)) = line.rsplit_once(" · ").filter(|_| !has_room(line)) {
        line = fewer;
    }
    line
}
