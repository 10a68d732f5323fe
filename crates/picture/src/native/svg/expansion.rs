//! Estimates the work of turning plain SVG into shapes, which repeats an element for every reference to it.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node, NodeId};

/// The work for each element. These costs stand for memory too: the budget runs out before the shapes fill 400 MB.
const PER_ELEMENT: f64 = 3000.0;
const PER_BYTE_OF_SHAPE: f64 = 40.0;
const PER_BYTE_OF_ADDRESS: f64 = 8.0;
const PER_LETTER: f64 = 25_000.0;
const PER_LETTER_AND_SPAN: f64 = 300.0;
/// The work, per ancestor, of looking for a property among an element's ancestors.
const PER_ANCESTOR: f64 = 60.0;
/// The work per pair of gradients, clips, masks and filters, since each is compared with all before it.
const PER_PAIR_OF_RESOURCES: f64 = 0.3;
/// The deepest chain of references, which bounds the recursion here and in the renderer.
const MAX_DEPTH: u32 = 4096;

pub(super) fn work(document: &Document) -> u64 {
    let ids = document.descendants().rev().filter_map(|node| Some((node.attribute("id")?, node))).collect();
    let total = Estimator { ids, known: HashMap::new() }.of(document.root_element(), 0);
    (total.work + PER_PAIR_OF_RESOURCES * total.resources.powi(2)).min(f64::MAX) as u64
}

/// The totals for an element with all that it holds and refers to.
#[derive(Clone, Copy, Default)]
struct Expanded {
    work: f64,
    resources: f64,
    /// How many elements would take a paint that is set on this element. `corners` counts the places for a marker.
    elements: f64,
    corners: f64,
}

struct Estimator<'a> {
    ids: HashMap<&'a str, Node<'a, 'a>>,
    known: HashMap<NodeId, Expanded>,
}

impl<'a> Estimator<'a> {
    fn of(&mut self, element: Node<'a, 'a>, depth: u32) -> Expanded {
        if let Some(&known) = self.known.get(&element.id()) {
            return known;
        }
        if depth > MAX_DEPTH {
            return Expanded { work: f64::INFINITY, ..Expanded::default() };
        }
        // The renderer ignores a reference that leads in a circle.
        self.known.insert(element.id(), Expanded::default());
        let mut total = own(element);
        let linked = element.attribute("href").filter(|_| !element.has_tag_name("a"));
        let linked = linked.and_then(|address| self.ids.get(address.trim().strip_prefix('#')?).copied());
        for part in element.children().filter(Node::is_element).chain(linked) {
            let part = self.of(part, depth + 1);
            total.work += part.work + PER_ANCESTOR * part.elements;
            total.resources += part.resources;
            total.elements += part.elements;
            total.corners += part.corners;
        }
        for attribute in element.attributes().filter(|attribute| attribute.name() != "href") {
            let times = match attribute.name() {
                "marker-mid" => total.corners,
                "fill" | "stroke" | "marker-start" | "marker-end" => total.elements,
                _ => 1.0,
            };
            for reference in attribute.value().split("url(").skip(1) {
                let id = reference.split(')').next().unwrap_or_default().trim_matches(['"', '\'', ' ', '#']);
                if let Some(&target) = self.ids.get(id) {
                    let resource = self.of(target, depth + 1);
                    // A gradient is parsed once and then only copied.
                    let share = if target.tag_name().name().ends_with("Gradient") { 0.1 } else { 1.0 };
                    total.work += times * share * resource.work;
                    total.resources += times * (1.0 + resource.resources);
                }
            }
        }
        // Shapes in a definition take nothing from the elements around it.
        if element.has_tag_name("defs") {
            (total.elements, total.corners) = (0.0, 0.0);
        }
        self.known.insert(element.id(), total);
        total
    }
}

fn own(element: Node) -> Expanded {
    let mut own = Expanded { work: PER_ELEMENT, elements: 1.0, corners: 12.0, resources: 0.0 };
    for attribute in element.attributes() {
        let bytes = attribute.value().len() as f64;
        own.work += bytes * if attribute.name() == "href" { PER_BYTE_OF_ADDRESS } else { PER_BYTE_OF_SHAPE };
        if matches!(attribute.name(), "d" | "points") {
            own.corners += bytes / 4.0;
        }
    }
    if element.has_tag_name("text") {
        own.work += typesetting(element);
    }
    own
}

/// The work of setting a text element. The renderer sets a whole line once for each span in it.
fn typesetting(text: Node) -> f64 {
    // Scripts beyond Latin, Greek and Cyrillic may send the renderer searching through the installed fonts.
    let weight = |letter: char| if letter < '\u{530}' { 1.0 } else { 4.0 };
    let (mut work, mut spans, mut letters) = (0.0, 0.0, 0.0);
    for node in text.descendants() {
        if node.has_attribute("x") || node.has_attribute("y") {
            work += PER_LETTER_AND_SPAN * std::mem::take(&mut spans) * std::mem::take(&mut letters);
        } else if let Some(span) = node.text().filter(|_| node.is_text()) {
            let added = span.trim().chars().map(weight).sum::<f64>();
            (work, spans, letters) = (work + PER_LETTER * added, spans + 1.0, letters + added + 1.0);
        }
    }
    work + PER_LETTER_AND_SPAN * spans * letters
}
