//! Confetti for a win, in the picture's own colours if there is one.

use std::time::Duration;

use egui::{Color32, Shape, Stroke, Ui, Vec2, pos2, vec2};
use piecewise_picture::Pyramid;
use piecewise_ui::theme::{self, Colours};

use crate::frame::Frame;

const CONFETTI_SECONDS: f32 = 3.4;
const FLAKES: u32 = 150;

#[derive(Clone, Copy)]
pub(super) enum Confetti {
    Waiting,
    FallingSince(Duration),
    Over,
}

/// A random number from 0 to 1, which is the same for a flake and a `property` in every frame.
fn lot(flake: u32, property: u32) -> f32 {
    let mixed = (flake * 16 + property).wrapping_mul(0x9e37_79b9);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 13) & 0xffff) as f32 / 65535.0
}

impl Confetti {
    pub(super) fn show(&mut self, ui: &Ui, picture: Option<&Pyramid>, frame: &Frame) {
        if matches!(self, Self::Waiting) {
            *self = Self::FallingSince(frame.now);
        }
        let Self::FallingSince(start) = *self else { return };
        let seconds = frame.now.saturating_sub(start).as_secs_f32();
        if seconds > CONFETTI_SECONDS || frame.reduces_motion() {
            *self = Self::Over;
            return;
        }
        ui.ctx().request_repaint();
        let (table, picture, gold) =
            (ui.available_rect_before_wrap(), picture.map(Pyramid::full), Colours::of(ui).accent);
        let plain = theme::scheme_of(ui).tiles.fringes;
        let opacity = ((CONFETTI_SECONDS - seconds) / 0.8).min(1.0);
        let flakes = (0..FLAKES).map(|flake| {
            let lot = |property| lot(flake, property);
            // A flake is thrown from a bottom corner, slowed by the air, and then drifts down.
            let (age, side) = ((seconds - 0.3 * lot(0)).max(0.0), if flake % 2 == 0 { 1.0 } else { -1.0 });
            let thrown = 1.0 - (-3.2 * age).exp();
            let reach = vec2(side * (0.03 + 0.5 * lot(1)), -0.4 - 0.8 * lot(2)) * table.size() * thrown;
            let drift = vec2(12.0 * (age * 3.0 + 6.0 * lot(3)).sin(), table.height() * (0.14 + 0.14 * lot(4)) * age);
            let centre = pos2(table.center().x - side * table.width() / 2.0, table.bottom() + 12.0) + reach + drift;
            let along = Vec2::angled(age * (8.0 * lot(5) - 4.0) + 6.0 * lot(6)) * 6.0;
            let across = along.rot90() * 0.6 * (age * (5.0 + 5.0 * lot(7))).cos().abs().max(0.15);
            let [red, green, blue] = picture.map_or(plain[flake as usize % plain.len()], |picture| {
                picture.pixel((lot(8) * picture.width() as f32) as u32, (lot(9) * picture.height() as f32) as u32)
            });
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
