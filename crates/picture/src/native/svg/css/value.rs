//! Lowers one property's value, once its variables have been replaced.

use super::scope::Scope;
use super::syntax::{MAX_DEPTH, function, replace_functions, split, words};
use super::{calc, colour};

pub(super) fn is_colour(property: &str) -> bool {
    matches!(property, "fill" | "stroke" | "color") || property.ends_with("-color")
}

/// `None` if the value is invalid, or uses a function that is not known here.
pub(super) fn lower(property: &str, value: &str, scope: &Scope) -> Option<String> {
    match (property, value) {
        (_, "") => None,
        ("fill" | "color" | "stop-color" | "flood-color", "initial") => Some("black".into()),
        ("stroke", "initial") => Some("none".into()),
        (_, "inherit") => Some(value.into()),
        ("fill" | "stroke", _) => paint(value, scope),
        _ if is_colour(property) => plain_colour(value, scope),
        ("transform", _) => transform(value).or_else(|| Some(value.into())),
        ("d", _) => Some(function(value).map_or(value, |(_, path)| path.trim_matches(['"', '\''])).into()),
        _ => functions(value, scope, 0),
    }
}

/// The name of a function in a colour that is not known here, though it may be to a browser.
pub(super) fn unknown_function(value: &str) -> Option<&str> {
    let name =
        |before: &'_ str| before.trim_end_matches(|letter: char| letter.is_ascii_alphabetic() || letter == '-').len();
    let mut names = value.match_indices('(').map(|(at, _)| &value[name(&value[..at])..at]);
    let known = || colour::FUNCTIONS.iter().chain(&calc::FUNCTIONS).chain(&["", "url"]);
    names.find(|name| !known().any(|known| known.eq_ignore_ascii_case(name)))
}

fn paint(value: &str, scope: &Scope) -> Option<String> {
    let is_keyword = |word: &&str| value.eq_ignore_ascii_case(word);
    if let Some(keyword) = ["none", "context-fill", "context-stroke"].into_iter().find(is_keyword) {
        return Some(keyword.into());
    }
    match words(value)[..] {
        [server] | [server, "none"] if server.starts_with("url(") => Some(value.into()),
        [server, fallback, ..] if server.starts_with("url(") => {
            Some(format!("{server} {}", plain_colour(fallback, scope)?))
        }
        _ => plain_colour(value, scope),
    }
}

fn plain_colour(value: &str, scope: &Scope) -> Option<String> {
    // Inkscape follows a colour with its equivalent for print.
    let value = value.split_once(" icc-color(").map_or(value, |(srgb, _)| srgb.trim());
    if value.eq_ignore_ascii_case("currentColor") {
        Some("currentColor".into())
    } else {
        // The renderer also takes a few mistakes, such as a mixture of commas and spaces.
        colour::to_hex(value, scope).or_else(|| value.parse::<svgtypes::Color>().ok().map(|_| value.into()))
    }
}

/// Lowers the sums and colours anywhere in a value, such as a `drop-shadow()`.
fn functions(value: &str, scope: &Scope, depth: u32) -> Option<String> {
    replace_functions(value, |name, arguments| {
        let whole = format!("{name}({arguments})");
        if calc::FUNCTIONS.contains(&name) {
            Some(calc::evaluate(&whole, &[])?.to_string())
        } else if colour::FUNCTIONS.contains(&name) {
            plain_colour(&whole, scope)
        } else if depth < MAX_DEPTH {
            Some(format!("{name}({})", functions(arguments, scope, depth + 1)?))
        } else {
            None
        }
    })
}

/// From CSS's form, with units, to that of the attribute.
fn transform(value: &str) -> Option<String> {
    replace_functions(value, |name, arguments| {
        let number = |part| calc::evaluate(part, &[]).filter(|size| size.unit.is_empty()).map(|size| size.number);
        let numbers: Option<Vec<f32>> = split(arguments, b",").into_iter().map(number).collect();
        Some(match (name, &numbers?[..]) {
            ("translateX", [x]) => format!("translate({x} 0)"),
            ("translateY", [y]) => format!("translate(0 {y})"),
            ("translate3d", [x, y, _]) => format!("translate({x} {y})"),
            ("scaleX", [x]) => format!("scale({x} 1)"),
            ("scaleY", [y]) => format!("scale(1 {y})"),
            (_, numbers) => format!("{name}({})", Vec::from_iter(numbers.iter().map(f32::to_string)).join(" ")),
        })
    })
}
