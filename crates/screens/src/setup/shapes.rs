//! The shapes that a crop can be given, and keeps while it is dragged.

use egui::{Ui, Vec2, vec2};
use piecewise_core::Framing;
use piecewise_store::Source;
use piecewise_ui::{Words, controls, picture};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Shape {
    #[default]
    Free,
    /// The shape of the whole picture.
    Original,
    /// The longer side, and the shorter.
    Ratio(u8, u8),
}

const SHAPES: [Shape; 6] =
    [Shape::Free, Shape::Original, Shape::Ratio(1, 1), Shape::Ratio(4, 3), Shape::Ratio(3, 2), Shape::Ratio(16, 9)];

#[derive(Default)]
pub(super) struct Shapes {
    shape: Shape,
    /// Whether the crop is taller than wide. A square one remembers how it was.
    is_upright: bool,
}

impl Shapes {
    pub(super) fn keeps_shape(&self) -> bool {
        self.shape != Shape::Free
    }

    pub(super) fn show(&mut self, ui: &mut Ui, source: &Source, framing: &mut Framing) {
        let (words, whole) = (Words::of(ui), picture::size_of(&source.picture));
        let whole = if framing.turns().is_multiple_of(2) { whole } else { whole.yx() };
        let [.., width, height] = source.framed_pixels(*framing).map(|pixels| pixels as f32);
        if self.shape != Shape::Ratio(1, 1) && width != height {
            self.is_upright = height > width;
        }
        let was_upright = self.is_upright;
        let label = |shape| match shape {
            Shape::Free => t!(words, "crop-free"),
            Shape::Original => t!(words, "crop-original"),
            Shape::Ratio(long, short) if was_upright => format!("{short}:{long}"),
            Shape::Ratio(long, short) => format!("{long}:{short}"),
        };
        let chosen = controls::choices(ui, self.shape, 3, &SHAPES.map(|shape| (shape, label(shape))));
        controls::switch(ui, &mut self.is_upright, t!(words, "crop-upright"));
        self.shape = chosen.unwrap_or(self.shape);
        let either_way = match self.shape {
            _ if chosen.is_none() && self.is_upright == was_upright => return,
            Shape::Free if chosen.is_some() => return,
            Shape::Free => vec2(width, height),
            Shape::Original => whole,
            Shape::Ratio(long, short) => vec2(long.into(), short.into()),
        };
        let lying = vec2(either_way.max_elem(), either_way.min_elem());
        *framing = largest(*framing, if self.is_upright { lying.yx() } else { lying } / whole);
    }
}

/// The largest crop whose sides, as shares of the picture's, are in this proportion. It stays near `framing`'s middle.
fn largest(framing: Framing, shape: Vec2) -> Framing {
    let (mut crop, whole) = (framing.crop().map(i32::from), i32::from(Framing::WHOLE));
    for axis in 0..2 {
        let length = ((shape[axis] / shape.max_elem() * whole as f32).round() as i32).clamp(1, whole);
        crop[axis] = ((crop[axis] + crop[axis + 2] - length) / 2).clamp(0, whole - length);
        crop[axis + 2] = crop[axis] + length;
    }
    Framing::new(framing.turns(), crop.map(|edge| edge as u16)).unwrap_or(framing)
}
