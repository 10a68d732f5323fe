//! Rewrites an SVG with only its shapes and their styles, so that nothing else costs time or refers to other files.

use std::fmt::Write;

use usvg::roxmltree::{Document, Node};

use super::limits::{MOST_DEPTH, TOO_DEEP};
use crate::CutterError;
use crate::import::unreadable;

const SVG: &str = "http://www.w3.org/2000/svg";
const ELEMENTS: [&str; 15] = [
    "svg", "g", "a", "switch", "defs", "symbol", "use", "style", "path", "rect", "circle", "ellipse", "line",
    "polyline", "polygon",
];
/// The groups of our own cutting files that are not to be cut.
const MARKS: [&str; 2] = ["registration-marks", "thin-necks"];

pub(super) fn rewrite(document: &Document) -> Result<String, CutterError> {
    let root = document.descendants().find(|node| node.tag_name().name() == "svg");
    let mut text = String::new();
    element(root.ok_or_else(|| unreadable("it is not an SVG file"))?, 0, &mut text)?;
    Ok(text)
}

fn element(node: Node, depth: u32, text: &mut String) -> Result<(), CutterError> {
    let name = node.tag_name().name();
    let is_mark = node.attribute("id").is_some_and(|id| MARKS.contains(&id));
    if !ELEMENTS.contains(&name) || is_mark || node.tag_name().namespace().is_some_and(|space| space != SVG) {
        return Ok(());
    }
    if depth > MOST_DEPTH {
        return Err(TOO_DEEP);
    }
    _ = write!(text, "<{name}");
    if depth == 0 {
        _ = write!(text, " xmlns=\"{SVG}\"");
    }
    if let Some(link) = node.attributes().find(|attribute| attribute.name() == "href") {
        _ = write!(text, " href=\"{}\"", plain(link.value()));
    }
    for attribute in node.attributes().filter(|attribute| attribute.namespace().is_none()) {
        let (name, value) = (attribute.name(), attribute.value());
        // Drafting programs give a hairline no width.
        let is_hairline = name == "stroke-width" && value.trim_end_matches(char::is_alphabetic).parse() == Ok(0.0);
        if name != "href" {
            _ = write!(text, " {name}=\"{}\"", if is_hairline { "0.01".into() } else { plain(value) });
        }
    }
    text.push('>');
    for child in node.children() {
        match child.text() {
            Some(rules) if child.is_text() && name == "style" => text.push_str(&plain(&without_comments(rules))),
            _ => element(child, depth + 1, text)?,
        }
    }
    _ = write!(text, "</{name}>");
    Ok(())
}

fn without_comments(rules: &str) -> String {
    let mut parts = rules.split("/*");
    let first = parts.next().unwrap_or_default();
    [first].into_iter().chain(parts.filter_map(|part| Some(part.split_once("*/")?.1))).collect()
}

/// The value, escaped, with grey for every reference. That paints a gradient or a pattern, and is no marker or clip.
fn plain(value: &str) -> String {
    let mut parts = value.split("url(");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let rest = part.split_once(')').map_or("", |(_, rest)| rest);
        plain.extend(["grey", rest.find([';', '}']).map_or("", |end| &rest[end..])]);
    }
    for (special, escape) in [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;")] {
        if plain.contains(special) {
            plain = plain.replace(special, escape);
        }
    }
    plain
}
