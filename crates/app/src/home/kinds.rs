//! The large cards at the top of the first page, one for each kind of game.

use std::sync::LazyLock;

use egui::{Color32, CursorIcon, Id, Rect, Role, Sense, StrokeKind, Ui, UiBuilder, WidgetInfo, vec2};
use piecewise_assets::theme::FELTS;
use piecewise_core::Game;
use piecewise_core::maze::Race;
use piecewise_core::sudoku::Grid;
use piecewise_store::Kind;

use super::{Home, card};
use crate::command::Command;
use crate::frame::Frame;
use crate::intent::Intent;
use crate::naming;
use crate::platform::{Drawing, Sketch, Thumbnail};
use crate::ui::theme::{self, CARD_RADIUS, Colours, Type, space};
use crate::ui::{controls, picture, text};

const HEIGHT: f32 = 210.0;
const SMALL_HEIGHT: f32 = 112.0;
const MARGIN: f32 = 22.0;
/// Below this width the cards are stacked.
const SIDE_BY_SIDE: f32 = 860.0;

static BOARD: LazyLock<Option<Drawing>> = LazyLock::new(|| "1 2 3/4 0 6/7 5 8".parse().ok().map(Drawing::Board));
static MAZE: LazyLock<Option<Drawing>> = LazyLock::new(|| {
    Some(Drawing::Maze(Sketch::of(&Race::generate(&"maze1_untimed_backtracker_6x6_4".parse().ok()?))))
});
static SUDOKU: LazyLock<Option<Drawing>> = LazyLock::new(|| Some(Drawing::Sudoku(Box::new([Grid::generate(3); 2]))));

/// A picture that stands for a kind of game which has none of its own.
pub(super) fn emblem(kind: Kind) -> Option<&'static Drawing> {
    match kind {
        Kind::Jigsaw => None,
        Kind::Slide => BOARD.as_ref(),
        Kind::Maze => MAZE.as_ref(),
        Kind::Sudoku => SUDOKU.as_ref(),
    }
}

impl Home {
    pub(super) fn kind_cards(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let width = ui.available_width();
        let banner = ui.allocate_space(vec2(width, HEIGHT)).1;
        self.jigsaw_card(ui, banner, frame);
        ui.add_space(space::XS);
        let grid = card::Grid::of_columns(ui, if width < SIDE_BY_SIDE { 1 } else { 3 }, SMALL_HEIGHT);
        let cards = [
            (Kind::Slide, t!("slide-about"), FELTS[1]),
            (Kind::Maze, t!("maze-about"), FELTS[2]),
            (Kind::Sudoku, t!("sudoku-about"), FELTS[3]),
        ];
        for (index, rect) in grid.place(ui, cards.len()) {
            let (kind, about, felt) = cards[index].clone();
            ui.painter().rect_filled(rect, CARD_RADIUS, theme::colour(felt.colour));
            if small_card(ui, rect, kind, about, emblem(kind)) {
                frame.ask(Intent::SetUp(kind));
            }
        }
    }

    fn jigsaw_card(&mut self, ui: &mut Ui, rect: Rect, frame: &mut Frame) {
        ui.painter().rect_filled(rect, CARD_RADIUS, theme::colour(FELTS[0].colour));
        if let Some(made) = self.thumbnails.get(&Thumbnail::Banner)
            && let Ok(banner) = &made.picture
        {
            // Its bare left end goes under the words, and the rest keeps to the right edge if there is room.
            let size = picture::size_of(banner);
            let (width, opacity) = (HEIGHT * size.x / size.y, card::fade_in(ui, frame, made.arrived));
            let shown = rect.with_min_x(rect.left().max(rect.right() - width));
            let part = Rect::from_min_size(picture::WHOLE.min, vec2(shown.width() / width, 1.0));
            picture::paint_part(ui.painter(), shown, banner, part, CARD_RADIUS, opacity);
        }
        let area = rect.shrink(MARGIN).with_max_x(rect.left() + MARGIN + 210.0);
        let words = &mut ui.new_child(UiBuilder::new().max_rect(area));
        text::line_of_figures(words, &naming::game(Kind::Jigsaw), Type::Display, Color32::WHITE);
        text::coloured(words, t!("jigsaw-about"), Type::Body, Color32::WHITE);
        let foot =
            &mut ui.new_child(UiBuilder::new().max_rect(area.with_min_y(area.bottom() - theme::control_height())));
        if Command::Open.button(foot).primary().clicked(foot) {
            frame.obey(Command::Open);
        }
    }
}

/// All of it is a button. Returns whether it was clicked.
fn small_card(ui: &Ui, rect: Rect, kind: Kind, about: String, drawing: Option<&Drawing>) -> bool {
    let (painter, name) = (ui.painter(), naming::game(kind));
    let response =
        ui.interact(rect, Id::unique(("kind", &name)), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    let lit = ui.ctx().animate_bool_responsive(response.id, response.hovered());
    controls::paint_focus(ui, &response, CARD_RADIUS);
    painter.rect_stroke(rect, CARD_RADIUS, (2.0, Colours::of(ui).accent.gamma_multiply(lit)), StrokeKind::Outside);

    let square = rect.with_min_x(rect.right() - rect.height()).shrink(10.0);
    drawing.into_iter().for_each(|drawing| card::paint_drawing(painter, square, drawing));
    let room = square.left() - rect.left() - MARGIN - space::S;
    let (name, about) = (
        text::shrunk(painter, &name, Type::Heading, room),
        painter.layout(about, Type::Body.font(), Color32::WHITE, room),
    );
    let top = rect.left_center() + vec2(MARGIN, -(name.size().y + space::XS + about.size().y) / 2.0);
    painter.galley(top + vec2(0.0, name.size().y + space::XS), about, Color32::WHITE);
    painter.galley(top, name, Color32::WHITE);
    response.clicked()
}
