//! Refuses a drawing whose parsing would take too long or overflow the stack, before it is parsed.

use std::collections::HashMap;

use piecewise_picture::svg_text;
use usvg::roxmltree::{Document, Node, NodeId};

use crate::import::{MOST_LINES, TOO_MANY_LINES, unreadable};
use crate::{CutterError, Limit};

pub(super) const MOST_DEPTH: u32 = 100;
pub(super) const TOO_DEEP: CutterError = CutterError::Limit(Limit::Nesting, MOST_DEPTH);
pub(super) const MOST_ELEMENTS: u32 = 900_000;
/// The XML parser compares each attribute of an element with all the others.
const MOST_ATTRIBUTES: usize = 200;
/// The most times that a style rule may be tried on an element.
const MOST_MATCHES: f64 = 2e8;
/// So many bytes of a style or another attribute take about as long to read as a line.
const BYTES_PER_LINE: f64 = 50.0;

pub(super) fn too_many_elements() -> CutterError {
    unreadable(format_args!("it has more than {MOST_ELEMENTS} elements, counting each use of one"))
}

/// Checks the nesting and the attributes of the tags, since the XML parser recurses without a limit.
pub(super) fn check_text(text: &str) -> Result<(), CutterError> {
    let (mut rest, mut depth) = (text, 0_u32);
    while let Some((_, tag)) = rest.split_once('<') {
        let skipped =
            [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")].into_iter().find(|kind| tag.starts_with(kind.0));
        if let Some((start, end)) = skipped {
            rest = tag[start.len()..].split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        let (mut values, mut is_empty) = (0, false);
        rest = tag;
        while let Some(at) = rest.find(['"', '\'', '>', '<']).filter(|&at| !rest[at..].starts_with('<')) {
            let (found, after) = (&rest[at..=at], &rest[at + 1..]);
            if found == ">" {
                (is_empty, rest) = (rest[..at].ends_with('/'), after);
                break;
            }
            let value;
            (value, rest) = after.split_once(found).unwrap_or_default();
            // An entity's elements count as open to the end, since it may be used anywhere.
            depth = depth.saturating_add(if tag.starts_with('!') { value.matches('<').count() as u32 } else { 0 });
            values += 1;
        }
        depth = match tag.as_bytes().first() {
            Some(b'/') => depth.saturating_sub(1),
            Some(b'!') => depth,
            _ => depth.saturating_add(u32::from(!is_empty)),
        };
        if depth > MOST_DEPTH {
            return Err(TOO_DEEP);
        }
        if values > MOST_ATTRIBUTES {
            let line = text[..text.len() - tag.len()].lines().count();
            return Err(unreadable(format_args!(
                "an element on line {line} has more than {MOST_ATTRIBUTES} attributes"
            )));
        }
    }
    Ok(())
}

/// Checks what a plain drawing comes to once every `use` is a copy and every style rule has been tried.
pub(super) fn check_expansion(document: &Document) -> Result<(), CutterError> {
    let attributes = document.descendants().flat_map(|node| node.attributes());
    if svg_text::has_vast_arcs(attributes.map(|attribute| (attribute.name(), attribute.value()))) {
        return Err(unreadable("it has an arc of a vast size"));
    }
    let mut ids = HashMap::<_, Vec<_>>::new();
    document
        .descendants()
        .for_each(|node| node.attribute("id").into_iter().for_each(|id| ids.entry(id).or_default().push(node)));
    let total = Expander { ids, known: HashMap::new() }.size(document.root_element(), 0)?;
    if total.elements > MOST_ELEMENTS.into() {
        return Err(too_many_elements());
    }
    if total.lines > MOST_LINES as f64 {
        return Err(TOO_MANY_LINES);
    }
    let sheets = document.descendants().filter(|node| node.has_tag_name("style")).filter_map(|node| node.text());
    let rules = sheets.flat_map(|sheet| sheet.split('}')).filter_map(|rule| rule.rsplit_once('{'));
    let matches = rules.flat_map(|(selectors, declarations)| {
        selectors.split(',').map(move |selector| {
            // Each further word of a selector is tried on every ancestor.
            let ancestors = selector.split_whitespace().count().saturating_sub(1).min(99) as i32;
            let tries = f64::from(total.depth).powi(ancestors).min(2_f64.powi(total.depth as i32));
            tries + (selector.len() + declarations.len()) as f64 / 200.0
        })
    });
    if matches.sum::<f64>() * total.elements > MOST_MATCHES {
        return Err(unreadable("its style sheet is too large for so many elements"));
    }
    Ok(())
}

/// What an element comes to, with all that it holds and uses.
#[derive(Clone, Copy, Default)]
struct Size {
    elements: f64,
    lines: f64,
    depth: u32,
}

struct Expander<'a> {
    ids: HashMap<&'a str, Vec<Node<'a, 'a>>>,
    known: HashMap<NodeId, Size>,
}

impl<'a> Expander<'a> {
    fn size(&mut self, element: Node<'a, 'a>, depth: u32) -> Result<Size, CutterError> {
        let known = self.known.get(&element.id()).copied();
        if depth + known.map_or(0, |known| known.depth) > MOST_DEPTH {
            return Err(TOO_DEEP);
        }
        if let Some(known) = known {
            return Ok(known);
        }
        let mut size = Size {
            elements: 1.0,
            lines: element.attributes().map(|own| lines(own.name(), own.value())).sum(),
            depth: 1,
        };
        let link = element.attribute("href").filter(|_| element.has_tag_name("use"));
        let named = link.and_then(|link| self.ids.get(link.trim().strip_prefix('#')?));
        // Where an ID is given twice, the first or the last counts.
        let mut used = Vec::from_iter(named.into_iter().flat_map(|all| [all[0], all[all.len() - 1]]));
        used.dedup();
        for part in element.children().filter(Node::is_element).chain(used) {
            let part = self.size(part, depth + 1)?;
            size.elements += part.elements;
            size.lines += part.lines;
            size.depth = size.depth.max(part.depth + 1);
        }
        self.known.insert(element.id(), size);
        Ok(size)
    }
}

/// How many lines an attribute counts as: one for each point of a shape, or for each of its commands.
fn lines(name: &str, value: &str) -> f64 {
    let by_length = value.len() as f64 / BYTES_PER_LINE;
    if !matches!(name, "d" | "points") {
        return by_length;
    }
    let numbers =
        value.as_bytes().split(|&byte| !byte.is_ascii_digit() && byte != b'.').filter(|part| !part.is_empty());
    let numbers = numbers.map(|part| part.iter().filter(|&&byte| byte == b'.').count().max(1)).sum::<usize>();
    (numbers as f64 / 2.0).max(value.bytes().filter(u8::is_ascii_alphabetic).count() as f64).max(by_length)
}
