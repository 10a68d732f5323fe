//! Turns lengths that depend on a font or on the drawing's size into pixels.

use std::borrow::Cow;

use resvg::usvg::roxmltree::Node;
use svgtypes::ViewBox;

use super::calc;

/// The size of text in pixels, where a drawing gives none.
pub(in super::super) const DEFAULT_FONT_SIZE: f32 = 16.0;

/// What an element's relative units stand for, in pixels. A size that only layout can tell is `None`.
#[derive(Clone, Copy)]
pub(super) struct Units {
    viewport: [f32; 2],
    view_box: Option<[f32; 2]>,
    font: Option<f32>,
    root_font: Option<f32>,
}

impl Units {
    /// The units in force around the root element.
    pub fn of(root: Node) -> Self {
        let view_box = root.attribute("viewBox").and_then(|text| text.parse::<ViewBox>().ok());
        let view_box = view_box.map(|view_box| [view_box.w as f32, view_box.h as f32]);
        let own_size = ["width", "height"].map(|name| root.attribute(name).and_then(calc::plain_number));
        let [width, height] = view_box.unwrap_or([300.0, 150.0]);
        Self {
            viewport: [own_size[0].unwrap_or(width), own_size[1].unwrap_or(height)],
            view_box: view_box.or(own_size[0].zip(own_size[1]).map(Into::into)),
            font: Some(DEFAULT_FONT_SIZE),
            root_font: Some(DEFAULT_FONT_SIZE),
        }
    }

    pub fn viewport(&self) -> [f32; 2] {
        self.viewport
    }

    /// The units of a child element, given its `font-size` if it has one.
    pub fn inside(mut self, element: Node, font_size: Option<&str>) -> Self {
        if let Some(size) = font_size.filter(|&size| size != "inherit") {
            self.font = calc::plain_number(&self.to_pixels("font-size", &format!("calc({size})")));
        }
        if element.parent_element().is_none() {
            self.root_font = self.font;
        } else if matches!(element.tag_name().name(), "svg" | "symbol") {
            self.view_box = None;
        }
        self
    }

    /// A key that differs between two elements of a drawing if their units do.
    pub fn key(&self) -> (Option<u32>, bool) {
        (self.font.map(f32::to_bits), self.view_box.is_some())
    }

    /// Rewrites in pixels those lengths in a property's value that the renderer cannot work out.
    pub fn to_pixels<'t>(self, property: &str, text: &'t str) -> Cow<'t, str> {
        let pixels = |part: &str| {
            let word = part.trim_end_matches(is_between_words);
            let (number, unit) = dimension(word)?;
            let size = self.size_of(&unit.to_ascii_lowercase(), property, text.contains('('))?;
            Some(format!("{}px{}", number * size, &part[word.len()..]))
        };
        let parts = || text.split_inclusive(is_between_words);
        if parts().all(|part| pixels(part).is_none()) {
            return text.into();
        }
        parts().map(|part| pixels(part).unwrap_or_else(|| part.to_owned())).collect()
    }

    /// The size in pixels of a unit that needs converting. `em` and `%` need it only in a function or a transform.
    fn size_of(&self, unit: &str, property: &str, is_in_function: bool) -> Option<f32> {
        let [width, height] = self.viewport.map(|side| side / 100.0);
        match unit.strip_prefix(['d', 'l', 's']).filter(|rest| rest.starts_with('v')).unwrap_or(unit) {
            "em" if is_in_function || property == "translate" => self.font,
            "%" if is_in_function => Some(self.whole(property)? / 100.0),
            "rem" => self.root_font,
            "q" => Some(96.0 / 101.6),
            "vw" | "vi" => Some(width),
            "vh" | "vb" => Some(height),
            "vmin" => Some(width.min(height)),
            "vmax" => Some(width.max(height)),
            _ => None,
        }
    }

    /// The length in pixels that 100% stands for in a property.
    fn whole(&self, property: &str) -> Option<f32> {
        match (property, self.view_box) {
            ("font-size", _) => self.font,
            ("x" | "cx" | "rx" | "width", Some([width, _])) => Some(width),
            ("y" | "cy" | "ry" | "height", Some([_, height])) => Some(height),
            ("r" | "stroke-width" | "stroke-dasharray" | "stroke-dashoffset", Some([width, height])) => {
                Some(width.hypot(height) / std::f32::consts::SQRT_2)
            }
            _ => None,
        }
    }
}

/// The units of the numbers in a value.
pub(super) fn units_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_between_words).filter_map(dimension).map(|(_, unit)| unit)
}

fn is_between_words(letter: char) -> bool {
    letter.is_ascii_whitespace() || matches!(letter, '(' | ')' | ',' | '*' | '/')
}

/// The number and the unit of a word such as `1.5rem`.
fn dimension(word: &str) -> Option<(f32, &str)> {
    let digits = word.trim_end_matches(|letter: char| letter.is_ascii_alphabetic() || letter == '%');
    let unit = Some(&word[digits.len()..]).filter(|unit| !unit.is_empty())?;
    Some((digits.parse().ok()?, unit))
}
