//! The end of a jigsaw: the result along the bottom, and confetti in the picture's own colours.

use std::time::Duration;

use egui::{Align, Color32, Layout, Margin, Panel, Shape, Stroke, Ui, Vec2, pos2, vec2};
use piecewise_picture::Pyramid;

use super::Session;
use crate::command::Command;
use crate::intent::{Frame, Intent};
use crate::platform::{Opening, Origin};
use crate::ui::theme::{CONTROL_HEIGHT, Colours, NARROW, Type, space};
use crate::ui::{Button, Icon, text};
use crate::words;

const CONFETTI_SECONDS: f32 = 3.4;
const FLAKES: u32 = 150;

/// The result's height, in a window of this width.
pub(super) fn height(width: f32) -> f32 {
    if width < NARROW { 120.0 } else { 76.0 }
}

pub(super) fn show(ui: &mut Ui, session: &mut Session, frame: &mut Frame) {
    let (colours, width) = (Colours::of(ui), ui.available_width());
    let background = egui::Frame::new().fill(colours.surface).inner_margin(Margin::symmetric(18, 14));
    let is_narrow = width < NARROW;
    Panel::bottom("result").exact_size(height(width)).resizable(false).frame(background).show(ui, |ui| {
        if is_narrow {
            result(ui, session, frame);
            let row = vec2(ui.available_width(), CONTROL_HEIGHT);
            ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
                offers(ui, session, frame, true)
            });
        } else {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                offers(ui, session, frame, false);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| result(ui, session, frame));
            });
        }
    });
}

fn result(ui: &mut Ui, session: &Session, frame: &Frame) {
    let (colours, table) = (Colours::of(ui), &session.table);
    let pieces = words::counted("pieces", table.game().cut().piece_count() as usize);
    let moves = words::counted("moves", table.history().done().len());
    let figures = match frame.settings.show_clock {
        true => {
            t!("result-timed", pieces = pieces, moves = moves, time = words::clock(table.clock().elapsed(frame.now)))
        }
        false => t!("result", pieces = pieces, moves = moves),
    };
    ui.horizontal(|ui| {
        let (badge, _) = ui.allocate_exact_size(Vec2::splat(44.0), egui::Sense::hover());
        ui.painter().circle_filled(badge.center(), 22.0, colours.accent);
        text::paint_icon(ui.painter(), badge.center(), Icon::Check, 24.0, colours.on_accent);
        ui.add_space(space::XS);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            text::one_line(ui, &t!("complete"), Type::Heading, colours.text);
            text::one_line(ui, &figures, Type::Body, colours.quiet);
        });
    });
}

fn offers(ui: &mut Ui, session: &mut Session, frame: &mut Frame, is_narrow: bool) {
    if Button::with_icon(Icon::Images, t!("next-picture")).primary().clicked(ui) {
        frame.obey(Command::Home);
    }
    let shaped = |button: Button| if is_narrow { button.icon_only() } else { button };
    if shaped(Button::with_icon(Icon::Puzzle, t!("cut-again"))).clicked(ui) {
        frame.ask(Intent::open(Opening::Picture(Origin::Id(session.source.id.clone()))));
    }
    if shaped(Button::with_icon(Icon::RotateCcw, t!("play-again"))).clicked(ui) {
        session.obey(Command::Restart, frame);
    }
}

#[derive(Clone, Copy)]
pub(super) enum Confetti {
    Waiting,
    FallingSince(Duration),
    Over,
}

/// From 0 to 1, the same for a flake and a `property` in every frame.
fn lot(flake: u32, property: u32) -> f32 {
    let mixed = (flake * 16 + property).wrapping_mul(0x9e37_79b9);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 13) & 0xffff) as f32 / 65535.0
}

impl Confetti {
    pub(super) fn show(&mut self, ui: &Ui, picture: &Pyramid, frame: &Frame) {
        if matches!(self, Self::Waiting) {
            *self = Self::FallingSince(frame.now);
        }
        let Self::FallingSince(start) = *self else { return };
        let seconds = frame.now.saturating_sub(start).as_secs_f32();
        if seconds > CONFETTI_SECONDS || frame.settings.reduced_motion {
            *self = Self::Over;
            return;
        }
        ui.ctx().request_repaint();
        let (table, picture, gold) = (ui.available_rect_before_wrap(), picture.full(), Colours::of(ui).accent);
        let opacity = ((CONFETTI_SECONDS - seconds) / 0.8).min(1.0);
        let flakes = (0..FLAKES).map(|flake| {
            let lot = |property| lot(flake, property);
            // Thrown from a bottom corner, slowed by the air, and then drifting down.
            let (age, side) = ((seconds - 0.3 * lot(0)).max(0.0), if flake % 2 == 0 { 1.0 } else { -1.0 });
            let thrown = 1.0 - (-3.2 * age).exp();
            let reach = vec2(side * (0.03 + 0.5 * lot(1)), -0.4 - 0.8 * lot(2)) * table.size() * thrown;
            let drift = vec2(12.0 * (age * 3.0 + 6.0 * lot(3)).sin(), table.height() * (0.14 + 0.14 * lot(4)) * age);
            let centre = pos2(table.center().x - side * table.width() / 2.0, table.bottom() + 12.0) + reach + drift;
            let along = Vec2::angled(age * (8.0 * lot(5) - 4.0) + 6.0 * lot(6)) * 6.0;
            let across = along.rot90() * 0.6 * (age * (5.0 + 5.0 * lot(7))).cos().abs().max(0.15);
            let [red, green, blue] =
                picture.pixel((lot(8) * picture.width() as f32) as u32, (lot(9) * picture.height() as f32) as u32);
            let colour = if flake % 3 == 0 {
                gold
            } else {
                Color32::from_rgb(red, green, blue).lerp_to_gamma(Color32::WHITE, 0.25)
            };
            let corners =
                [-along - across, along - across, along + across, across - along].map(|corner| centre + corner);
            Shape::convex_polygon(corners.to_vec(), colour.gamma_multiply(opacity), Stroke::NONE)
        });
        ui.painter().with_clip_rect(table).extend(flakes.collect::<Vec<_>>());
    }
}
