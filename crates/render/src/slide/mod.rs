//! Draws a sliding puzzle: the tray, its tiles and their marks.

mod print;
mod tiles;

use piecewise_picture::Pyramid;
use piecewise_play::slide::Scene;
pub use print::{shape_of, tiles_look_alike};

use self::tiles::{Measures, Painter};
use crate::{Backdrop, BoardRenderer, Target};

impl BoardRenderer {
    /// Returns whether the same scene, drawn again, would be sharper.
    pub fn draw_slide(&mut self, scene: &Scene, picture: Option<&Pyramid>, backdrop: Backdrop, target: Target) -> bool {
        let (measures, has_picture) = (Measures::of(scene, target.scale), picture.is_some());
        let (heights, print) =
            (measures.glyph_heights(scene, has_picture), picture.map(|picture| (picture, measures.cells.width())));
        let colours = self.scheme.tiles;
        self.draw(heights, print, backdrop, target, |digits, marks| {
            Painter { scene, measures, colours, has_picture, digits, marks }.paint()
        })
    }
}
