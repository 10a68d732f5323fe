//! Cards, and grids of them in which only what is in sight costs anything.

use egui::{CornerRadius, CursorIcon, Id, Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};
use piecewise_core::Kind;
use piecewise_jobs::{GameSummary, StoredGame, Thumbnail};
use piecewise_store::Challenge;
use piecewise_ui::theme::{self, CARD_RADIUS, Colours, Type, space};
use piecewise_ui::{Icon, controls, listed, picture, text};

use super::thumbnails::Thumbnails;
use crate::frame::Frame;
use crate::intent::Intent;

const GAP: f32 = space::L;
const NARROWEST: f32 = 220.0;
const PICTURE_SHAPE: f32 = 2.0 / 3.0;
pub(super) const CAPTION_HEIGHT: f32 = 38.0;

#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) columns: usize,
    card: egui::Vec2,
    gap: f32,
}

impl Grid {
    /// A grid for cards with a picture, and a caption of this height.
    pub(super) fn of_cards(ui: &Ui, caption: f32) -> Self {
        Self::of_rows(ui, caption).with_pictures()
    }

    /// Adds room for a picture above what each card holds.
    pub(super) fn with_pictures(self) -> Self {
        Self { card: self.card + vec2(0.0, (self.card.x * PICTURE_SHAPE).round()), ..self }
    }

    pub(super) fn of_rows(ui: &Ui, height: f32) -> Self {
        let gap = if ui.available_width() < 2.0 * NARROWEST { space::M } else { GAP };
        let columns = (((ui.available_width() + gap) / (NARROWEST + gap)) as usize).max(2);
        Self::spaced(ui, columns, height, gap)
    }

    pub(super) fn of_columns(ui: &Ui, columns: usize, height: f32) -> Self {
        Self::spaced(ui, columns, height, space::M)
    }

    pub(super) fn of_list(ui: &Ui) -> Self {
        Self::of_tall_list(ui, theme::FINGER)
    }

    pub(super) fn of_tall_list(ui: &Ui, height: f32) -> Self {
        Self::spaced(ui, 1, height, 6.0)
    }

    fn spaced(ui: &Ui, columns: usize, height: f32, gap: f32) -> Self {
        Self { columns, card: vec2((ui.available_width() + gap) / columns as f32 - gap, height), gap }
    }

    /// Takes room for `count` cards, and returns the index and place of each that is in sight or next to it.
    pub(super) fn place(self, ui: &mut Ui, count: usize) -> Vec<(usize, Rect)> {
        let (step, rows) = (self.card + vec2(self.gap, self.gap), count.div_ceil(self.columns));
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), rows as f32 * step.y));
        // One row more each way lets the keyboard's focus move on to what is not yet in sight.
        let row_at = |y: f32| (((y - area.top()) / step.y).max(0.0) as usize).min(rows);
        let rows = row_at(ui.clip_rect().top() - step.y)..row_at(ui.clip_rect().bottom() + 2.0 * step.y);
        let place = |index: usize| {
            let cell = vec2((index % self.columns) as f32, (index / self.columns) as f32);
            (index, Rect::from_min_size(area.min + cell * step, self.card))
        };
        (rows.start * self.columns..count.min(rows.end * self.columns)).map(place).collect()
    }
}

/// Makes `rect` a button, and paints the card's surface there.
pub(super) fn surface(ui: &Ui, id: Id, rect: Rect, label: &str) -> Response {
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    let colours = Colours::of(ui);
    let lit = ui.ctx().animate_bool_responsive(id, response.contains_pointer());
    let ring = (1.0 + lit, rim(colours).lerp_to_gamma(colours.accent, lit));
    ui.painter().rect(rect, CARD_RADIUS, colours.surface, ring, StrokeKind::Outside);
    controls::paint_focus(ui, &response, CARD_RADIUS);
    response
}

fn rim(colours: Colours) -> egui::Color32 {
    if colours.is_outlined { colours.edge } else { colours.outline.gamma_multiply(0.6) }
}

/// Paints a card that is only to be read, and cannot be clicked.
pub(super) fn paint_plate(ui: &Ui, rect: Rect) {
    let colours = Colours::of(ui);
    ui.painter().rect(rect, CARD_RADIUS, colours.surface, (1.0, rim(colours)), StrokeKind::Outside);
}

/// Shows a low card for each game. `describe` gives its challenge, whether that is done, and a few words on it.
pub(super) fn one_for_each_game(
    ui: &mut Ui,
    kinds: &[Kind],
    frame: &mut Frame,
    describe: impl Fn(Kind) -> (Challenge, bool, String),
) {
    for (index, rect) in
        Grid::of_columns(ui, if ui.available_width() < 720.0 { 2 } else { 4 }, 60.0).place(ui, kinds.len())
    {
        let kind = kinds[index];
        let (challenge, is_done, detail) = describe(kind);
        if slim(
            ui,
            Id::unique((kind, std::mem::discriminant(&challenge))),
            rect,
            (frame.names.catalog.of(kind).icon, is_done),
            [frame.names.game(kind), detail],
        ) {
            let is_whole_journey = is_done && challenge.level().is_some();
            frame.ask(if is_whole_journey { Intent::LookUp(challenge) } else { Intent::take_up(challenge) });
        }
    }
}

/// Shows a low card with an icon, which is filled in if its puzzle `is_done`. Returns whether it was clicked.
fn slim(ui: &Ui, id: Id, rect: Rect, (icon, is_done): (Icon, bool), [title, detail]: [String; 2]) -> bool {
    let (colours, painter) = (Colours::of(ui), ui.painter());
    let response = surface(ui, id, rect, &listed([title.clone(), detail.clone()]));
    let radius = if rect.width() < 200.0 { 13.0 } else { 18.0 };
    let disc = rect.left_center() + vec2(0.7 * radius + radius, 0.0);
    let (icon, fill, ink) =
        if is_done { (Icon::Check, colours.accent, colours.on_accent) } else { (icon, colours.raised, colours.accent) };
    painter.circle_filled(disc, radius, fill);
    text::paint_icon(painter, disc, icon, radius + 1.0, ink);
    let left = disc + vec2(1.6 * radius, 0.0);
    let room = rect.right() - left.x - space::XS;
    painter.galley(left - vec2(0.0, 18.0), text::shrunk(painter, &title, Type::Strong, room), colours.text);
    painter.galley(left + vec2(0.0, 2.0), text::figures(painter, &detail, Type::Caption, room), colours.quiet);
    response.clicked()
}

pub(super) struct Card<'a> {
    pub(super) id: Id,
    pub(super) rect: Rect,
    pub(super) title: &'a str,
    pub(super) face: Face<'a>,
}

/// What a card shows above its caption.
pub(super) enum Face<'a> {
    Picture(Thumbnail),
    /// A saved game, shown on the thumbnail of its picture.
    Game(Thumbnail, &'a StoredGame, &'a GameSummary),
    /// The data of a card, which its kind of game paints.
    Drawing(Kind, &'a [u8]),
    /// A picture that is not on this machine, and is not fetched until it is opened.
    InCloud,
    Broken,
}

impl Card<'_> {
    /// Where the caption lies: below the picture, and inside the margins.
    pub(super) fn caption(rect: Rect) -> Rect {
        rect.with_min_y(rect.top() + (rect.width() * PICTURE_SHAPE).round()).shrink2(vec2(space::M, 0.0))
    }

    /// Shows the card. `title_room` is the width that the title leaves free at the end of its line.
    pub(super) fn show(self, ui: &Ui, thumbnails: &mut Thumbnails, frame: &Frame, title_room: f32) -> Response {
        let words = frame.words;
        let (colours, caption) = (Colours::of(ui), Self::caption(self.rect));
        let response = surface(ui, self.id, self.rect, self.title);
        if !ui.is_rect_visible(self.rect) {
            return response;
        }
        let title = text::shrunk(ui.painter(), self.title, Type::Body, caption.width() - title_room);
        let mut tooltip = title.elided.then(|| self.title.to_owned());
        ui.painter().galley(
            pos2(caption.left(), caption.top() + (CAPTION_HEIGHT - title.size().y) / 2.0),
            title,
            colours.text,
        );

        let (area, radius) = (self.rect.with_max_y(caption.top()), CornerRadius { sw: 0, se: 0, ..CARD_RADIUS.into() });
        let failed = || text::paint_icon(ui.painter(), area.center(), Icon::ImageOff, 32.0, colours.quiet);
        ui.painter().rect_filled(area, radius, colours.raised);
        match &self.face {
            Face::Picture(thumbnail) | Face::Game(thumbnail, ..) => {
                match thumbnails.get(thumbnail).map(|made| (made.picture.clone(), made.arrived)) {
                    Some((Ok(picture), arrived)) => {
                        let opacity = fade_in(ui, frame, arrived);
                        match self.face {
                            Face::Game(_, game, summary) => {
                                if let Some(shown) = thumbnails.of_game(game, summary, &picture, frame) {
                                    shown.paint(ui.painter(), area, radius, opacity, frame);
                                }
                            }
                            _ => _ = picture::paint(ui.painter(), area, &picture, radius, opacity),
                        }
                    }
                    Some((Err(why), _)) => {
                        tooltip = Some(why);
                        failed();
                    }
                    None => {}
                }
            }
            Face::Drawing(kind, card) => {
                ui.painter().rect_filled(area, radius, theme::colour(frame.felt()));
                (frame.names.catalog.of(*kind).paint_card)(ui.painter(), area.shrink(space::M), card);
            }
            Face::InCloud => {
                tooltip = Some(t!(words, "in-cloud", name = self.title));
                text::paint_icon(ui.painter(), area.center(), Icon::CloudDownload, 32.0, colours.quiet);
            }
            Face::Broken => failed(),
        }
        tooltip.into_iter().fold(response, Response::on_hover_text)
    }
}

/// How far a picture has faded in since it `arrived`.
pub(super) fn fade_in(ui: &Ui, frame: &Frame, arrived: std::time::Duration) -> f32 {
    let (seconds, length) = (frame.now.saturating_sub(arrived).as_secs_f32(), ui.style().animation_time);
    if seconds >= length {
        return 1.0;
    }
    ui.ctx().request_repaint();
    seconds / length
}
