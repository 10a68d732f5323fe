//! Follows each value that cannot be drawn down to the shapes and text that it would change. Only those are refused.

use std::collections::BTreeMap;
use std::rc::Rc;

use resvg::usvg::roxmltree::Node;

use super::value::{Properties, Value, is_hidden, is_transparent, plain};

/// What a property changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// The property changes the outline of the element and of all that it holds.
    Outline,
    /// The property changes the look of the element and of all that it holds.
    Look,
    /// The property changes fills. Like `Stroke` and `Text` it is inherited, so a child's own value replaces it.
    Fill,
    Stroke,
    Text,
    Background,
    /// The property changes only the elements with one of these tags, in a gradient or a filter.
    Tags(&'static [&'static str]),
}

impl Reach {
    /// What `property` changes. `None` for `fill` and `stroke`, which the renderer follows itself, and for a property
    /// that is only a keyword, a name or a link.
    pub fn of(property: &str) -> Option<Self> {
        Some(match property {
            "transform" | "transform-origin" | "translate" | "rotate" | "scale" | "offset-path" => Self::Outline,
            "clip-path" | "d" | "x" | "y" | "width" | "height" | "cx" | "cy" | "r" | "rx" | "ry" => Self::Outline,
            "opacity" | "filter" | "mask" => Self::Look,
            "fill-opacity" => Self::Fill,
            "stroke-width" | "stroke-opacity" | "stroke-miterlimit" => Self::Stroke,
            "stroke-dasharray" | "stroke-dashoffset" => Self::Stroke,
            "font-size" | "font-weight" | "letter-spacing" | "word-spacing" | "baseline-shift" => Self::Text,
            "text-shadow" | "text-transform" => Self::Text,
            "background-color" | "background-image" => Self::Background,
            "stop-color" | "stop-opacity" => Self::Tags(&["stop"]),
            "flood-color" | "flood-opacity" => Self::Tags(&["feFlood", "feDropShadow"]),
            "lighting-color" => Self::Tags(&["feDiffuseLighting", "feSpecularLighting"]),
            _ => return None,
        })
    }

    fn is_inherited(property: &str) -> bool {
        matches!(Self::of(property), Some(Self::Fill | Self::Stroke | Self::Text))
    }
}

/// How the renderer can be made to report an element that cannot be drawn. Each holds what to tell the user.
pub(in super::super) enum Refusal {
    /// The element is a shape or a picture, and a stand-in can take its place.
    Shape(String),
    /// The element is text, and can be painted with a stand-in.
    Text(String),
    /// The renderer would not look at a stand-in for this element, so the drawing is refused outright.
    Always(String),
}

/// The undrawable values that are in force on an element, and the state that decides whether they would show.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Undrawn {
    /// What to tell the user, by property.
    causes: Rc<BTreeMap<String, String>>,
    is_hidden: bool,
    is_transparent: bool,
    is_unfilled: bool,
    is_stroked: bool,
    has_markers: bool,
    is_in_clip: bool,
}

impl Undrawn {
    pub fn is_empty(&self) -> bool {
        self.causes.is_empty()
    }

    /// The state of a child element. Undrawable values other than paints are taken out of its `properties`.
    pub fn inside(&self, element: Node, properties: &mut Properties) -> Self {
        let mut inner = self.clone();
        let tag = element.tag_name().name();
        let is_definition = matches!(tag, "defs" | "clipPath" | "mask" | "pattern" | "marker");
        if !inner.is_empty() {
            let is_replaced = |name: &str| plain(properties, name).is_some_and(|value| value != "inherit");
            Rc::make_mut(&mut inner.causes).retain(|name, _| match Reach::of(name) {
                Some(Reach::Outline | Reach::Look) => !is_definition,
                _ => Reach::is_inherited(name) && !is_replaced(name),
            });
        }
        let is_none = |name| {
            let value = properties.get(name).filter(|_| plain(properties, name) != Some("inherit"));
            value.map(|_| plain(properties, name) == Some("none"))
        };
        inner.is_hidden = is_hidden(properties).unwrap_or(self.is_hidden);
        inner.is_transparent = !is_definition && (self.is_transparent || is_transparent(properties));
        inner.is_unfilled = is_none("fill").unwrap_or(self.is_unfilled);
        inner.is_stroked = is_none("stroke").map_or(self.is_stroked, |is_none| !is_none);
        inner.has_markers |= ["marker-start", "marker-mid", "marker-end"].map(is_none).contains(&Some(false));
        inner.is_in_clip |= tag == "clipPath";
        properties.retain(|name, value| match value {
            Value::Unresolved(what) if Reach::of(name).is_some() => {
                if Reach::is_inherited(name) || !is_definition || tag == "clipPath" {
                    Rc::make_mut(&mut inner.causes).insert(name.clone(), std::mem::take(what));
                }
                false
            }
            _ => true,
        });
        inner
    }

    /// The reason to refuse the element, if an undrawable value changes what the element itself draws.
    pub fn refusal(&self, element: Node) -> Option<Refusal> {
        if self.is_empty() {
            return None;
        }
        let tag = element.tag_name().name();
        let has_words = |node: Node| node.is_text() && node.text().is_some_and(|text| !text.trim().is_empty());
        let is_text = matches!(tag, "text" | "tspan" | "textPath" | "a") && element.children().any(has_words);
        let is_shape = matches!(tag, "path" | "rect" | "circle" | "ellipse" | "line" | "polyline" | "polygon");
        let is_painted = !self.is_unfilled || self.is_stroked || self.has_markers || self.is_in_clip;
        let is_drawn = (is_text || is_shape) && is_painted || tag == "image";
        let shows = is_drawn && !self.is_hidden && (self.is_in_clip || !self.is_transparent);
        self.causes.iter().find_map(|(name, what)| {
            let refusal = match Reach::of(name)? {
                Reach::Background if element.parent_element().is_none() => Refusal::Always,
                Reach::Tags(tags) if tags.contains(&tag) => Refusal::Always,
                Reach::Background | Reach::Tags(_) => return None,
                Reach::Text if !is_text => return None,
                Reach::Outline | Reach::Text if shows && self.is_in_clip => Refusal::Always,
                _ if !shows || self.is_in_clip => return None,
                Reach::Fill if self.is_unfilled || tag == "image" => return None,
                Reach::Stroke if !self.is_stroked || tag == "image" => return None,
                _ if is_text => Refusal::Text,
                _ => Refusal::Shape,
            };
            Some(refusal(what.clone()))
        })
    }
}
