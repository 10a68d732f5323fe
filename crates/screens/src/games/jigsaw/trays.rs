//! The trays, docked along the bottom: one is open, and each has a tab that pieces can be dropped on.

use std::collections::HashMap;
use std::time::Duration;

use egui::{
    Align, Align2, Color32, Id, Layout, Margin, Panel, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use piecewise_core::jigsaw::{PieceId, Tray};
use piecewise_play::jigsaw::Sorting;
use piecewise_play::{Input, Pointer};
use piecewise_ui::theme::{self, CONTROL_RADIUS, Colours, Type, control_height, space};
use piecewise_ui::units::{box_in_pixels, in_pixels};
use piecewise_ui::{Button, Icon, controls, listed, scroll};

use super::state::JigsawView;
use crate::frame::Frame;
use crate::images::LoosePiece;

const CELL: f32 = 84.0;

pub(super) fn height(context: &egui::Context) -> f32 {
    control_height(context) + CELL + 20.0
}

impl JigsawView {
    pub(super) fn show_trays(&mut self, ui: &mut Ui, frame: &mut Frame) {
        self.carry_on(ui, frame);
        let Some(current) = self.trays.current().filter(|_| self.trays.is_open) else {
            return self.table.set_tray_zones(Vec::new());
        };
        if self.trays.listed.as_ref().is_none_or(|(changes, _)| *changes != self.changes) {
            let mut trays = HashMap::<Tray, Vec<PieceId>>::new();
            for (tray, piece) in self.table.game().groups().rev().filter_map(|group| Some((group.tray()?, group.id())))
            {
                trays.entry(tray).or_default().push(piece);
            }
            self.trays.listed = Some((self.changes, trays));
        }
        let background = egui::Frame::new().fill(Colours::of(ui).surface).inner_margin(Margin::symmetric(8, 6));
        let mut zones = Vec::new();
        let dock = Panel::bottom("trays").exact_size(height(ui)).resizable(false).frame(background).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(space::XS, 6.0);
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), control_height(ui)),
                Layout::right_to_left(Align::Center),
                |ui| {
                    self.tray_actions(ui, current, frame);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        scroll::show(scroll::horizontal(ui), ui, |ui| self.tray_tabs(ui, current, &mut zones, frame))
                    });
                },
            );
            self.tray_floor(ui, current, frame);
        });
        let zones = zones.into_iter().chain([(dock.response.rect, current)]);
        self.table.set_tray_zones(zones.map(|(zone, tray): (Rect, Tray)| (box_in_pixels(ui, zone), tray)).collect());
    }

    /// Keeps the name that is being typed. Anything but Escape that ends the typing does so.
    pub(super) fn finish_naming(&mut self, now: Duration) {
        if let Some((tray, name)) = self.trays.naming.take() {
            self.table.name_tray(tray, name.trim(), now);
        }
    }

    /// Passes the controls' pointer on to the table.
    fn carry_on(&mut self, ui: &Ui, frame: &Frame) {
        if !self.trays.is_carrying {
            return;
        }
        let (pointer, is_down) = ui.input(|input| (input.pointer.interact_pos(), input.pointer.any_down()));
        let to = pointer.map(|pointer| in_pixels(ui, pointer));
        for input in to.map(Input::MouseMoved).into_iter().chain((!is_down).then_some(Input::Release(Pointer::Primary)))
        {
            self.table.handle(input, frame.now);
        }
        self.trays.is_carrying = is_down;
    }

    fn tray_actions(&mut self, ui: &mut Ui, tray: Tray, frame: &mut Frame) {
        let words = frame.words;
        let is_narrow = ui.available_width() < theme::NARROW;
        let action = |ui: &mut Ui, icon, label, is_possible| {
            let button = Button::with_icon(icon, label).bare().enabled(is_possible);
            if is_narrow { button.icon_only() } else { button }.clicked(ui)
        };
        if action(ui, Icon::ArrowUpFromLine, t!(words, "empty-tray"), !self.trays.pieces(tray).is_empty()) {
            self.sort(|_| Sorting::Empty(tray), t!(words, "nothing-loose"), frame);
        }
        if action(ui, Icon::ArrowDownToLine, t!(words, "selection-to-tray"), !self.table.selection().is_empty()) {
            self.table.send_to_tray(tray, None, frame.now);
        }
        if Button::with_icon(Icon::Pencil, t!(words, "name-tray")).icon_only().clicked(ui) {
            self.finish_naming(frame.now);
            self.trays.naming = Some((tray, self.table.game().tray_name(tray).unwrap_or_default().to_owned()));
        }
    }

    /// Shows a tab for each tray in use, and one more.
    fn tray_tabs(&mut self, ui: &mut Ui, current: Tray, zones: &mut Vec<(Rect, Tray)>, frame: &Frame) {
        let words = frame.words;
        let is_in_use = |&tray: &Tray| {
            tray == current || !self.trays.pieces(tray).is_empty() || self.table.game().tray_name(tray).is_some()
        };
        let last = Tray::all().filter(is_in_use).last().map_or(0, Tray::number).max(2) + 1;
        for tray in Tray::all().take(last.into()) {
            if let Some((_, name)) = self.trays.naming.as_mut().filter(|(named, _)| *named == tray) {
                let field = controls::text_field(ui, name, &t!(words, "tray-name"), 150.0, 24);
                if ui.input(|input| input.key_pressed(egui::Key::Escape)) {
                    self.trays.naming = None;
                } else if field.lost_focus() {
                    self.finish_naming(frame.now);
                } else if !field.has_focus() {
                    field.request_focus();
                    controls::select_all(&field, name);
                }
                continue;
            }
            let name = self.table.game().tray_name(tray).map_or_else(
                || t!(words, "tray", number = tray.number()),
                |name| t!(words, "named-tray", number = tray.number(), name = name),
            );
            let label = listed([name, words.number(self.trays.pieces(tray).len())]);
            let tab = Button::new(label).selected(self.table.tray_under_hand().unwrap_or(current) == tray).show(ui);
            if tray == current && std::mem::take(&mut self.trays.wants_focus) {
                tab.request_focus();
            }
            zones.push((tab.interact_rect.expand(2.0), tray));
            self.trays.current = if tab.clicked() { Some(tray) } else { self.trays.current };
        }
    }

    fn tray_floor(&mut self, ui: &mut Ui, tray: Tray, frame: &Frame) {
        let words = frame.words;
        let (floor, felt) = (Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), CELL)), frame.felt());
        let rim = if self.table.tray_under_hand().is_some() { Colours::of(ui).accent } else { Color32::TRANSPARENT };
        ui.painter().rect(floor, CONTROL_RADIUS, theme::colour(felt), (2.0, rim), StrokeKind::Outside);
        let count = self.trays.pieces(tray).len();
        if count == 0 {
            let wording = ui.painter().layout(
                match frame.environment.is_touched {
                    true => t!(words, "tray-is-empty-touch"),
                    false => t!(words, "tray-is-empty", number = tray.number()),
                },
                Type::Body.font(),
                theme::ink_on(felt),
                floor.width() - space::XL,
            );
            return ui.painter().galley(
                Align2::CENTER_CENTER.anchor_size(floor.center(), wording.size()).min,
                wording,
                Color32::WHITE,
            );
        }
        ui.style_mut().always_scroll_the_only_direction = true;
        scroll::horizontal(ui).id_salt(tray).auto_shrink(false).show_viewport(ui, |ui, seen| {
            let (_, strip) = ui.allocate_space(vec2(count as f32 * CELL, CELL));
            for index in
                ((seen.left() / CELL) as usize).saturating_sub(1)..((seen.right() / CELL) as usize + 2).min(count)
            {
                let (piece, cell) = (
                    self.trays.pieces(tray)[index],
                    Rect::from_min_size(strip.min + vec2(index as f32 * CELL, 0.0), Vec2::splat(CELL)),
                );
                let opacity = if self.table.held_piece() == Some(piece) { 0.3 } else { 1.0 };
                LoosePiece { scene: self.table.scene(), picture: &self.picture, piece, radians: 0.0 }.paint(
                    ui.painter(),
                    cell,
                    opacity,
                    frame.images,
                );
                self.tray_piece(ui, piece, cell, frame);
            }
        });
    }

    /// Shows a piece in a tray. Dragging upwards takes it out, and dragging sideways scrolls the tray.
    fn tray_piece(&mut self, ui: &Ui, piece: PieceId, cell: Rect, frame: &Frame) {
        let words = frame.words;
        let response = ui
            .interact(cell, Id::unique(("tray piece", piece)), Sense::click_and_drag())
            .on_hover_cursor(egui::CursorIcon::Grab);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, t!(words, "tray-piece")));
        if response.has_focus() {
            ui.painter().rect_stroke(cell, CONTROL_RADIUS, (2.0, Color32::WHITE), StrokeKind::Inside);
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        match response.interact_pointer_pos().filter(|_| response.dragged() && !self.trays.is_carrying) {
            Some(pointer) if pointer.y < cell.top() => {
                self.table.take_from_tray(piece, Pointer::Primary, in_pixels(ui, pointer), frame.now);
                self.trays.is_carrying = true;
            }
            Some(_) if response.total_drag_delta().is_some_and(|pull| pull.x.abs() > pull.y.abs()) => {
                ui.scroll_with_delta_animation(response.drag_delta(), egui::style::ScrollAnimation::none());
            }
            _ if response.clicked() && response.has_focus() => {
                response.surrender_focus();
                self.uses_crosshair = true;
                self.table.take_from_tray(piece, Pointer::Keys, self.table.crosshair(), frame.now);
            }
            _ if response.clicked() => self.table.choose(piece),
            _ => {}
        }
    }
}
