//! A tray's card in the row of trays: a few of its pieces, its name and its count.

use egui::{Align2, Color32, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use piecewise_core::jigsaw::{PieceId, Tray};
use piecewise_ui::theme::{self, CONTROL_RADIUS, Colours, FINGER, Type, space};
use piecewise_ui::{Icon, Words, listed, text};

use super::state::JigsawView;
use crate::frame::Frame;
use crate::images::LoosePiece;

pub(super) const CARD_HEIGHT: f32 = FINGER;
const PREVIEW: Vec2 = vec2(66.0, CARD_HEIGHT - 6.0);
const PIECES_SHOWN: usize = 3;
const WIDEST_NAME: f32 = 170.0;

/// An order of pieces that says nothing of the solution, and hardly changes as a tray fills.
fn rank(piece: PieceId) -> u32 {
    piece.0.wrapping_add(1).wrapping_mul(0x9e37_79b1)
}

impl JigsawView {
    pub(super) fn tray_name(&self, tray: Tray, words: Words) -> String {
        self.table.game().tray_name(tray).map_or_else(|| t!(words, "tray", number = tray.number()), str::to_owned)
    }

    pub(super) fn tray_label(&self, tray: Tray, words: Words) -> String {
        listed([self.tray_name(tray, words), words.counted("pieces", self.table.game().tray_size(tray) as usize)])
    }

    pub(super) fn choose_previews(&mut self) {
        let sizes = Vec::from_iter(Tray::all().map(|tray| self.table.game().tray_size(tray)));
        if std::mem::replace(&mut self.trays.previews.sizes, sizes) == self.trays.previews.sizes {
            return;
        }
        let mut pieces = vec![Vec::new(); usize::from(Tray::COUNT) + 1];
        for (tray, group) in self.table.game().groups().filter_map(|group| Some((group.tray()?, group))) {
            let shown = &mut pieces[usize::from(tray.number())];
            // A group's last piece is never the one that stands for all of it.
            shown.extend(group.pieces().last());
            shown.sort_unstable_by_key(|&piece| rank(piece));
            shown.truncate(PIECES_SHOWN);
        }
        self.trays.previews.pieces = pieces;
    }

    /// The width of a tray's whole card. It stays as the count grows, so that the next piece finds the card in its place.
    pub(super) fn card_width(&self, ui: &Ui, tray: Tray, words: Words) -> f32 {
        let size = self.table.game().tray_size(tray) as usize;
        let name = text::fitted(ui.painter(), &self.tray_name(tray, words), Type::Strong, WIDEST_NAME);
        let counts = [888, size]
            .map(|count| text::fitted(ui.painter(), &words.counted("pieces", count), Type::Caption, WIDEST_NAME));
        PREVIEW.x
            + counts.iter().fold(name.size().x, |widest, count| widest.max(count.size().x))
            + 3.0
            + space::S
            + space::M
    }

    /// Shows a tray's card. One that `is_small` has only the preview, with the count on it.
    pub(super) fn tray_card(&self, ui: &mut Ui, tray: Tray, is_small: bool, frame: &Frame) -> Response {
        let (words, colours, size) = (frame.words, Colours::of(ui), self.table.game().tray_size(tray));
        let width = if is_small { PREVIEW.x + 6.0 } else { self.card_width(ui, tray, words) };
        let (rect, response) = ui.allocate_exact_size(vec2(width, CARD_HEIGHT), Sense::click());
        let (is_open, label) = (self.table.open_tray() == Some(tray), self.tray_label(tray, words));
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_open, &label));
        if !ui.is_rect_visible(rect) {
            return response;
        }

        let is_aimed_at =
            self.table.tray_under_hand() == Some(tray) || response.hovered() && self.table.held_piece().is_some();
        let fill = colours.raised.blend(colours.text.gamma_multiply(if response.hovered() || is_aimed_at {
            0.09
        } else {
            0.0
        }));
        let edge = match () {
            () if response.has_focus() => (2.0, colours.text),
            () if is_open || is_aimed_at => (2.0, colours.accent),
            () => (1.0, if colours.is_outlined { colours.edge } else { Color32::TRANSPARENT }),
        };
        let painter = ui.painter();
        painter.rect(rect, CONTROL_RADIUS, fill, edge, StrokeKind::Inside);
        let preview = Rect::from_min_size(rect.min + Vec2::splat(3.0), PREVIEW);
        painter.rect_filled(preview, CONTROL_RADIUS - 2, theme::colour(frame.felt()));
        let pieces = self.trays.previews.pieces.get(usize::from(tray.number())).map_or(&[][..], Vec::as_slice);
        for (index, &piece) in pieces.iter().enumerate() {
            let across = (index as f32 - (pieces.len() - 1) as f32 / 2.0) * 18.0;
            let cell = Rect::from_center_size(preview.center() + vec2(across, 0.0), Vec2::splat(PREVIEW.y));
            let piece = LoosePiece { scene: self.table.scene(), picture: &self.picture, piece, radians: 0.0 };
            piece.paint(&painter.with_clip_rect(preview), cell, 1.0, frame.images);
        }
        if size == 0 {
            text::paint_icon(
                painter,
                preview.center(),
                Icon::Plus,
                18.0,
                theme::ink_on(frame.felt()).gamma_multiply(0.7),
            );
        }
        // A name hides the number, which is the tray's key.
        if tray.number() < 10
            && (is_small || self.table.game().tray_name(tray).is_some())
            && !frame.environment.is_touched
        {
            let badge = Rect::from_min_size(preview.min, Vec2::splat(15.0));
            painter.rect_filled(badge, 4, colours.surface);
            painter.text(badge.center(), Align2::CENTER_CENTER, tray.number(), Type::Caption.font(), colours.text);
        }
        if is_small {
            let count = text::fitted(painter, &words.number(size as usize), Type::Caption, PREVIEW.x);
            let badge = Align2::RIGHT_BOTTOM.anchor_size(preview.max, vec2(count.size().x + 6.0, 15.0));
            painter.rect_filled(badge, 4, colours.surface);
            painter.galley(badge.center() - count.size() / 2.0, count, colours.text);
            return response.on_hover_text(label);
        }
        let name = text::fitted(painter, &self.tray_name(tray, words), Type::Strong, WIDEST_NAME);
        let count = text::fitted(painter, &words.counted("pieces", size as usize), Type::Caption, WIDEST_NAME);
        let left = preview.right() + space::S;
        painter.galley(
            egui::pos2(left, rect.center().y - name.size().y),
            name,
            if is_open { colours.accent } else { colours.text },
        );
        painter.galley(egui::pos2(left, rect.center().y + 1.0), count, colours.quiet);
        response
    }
}
