//! Small pictures of jigsaws, drawn without a GPU: the icon, the banner, and a saved game's progress.

use piecewise_assets::theme::{FELTS, Rgb, STANDARD};
use piecewise_core::jigsaw::{Cut, Jigsaw, PIECE_SIZE, Params, Piece, PieceId, SideShape, Turn};
use piecewise_core::{Game, PictureId, Status};
use piecewise_picture::{Picture, Pyramid};
use tiny_skia::{
    Color, FillRule, FilterQuality, LineJoin, Paint, Path, PathBuilder, Pattern, Pixmap, PixmapRef, Shader, SpreadMode,
    Stroke, Transform,
};

/// Below this many pixels a piece is sketched as a block, without its outline.
const SMALLEST_OUTLINED: f32 = 7.0;
/// The banner's loose pieces: which, where, and how far turned.
const BANNER_STRAYS: [(u32, f32, f32, f32); 6] = [
    (25, 955.0, 85.0, -16.0),
    (50, 1010.0, 310.0, 12.0),
    (61, 880.0, 440.0, -28.0),
    (12, 770.0, 110.0, 24.0),
    (53, 835.0, 265.0, 38.0),
    (84, 690.0, 385.0, 14.0),
];

fn flat([red, green, blue]: Rgb, alpha: u8) -> Paint<'static> {
    Paint { shader: Shader::SolidColor(Color::from_rgba8(red, green, blue, alpha)), ..Paint::default() }
}

/// `picture`, stretched over the frame of `cut`.
fn printed<'a>(picture: &'a Picture, cut: &Cut) -> Option<Paint<'a>> {
    let pixels = PixmapRef::from_bytes(picture.rgba(), picture.width(), picture.height())?;
    let frame = cut.frame().size();
    let stretch =
        Transform::from_scale(frame.x as f32 / picture.width() as f32, frame.y as f32 / picture.height() as f32);
    Some(Paint {
        shader: Pattern::new(pixels, SpreadMode::Pad, FilterQuality::Bilinear, 1.0, stretch),
        ..Paint::default()
    })
}

fn outlines<'a>(pieces: impl IntoIterator<Item = Piece<'a>>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for piece in pieces {
        for (index, curve) in piece.outline().enumerate() {
            let [start, first, second, end] = curve.0.map(|point| (point.x as f32, point.y as f32));
            if index == 0 {
                path.move_to(start.0, start.1);
            }
            path.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
        }
        path.close();
    }
    path.finish()
}

fn line(width: f32) -> Stroke {
    Stroke { width, line_join: LineJoin::Round, ..Stroke::default() }
}

fn finished(pixmap: Pixmap) -> Option<Picture> {
    Picture::from_rgba(pixmap.width(), pixmap.height(), pixmap.take())
}

/// A cut for show, the same every time.
fn sample_cut(width: u32, height: u32, pieces: u32) -> Option<Cut> {
    Some(Cut::new(&Params::new(PictureId::from_sha256([0; 32]), width, height, pieces).ok()?.with_seed(3)))
}

/// The app's icon, as straight-alpha RGBA: one piece on a round table.
pub(crate) fn icon(size: u32) -> Vec<u8> {
    let draw = || {
        let (mut pixmap, cut, side) = (Pixmap::new(size, size)?, sample_cut(1, 1, 36)?, size as f32);
        let has_opposite_knobs =
            |piece: &Piece| piece.sides().map(|side| side.shape()).eq([SideShape::Knob, SideShape::Socket].repeat(2));
        let piece = cut.pieces().find(has_opposite_knobs)?;
        let disc = PathBuilder::from_circle(side / 2.0, side / 2.0, side / 2.0)?;
        pixmap.fill_path(&disc, &flat(FELTS[0].colour, 255), FillRule::Winding, Transform::identity(), None);
        let (centre, scale) = (piece.bounds().centre(), 0.46 * side / PIECE_SIZE as f32);
        let place =
            Transform::from_translate(-centre.x as f32, -centre.y as f32).post_scale(scale, scale).post_rotate(-24.0);
        for (paint, drop) in [(flat([0; 3], 80), 0.035), (flat(STANDARD.dark.accent, 255), 0.0)] {
            let place = place.post_translate(side / 2.0, side * (0.49 + drop));
            pixmap.fill_path(&outlines([piece])?, &paint, FillRule::Winding, place, None);
        }
        Some(pixmap.take_demultiplied())
    };
    draw().unwrap_or_default()
}

/// A jigsaw of `picture` that is being put together from the right, on a table that is bare at the left.
pub(crate) fn banner(picture: &Picture) -> Picture {
    const SIZE: (u32, u32) = (2000, 520);
    const COLUMNS: u32 = 12;
    let is_missing = |PieceId(id)| id % COLUMNS < [2, 3, 2, 1, 3, 2, 1, 2][(id / COLUMNS % 8) as usize] || id == 53;
    let draw = || {
        let (mut pixmap, cut) = (Pixmap::new(SIZE.0, SIZE.1)?, sample_cut(picture.width(), picture.height(), 96)?);
        let [red, green, blue] = FELTS[0].colour;
        pixmap.fill(Color::from_rgba8(red, green, blue, 255));
        let (print, frame) = (printed(picture, &cut)?, cut.frame().size());
        let scale = 0.56 * SIZE.0 as f32 / frame.x as f32;
        let laid = Transform::from_scale(scale, scale)
            .post_translate(0.45 * SIZE.0 as f32, (SIZE.1 as f32 - scale * frame.y as f32) / 2.0);
        lay(&mut pixmap, &outlines(cut.pieces().filter(|piece| !is_missing(piece.id())))?, &print, laid, 1.0);
        for (id, x, y, degrees) in BANNER_STRAYS {
            let piece = cut.piece(PieceId(id))?;
            let centred = Transform::from_translate(-piece.centre().x as f32, -piece.centre().y as f32);
            lay(
                &mut pixmap,
                &outlines([piece])?,
                &print,
                centred.post_scale(scale, scale).post_rotate(degrees).post_translate(x, y),
                1.0,
            );
        }
        finished(pixmap)
    };
    draw().unwrap_or_else(|| picture.clone())
}

/// One piece, in the middle of a square of `side` pixels, as premultiplied RGBA.
pub(crate) fn piece(cut: &Cut, id: PieceId, turn: Turn, picture: &Pyramid, side: u32) -> Vec<u8> {
    let draw = || {
        let (mut pixmap, piece, scale) =
            (Pixmap::new(side, side)?, cut.piece(id)?, side as f32 / (1.95 * PIECE_SIZE as f32));
        let level = picture
            .levels()
            .iter()
            .rfind(|level| level.width() as f32 >= scale * cut.frame().size().x as f32)
            .unwrap_or(picture.full());
        let centred = Transform::from_translate(-piece.bounds().centre().x as f32, -piece.bounds().centre().y as f32);
        let place = centred
            .post_scale(scale, scale)
            .post_rotate(30.0 * f32::from(turn.twelfths()))
            .post_translate(side as f32 / 2.0, side as f32 / 2.0);
        lay(&mut pixmap, &outlines([piece])?, &printed(level, cut)?, place, side as f32 / 200.0);
        Some(pixmap.take())
    };
    draw().unwrap_or_else(|| vec![0; (4 * side * side) as usize])
}

/// Draws pieces as cardboard: a soft shadow, the print, and a lit and a shaded edge. `depth` is 1 on the banner.
fn lay(pixmap: &mut Pixmap, pieces: &Path, print: &Paint, place: Transform, depth: f32) {
    let unit = PIECE_SIZE as f32 / 100.0;
    for spread in [3.0, 7.0, 11.0, 15.0] {
        pixmap.stroke_path(
            pieces,
            &flat([0; 3], 22),
            &line(spread * unit),
            place.post_translate(1.5 * depth, 3.5 * depth),
            None,
        );
    }
    pixmap.fill_path(pieces, print, FillRule::Winding, place, None);
    pixmap.stroke_path(
        pieces,
        &flat([255; 3], 60),
        &line(1.2 * unit),
        place.post_translate(0.9 * depth, 0.9 * depth),
        None,
    );
    pixmap.stroke_path(pieces, &flat([0; 3], 110), &line(1.3 * unit), place, None);
}

/// `picture` in full colour where pieces have been joined or placed, and dim where they have not.
pub(crate) fn progress(game: &Jigsaw, picture: &Picture) -> Picture {
    let draw = || {
        let (cut, mut pixmap) = (game.cut(), Pixmap::new(picture.width(), picture.height())?);
        pixmap.data_mut().copy_from_slice(picture.rgba());
        let frame = cut.frame().size();
        let place =
            Transform::from_scale(picture.width() as f32 / frame.x as f32, picture.height() as f32 / frame.y as f32);
        let whole = tiny_skia::Rect::from_xywh(0.0, 0.0, frame.x as f32, frame.y as f32)?;
        pixmap.fill_rect(whole, &flat(STANDARD.dark.page, 150), place, None);

        let done = game.groups().filter(|group| group.is_locked() || group.pieces().len() > 1);
        let done = done.flat_map(|group| group.pieces()).filter_map(|&id: &PieceId| cut.piece(id));
        let print = printed(picture, cut)?;
        if place.sx * (PIECE_SIZE as f32) < SMALLEST_OUTLINED {
            let print = Paint { anti_alias: false, ..print };
            for bounds in done.map(Piece::bounds) {
                let [left, top, right, bottom] =
                    [bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y].map(|edge| edge as f32);
                pixmap.fill_rect(tiny_skia::Rect::from_ltrb(left, top, right, bottom)?, &print, place, None);
            }
        } else if let Some(done) = outlines(done) {
            pixmap.fill_path(&done, &print, FillRule::Winding, place, None);
            pixmap.stroke_path(&done, &flat([0; 3], 90), &line(1.1 / place.sx), place, None);
        }
        finished(pixmap)
    };
    (game.status() == Status::Playing).then(draw).flatten().unwrap_or_else(|| picture.clone())
}

#[cfg(test)]
mod tests {
    use piecewise_core::jigsaw::{Move, Point};

    use super::*;

    #[test]
    fn the_icon_is_a_piece_on_a_disc() {
        let icon = icon(64);
        assert_eq!(icon[..4], [0; 4]);
        assert_eq!(icon[(32 * 64 + 32) * 4..][..3], STANDARD.dark.accent);
    }

    #[test]
    fn progress_lights_only_the_pieces_that_are_placed() {
        for pieces in [24, 20_000] {
            let params = Params::new(PictureId::from_sha256([1; 32]), 300, 200, pieces).unwrap();
            let mut game = Jigsaw::generate(&params);
            game.apply(&Move::drop(PieceId(0), Point::ZERO, Vec::new(), true)).unwrap();
            let sketch = progress(&game, &Picture::from_fn(300, 200, |_, _| [250; 3]));
            let inside = if pieces == 24 { 12 } else { 0 };
            assert_eq!(sketch.pixel(inside, inside), [250; 3]);
            assert!(sketch.pixel(200, 100)[0] < 150);
        }
    }
}
