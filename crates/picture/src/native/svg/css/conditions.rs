//! The conditions of `@media` and `@supports`, answered for a light, still screen of the drawing's own size.

use super::scope::Scope;
use super::syntax::{MAX_DEPTH, function, split, words};
use super::{calc, value};

pub(super) fn media_matches(queries: &str, [width, height]: [f32; 2]) -> bool {
    let feature = |test: &str| {
        let test = test.replace(char::is_whitespace, "");
        let (name, rest) = test.split_at(test.find([':', '<', '>', '=']).unwrap_or(test.len()));
        let wanted = rest.trim_start_matches([':', '<', '>', '=']);
        let operator = &rest[..rest.len() - wanted.len()];
        let (name, operator) = match name.split_once('-') {
            Some(("min", name)) => (name, ">="),
            Some(("max", name)) => (name, "<="),
            _ => (name, operator),
        };
        let actual = match name {
            "width" => width,
            "height" => height,
            "prefers-color-scheme" => return wanted != "dark",
            "orientation" => return (wanted == "landscape") == (width > height),
            "color" => return true,
            _ => return matches!(wanted, "no-preference" | "none" | "srgb" | "standard"),
        };
        calc::evaluate(wanted, &[]).is_some_and(|wanted| {
            let pixels = wanted.number * if wanted.unit.ends_with("em") { 16.0 } else { 1.0 };
            (operator.contains('<') && actual < pixels)
                || (operator.contains('>') && actual > pixels)
                || (operator.contains([':', '=']) && actual == pixels)
        })
    };
    queries.trim().is_empty()
        || split(&queries.to_ascii_lowercase(), b",").iter().any(|query| holds(query, &feature, 0))
}

pub(super) fn is_supported(condition: &str) -> bool {
    let feature = |test: &str| {
        test.split_once(':').is_none_or(|(property, text)| {
            text.contains("var(") || value::lower(property.trim(), text.trim(), &Scope::default()).is_some()
        })
    };
    holds(condition, &feature, 0)
}

/// Evaluates `not`, `and`, `or` and brackets, and asks `feature` about what is in the innermost ones.
fn holds(condition: &str, feature: &dyn Fn(&str) -> bool, depth: u32) -> bool {
    let term = |word: &&str| match function(word) {
        Some((_, inner)) if inner.starts_with('(') || inner.starts_with("not ") => {
            depth < MAX_DEPTH && holds(inner, feature, depth + 1)
        }
        Some((_, test)) => feature(test),
        None => matches!(*word, "all" | "screen" | "only" | "and"),
    };
    match &words(condition)[..] {
        ["not", terms @ ..] => !terms.iter().all(term),
        terms => terms.split(|word| *word == "or").any(|terms| terms.iter().all(term)),
    }
}
