//! Rewrites a drawing as plain SVG, with no style sheets and no values that the renderer would misread.
//!
//! What cannot be drawn becomes an `<image>` whose address says what it was. The renderer asks for that address only
//! if the element shows, so hidden layers and unused definitions cause no refusal.

use std::collections::HashMap;
use std::fmt::Write;

use resvg::usvg::DEFAULT_MAX_DEPTH;
use resvg::usvg::roxmltree::{Document, Node, NodeId};

use super::budget::{Budget, too_costly};
use super::css::{Cascade, Inherited, InheritedKey, Refusal, Sheet, Style, Value};
use crate::PictureError;

/// The start of a stand-in image's address. The rest says what cannot be drawn.
pub(super) const UNDRAWABLE: &str = "undrawable:";

const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";
const XML: &str = "http://www.w3.org/XML/1998/namespace";
/// The renderer reads these properties only from a `style` attribute.
const STYLE_ONLY: [&str; 4] = ["mix-blend-mode", "isolation", "font-kerning", "image-rendering"];
/// A value that contains one of these texts can differ for each `<use>` of its element.
const DEPENDS_ON_PARENT: [&str; 6] = ["var(", "light-dark(", "color-mix(", "(from ", "calc(", "em)"];
/// The attributes that hold lengths even where they are not CSS properties.
const LENGTHS: [&str; 10] = ["x", "y", "x1", "y1", "x2", "y2", "dx", "dy", "width", "height"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    Whole,
    /// Only the root element is written, which is enough to give the size.
    Root,
}

pub(super) fn as_plain_svg(document: &Document, extent: Extent, budget: &Budget) -> Result<String, PictureError> {
    let sheet = Sheet::of(document, budget);
    budget.spend_on(0, "its style sheet is too large")?;
    let source = document.input_text();
    let write = |copies_targets: bool| {
        let ids = document.descendants().rev().filter_map(|node| Some((node.attribute("id")?, node)));
        let mut writer = Writer {
            text: String::new(),
            cascade: Cascade::new(&sheet, budget),
            budget,
            extent,
            targets: ids.filter(|_| copies_targets).collect(),
            copy_numbers: HashMap::new(),
            copies: Vec::new(),
            undrawable_paints: HashMap::new(),
            has_undrawn: false,
        };
        writer.element(document.root_element(), &writer.cascade.initial(), Id::Own, 0)?;
        Ok::<_, PictureError>((writer.text, writer.has_undrawn))
    };
    let has_inherited_values = DEPENDS_ON_PARENT.iter().any(|name| source.contains(name));
    let (text, has_undrawn) = write(has_inherited_values)?;
    // Whether a value that cannot be drawn would show depends on what each `<use>` passes on.
    if has_undrawn && !has_inherited_values && document.descendants().any(|node| node.has_tag_name("use")) {
        drop(text);
        return Ok(write(true)?.0);
    }
    Ok(text)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Id {
    Own,
    /// The element starts the copy with this number.
    OfCopy(usize),
    /// The element is inside a copy.
    None,
}

struct Writer<'a> {
    text: String,
    cascade: Cascade<'a>,
    budget: &'a Budget<'a>,
    extent: Extent,
    /// The elements, by ID, that a `<use>` must copy, because they may take variables from it.
    targets: HashMap<&'a str, Node<'a, 'a>>,
    copy_numbers: HashMap<(NodeId, InheritedKey), usize>,
    copies: Vec<(Node<'a, 'a>, Inherited)>,
    /// The ID of the stand-in pattern for each paint that cannot be drawn.
    undrawable_paints: HashMap<String, usize>,
    /// Whether any element has had a value that cannot be drawn.
    has_undrawn: bool,
}

impl<'a> Writer<'a> {
    fn element(
        &mut self,
        element: Node<'a, 'a>,
        inherited: &Inherited,
        id: Id,
        depth: u32,
    ) -> Result<(), PictureError> {
        let tag = element.tag_name().name();
        if depth > DEFAULT_MAX_DEPTH {
            return Err(too_costly("its groups are nested too deeply"));
        }
        if !is_svg(element) || matches!(tag, "style" | "script" | "metadata") || is_needless(element) {
            return Ok(());
        }
        let start = self.text.len();
        let mut style = self.cascade.style(element, inherited);
        self.has_undrawn |= style.for_children.has_undrawn();
        let mut undrawable = undrawable(element);
        match style.refusal.take() {
            Some(Refusal::Always(what)) => return Err(PictureError::unsupported(crate::Format::Svg, what)),
            Some(Refusal::Shape(what)) => undrawable = Some(what),
            Some(Refusal::Text(what)) => _ = style.properties.insert("fill".into(), Value::Unresolved(what)),
            None => {}
        }
        let written_tag = match undrawable {
            Some(_) if tag.ends_with("gradient") => "pattern",
            Some(_) => "image",
            None => tag,
        };
        if let Some(radii) = morphology_radii(element) {
            self.morphology(element, radii, &style);
            return Ok(());
        }
        _ = write!(self.text, "<{written_tag}");
        self.properties(&style);
        match id {
            Id::Own => element.attribute("id").into_iter().for_each(|id| self.attribute("id", id)),
            Id::OfCopy(number) => self.attribute("id", &format!("piecewise-copy-{number}")),
            Id::None => {}
        }
        match undrawable {
            Some(what) if written_tag == "pattern" => self.finish_stand_in_pattern(&what),
            Some(what) => {
                self.budget.spend_on(3000, "it has too many shapes or style rules")?;
                _ = write!(self.text, " href=\"{UNDRAWABLE}{}\"/>", escaped(&what));
            }
            None => {
                self.other_attributes(element, &style);
                self.text.push('>');
                let work = 1500 + 5 * (self.text.len() - start) as u64;
                self.budget.spend_on(work, "it has too many shapes or style rules")?;
                if self.extent == Extent::Whole {
                    self.content(element, &style.for_children, if id == Id::Own { id } else { Id::None }, depth)?;
                }
                _ = write!(self.text, "</{tag}>");
            }
        }
        Ok(())
    }

    fn content(&mut self, parent: Node<'a, 'a>, inherited: &Inherited, id: Id, depth: u32) -> Result<(), PictureError> {
        for child in parent.children() {
            if child.is_element() {
                self.element(child, inherited, id, depth + 1)?;
            } else if let Some(text) = child.text().filter(|_| child.is_text()) {
                self.budget.spend_on(20 * text.len() as u64, "it has too much text")?;
                self.text.push_str(&escaped(text));
            }
        }
        if depth == 0 { self.definitions() } else { Ok(()) }
    }

    /// Writes an `<feMorphology>` as a step across and one down, to cost the sum of the radii and not their product.
    fn morphology(&mut self, element: Node, [across, down]: [f32; 2], style: &Style) {
        // The renderer would take a radius of zero for a mistake.
        let steps = [
            (format!("{across} 1e-6"), &["operator", "in"][..]),
            (format!("1e-6 {down}"), &["operator", "result", "x", "y", "width", "height"]),
        ];
        for (radius, kept) in steps {
            _ = write!(self.text, "<feMorphology radius=\"{radius}\"");
            self.properties(style);
            for (name, value) in kept.iter().filter_map(|&name| Some((name, element.attribute(name)?))) {
                self.attribute(name, value);
            }
            self.text.push_str("/>");
        }
    }

    /// Writes the copies, which may call for more of them, and the stand-in patterns.
    fn definitions(&mut self) -> Result<(), PictureError> {
        self.text.push_str("<defs>");
        let mut number = 0;
        while let Some((target, inherited)) = self.copies.get(number).cloned() {
            self.element(target, &inherited, Id::OfCopy(number), 1)?;
            number += 1;
        }
        for (what, number) in std::mem::take(&mut self.undrawable_paints) {
            _ = write!(self.text, "<pattern id=\"piecewise-paint-{number}\"");
            self.finish_stand_in_pattern(&what);
        }
        self.text.push_str("</defs>");
        Ok(())
    }

    fn finish_stand_in_pattern(&mut self, what: &str) {
        _ = write!(self.text, " width=\"1\" height=\"1\"><image href=\"{UNDRAWABLE}{}\"/></pattern>", escaped(what));
    }

    fn properties(&mut self, style: &Style) {
        let mut css = String::new();
        for (name, value) in &style.properties {
            match value {
                Value::Plain(text) if STYLE_ONLY.contains(&name.as_str()) => _ = write!(css, "{name}:{text};"),
                Value::Plain(text) => self.attribute(name, text),
                Value::Unresolved(what) => {
                    let next = self.undrawable_paints.len();
                    let number = *self.undrawable_paints.entry(what.clone()).or_insert(next);
                    self.attribute(name, &format!("url(#piecewise-paint-{number})"));
                }
            }
        }
        if !css.is_empty() {
            self.attribute("style", &css);
        }
    }

    fn other_attributes(&mut self, element: Node<'a, 'a>, style: &Style) {
        for attribute in element.attributes() {
            match (attribute.namespace(), attribute.name()) {
                (None, "id" | "class" | "style" | "href") => {}
                // Browsers ignore this attribute. draw.io relies on that to hide its note that text cannot be shown.
                (None, "requiredFeatures") if element.has_tag_name("g") && !element.has_children() => {}
                (None, name) if style.covers(name, element) => {}
                (None, name) if LENGTHS.contains(&name) && element.parent_element().is_some() => {
                    self.attribute(name, &style.length(name, attribute.value()));
                }
                (None, name) => self.attribute(name, attribute.value()),
                (Some(XML), "space") => self.attribute("xml:space", attribute.value()),
                _ => {}
            }
        }
        let Some(address) = address(element) else { return };
        match address.trim().strip_prefix('#').and_then(|id| self.targets.get(id)) {
            Some(target) if element.has_tag_name("use") && element.ancestors().any(|outer| outer == *target) => {}
            Some(&target) if element.has_tag_name("use") => {
                let number = *self.copy_numbers.entry((target.id(), style.for_children.key())).or_insert_with(|| {
                    self.copies.push((target, style.for_children.clone()));
                    self.copies.len() - 1
                });
                self.attribute("href", &format!("#piecewise-copy-{number}"));
            }
            _ => self.attribute("href", address),
        }
    }

    fn attribute(&mut self, name: &str, value: &str) {
        _ = write!(self.text, " {name}=\"{}\"", escaped(value));
    }
}

fn is_svg(node: Node) -> bool {
    node.is_element() && matches!(node.tag_name().namespace(), None | Some(SVG))
}

fn address<'a>(element: Node<'a, '_>) -> Option<&'a str> {
    let in_namespace =
        |namespace| element.attributes().find(|link| link.name() == "href" && link.namespace() == namespace);
    Some(in_namespace(None).or_else(|| in_namespace(Some(XLINK)))?.value())
}

fn morphology_radii(element: Node) -> Option<[f32; 2]> {
    let radii = element.attribute("radius").filter(|_| element.has_tag_name("feMorphology"))?;
    let mut radii = svgtypes::NumberListParser::from(radii).map_while(Result::ok).map(|radius| radius as f32);
    let across = radii.next()?;
    Some([across, radii.next().unwrap_or(across)]).filter(|radii| radii.iter().all(|&radius| radius > 0.0))
}

/// Names what the element is, if the renderer would leave it out.
fn undrawable(element: Node) -> Option<String> {
    match element.tag_name().name() {
        "foreignObject" => Some("HTML in a foreignObject with no fallback".into()),
        "flowRoot" => Some("Inkscape's flowed text (flowRoot)".into()),
        "meshgradient" => Some("a mesh gradient".into()),
        "use" => {
            let address = address(element)?.trim();
            (address.find('#')? > 0).then(|| format!("a shape in another file ({address:.60})"))
        }
        _ => None,
    }
}

/// Whether an element that cannot be drawn has a fallback, or has nothing to show.
fn is_needless(element: Node) -> bool {
    let shows = |node: Node| {
        let is_painted = |style: &str| ["background", "border"].iter().any(|name| style.contains(name));
        (node.is_text() && node.text().is_some_and(|text| !text.trim().is_empty()))
            || matches!(node.tag_name().name(), "img" | "svg" | "video" | "input" | "style")
            || (element.has_tag_name("foreignObject") && node.attribute("style").is_some_and(is_painted))
    };
    let has_fallback = || {
        element.parent().is_some_and(|parent| parent.has_tag_name("switch"))
            && element.next_siblings().skip(1).any(is_svg)
    };
    matches!(element.tag_name().name(), "foreignObject" | "flowRoot")
        && (has_fallback() || !element.descendants().any(shows))
}

fn escaped(text: &str) -> std::borrow::Cow<'_, str> {
    if text.contains(['&', '<', '>', '"']) {
        text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").into()
    } else {
        text.into()
    }
}
