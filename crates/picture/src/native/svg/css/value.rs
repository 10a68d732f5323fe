//! Lowers one property's value, once its variables have been replaced.

use std::collections::BTreeMap;

use super::scope::Scope;
use super::syntax::{MAX_DEPTH, function, replace_functions, split, words};
use super::units::units_in;
use super::{calc, colour};

const TRANSFORMS: [&str; 6] = ["matrix", "translate", "scale", "rotate", "skewX", "skewY"];
const FILTERS: [&str; 10] = [
    "blur",
    "brightness",
    "contrast",
    "drop-shadow",
    "grayscale",
    "hue-rotate",
    "invert",
    "opacity",
    "saturate",
    "sepia",
];
/// The units of CSS that can be left after lowering, and that the renderer does not know.
const FOREIGN_UNITS: [&str; 16] =
    ["rem", "ch", "cap", "ic", "lh", "rex", "rch", "rcap", "ric", "rlh", "cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"];

pub(in super::super) enum Value {
    Plain(String),
    /// A value that cannot be drawn, with what to tell the user. Leaving it out would give a wrong picture.
    Unresolved(String),
}

pub(super) type Properties = BTreeMap<String, Value>;

pub(super) fn plain<'a>(properties: &'a Properties, name: &str) -> Option<&'a str> {
    match properties.get(name)? {
        Value::Plain(text) => Some(text),
        Value::Unresolved(_) => None,
    }
}

/// Whether `visibility` hides the element. `None` if the element takes its visibility from its parent.
pub(super) fn is_hidden(properties: &Properties) -> Option<bool> {
    plain(properties, "visibility").filter(|&text| text != "inherit").map(|text| matches!(text, "hidden" | "collapse"))
}

pub(super) fn is_transparent(properties: &Properties) -> bool {
    plain(properties, "opacity").and_then(|text| calc::evaluate(text, &[])).is_some_and(|share| share.number <= 0.0)
}

pub(super) fn is_colour(property: &str) -> bool {
    matches!(property, "fill" | "stroke" | "color") || property.ends_with("-color")
}

/// Rewrites a value in the plain form that the renderer knows. `None` if it is invalid or uses an unknown function.
pub(super) fn lower(property: &str, value: &str, scope: &Scope) -> Option<String> {
    match (property, value) {
        (_, "") => None,
        ("fill" | "color" | "stop-color" | "flood-color", "initial") => Some("black".into()),
        ("stroke", "initial") => Some("none".into()),
        (_, "inherit") => Some(value.into()),
        ("fill" | "stroke", _) => paint(value, scope),
        _ if is_colour(property) => plain_colour(value, scope),
        ("transform", _) => transform(value).or_else(|| Some(value.into())),
        ("translate" | "rotate" | "scale", "none" | "initial") => Some("none".into()),
        ("translate" | "rotate" | "scale", _) => lower("transform", &as_function(property, value), scope),
        ("d", _) => Some(function(value).map_or(value, |(_, path)| path.trim_matches(['"', '\''])).into()),
        _ => functions(value, scope, 0),
    }
}

/// Whether a browser would draw something for this value that the renderer would not. A plain mistake does not count.
/// Pass the lowered value, or the written one if lowering failed.
pub(super) fn is_beyond_renderer(property: &str, value: &str) -> bool {
    let is_transform = matches!(property, "transform" | "translate" | "rotate" | "scale");
    let known: &[&str] = match property {
        "offset-path" | "text-shadow" | "text-transform" => {
            return !matches!(value, "none" | "inherit" | "initial" | "");
        }
        "background-image" | "mask" if value.contains("data:") => return true,
        "background-color" => return unknown_function(value).is_some(),
        "d" => return function(value).is_some(),
        // Internet Explorer's filters are mistakes to any other browser.
        "filter" if value.contains('=') || value.contains("progid:") => return false,
        "filter" => &FILTERS,
        _ if is_transform => &TRANSFORMS,
        _ => &[],
    };
    let is_known =
        |name| known.iter().chain(&["", "url"]).chain(&colour::FUNCTIONS).any(|known| known.eq_ignore_ascii_case(name));
    let is_foreign = |unit| FOREIGN_UNITS.contains(&unit) || is_transform && matches!(unit, "%" | "em" | "ex");
    !function_names(value).all(is_known) || units_in(value).any(is_foreign)
}

/// The name of a function in a colour that is not known here, though it may be to a browser.
pub(super) fn unknown_function(value: &str) -> Option<&str> {
    let known = || colour::FUNCTIONS.iter().chain(&calc::FUNCTIONS).chain(&["", "url"]);
    function_names(value).find(|name| !known().any(|known| known.eq_ignore_ascii_case(name)))
}

/// The names of the functions in a value, at any depth, except inside a `url()`.
fn function_names(value: &str) -> impl Iterator<Item = &str> {
    let mut is_in_address = false;
    value.split_inclusive(['(', ')']).filter_map(move |part| {
        let was_in_address = is_in_address;
        is_in_address = (is_in_address || part.ends_with("url(")) && !part.ends_with(')');
        let before = part.strip_suffix('(').filter(|_| !was_in_address)?;
        before.rsplit(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-').next()
    })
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

/// The value of `translate`, `rotate` or `scale` as a function of `transform`.
fn as_function(property: &str, value: &str) -> String {
    match (property, &words(value)[..]) {
        ("rotate", [axis @ ("x" | "y" | "z"), angle] | [angle, axis @ ("x" | "y" | "z")]) => {
            format!("rotate{axis}({angle})")
        }
        (_, parts @ [_, _, _, ..]) => format!("{property}3d({})", parts.join(",")),
        (_, parts) => format!("{property}({})", parts.join(",")),
    }
}

/// Rewrites a CSS transform, with units, in the attribute's form. Depth is dropped, since there is no perspective.
fn transform(value: &str) -> Option<String> {
    // Depth can be dropped only after a single turn, since it changes what a second turn shows.
    let turns_once = value.matches("rotate").count() == 1 && !value.contains("3d") && !value.contains(['z', 'Z']);
    replace_functions(value, |name, arguments| {
        let number = |part| match calc::evaluate(part, &[])? {
            calc::Quantity { number, unit: "" } => Some(number),
            calc::Quantity { number, unit: "%" } if name.starts_with("scale") || number == 0.0 => Some(number / 100.0),
            _ => None,
        };
        let numbers: Option<Vec<f32>> = split(arguments, b",").into_iter().map(number).collect();
        Some(match (name.to_ascii_lowercase().as_str(), &numbers?[..]) {
            ("translatex", [x]) => format!("translate({x} 0)"),
            ("translatey", [y]) => format!("translate(0 {y})"),
            ("translate3d", [x, y, _]) => format!("translate({x} {y})"),
            ("scalex", [x]) => format!("scale({x} 1)"),
            ("scaley", [y]) => format!("scale(1 {y})"),
            ("scale3d", [x, y, _]) => format!("scale({x} {y})"),
            ("translatez" | "scalez", [_]) | ("rotatex" | "rotatey", [0.0]) | ("rotate3d", [_, _, _, 0.0]) => {
                "scale(1)".into()
            }
            ("rotatez", [angle]) | ("rotate3d", [0.0, 0.0, 1.0, angle]) => format!("rotate({angle})"),
            ("rotatex", [angle]) if turns_once => format!("scale(1 {})", angle.to_radians().cos()),
            ("rotatey", [angle]) if turns_once => format!("scale({} 1)", angle.to_radians().cos()),
            ("skew" | "skewx", [x]) => format!("skewX({x})"),
            ("skewy", [y]) => format!("skewY({y})"),
            ("skew", [x, y]) => format!("matrix(1 {} {} 1 0 0)", y.to_radians().tan(), x.to_radians().tan()),
            (name, numbers) => format!("{name}({})", Vec::from_iter(numbers.iter().map(f32::to_string)).join(" ")),
        })
    })
}
