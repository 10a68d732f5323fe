//! Draws a sliding puzzle: the tray, its tiles and their marks.

mod tiles;

use piecewise_picture::Pyramid;
use piecewise_play::slide::Scene;

use self::tiles::{Measures, Painter};
use crate::{Backdrop, BoardRenderer, Draw, Renderer, Target};

impl Draw for (Scene<'_>, Option<&Pyramid>) {
    fn draw(&self, renderer: &mut Renderer, target: Target) -> bool {
        let backdrop = renderer.backdrop;
        renderer.board().draw_slide(&self.0, self.1, backdrop, target)
    }
}

impl BoardRenderer {
    /// Draws a sliding puzzle, and returns whether drawing it again would make it sharper.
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
