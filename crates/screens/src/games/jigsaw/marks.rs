//! What is drawn over the table to point things out.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, epaint, vec2};
use piecewise_core::jigsaw::{PieceId, Tray};
use piecewise_play::Playable;
use piecewise_play::jigsaw::{Carrier, Hint};
use piecewise_play::units::{TablePoint, table_box, table_point, whole_units};
use piecewise_ui::Words;
use piecewise_ui::theme::{self, Type, space};
use piecewise_ui::units::{in_points, rect_in_points};

use super::bindings::*;
use super::state::JigsawView;
use crate::frame::Frame;

const GOLD: Color32 = Color32::from_rgb(255, 194, 77);

/// Paints a gold ring over a dark line, so that it shows on any picture.
fn ring(painter: &Painter, centre: Pos2, radius: f32) {
    painter.circle_stroke(centre, radius - 1.0, (5.0, Color32::from_black_alpha(130)));
    painter.circle_stroke(centre, radius, (3.0, GOLD));
}

impl JigsawView {
    fn on_screen(&self, painter: &Painter, point: TablePoint) -> Pos2 {
        in_points(painter.ctx(), self.table.view().to_window(point, self.viewport))
    }

    /// A painter that keeps within the pane of a tray, or of the table.
    fn pane_painter(&self, painter: &Painter, tray: Option<Tray>) -> Option<Painter> {
        Some(painter.with_clip_rect(rect_in_points(painter.ctx(), self.table.area_of(tray)?)))
    }

    /// Rings `piece` as if its middle were at `place`, in a tray or on the table. Returns the ring, if it is in sight.
    fn ring_at(&self, painter: &Painter, piece: PieceId, tray: Option<Tray>, place: TablePoint) -> Option<(Pos2, f32)> {
        let around = self.table.surroundings_of(piece)?;
        let around = around.moved(whole_units(place) - around.centre());
        let (around, painter) =
            (rect_in_points(painter.ctx(), self.table.on_screen(tray, around)?), self.pane_painter(painter, tray)?);
        let radius = (around.width() / 2.0).max(13.0);
        ring(&painter, around.center(), radius);
        (tray.is_none() && self.table.open_tray().is_none() || painter.clip_rect().contains(around.center()))
            .then_some((around.center(), radius))
    }

    /// Rings a piece where it is shown, which may be in the hand.
    fn ring_piece(&self, painter: &Painter, piece: PieceId) -> Option<(Pos2, f32)> {
        let (tray, place) = self.table.shown_place_of(piece)?;
        self.ring_at(painter, piece, tray, place)
    }

    pub(super) fn paint_marks(&self, ui: &Ui, frame: &Frame) {
        let painter = &ui.painter().with_clip_rect(rect_in_points(ui, self.play_viewport(ui).table_area()));
        if self.table.clock().elapsed(frame.now).is_zero()
            && !self.table.clock().is_running()
            && !self.aids.ghost
            && !self.uses_crosshair
            && !self.is_a_level
            && self.at_table.is_none()
            && let Some(table) = self.pane_painter(painter, None)
        {
            self.paint_tip(&table, frame);
        }
        if let Some(((Carrier::Tap, _), piece)) = self.table.carrier().zip(self.table.held_piece()) {
            self.ring_piece(painter, piece);
        }
        if let Some(band) = self.table.band() {
            let band = Rect::from_two_pos(in_points(painter.ctx(), band.min), in_points(painter.ctx(), band.max));
            painter.rect(band, 2, GOLD.gamma_multiply(0.15), (1.5, GOLD), StrokeKind::Middle);
        }
        if let Some(hint) = self.table.hint().filter(|_| self.table.may_play()) {
            self.paint_hint(painter, hint);
        }
        if self.uses_crosshair {
            let crosshair = in_points(painter.ctx(), self.table.crosshair());
            for (arm, stroke) in [vec2(1.0, 0.0), vec2(-1.0, 0.0), vec2(0.0, 1.0), vec2(0.0, -1.0)]
                .into_iter()
                .flat_map(|arm| [(arm, (4.0, Color32::BLACK)), (arm, (2.0, Color32::WHITE))])
            {
                painter.line_segment([crosshair + arm * 5.0, crosshair + arm * 14.0], stroke);
            }
        }
    }

    fn paint_hint(&self, painter: &Painter, hint: Hint) {
        let words = Words::of(painter.ctx());
        let game = self.table.game();
        let Some(piece) = game.cut().piece(hint.piece) else { return };
        let ends = match hint.fit {
            Some((own, other)) => [own, other].map(|piece| self.ring_piece(painter, piece)),
            None => {
                for (curve, table) in
                    piece.outline().filter_map(|curve| Some((curve, self.pane_painter(painter, None)?)))
                {
                    let points = curve.0.map(|point| self.on_screen(painter, table_point(point)));
                    table.add(epaint::CubicBezierShape::from_points_stroke(
                        points,
                        false,
                        Color32::TRANSPARENT,
                        Stroke::new(2.0, GOLD),
                    ));
                }
                let home = self.table.surroundings_of(hint.piece).map(|around| table_point(around.centre()));
                [
                    self.ring_piece(painter, hint.piece),
                    home.and_then(|home| self.ring_at(painter, hint.piece, None, home)),
                ]
            }
        };
        if let [Some((from, near)), Some((to, far))] = ends
            && (near + far..20_000.0).contains(&from.distance(to))
        {
            let way = (to - from).normalized();
            painter.extend(Shape::dashed_line(&[from + way * near, to - way * far], (2.0, GOLD), 8.0, 7.0));
        }
        // Of two pieces in different trays only one can be shown.
        let target =
            hint.fit.map_or(hint.piece, |(own, other)| if self.table.place_of(other).is_some() { own } else { other });
        let wording = match (game.group_of(target).and_then(|group| group.tray()), hint.fit) {
            (Some(tray), _) if self.table.open_tray() != Some(tray) => {
                t!(words, "hint-in-tray", number = tray.number())
            }
            (_, Some(_)) => t!(words, "hint-fits"),
            (_, None) => t!(words, "hint-home"),
        };
        let (wording, top) = (
            painter.layout(wording, Type::Body.font(), Color32::BLACK, painter.clip_rect().width() - 48.0),
            painter.clip_rect().center_top(),
        );
        let size = wording.size() + vec2(space::XL, space::M);
        let is_taken = self.shows_tools() || self.table.area_of(None).is_none();
        let below = space::S + if is_taken { theme::control_height(painter.ctx()) + space::L } else { 0.0 };
        let upper = Align2::CENTER_TOP.anchor_size(top + vec2(0.0, below), size);
        let lower = Align2::CENTER_BOTTOM.anchor_size(painter.clip_rect().center_bottom() - vec2(0.0, space::S), size);
        let hides_a_ring =
            |pill: Rect| ends.iter().flatten().any(|&(centre, radius)| pill.distance_to_pos(centre) < radius);
        let pill = if hides_a_ring(upper) && !hides_a_ring(lower) { lower } else { upper };
        // The labels of families must not cover the words.
        let painter =
            painter.ctx().layer_painter(egui::LayerId::new(egui::Order::Foreground, egui::Id::unique("hint")));
        painter.rect_filled(pill, 14, GOLD);
        painter.galley(pill.center() - wording.size() / 2.0, wording, Color32::BLACK);
    }

    /// Paints a tip in the empty frame, where it covers nothing, until the first piece is taken.
    fn paint_tip(&self, painter: &Painter, frame: &Frame) {
        let words = frame.words;
        let empty = table_box(self.table.game().cut().frame());
        let empty =
            Rect::from_min_max(self.on_screen(painter, empty.min), self.on_screen(painter, empty.max)).shrink(space::M);
        let ink = theme::ink_on(frame.felt());
        let is_turned = self.table.game().params().turn_step().is_some();
        let key = |command| frame.bindings.shortcut(command);
        let tips = match frame.environment.is_touched {
            true => [Some(t!(words, "first-tip-touch")), is_turned.then(|| t!(words, "first-tip-twist")), None],
            false => [
                Some(t!(words, "first-tip")),
                key(TURN).filter(|_| is_turned).map(|key| t!(words, "first-tip-turn", key = key)),
                key(BOX_PICTURE).filter(|_| !self.aids.mystery).map(|key| t!(words, "first-tip-box", key = key)),
            ],
        };
        let wording = Vec::from_iter(tips.into_iter().flatten()).join("\n");
        let mut job = egui::text::LayoutJob::simple(wording, Type::Body.font(), ink, empty.width().max(150.0));
        job.halign = egui::Align::Center;
        job.sections[0].format.line_height = Some(22.0);
        let tip = painter.layout_job(job);
        if tip.size().x <= empty.width() && tip.size().y <= empty.height() {
            painter.galley(empty.center() - vec2(0.0, tip.size().y / 2.0), tip, ink);
        }
    }
}
