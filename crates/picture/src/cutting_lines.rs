//! Tells an SVG of cutting lines from a picture. It only scans the text, since a browser's build has no SVG parser.

use crate::svg_text;

const SCANNED_BYTES: usize = 1 << 20;
/// Only this much of the style sheet is searched for each class.
const SHEET_BYTES: usize = 4000;
/// A cutting line is at most this share of the drawing's width.
const WIDEST_LINE: f32 = 0.011;

#[derive(Clone, Copy)]
struct Style {
    is_filled: bool,
    is_stroked: bool,
    width: f32,
    is_ignored: bool,
}

/// Whether the file is an SVG whose shapes are thin lines, with no fill or a white one, on at most one background.
/// Such a file is more likely a cut than a picture, though its lines may still enclose no pieces.
pub fn looks_like_cut(file: &[u8]) -> bool {
    if !svg_text::is_svg(file) {
        return false;
    }
    let text = svg_text::markup(file, SCANNED_BYTES);
    let sheet = text.split_once("<style").map_or("", |(_, rest)| &rest[..rest.floor_char_boundary(SHEET_BYTES)]);
    let sheet = sheet.split("</style").next().unwrap_or_default();
    let mut open = vec![Style { is_filled: true, is_stroked: false, width: 0.0, is_ignored: false }];
    let (mut page, mut lines, mut others) = (None, 0, 0);
    for tag in text.split('<').filter_map(|rest| rest.split('>').next()) {
        let name = tag.split([' ', '\t', '\r', '\n']).next().unwrap_or_default();
        if name.starts_with('/') && open.len() > 1 {
            open.pop();
        }
        let Some(mut style) = open.last().copied().filter(|_| name.starts_with(char::is_alphabetic)) else { continue };
        let name = name.trim_start_matches("svg:");
        style.apply(tag);
        let class = value(tag, "class").unwrap_or_default();
        for rule in sheet.split('}').filter_map(|rule| rule.split_once('{')) {
            let mut selectors = rule.0.split([' ', ',', '.', '>', '[', '\t', '\r', '\n']);
            if selectors.any(|word| word == name || !word.is_empty() && class.split(' ').any(|own| own == word)) {
                style.apply(rule.1);
            }
        }
        style.is_ignored |= matches!(name, "clippath" | "marker" | "pattern" | "mask")
            || matches!(value(tag, "id"), Some("registration-marks" | "thin-necks"));
        if name == "svg" && page.is_none() {
            let view = value(tag, "viewbox").and_then(|view| view.split([' ', ',']).filter_map(number).nth(2));
            page = view.or(value(tag, "width").and_then(number));
        }
        if !style.is_ignored && matches!(name, "path" | "line" | "polyline" | "polygon" | "rect" | "circle" | "ellipse")
        {
            let is_thin = page.is_none_or(|page| style.width <= page * WIDEST_LINE);
            let is_line = style.is_stroked && is_thin && (!style.is_filled || name == "line");
            // One short line, such as a frame around a picture, encloses no puzzle.
            let subpaths = value(tag, "d").map_or(1, |data| data.matches('m').count() + data.len() / 500);
            lines += if is_line { subpaths } else { 0 };
            others += usize::from(!is_line && (style.is_filled || style.is_stroked));
        }
        if !tag.ends_with('/') {
            open.push(style);
        }
    }
    lines > 1 && others <= 1
}

impl Style {
    fn apply(&mut self, text: &str) {
        if let Some(fill) = value(text, "fill") {
            self.is_filled = !matches!(fill, "none" | "transparent" | "white" | "#fff" | "#ffffff");
        }
        self.is_filled &= value(text, "fill-opacity").and_then(number) != Some(0.0);
        self.is_stroked = value(text, "stroke").map_or(self.is_stroked, |stroke| stroke != "none");
        self.width = value(text, "stroke-width").and_then(number).unwrap_or(self.width);
        self.is_ignored |= value(text, "display") == Some("none");
    }
}

/// The last value that the text gives to `name`, as an attribute or as a property.
fn value<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let is_whole =
        |&(at, _): &(usize, _)| !text[..at].ends_with(|last: char| last == '-' || last.is_ascii_alphabetic());
    text.rmatch_indices(name).filter(is_whole).find_map(|(at, _)| {
        let rest = text[at + name.len()..].trim_start().strip_prefix(['=', ':'])?;
        rest.trim_start().trim_start_matches(['"', '\'']).split(['"', '\'', ';']).next().map(str::trim)
    })
}

fn number(text: &str) -> Option<f32> {
    text.trim_end_matches(char::is_alphabetic).parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thin_unfilled_lines_are_a_cut() {
        let line = r#"<path d="M0 0L9 9M9 0L0 9" fill="none" stroke="red" stroke-width="0.1"/>"#;
        for (content, is_cut) in [
            (line.to_owned(), true),
            (format!(r#"<rect width="9" height="9" fill="tan"/>{line}<text>1</text>"#), true),
            (format!(r#"<g id="registration-marks"><circle r="1"/><circle r="2"/></g>{line}"#), true),
            (r#"<g style="fill:none;stroke:#000"><g><path d="M0 0L9 9"/></g><path d="M9 0L0 9"/></g>"#.into(), true),
            (r#"<style>.a,.b{fill:none}.b{stroke:#000}</style><path class="b" d="M0 0L9 9m1 1h1"/>"#.into(), true),
            (format!(r#"<g fill="none"></g><circle r="1"/><circle r="2"/>{line}"#), false),
            (line.replace("0.1", "8"), false),
            (r#"<circle r="9"/><rect width="9" height="9" fill="none" stroke="red"/>"#.into(), false),
            (r#"<circle r="40"/>"#.into(), false),
        ] {
            let file = format!(r#"<?xml version="1.0"?><svg viewBox="0 0 100 100">{content}</svg>"#);
            assert_eq!(looks_like_cut(file.as_bytes()), is_cut, "{content}");
        }
        assert!(!looks_like_cut(line.as_bytes()));
    }
}
