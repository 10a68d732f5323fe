//! A sliding puzzle's card, which shows its board.

use std::sync::LazyLock;

use egui::epaint::RectShape;
use egui::{Align2, Painter, Rect, vec2};
use piecewise_assets::theme::{Rgb, STANDARD};
use piecewise_core::GameId;
use piecewise_core::slide::{Board, Size, Slide};
use piecewise_picture::{Picture, Pyramid};
use piecewise_store::Loaded;
use piecewise_ui::picture::fit;
use piecewise_ui::theme::{Type, colour, scheme_of};

use crate::info::{CardPicture, card_data, read_card};

pub(super) fn of(loaded: &Loaded) -> Option<Vec<u8>> {
    card_data(loaded.game.get::<Slide>()?.0.game().board())
}

pub(super) fn sample(is_daily: bool) -> &'static [u8] {
    static CARDS: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| {
        ["1 2 3/4 0 6/7 5 8".parse().ok(), Some(Board::solved(Size::CLASSIC))]
            .map(|board| board.as_ref().and_then(card_data).unwrap_or_default())
    });
    &CARDS[usize::from(is_daily)]
}

/// Paints a board of numbers in its tray, as large as fits in `room`.
pub(super) fn paint(painter: &Painter, room: Rect, data: &[u8]) -> Option<()> {
    let board: Board = read_card(data)?;
    let (shape, rim) = (vec2(board.size().width() as f32, board.size().height() as f32), 0.04 * room.size().min_elem());
    let cells = Rect::from_center_size(room.center(), fit(shape, room.shrink(rim).size()));
    let tiles = scheme_of(painter.ctx()).tiles;
    let side = cells.width() / shape.x;
    painter.rect_filled(cells.expand(rim), 2.0 * rim, colour(tiles.tray));
    painter.rect_filled(cells.expand(0.02 * side), 0.14 * side, colour(tiles.well));
    let font = egui::FontId { size: (0.46 * side).round(), ..Type::Strong.font() };
    for (cell, &tile) in board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0) {
        let (column, row) = board.size().place_of(cell);
        let face = Rect::from_min_size(cells.min + vec2(column as f32, row as f32) * side, vec2(side, side))
            .shrink((0.03 * side).max(0.5));
        // Rounded to pixels, the joints of a large board would come and go.
        painter.add(RectShape::filled(face, 0.12 * side, colour(tiles.face)).with_round_to_pixels(false));
        if font.size >= 7.0 {
            painter.text(face.center(), Align2::CENTER_CENTER, tile, font.clone(), colour(tiles.ink));
        }
    }
    Some(())
}

/// The thumbnail with its tiles as they lie on the board, or `None` if the board is solved.
pub(super) fn picture(_: &GameId, data: &[u8], thumbnail: &Pyramid, _: Rgb) -> Option<CardPicture> {
    read_card(data).filter(|board: &Board| !board.is_solved()).map(|board| shuffled(&board, thumbnail.full()).into())
}

fn shuffled(board: &Board, picture: &Picture) -> Picture {
    let (size, width, height) = (board.size(), picture.width() as usize, picture.height() as usize);
    Picture::from_fn(picture.width(), picture.height(), |x, y| {
        let (across, down) = (x as usize * size.width(), y as usize * size.height());
        let is_joint =
            across % width < 2 * size.width() && across >= width || down % height < 2 * size.height() && down >= height;
        match board.tiles()[down / height * size.width() + across / width] {
            tile if tile == 0 || is_joint => STANDARD.tiles.well,
            tile => {
                let (column, row) = size.place_of(usize::from(tile) - 1);
                picture.pixel(
                    ((column * width + across % width) / size.width()) as u32,
                    ((row * height + down % height) / size.height()) as u32,
                )
            }
        }
    })
}
