//! The other players' pointers, and the spots that they point out.

use std::time::Duration;

use egui::{Align2, Area, Color32, Id, Painter, Pos2, Rect, Shape, Ui, Vec2, vec2};
use piecewise_assets::theme::PLAYERS;
use piecewise_core::jigsaw::Tray;
use piecewise_core::jigsaw::shared::Player;
use piecewise_play::units::{TablePoint, table_point};
use piecewise_ui::theme::{self, Type, space};
use piecewise_ui::units::{in_points, rect_in_points};
use piecewise_ui::{Button, Icon, text};

use super::super::at_table::Signal;
use super::super::state::JigsawView;
use crate::frame::Frame;

const INK: Color32 = Color32::from_gray(30);
/// With more pointers than this in sight, their names would hide the pieces.
const MOST_NAMED: usize = 25;
/// A pointer that has been still for this long is drawn faintly.
const IDLE_AFTER: Duration = Duration::from_secs(20);
const SIGNAL_TIME: Duration = Duration::from_secs(6);
/// A signal sends out rings for this long, one after another.
const RIPPLE_SECONDS: f32 = 2.4;

pub(crate) fn colour_of(player: Player) -> Color32 {
    theme::colour(PLAYERS[usize::from(player.0) % PLAYERS.len()])
}

/// Paints a name on its player's colour, with this corner at `at` unless it would leave the pane there.
fn paint_tag(painter: &Painter, name: &str, colour: Color32, (corner, at): (Align2, Pos2)) {
    let name = text::fitted(painter, name, Type::Caption, 130.0);
    let (tag, pane) = (corner.anchor_size(at, name.size() + vec2(14.0, 5.0)), painter.clip_rect().shrink(2.0));
    let tag = tag.translate((pane.max - tag.max).min(Vec2::ZERO) + (pane.min - tag.min).max(Vec2::ZERO));
    painter.rect_filled(tag.translate(vec2(0.0, 1.5)), 10, Color32::from_black_alpha(70));
    painter.rect_filled(tag, 10, colour);
    painter.galley(tag.center() - name.size() / 2.0, name, INK);
}

fn paint_arrow(painter: &Painter, tip: Pos2, colour: Color32) {
    let corners = [vec2(0.0, 0.0), vec2(15.0, 6.5), vec2(8.2, 8.6), vec2(5.6, 15.4)].map(|corner| tip + corner);
    painter.add(Shape::closed_line(corners.into(), (3.0, INK)));
    // The arrow is not convex, so it is filled as two triangles.
    for half in [[0, 1, 2], [0, 2, 3]] {
        painter.add(Shape::convex_polygon(half.map(|index| corners[index]).into(), colour, (0.6, colour)));
    }
}

impl JigsawView {
    /// A painter for the pane of a tray or of the table, and where a place of it is, if that place is in sight.
    fn in_sight(&self, ui: &Ui, tray: Option<Tray>, at: TablePoint) -> Option<(Painter, Pos2)> {
        let pane: Rect = rect_in_points(ui, self.table.area_of(tray)?);
        let at = in_points(ui, self.table.window_place(tray, at)?);
        pane.contains(at).then(|| (ui.painter().with_clip_rect(pane), at))
    }

    pub(crate) fn paint_pointers(&self, ui: &Ui, frame: &Frame) {
        let pointers = self.table.other_pointers().filter(|_| self.table.lapse().is_none());
        let shown =
            Vec::from_iter(pointers.filter_map(|other| Some((other, self.in_sight(ui, other.tray, other.at)?))));
        let has_room = shown.len() <= MOST_NAMED;
        for (other, (mut painter, at)) in shown {
            let is_idle = frame.now > other.moved_at + IDLE_AFTER && !other.is_holding;
            painter.set_opacity(if is_idle { 0.45 } else { 1.0 });
            paint_arrow(&painter, at, colour_of(other.player));
            if has_room || self.table.followed() == Some(other.player) {
                paint_tag(
                    &painter,
                    self.tally.name(other.player),
                    colour_of(other.player),
                    (Align2::LEFT_TOP, at + vec2(12.0, 14.0)),
                );
            }
        }
    }

    /// Rings each spot that has just been pointed out. The latest of those that are out of sight gets a button.
    pub(crate) fn show_signals(&mut self, ui: &Ui, frame: &Frame) {
        let Some(at_table) = &mut self.at_table else { return };
        at_table.signals.retain(|signal| frame.now < signal.since + SIGNAL_TIME);
        let mut unseen = None;
        for signal @ Signal { player, tray, at, since } in at_table.signals.clone() {
            ui.ctx().request_repaint_after(since + SIGNAL_TIME - frame.now);
            let Some((painter, at)) = self.in_sight(ui, tray, table_point(at)) else {
                unseen = Some(signal);
                continue;
            };
            let (colour, age) = (colour_of(player), frame.now.saturating_sub(since).as_secs_f32());
            if age < RIPPLE_SECONDS && !frame.reduces_motion() {
                let spread = (3.0 * age / RIPPLE_SECONDS).fract();
                painter.circle_stroke(at, 20.0 + 46.0 * spread, (4.0, colour.gamma_multiply(1.0 - spread)));
                ui.ctx().request_repaint();
            }
            painter.circle_stroke(at, 19.0, (6.0, Color32::from_black_alpha(140)));
            painter.circle_stroke(at, 20.0, (4.0, colour));
            paint_tag(&painter, self.tally.name(player), colour, (Align2::CENTER_BOTTOM, at - vec2(0.0, 28.0)));
        }
        let Some(Signal { player, tray, at, .. }) = unseen else { return };
        let (room, label) = (
            rect_in_points(ui, self.play_viewport(ui).table_area()),
            t!(frame.words, "see-signal", name = self.tally.name(player)),
        );
        let area = Area::new(Id::unique("signal")).pivot(Align2::RIGHT_BOTTOM).default_width(room.width() - space::XL);
        let button = |ui: &mut Ui| {
            theme::floating(ui)
                .inner_margin(3)
                .show(ui, |ui| Button::with_icon(Icon::MapPin, label).bare().clicked(ui))
                .inner
        };
        if area.fixed_pos(room.right_bottom() - Vec2::splat(space::M)).show(ui.ctx(), button).inner {
            self.table.go_to(tray, table_point(at));
            let signals = self.at_table.iter_mut().flat_map(|at_table| &mut at_table.signals);
            signals.filter(|signal| signal.player == player).for_each(|signal| signal.since = frame.now);
        }
    }
}
