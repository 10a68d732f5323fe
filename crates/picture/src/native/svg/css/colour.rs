//! CSS colours. The `color` crate parses and converts them; this adds those that are made from other colours.

use color::{ColorSpaceTag, DynamicColor, HueDirection, Srgb, parse_color};

use super::calc;
use super::scope::Scope;
use super::syntax::{MAX_DEPTH, function, replace_functions, split, words};

pub(super) const FUNCTIONS: [&str; 12] =
    ["rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color", "color-mix", "light-dark"];

/// The colour as `#rrggbbaa`. One outside sRGB is clipped, as browsers do.
pub(super) fn to_hex(text: &str, scope: &Scope) -> Option<String> {
    Some(format!("{:x}", parse(text, scope, 0)?.to_alpha_color::<Srgb>().to_rgba8()))
}

fn parse(text: &str, scope: &Scope, depth: u32) -> Option<DynamicColor> {
    let Some((name, arguments)) = function(text) else { return keyword(text, scope) };
    if depth > MAX_DEPTH {
        return None;
    }
    let inner = |text: &str| parse(text, scope, depth + 1);
    match (name.as_str(), &split(arguments, b",")[..], &words(arguments)[..]) {
        ("light-dark", &[light, dark], _) => inner(if scope.is_dark() { dark } else { light }),
        ("color-mix", &[method, first, second], _) => mix(method, [first, second], inner),
        ("color-mix", &[first, second], _) => mix("in oklab", [first, second], inner),
        (_, _, ["from", origin, channels @ ..]) => relative(&name, inner(origin)?, &channels.join(" ")),
        _ => {
            let evaluate = |name: &str, sum: &str| Some(calc::evaluate(&format!("{name}({sum})"), &[])?.to_string());
            parse_color(&format!("{name}({})", replace_functions(arguments, evaluate)?)).ok()
        }
    }
}

fn keyword(text: &str, scope: &Scope) -> Option<DynamicColor> {
    let (paper, ink) = if scope.is_dark() { ("#121212", "white") } else { ("white", "black") };
    let known = match text.to_ascii_lowercase().as_str() {
        "currentcolor" => scope.current_colour().unwrap_or(ink),
        "canvas" | "window" | "field" => paper,
        "canvastext" | "windowtext" | "fieldtext" | "buttontext" => ink,
        "buttonface" => "#efefef",
        "graytext" => "gray",
        "linktext" => "#0000ee",
        _ => text,
    };
    parse_color(known).ok()
}

/// Evaluates a `color-mix()`, with a `method` like `in oklch longer hue` and parts like `red 30%`.
fn mix(method: &str, parts: [&str; 2], parse: impl Fn(&str) -> Option<DynamicColor>) -> Option<DynamicColor> {
    let ["in", space, hue @ ..] = &words(method)[..] else { return None };
    let direction = match hue {
        [] | ["shorter", "hue"] => HueDirection::Shorter,
        ["longer", "hue"] => HueDirection::Longer,
        ["increasing", "hue"] => HueDirection::Increasing,
        ["decreasing", "hue"] => HueDirection::Decreasing,
        _ => return None,
    };
    let share = |word| calc::evaluate(word, &[]).filter(|share| share.unit == "%").map(|share| share.number / 100.0);
    let [first, second] = parts.map(|part| match words(part)[..] {
        [colour] => Some((parse(colour)?, None)),
        [amount, colour] | [colour, amount] if share(amount).is_some() => Some((parse(colour)?, share(amount))),
        _ => None,
    });
    let ((first, first_share), (second, second_share)) = (first?, second?);
    let first_share = first_share.unwrap_or(second_share.map_or(0.5, |share| 1.0 - share));
    let total = Some(first_share + second_share.unwrap_or(1.0 - first_share)).filter(|&total| total > 0.0)?;
    let mixed = first.interpolate(second, space_named(space)?, direction).eval(1.0 - first_share / total);
    Some(mixed.multiply_alpha(total.min(1.0)))
}

/// Evaluates a colour like `oklch(from red calc(l * 0.8) c h)`, whose channels are computed from those of `origin`.
fn relative(name: &str, origin: DynamicColor, channels: &str) -> Option<DynamicColor> {
    let (space, channels) = if name == "color" { channels.split_once(' ')? } else { ("", channels) };
    let (tag, letters, scale) = match name {
        "color" => (space, if space.starts_with("xyz") { "xyz" } else { "rgb" }, 1.0),
        "rgb" | "rgba" => ("srgb", "rgb", 255.0),
        "hsla" => ("hsl", "hsl", 1.0),
        _ => (name, name.trim_start_matches("ok"), 1.0),
    };
    let [first, second, third, alpha] = origin.convert(space_named(tag)?).components;
    let letter = |index: usize, value: f32| Some((letters.get(index..=index)?, value * scale));
    let names = [letter(0, first)?, letter(1, second)?, letter(2, third)?, ("alpha", alpha)];
    let number = |word| if word == "none" { Some("0".into()) } else { Some(calc::evaluate(word, &names)?.to_string()) };
    let numbers: Option<Vec<String>> = split(channels, b" /").into_iter().map(number).collect();
    let numbers = numbers?;
    let alpha = numbers.get(3).cloned().unwrap_or(alpha.to_string());
    parse_color(&format!("{name}({space} {} / {alpha})", numbers.get(..3)?.join(" "))).ok()
}

fn space_named(name: &str) -> Option<ColorSpaceTag> {
    match name {
        "hsl" => Some(ColorSpaceTag::Hsl),
        "hwb" => Some(ColorSpaceTag::Hwb),
        "rec2020" => Some(ColorSpaceTag::Rec2020),
        _ => name.parse().ok(),
    }
}
