//! Small pictures of grids, drawn without the table's renderer.

use egui::{Align2, FontId, Painter, Rect, Vec2, vec2};
use piecewise_core::sudoku::Grid;

use crate::ui::theme::{Type, colour, scheme_of};

/// As large as fits in `room`. `grid` holds the `clues` and the player's digits.
pub(crate) fn paint(painter: &Painter, room: Rect, clues: &Grid, grid: &Grid) {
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
}
