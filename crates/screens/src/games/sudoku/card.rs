//! A sudoku's card, which shows its clues and the player's digits.

use std::sync::LazyLock;

use egui::{Align2, FontId, Painter, Rect, Vec2, vec2};
use piecewise_core::sudoku::{Grid, Sudoku};
use piecewise_store::Loaded;
use piecewise_ui::theme::{Type, colour, scheme_of};

use crate::info::{card_data, read_card};

pub(super) fn of(loaded: &Loaded) -> Option<Vec<u8>> {
    let game = loaded.game.get::<Sudoku>()?.0.game();
    card_data(&[*game.clues(), game.grid()])
}

pub(super) fn sample(_: bool) -> &'static [u8] {
    static CARD: LazyLock<Option<Vec<u8>>> = LazyLock::new(|| card_data(&[Grid::generate(3); 2]));
    CARD.as_deref().unwrap_or_default()
}

pub(super) fn paint(painter: &Painter, room: Rect, data: &[u8]) -> Option<()> {
    let [clues, grid]: [Grid; 2] = read_card(data)?;
    let colours = scheme_of(painter.ctx()).sudoku;
    let side = ((room.size().min_elem() - 2.0) / 9.0).floor();
    let sheet = Rect::from_min_size((room.center() - Vec2::splat(4.5 * side)).round(), Vec2::splat(9.0 * side));
    painter.rect_filled(sheet.expand(2.0), 4, colour(colours.frame));
    painter.rect_filled(sheet, 2, colour(colours.paper));
    for line in [1, 2, 4, 5, 7, 8, 3, 6] {
        let (at, ink) = (line as f32 * side, colour(if line % 3 == 0 { colours.frame } else { colours.line }));
        painter.hline(sheet.x_range(), sheet.top() + at, (1.0, ink));
        painter.vline(sheet.left() + at, sheet.y_range(), (1.0, ink));
    }
    let font = FontId { size: (0.75 * side).round().max(1.0), ..Type::Strong.font() };
    for (cell, digit) in grid.filled() {
        let centre = sheet.min + vec2(f32::from(cell.column()) + 0.5, f32::from(cell.row()) + 0.5) * side;
        let ink = if clues.get(cell).is_some() { colours.clue } else { colours.pen };
        painter.text(centre, Align2::CENTER_CENTER, digit, font.clone(), colour(ink));
    }
    Some(())
}
