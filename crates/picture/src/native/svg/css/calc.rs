//! Numbers with units, and arithmetic on them in `calc()`, `min()`, `max()` and `clamp()`.

use std::f32::consts::PI;
use std::fmt;

use super::syntax::{function, split, top_level};

pub(super) const FUNCTIONS: [&str; 4] = ["calc", "min", "max", "clamp"];

/// A number with its unit. Pixels and degrees have an empty unit, as in SVG's own attributes.
#[derive(Clone, Copy)]
pub(super) struct Quantity<'a> {
    pub number: f32,
    pub unit: &'a str,
}

impl fmt::Display for Quantity<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.number, self.unit)
    }
}

/// Evaluates an expression in which `names` stand for numbers. `None` if it is invalid or only layout can add it up.
pub(super) fn evaluate<'a>(text: &'a str, names: &[(&str, f32)]) -> Option<Quantity<'a>> {
    /// The longest expression that is evaluated, which bounds the recursion.
    const MAX_BYTES: usize = 500;
    let text = Some(text.trim()).filter(|text| text.len() <= MAX_BYTES)?;
    let is_sum = |&(at, byte): &(usize, u8)| b"+-".contains(&byte) && text[at + 1..].starts_with(char::is_whitespace);
    let sum = top_level(text).filter(is_sum).last();
    let result =
        if let Some((at, operator)) = sum.or_else(|| top_level(text).filter(|(_, byte)| b"*/".contains(byte)).last()) {
            let (left, right) = (evaluate(&text[..at], names)?, evaluate(&text[at + 1..], names)?);
            let number = match operator {
                b'+' if left.unit == right.unit => left.number + right.number,
                b'-' if left.unit == right.unit => left.number - right.number,
                b'*' => left.number * right.number,
                b'/' => left.number / right.number,
                _ => return None,
            };
            Quantity { number, unit: left.unit.max(right.unit) }
        } else if let Some((name, arguments)) = function(text) {
            let values: Option<Vec<_>> = split(arguments, b",").into_iter().map(|part| evaluate(part, names)).collect();
            let values = values?;
            let unit = values.first().filter(|first| values.iter().all(|value| value.unit == first.unit))?.unit;
            let numbers: Vec<f32> = values.iter().map(|value| value.number).collect();
            let number = match (name.as_str(), &numbers[..]) {
                ("" | "calc", &[number]) => number,
                ("min", _) => numbers.into_iter().reduce(f32::min)?,
                ("max", _) => numbers.into_iter().reduce(f32::max)?,
                ("clamp", &[least, number, most]) => number.min(most).max(least),
                _ => return None,
            };
            Quantity { number, unit }
        } else if let Some(&(_, number)) = names.iter().find(|(name, _)| *name == text) {
            Quantity { number, unit: "" }
        } else {
            literal(text)?
        };
    result.number.is_finite().then_some(result)
}

/// The number in a value that has no unit or an absolute one, such as `pt`.
pub(super) fn plain_number(text: &str) -> Option<f32> {
    evaluate(text, &[]).filter(|size| size.unit.is_empty()).map(|size| size.number)
}

fn literal(text: &str) -> Option<Quantity<'_>> {
    let digits = text.trim_end_matches(|letter: char| letter.is_ascii_alphabetic() || letter == '%');
    let (factor, unit) = match &text[digits.len()..] {
        "px" | "deg" => (1.0, ""),
        "pt" => (96.0 / 72.0, ""),
        "pc" => (16.0, ""),
        "in" => (96.0, ""),
        "cm" => (96.0 / 2.54, ""),
        "mm" => (96.0 / 25.4, ""),
        "rad" => (180.0 / PI, ""),
        "grad" => (0.9, ""),
        "turn" => (360.0, ""),
        other => (1.0, other),
    };
    Some(Quantity { number: digits.parse::<f32>().ok()? * factor, unit })
}
