//! The frame and the figures in it, around which a style lays its pieces.

use super::frame::{Frame, Outline};
use super::mask::Mask;
use super::shape::Shape;
use super::Random;
use crate::{CutterError, Progress, Recipe};

/// Its scale gives each ordinary piece an area of 1.
pub struct Layout {
    pub frame: Frame,
    /// The figures and letters, in their places.
    pub figures: Vec<Shape>,
    /// The wanted number of pieces, figures included.
    pub count: usize,
}

impl Layout {
    pub fn new(recipe: &Recipe, outline: &Outline, _random: &mut Random, _progress: Progress) -> Result<Self, CutterError> {
        Ok(Self { frame: outline.with_area(recipe.pieces.into())?, figures: Vec::new(), count: recipe.pieces as usize })
    }

    /// The wanted number of pieces that are neither figures nor the holes in them.
    pub fn tile_count(&self) -> usize {
        self.count.saturating_sub(self.figures.iter().map(|figure| figure.0.len()).sum())
    }

    /// The part of the frame that lies outside the figures.
    pub fn free_part(&self) -> Mask {
        Mask::new(self.frame.size, self.frame.shape.0.iter().chain(self.figures.iter().map(|figure| &figure.0[0])))
    }
}
