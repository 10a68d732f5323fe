//! Small pictures of boards, drawn without the table's renderer.

use egui::epaint::RectShape;
use egui::{Align2, Painter, Rect, vec2};
use piecewise_assets::theme::STANDARD;
use piecewise_core::slide::Board;
use piecewise_picture::Picture;

use crate::ui::picture::fit;
use crate::ui::theme::{Type, colour, scheme_of};

/// A board of numbers in its tray, as large as fits in `room`.
pub(crate) fn paint(painter: &Painter, room: Rect, board: &Board) {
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
}

/// `picture` with its tiles as they lie on `board`.
pub(crate) fn shuffled(board: &Board, picture: &Picture) -> Picture {
    if board.is_solved() {
        return picture.clone();
    }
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
