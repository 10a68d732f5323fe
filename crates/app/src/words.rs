//! Every word that the interface shows, through Fluent.

use std::time::Duration;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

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
    static BUNDLE: FluentBundle<FluentResource> = bundle();
}

fn bundle() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new("en".parse().into_iter().collect());
    // egui would draw the marks that Fluent puts around arguments.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(
        FluentResource::try_new(piecewise_assets::ENGLISH.into()).unwrap_or_else(|(partial, _)| partial),
    );
    bundle
}

pub(crate) fn message(key: &str, arguments: Option<&FluentArgs>) -> String {
    BUNDLE.with(|bundle| {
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

/// Rounded down, so that only a solved puzzle shows 100.
pub(crate) fn percent(done: u32, total: u32) -> String {
    t!("percent", value = u64::from(done) * 100 / u64::from(total.max(1)))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use piecewise_assets::theme::FELTS;
    use piecewise_core::jigsaw::CutStyle;
    use piecewise_core::maze::{Algorithm, Variant};
    use piecewise_core::sudoku::{Grade, Technique};
    use piecewise_picture::painting::Painting;

    use super::*;

    fn sources(folder: &Path) -> String {
        let read = |path: &Path| if path.is_dir() { sources(path) } else { std::fs::read_to_string(path).unwrap() };
        std::fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }

    #[test]
    fn every_message_is_used_and_every_key_has_a_message() {
        assert!(FluentResource::try_new(piecewise_assets::ENGLISH.into()).is_ok());
        let keys = piecewise_assets::ENGLISH.lines().filter_map(|line| Some(line.split_once(" =")?.0));
        let keys: Vec<&str> = keys.filter(|key| key.starts_with(|c: char| c.is_ascii_lowercase())).collect();
        let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let felts = FELTS.iter().map(|felt| format!("felt-{}", felt.name));
        let paintings = Painting::ALL.iter().map(|painting| format!("painting-{}", painting.name()));
        let rules = Variant::ALL.iter().map(|variant| format!("variant-{}", variant.name()));
        let rules = rules.chain(Algorithm::ALL.iter().map(|algorithm| format!("generator-{}", algorithm.name())));
        let rules = rules.chain(Grade::ALL.iter().map(|grade| format!("grade-{grade}")));
        let techniques =
            Technique::ALL.iter().flat_map(|name| ["technique", "about", "why"].map(|part| format!("{part}-{name}")));
        let composed: Vec<String> = felts
            .chain(techniques)
            .chain(paintings)
            .chain(CutStyle::ALL.iter().map(|style| format!("cut-{}", style.name())))
            .chain(rules.flat_map(|key| [format!("{key}-about"), key]))
            .collect();

        let unused: Vec<_> = keys
            .iter()
            .filter(|key| !code.contains(&format!("\"{key}\"")) && !composed.contains(&key.to_string()))
            .collect();
        assert_eq!(unused, Vec::<&&str>::new());
        let called = code.split(concat!("t!", "(\"")).zip(code.split(concat!("t!", "(\"")).skip(1));
        let called = called
            .filter(|(before, _)| !before.ends_with(char::is_alphabetic))
            .filter_map(|(_, after)| after.split('"').next());
        let missing: Vec<_> =
            called.chain(composed.iter().map(String::as_str)).filter(|key| !keys.contains(key)).collect();
        assert_eq!(missing, Vec::<&str>::new());
    }

    #[test]
    fn figures_read_naturally() {
        assert_eq!(
            [1, 504, 100_000].map(|count| counted("pieces", count)),
            ["1 piece", "504 pieces", "100,000 pieces"]
        );
        assert_eq!([5, 754, 36_061].map(|seconds| clock(Duration::from_secs(seconds))), ["0:05", "12:34", "10:01:01"]);
        assert_eq!(percent(999, 1000), "99%");
    }
}
