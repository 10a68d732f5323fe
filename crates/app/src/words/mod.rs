//! Every word that the interface shows, through Fluent.

use std::cell::{OnceCell, RefCell};
use std::time::Duration;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use piecewise_assets::languages::{ENGLISH, Language};
use piecewise_core::daily::Date;

/// The message with this key: `t!("pieces", count = 500)`.
macro_rules! t {
    ($key:expr) => {
        $crate::words::message($key, None)
    };
    ($key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::words::message($key, Some(&arguments))
    }};
}

thread_local! {
    static SPOKEN: RefCell<(&'static Language, OnceCell<Bundle>)> = const { RefCell::new((ENGLISH, OnceCell::new())) };
}

type Bundle = FluentBundle<FluentResource>;

/// From now on, on this thread.
pub fn speak(language: &'static Language) {
    if language.code != self::language().code {
        SPOKEN.set((language, OnceCell::new()));
    }
}

pub fn language() -> &'static Language {
    SPOKEN.with_borrow(|(language, _)| *language)
}

fn bundle(language: &Language) -> Bundle {
    let mut bundle = FluentBundle::new(language.code.parse().into_iter().collect());
    // egui would draw the marks that Fluent puts around arguments.
    bundle.set_use_isolating(false);
    for &file in language.files {
        bundle.add_resource_overriding(FluentResource::try_new(file.into()).unwrap_or_else(|(partial, _)| partial));
    }
    bundle
}

pub(crate) fn message(key: &str, arguments: Option<&FluentArgs>) -> String {
    SPOKEN.with_borrow(|(language, built)| {
        let bundle = built.get_or_init(|| bundle(language));
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "there is no message {key}");
        pattern.map_or_else(
            || key.to_owned(),
            |pattern| bundle.format_pattern(pattern, arguments, &mut Vec::new()).into_owned(),
        )
    })
}

/// With separators between the thousands.
pub(crate) fn number(value: usize) -> String {
    match value {
        0..1000 => value.to_string(),
        _ => format!("{}{}{:03}", number(value / 1000), t!("thousands-separator"), value % 1000),
    }
}

/// A message that counts something: `$count` chooses the plural, and `$number` is the count as it is written.
pub(crate) fn counted(key: &str, count: usize) -> String {
    t!(key, count = count, number = number(count))
}

pub(crate) fn clock(time: Duration) -> String {
    match (time.as_secs() / 3600, time.as_secs() / 60 % 60, time.as_secs() % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// To the hundredth of a second, as speed-solvers time themselves.
pub(crate) fn stopwatch(time: Duration) -> String {
    format!("{}{}{:02}", clock(time), t!("decimal-separator"), time.subsec_millis() / 10)
}

pub(crate) fn hundredths(value: f64) -> String {
    format!("{value:.2}").replace('.', &t!("decimal-separator"))
}

/// Figures that share a line.
pub(crate) fn listed(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts).join(" · ")
}

/// As many of the [`listed`] figures as there is room for, and at least the first.
pub(crate) fn fitting(mut line: &str, has_room: impl Fn(&str) -> bool) -> &str {
    while let Some((fewer, _)) = line.rsplit_once(" · ").filter(|_| !has_room(line)) {
        line = fewer;
    }
    line
}

/// Rounded down, so that only a solved puzzle shows 100.
pub(crate) fn percent(done: u32, total: u32) -> String {
    t!("percent", value = u64::from(done) * 100 / u64::from(total.max(1)))
}

pub(crate) fn size(width: usize, height: usize) -> String {
    t!("size", width = width, height = height)
}

pub(crate) fn day_and_month(date: Date) -> String {
    t!("day-and-month", day = date.day(), month = date.month())
}

pub(crate) fn date(date: Date) -> String {
    t!("date", date = day_and_month(date), year = date.year())
}

#[cfg(test)]
mod tests;
