//! Pieces among the controls: in a tray, on a card and on the first page. The table's own renderer draws them.

use std::collections::HashSet;

use egui::{Color32, Context, Id, Painter, Rect, TextureId};
use piecewise_core::jigsaw::{Jigsaw, Layout, PIECE_SIZE, Params, PieceId, Placement, Point, Tray};
use piecewise_picture::Pyramid;
use piecewise_play::View;
use piecewise_play::jigsaw::Scene;
use piecewise_play::units::{PhysicalSize, TableBox, Zoom};
use piecewise_ui::picture::WHOLE;

/// A square of this many piece sizes holds any piece, with its knobs and its shadow.
pub(crate) const PIECE_CELL: f32 = 1.95;

pub trait PieceImages {
    /// An image of a scene's floating pieces, or else of its resting ones, on a transparent background. The scene's
    /// zoom is in pixels of the image. It is drawn once for each `key`, and kept for as long as it is asked for.
    fn get(&self, key: Id, size: PhysicalSize, scene: &Scene, picture: &Pyramid) -> Option<TextureId>;
}

/// A source that gives no images, for a frontend that has no GPU.
pub struct NoImages;

impl PieceImages for NoImages {
    fn get(&self, _: Id, _: PhysicalSize, _: &Scene, _: &Pyramid) -> Option<TextureId> {
        None
    }
}

/// The size of `area` in physical pixels.
pub(crate) fn pixels_of(context: &Context, area: Rect) -> PhysicalSize {
    let size = (area.size() * context.pixels_per_point()).round().max(egui::Vec2::splat(1.0));
    PhysicalSize::new(size.x as u32, size.y as u32)
}

/// An image of the pieces that lie in the part `seen` of the table of `game`. `key` must identify both.
pub(crate) fn table_image(
    key: Id,
    game: &Jigsaw,
    picture: &Pyramid,
    seen: TableBox,
    size: PhysicalSize,
    images: &dyn PieceImages,
) -> Option<TextureId> {
    let view = View { centre: seen.center(), zoom: Zoom::new(f64::from(size.width) / seen.width()) };
    images.get(key.with(size.width), size, &Scene::still(game, view), picture)
}

/// A game in which these groups lie at home, and all other pieces are out of sight.
pub(crate) fn partly_laid(params: &Params, groups: Vec<Vec<PieceId>>) -> Option<Jigsaw> {
    let laid = HashSet::<PieceId>::from_iter(groups.iter().flatten().copied());
    let others = (0..params.piece_count()).map(PieceId).filter(|piece| !laid.contains(piece));
    let mut layout = Layout::default();
    layout.groups.extend(groups.into_iter().map(|pieces| Placement::loose(pieces, Point::ZERO)));
    layout.groups.extend(others.map(|piece| {
        let mut placement = Placement::loose(vec![piece], Point::ZERO);
        placement.tray = Tray::new(1);
        placement
    }));
    Jigsaw::with_layout(params, layout).ok()
}

/// One piece of a scene, in a square.
pub(crate) struct LoosePiece<'a> {
    pub(crate) scene: Scene<'a>,
    pub(crate) picture: &'a Pyramid,
    pub(crate) piece: PieceId,
    /// How far the piece is turned clockwise, beyond the turn that it has in the game.
    pub(crate) radians: f64,
}

impl LoosePiece<'_> {
    pub(crate) fn paint(&self, painter: &Painter, cell: Rect, opacity: f32, images: &dyn PieceImages) {
        let (game, size) = (self.scene.game, pixels_of(painter.ctx(), cell));
        let zoom = Zoom::new(f64::from(size.width) / f64::from(PIECE_CELL) / f64::from(PIECE_SIZE));
        let key =
            Id::unique((game.params(), self.piece, game.group_of(self.piece).map(|group| group.turn()), size.width));
        let scene = self.scene.around_piece(&self.piece, self.radians, zoom);
        if let Some(texture) = scene.and_then(|scene| images.get(key, size, &scene, self.picture)) {
            painter.image(texture, cell, WHOLE, Color32::WHITE.gamma_multiply(opacity));
        }
    }
}
