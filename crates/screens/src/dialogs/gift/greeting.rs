//! A gift before its first move: wrapping paper over the whole window, and a card with the greeting.

use std::time::Duration;

use egui::emath::easing;
use egui::{Color32, Painter, Pos2, Rect, Sense, Shape, Stroke, Vec2, pos2, vec2};
use piecewise_assets::theme::{RIBBON, WRAPPING_PAPER};
use piecewise_ui::theme::{self, Colours, Type, space};
use piecewise_ui::{Button, Icon, text};

use super::{card, centred, layer};
use crate::frame::Frame;
use crate::intent::{Dialog, Intent};

const CARD_WIDTH: f32 = 340.0;
const UNWRAPPING_SECONDS: f32 = 0.7;
const RIBBON_WIDTH: f32 = 44.0;
/// The distance between the pieces that are printed on the paper.
const PATTERN_STEP: f32 = 72.0;
const PIECE_SIDE: f32 = 26.0;
/// Longer greetings are set smaller.
const SHORT_GREETING: usize = 48;

pub(crate) struct Greeting {
    greeting: String,
    pieces: u32,
    is_mystery: bool,
    has_message: bool,
    unwrapped_at: Option<Duration>,
    /// A dialog that waits until the gift is unwrapped, such as a shared table's question for a name.
    pub(crate) next: Option<Box<Dialog>>,
}

impl Greeting {
    pub(crate) fn new(greeting: String, pieces: u32, is_mystery: bool, has_message: bool) -> Self {
        Self { greeting, pieces, is_mystery, has_message, unwrapped_at: None, next: None }
    }

    /// Shows the wrapping. Returns whether it is off.
    pub(crate) fn show(&mut self, frame: &mut Frame) -> bool {
        let (words, context, title) = (frame.words, frame.context.clone(), t!(frame.words, "gift-for-you"));
        let opened = self.unwrapped_at.map(|start| frame.now.saturating_sub(start).as_secs_f32() / UNWRAPPING_SECONDS);
        let shown = layer(&title, Color32::TRANSPARENT).show(&context, |ui| {
            let (colours, painter) = (Colours::of(ui), context.layer_painter(ui.layer_id()));
            paint_paper(&painter, context.content_rect(), easing::cubic_in_out(opened.unwrap_or(0.0).min(1.0)));
            ui.multiply_opacity(1.0 - (4.0 * opened.unwrap_or(0.0)).min(1.0));
            card(ui, CARD_WIDTH, Button::new(t!(words, "gift-unwrap")), frame, |ui| {
                let (place, _) = ui.allocate_exact_size(Vec2::splat(72.0), Sense::hover());
                ui.painter().circle_filled(place.center(), 32.0, theme::colour(WRAPPING_PAPER));
                text::paint_icon(ui.painter(), place.center(), Icon::Gift, 34.0, theme::colour(RIBBON));
                let greeting = if self.greeting.is_empty() { &title } else { &self.greeting };
                let kind = if greeting.chars().count() <= SHORT_GREETING { Type::Title } else { Type::Heading };
                text::announce(&centred(ui, greeting, kind.font(), colours.text));
                let lines = [
                    Some(words.counted("pieces", self.pieces as usize)),
                    self.is_mystery.then(|| t!(words, "gift-is-mystery")),
                    self.has_message.then(|| t!(words, "gift-message-waits")),
                ];
                centred(ui, &Vec::from_iter(lines.into_iter().flatten()).join("\n"), Type::Body.font(), colours.quiet);
                ui.add_space(space::XS);
            })
        });
        // A stray tap beside the card must not take the greeting away unread.
        if shown.inner || !shown.backdrop_response.clicked() && shown.should_close() {
            self.unwrapped_at.get_or_insert(frame.now);
        }
        if self.unwrapped_at.is_some() {
            context.request_repaint();
        }
        let is_off =
            self.unwrapped_at.is_some() && frame.reduces_motion() || opened.is_some_and(|opened| opened >= 1.0);
        frame.intents.extend(self.next.take_if(|_| is_off).map(|next| Intent::Show(*next)));
        is_off
    }
}

/// Paints the paper, whose halves have slid this share of their way out of the window.
fn paint_paper(painter: &Painter, window: Rect, opened: f32) {
    let (paper, ribbon) = (theme::colour(WRAPPING_PAPER), theme::colour(RIBBON));
    let (left, right) = window.split_left_right_at_fraction(0.5);
    for (half, side) in [(left, -1.0), (right, 1.0)] {
        let shift = vec2(side * opened * half.width(), 0.0);
        let (painter, centre) = (painter.with_clip_rect(half.translate(shift)), window.center() + shift);
        painter.rect_filled(half.translate(shift).expand(1.0), 0, paper);
        let [columns, rows] = [half.width(), window.height() / 2.0].map(|room| (room / PATTERN_STEP).ceil() as i32);
        for (column, row) in (0..columns).flat_map(|column| (-rows..rows).map(move |row| (column, row))) {
            // The pattern starts clear of the ribbons.
            let down = row as f32 + if row < 0 { 0.2 } else { 0.8 };
            let place = centre + vec2(side * (column as f32 + 0.8), down) * PATTERN_STEP;
            let is_whole = (place.x - centre.x).abs() + PIECE_SIDE / 2.0 < half.width();
            if is_whole && (column + row + i32::from(side < 0.0)) % 2 == 0 {
                text::paint_icon(&painter, place, Icon::Puzzle, PIECE_SIDE, paper.lerp_to_gamma(Color32::WHITE, 0.16));
            } else {
                painter.circle_filled(place, 3.0, paper.lerp_to_gamma(ribbon, 0.55));
            }
        }
        paint_ribbons(&painter, centre, window.size(), ribbon);
    }
}

fn paint_ribbons(painter: &Painter, centre: Pos2, window: Vec2, colour: Color32) {
    let seam = Stroke::new(1.5, colour.lerp_to_gamma(Color32::BLACK, 0.22));
    for size in [vec2(window.x, RIBBON_WIDTH), vec2(RIBBON_WIDTH, window.y)] {
        let band = Rect::from_center_size(centre, size);
        painter.rect_filled(band.expand(2.0), 0, Color32::from_black_alpha(40));
        painter.rect_filled(band, 0, colour);
        let inner = band.shrink(6.0);
        let lines = match size.x > size.y {
            true => [inner.top(), inner.bottom()].map(|y| [pos2(band.left(), y), pos2(band.right(), y)]),
            false => [inner.left(), inner.right()].map(|x| [pos2(x, band.top()), pos2(x, band.bottom())]),
        };
        painter.extend(lines.iter().flat_map(|line| Shape::dashed_line(line, seam, 7.0, 5.0)));
    }
}
