//! The picture on the jigsaw's card: a puzzle that is being put together from the right.

use egui::epaint::RectShape;
use egui::{Color32, Id, Painter, Rect, Vec2, vec2};
use piecewise_core::PictureId;
use piecewise_core::jigsaw::{Jigsaw, PIECE_SIZE, Params, PieceId};
use piecewise_picture::Pyramid;
use piecewise_play::View;
use piecewise_play::jigsaw::Scene;
use piecewise_play::units::{TableBox, Zoom, table_box};
use piecewise_ui::picture::WHOLE;
use piecewise_ui::theme::CARD_RADIUS;

use crate::images::{LoosePiece, PIECE_CELL, PieceImages, partly_laid, pixels_of, table_image};

/// The banner's width. All lengths here are in heights of the banner.
const WIDTH: f32 = 3.85;
const FRAME_LEFT: f32 = 1.73;
const FRAME_WIDTH: f32 = 2.15;
const COLUMNS: u32 = 12;
/// How many pieces are missing at the left of each row.
const MISSING: [u32; 8] = [2, 3, 2, 1, 3, 2, 1, 2];
/// The loose pieces: which, where, and turned by how many degrees.
const STRAYS: [(u32, Vec2, f64); 6] = [
    (25, vec2(1.84, 0.16), -16.0),
    (50, vec2(1.94, 0.6), 12.0),
    (61, vec2(1.69, 0.85), -28.0),
    (12, vec2(1.48, 0.21), 24.0),
    (53, vec2(1.61, 0.51), 38.0),
    (84, vec2(1.33, 0.74), 14.0),
];

#[derive(Default)]
pub(super) struct Banner(Option<Jigsaw>);

fn game_of(picture: &Pyramid) -> Option<Jigsaw> {
    let (width, height, count) = (picture.full().width(), picture.full().height(), COLUMNS * MISSING.len() as u32);
    let params = Params::new(PictureId::from_sha256([0; 32]), width, height, count).ok()?.with_seed(3);
    let is_laid =
        |id: &u32| id % COLUMNS >= MISSING[(id / COLUMNS) as usize] && STRAYS.iter().all(|stray| stray.0 != *id);
    partly_laid(&params, vec![(0..count).filter(is_laid).map(PieceId).collect()])
}

impl Banner {
    /// Paints the banner. Its bare left end goes under the card's words, and the rest keeps right if there is room.
    pub(super) fn paint(
        &mut self,
        painter: &Painter,
        card: Rect,
        picture: &Pyramid,
        opacity: f32,
        images: &dyn PieceImages,
    ) {
        self.0 = self.0.take().or_else(|| game_of(picture));
        let Some(game) = &self.0 else { return };
        let (unit, frame) = (card.height(), table_box(game.cut().frame()));
        let whole =
            Rect::from_min_size(card.min + vec2((card.width() - WIDTH * unit).max(0.0), 0.0), vec2(WIDTH, 1.0) * unit);
        let on_table = |length: f32| f64::from(length / FRAME_WIDTH) * frame.width();
        let corner = euclid::point2(-on_table(FRAME_LEFT), frame.center().y - on_table(0.5));
        let seen = TableBox::from_origin_and_size(corner, euclid::size2(on_table(WIDTH), on_table(1.0)));
        if let Some(texture) =
            table_image(Id::unique("banner"), game, picture, seen, pixels_of(painter.ctx(), whole), images)
        {
            let shown = whole.intersect(card);
            let part = WHOLE.with_max_x(shown.width() / whole.width());
            painter.add(
                RectShape::filled(shown, CARD_RADIUS, Color32::WHITE.gamma_multiply(opacity))
                    .with_texture(texture, part),
            );
        }
        let side = PIECE_CELL * unit * PIECE_SIZE as f32 / on_table(1.0) as f32;
        for (id, place, degrees) in STRAYS {
            let scene = Scene::still(game, View { centre: frame.center(), zoom: Zoom::new(1.0) });
            let cell = Rect::from_center_size(whole.min + place * unit, Vec2::splat(side));
            LoosePiece { scene, picture, piece: PieceId(id), radians: degrees.to_radians() }.paint(
                &painter.with_clip_rect(card),
                cell,
                opacity,
                images,
            );
        }
    }
}
