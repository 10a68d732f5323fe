//! The row of trays along the bottom, and the handle and the notes of the one that is open above it.

use std::time::Duration;

use egui::{
    Align, Align2, Area, Color32, CursorIcon, Id, Key, LayerId, Layout, Margin, Order, Panel, Popup, Rect, Role, Sense,
    Ui, Vec2, WidgetInfo, vec2,
};
use piecewise_core::jigsaw::Tray;
use piecewise_play::jigsaw::Carrier;
use piecewise_ui::theme::{self, Colours, Type, space};
use piecewise_ui::units::{box_in_pixels, in_points, rect_in_points};
use piecewise_ui::{Button, Icon, controls, menu, scroll, text};

use super::bindings::*;
use super::state::JigsawView;
use super::tray_card::CARD_HEIGHT;
use crate::command::Command;
use crate::frame::Frame;
use crate::images::LoosePiece;

pub(super) const ROW_HEIGHT: f32 = CARD_HEIGHT + 12.0;
const HANDLE: Vec2 = vec2(72.0, 16.0);

impl JigsawView {
    pub(super) fn show_trays(&mut self, ui: &mut Ui, frame: &mut Frame) {
        if !self.shows_trays() {
            self.table.set_tray_zones(Vec::new());
            return self.show_sent_note(ui, frame);
        }
        self.trays.is_shown = true;
        self.choose_previews();
        let background = egui::Frame::new().fill(Colours::of(ui).surface).inner_margin(Margin::symmetric(8, 6));
        let mut zones = Vec::new();
        let row = Panel::bottom("trays").exact_size(ROW_HEIGHT).resizable(false).frame(background).show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), CARD_HEIGHT),
                Layout::right_to_left(Align::Center),
                |ui| {
                    self.tray_actions(ui, frame);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        ui.spacing_mut().item_spacing.x = 6.0;
                        let room = ui.available_width();
                        ui.style_mut().always_scroll_the_only_direction = true;
                        scroll::show(scroll::horizontal(ui), ui, |ui| self.tray_cards(ui, room, &mut zones, frame));
                    });
                },
            );
        });
        self.table.set_tray_zones(zones.into_iter().map(|(zone, tray)| (box_in_pixels(ui, zone), tray)).collect());
        self.paint_hand_over(ui, row.response.rect, frame);
        if let Some((tray, area)) =
            self.table.open_tray().and_then(|tray| Some((tray, self.table.area_of(Some(tray))?)))
        {
            let area = rect_in_points(ui, area);
            self.paint_tray_tip(ui, tray, area, frame);
            self.show_handle(ui, area, frame);
        }
    }

    /// Keeps the name that is being typed. Anything but Escape that ends the typing does so.
    pub(super) fn finish_naming(&mut self, now: Duration) {
        if let Some((tray, name)) = self.trays.naming.take() {
            self.table.name_tray(tray, name.trim(), now);
        }
    }

    /// Shows the open tray's buttons, or a menu of them where there is little room.
    fn tray_actions(&mut self, ui: &mut Ui, frame: &mut Frame) {
        const ACTIONS: [Command; 3] = [TRAY_SIZE, EMPTY_TRAY, NAME_TRAY];
        let (words, mut chosen) = (frame.words, None);
        let mut offer = |ui: &mut Ui, command: Command, shape: fn(Button) -> Button| {
            if shape(self.styled(command, command.button(ui), words)).clicked(ui) {
                chosen = Some(command);
            }
        };
        if ui.available_width() < theme::NARROW {
            let opener = Button::with_icon(Icon::EllipsisVertical, t!(words, "tray-menu")).icon_only().show(ui);
            menu::show(Popup::menu(&opener), |ui| {
                ACTIONS.into_iter().chain([HIDE_TRAYS]).for_each(|command| offer(ui, command, Button::row))
            });
        } else {
            offer(ui, HIDE_TRAYS, Button::icon_only);
            ACTIONS.into_iter().for_each(|command| offer(ui, command, Button::icon_only));
        }
        if let Some(command) = chosen {
            self.finish_naming(frame.now);
            self.perform(command, frame);
        }
    }

    fn tray_cards(&mut self, ui: &mut Ui, room: f32, zones: &mut Vec<(Rect, Tray)>, frame: &mut Frame) {
        let (words, current) = (frame.words, self.current_tray());
        let trays = self.offered_trays();
        let is_crowded =
            trays.iter().map(|&tray| self.card_width(ui, tray, words) + ui.spacing().item_spacing.x).sum::<f32>()
                > room;
        for tray in trays {
            if let Some((_, name)) = self.trays.naming.as_mut().filter(|(named, _)| *named == tray) {
                let field = controls::text_field(ui, name, &t!(words, "tray-name"), 170.0, 24);
                if ui.input(|input| input.key_pressed(Key::Escape)) {
                    self.trays.naming = None;
                } else if field.lost_focus() {
                    self.finish_naming(frame.now);
                } else if !field.has_focus() {
                    field.request_focus();
                    controls::select_all(&field, name);
                }
                continue;
            }
            let card = self.tray_card(ui, tray, is_crowded && self.table.open_tray() != Some(tray), frame);
            zones.push((card.interact_rect.expand2(vec2(3.0, 6.0)), tray));
            if Some(tray) == current && std::mem::take(&mut self.trays.wants_focus) {
                card.request_focus();
            }
            if self.table.open_tray() == Some(tray) && self.trays.scrolled_to.replace(tray) != Some(tray) {
                card.scroll_to_me(None);
            }
            let is_by_key = card.clicked() && card.has_focus();
            if card.clicked() && self.table.held_piece().is_some() && !is_by_key {
                self.send_to_tray(tray, frame);
            } else if is_by_key {
                card.surrender_focus();
                self.open_tray(Some(tray));
                self.uses_crosshair = true;
            } else if card.clicked() {
                self.open_tray(Some(tray).filter(|&tray| self.table.open_tray() != Some(tray)));
            }
        }
    }

    /// Opens a tray, or closes the open one.
    pub(super) fn open_tray(&mut self, tray: Option<Tray>) {
        self.trays.last = tray.or(self.table.open_tray());
        self.table.set_open_tray(tray);
        self.table.enter_tray(true);
    }

    /// Paints the dragged piece while it is over the row, which would hide it.
    fn paint_hand_over(&self, ui: &Ui, row: Rect, frame: &Frame) {
        let Some(((Carrier::Pressed(_), at), piece)) = self.table.carrier().zip(self.table.held_piece()) else {
            return;
        };
        let (at, painter) =
            (in_points(ui, at), ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("hand"))));
        if row.contains(at) && self.table.game().group_of(piece).is_some_and(|group| group.is_single()) {
            let piece = LoosePiece { scene: self.table.scene(), picture: &self.picture, piece, radians: 0.0 };
            piece.paint(&painter, Rect::from_center_size(at, Vec2::splat(56.0)), 1.0, frame.images);
        }
    }

    fn paint_tray_tip(&self, ui: &Ui, tray: Tray, area: Rect, frame: &Frame) {
        let words = frame.words;
        if self.table.game().tray_size(tray) == 0 && self.table.held_piece().is_none() {
            let tip = match frame.environment.is_touched || tray.number() > 9 {
                true => t!(words, "tray-is-empty-touch"),
                false => t!(words, "tray-is-empty", number = tray.number()),
            };
            let tip =
                ui.painter().layout(tip, Type::Body.font(), theme::ink_on(frame.felt()), area.width() - space::XL);
            ui.painter().galley(area.center() - tip.size() / 2.0, tip, Color32::WHITE);
        }
    }

    /// Shows the tray's upper edge, with a handle that is dragged to any height or pressed for the whole window.
    fn show_handle(&mut self, ui: &Ui, area: Rect, frame: &mut Frame) {
        let (words, colours, room) =
            (frame.words, Colours::of(ui), rect_in_points(ui, self.play_viewport(ui).table_area()));
        ui.painter().rect_filled(area.with_max_y(area.top() + 3.0), 0, colours.surface);
        let reach = vec2(HANDLE.x, theme::target(ui, HANDLE.y));
        // The handle stands on the edge, clear of the labels in the tray, unless there is no room above.
        let (hangs, corner) =
            (area.top() - reach.y < room.top(), area.center_top() - vec2(reach.x / 2.0, reach.y - 3.0));
        let corner = if hangs { egui::pos2(corner.x, area.top()) } else { corner };
        let shown = Area::new(Id::unique("tray handle")).fixed_pos(corner).constrain(false).fade_in(false).show(
            ui.ctx(),
            |ui| {
                let (rect, handle) = ui.allocate_exact_size(reach, Sense::click_and_drag());
                handle.widget_info(|| WidgetInfo::labeled(Role::Button, true, t!(words, "tray-handle")));
                let (tab, painter) = (
                    if hangs { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM }.align_size_within_rect(HANDLE, rect),
                    ui.painter(),
                );
                let [upper, lower] = if hangs { [0, 8] } else { [8, 0] };
                painter.rect_filled(
                    tab,
                    egui::CornerRadius { nw: upper, ne: upper, sw: lower, se: lower },
                    colours.surface,
                );
                let ink = if handle.hovered() || handle.has_focus() || handle.dragged() {
                    colours.accent
                } else {
                    colours.quiet
                };
                painter.rect_filled(Rect::from_center_size(tab.center(), vec2(36.0, 4.0)), 2, ink);
                handle.on_hover_and_drag_cursor(CursorIcon::ResizeVertical)
            },
        );
        if let Some(pointer) = shown.inner.interact_pointer_pos().filter(|_| shown.inner.dragged()) {
            self.table.set_tray_share(((room.bottom() - pointer.y - HANDLE.y / 2.0) / room.height()).into());
        } else if shown.inner.has_focus() && !shown.inner.clicked() && !frame.uses_gamepad() {
            let arrows = egui::EventFilter { vertical_arrows: true, ..Default::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(shown.inner.id, arrows));
            let steps =
                ui.input(|input| input.num_presses(Key::ArrowUp) as f64 - input.num_presses(Key::ArrowDown) as f64);
            self.table.set_tray_share(self.table.tray_share() + 0.1 * steps);
        } else if shown.inner.clicked() {
            self.perform(TRAY_SIZE, frame);
        }
    }

    /// Says where a piece has just gone, since the row that would show it is hidden.
    fn show_sent_note(&self, ui: &Ui, frame: &Frame) {
        let Some(tray) = self.trays.last.filter(|_| frame.now < self.trays.noted_until) else { return };
        ui.ctx().request_repaint_after(self.trays.noted_until - frame.now);
        let area =
            Area::new(Id::unique("sent note")).interactable(false).anchor(Align2::CENTER_BOTTOM, vec2(0.0, -space::L));
        area.show(ui.ctx(), |ui| {
            theme::floating(ui).inner_margin(Margin::symmetric(16, 8)).show(ui, |ui| {
                let label = egui::Label::new(self.tray_label(tray, frame.words)).extend();
                text::announce(&ui.add(label));
            });
        });
    }
}
