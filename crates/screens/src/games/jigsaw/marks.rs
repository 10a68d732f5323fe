//! What is drawn over the table to point things out.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, epaint, vec2};
use piecewise_core::jigsaw::{PIECE_SIZE, PieceId};
use piecewise_play::Playable;
use piecewise_play::jigsaw::Hint;
use piecewise_play::units::{TablePoint, table_box, table_point};
use piecewise_ui::Words;
use piecewise_ui::theme::{self, Type, space};
use piecewise_ui::units::in_points;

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

    pub(super) fn paint_marks(&self, ui: &Ui, frame: &Frame) {
        let painter = &ui.painter().with_clip_rect(ui.available_rect_before_wrap());
        if self.table.clock().elapsed(frame.now).is_zero()
            && !self.table.clock().is_running()
            && !self.aids.ghost
            && !self.uses_crosshair
            && !self.is_a_level
        {
            self.paint_tip(painter, frame);
        }
        if let Some(band) = self.table.band() {
            let band = Rect::from_two_pos(in_points(painter.ctx(), band.min), in_points(painter.ctx(), band.max));
            painter.rect(band, 2, GOLD.gamma_multiply(0.15), (1.5, GOLD), StrokeKind::Middle);
        }
        if let Some(hint) = self.table.hint() {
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
        let (game, floating) = (self.table.game(), self.table.scene().floating);
        let radius = (0.95 * f64::from(PIECE_SIZE) * self.table.view().zoom.get()).max(13.0) as f32
            / painter.ctx().zoom_factor();
        let place = |piece: PieceId| {
            let place = self.table.place_of(piece)?;
            Some(
                self.on_screen(
                    painter,
                    floating
                        .filter(|floating| floating.pieces.contains(&piece))
                        .map_or(place, |floating| floating.transform(place)),
                ),
            )
        };
        let Some(piece) = game.cut().piece(hint.piece) else { return };
        let ends = match hint.fit {
            Some((own, other)) => [place(own), place(other)],
            None => {
                for curve in piece.outline() {
                    let points = curve.0.map(|point| self.on_screen(painter, table_point(point)));
                    painter.add(epaint::CubicBezierShape::from_points_stroke(
                        points,
                        false,
                        Color32::TRANSPARENT,
                        Stroke::new(2.0, GOLD),
                    ));
                }
                [place(hint.piece), Some(self.on_screen(painter, table_point(piece.centre())))]
            }
        };
        ends.into_iter().flatten().for_each(|end| ring(painter, end, radius));
        if let [Some(from), Some(to)] = ends
            && (2.0 * radius..20_000.0).contains(&from.distance(to))
        {
            let gap = (to - from).normalized() * radius;
            painter.extend(Shape::dashed_line(&[from + gap, to - gap], (2.0, GOLD), 8.0, 7.0));
        }
        let target = hint.fit.map_or(hint.piece, |(_, other)| other);
        let wording = match (game.group_of(target).and_then(|group| group.tray()), hint.fit) {
            (Some(tray), _) => t!(words, "hint-in-tray", number = tray.number()),
            (None, Some(_)) => t!(words, "hint-fits"),
            (None, None) => t!(words, "hint-home"),
        };
        let (wording, top) = (
            painter.layout(wording, Type::Body.font(), Color32::BLACK, painter.clip_rect().width() - 48.0),
            painter.clip_rect().center_top(),
        );
        let pill =
            Align2::CENTER_TOP.anchor_size(top + vec2(0.0, space::S), wording.size() + vec2(space::XL, space::M));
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
