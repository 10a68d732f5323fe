//! What says that a mode is on, that pieces are selected, or that pieces are in the hand, with the buttons for each.

use egui::{Align, Align2, Area, Color32, Id, Layout, Margin, Order, Popup, Sense, StrokeKind, Ui, Vec2, vec2};
use piecewise_play::jigsaw::Carrier;
use piecewise_play::{Input, Phase, Playable};
use piecewise_ui::theme::{self, Colours, Type, control_height, space};
use piecewise_ui::units::rect_in_points;
use piecewise_ui::{Button, Icon, menu, text};

use super::bindings::*;
use super::state::JigsawView;
use super::together::{SIGNAL, STOP_FOLLOWING};
use crate::command::Command;
use crate::frame::Frame;
use crate::images::LoosePiece;

/// The hand shows no more of its pieces than this.
const MOST_IN_SIGHT: usize = 5;

impl JigsawView {
    /// The modes that are on, each with the key of its label and the command that ends it.
    fn modes(&self) -> Vec<(&'static str, Command)> {
        let signalling =
            self.at_table.as_ref().filter(|at_table| at_table.is_signalling).map(|_| ("signalling", SIGNAL));
        let following = self.table.followed().map(|_| ("following", STOP_FOLLOWING));
        let border = self.table.border_since().map(|_| ("border-shown", BORDER_ONLY));
        let all = border
            .into_iter()
            .chain(self.is_selecting.then_some(("selecting", SELECT_MODE)))
            .chain(signalling)
            .chain(following);
        all.filter(|_| self.table.phase() != Phase::Finished).collect()
    }

    pub(super) fn modes_height(&self, context: &egui::Context) -> f32 {
        if self.modes().is_empty() { 0.0 } else { control_height(context) + space::S }
    }

    /// Shows a button for each mode that is on, in a strip for which the table leaves room.
    pub(super) fn show_modes(&mut self, ui: &Ui, frame: &mut Frame) {
        let modes = self.modes();
        if modes.is_empty() {
            return;
        }
        let room = rect_in_points(ui, self.play_viewport(ui).table_area());
        let buttons = Vec::from_iter(
            modes.iter().map(|&(key, _)| Button::with_icon(Icon::X, t!(frame.words, key)).selected(true)),
        );
        let natural: f32 = buttons.iter().map(|button| button.natural_width(ui) + space::S).sum();
        let squeeze = ((room.width() - space::S) / natural).min(1.0);
        let place = room.center_top() + vec2(-(natural * squeeze - space::S) / 2.0, 6.0 - self.modes_height(ui));
        Area::new(Id::unique("modes")).order(Order::Foreground).fixed_pos(place).constrain(false).show(
            ui.ctx(),
            |ui| {
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = space::S * squeeze;
                    for (button, (_, command)) in buttons.into_iter().zip(modes) {
                        let width = button.natural_width(ui) * squeeze;
                        if button.width(width).clicked(ui) {
                            self.perform_at(command, None, frame);
                        }
                    }
                });
            },
        );
    }

    /// Shows a floating row of controls at the top of the table.
    fn show_tools(&mut self, ui: &Ui, name: &str, contents: impl FnOnce(&mut Self, &mut Ui)) {
        let top = rect_in_points(ui, self.play_viewport(ui).table_area()).center_top() + vec2(0.0, space::S);
        let (handle, table) = (theme::target(ui, 16.0), self.table.area_of(None).map(|area| rect_in_points(ui, area)));
        let top = match table {
            // A tray that fills the window has its handle there.
            None => top + vec2(0.0, handle),
            // The tools for what is selected in a tray stand above that tray.
            Some(table) if self.table.selection_tray().is_some() => {
                table.center_bottom() - vec2(0.0, handle + control_height(ui) + space::M)
            }
            Some(_) => top,
        };
        Area::new(Id::unique(name)).order(Order::Foreground).pivot(Align2::CENTER_TOP).fixed_pos(top).show(
            ui.ctx(),
            |ui| {
                theme::floating(ui).inner_margin(Margin::symmetric(4, 3)).show(ui, |ui| {
                    let size = vec2(ui.ctx().content_rect().width(), control_height(ui));
                    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                        ui.spacing_mut().item_spacing.x = 0.0;
                        contents(self, ui);
                    });
                });
            },
        );
    }

    /// Whether the tools of the selection or the hand are shown.
    pub(super) fn shows_tools(&self) -> bool {
        self.shows_hand() || !self.table.selection().is_empty() && !self.table.is_grabbed()
    }

    fn shows_hand(&self) -> bool {
        self.table
            .carrier()
            .is_some_and(|(carrier, _)| carrier == Carrier::Tap || self.table.waiting_pieces().len() > 0)
    }

    pub(super) fn show_selection_or_hand(&mut self, ui: &Ui, frame: &mut Frame) {
        if self.shows_hand() {
            self.show_tools(ui, "hand", |view, ui| view.hand_tools(ui, frame));
        } else if self.shows_tools() {
            self.show_tools(ui, "selection", |view, ui| view.selection_tools(ui, frame));
        }
    }

    fn selection_tools(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let groups = self.table.selection().iter().filter_map(|&id| self.table.game().group_of(id));
        let (words, count) = (frame.words, groups.map(|group| group.pieces().len()).sum());
        let turn = self.table.game().params().turn_step().map(|_| TURN);
        let commands =
            [Some(BY_COLOUR), Some(BY_SHAPE), turn, Some(HOLD), self.table.selection_tray().map(|_| TO_TABLE)];
        let commands = Vec::from_iter(commands.into_iter().flatten());
        // On a narrow screen the count goes first, and then the sorts, which are in the bar's menu too.
        let room = ((ui.ctx().content_rect().width() - space::L) / control_height(ui)) as usize - 2;
        let label = if room >= commands.len() + 4 { words.counted("selected", count) } else { words.number(count) };
        ui.add_space(space::S);
        ui.add(egui::Label::new(egui::RichText::new(label).font(Type::Strong.font())).extend());
        ui.add_space(space::S);
        let mut chosen = None;
        for &command in &commands[(commands.len() + 2).saturating_sub(room).min(2)..] {
            chosen = chosen.or(command.button(ui).icon_only().clicked(ui).then_some(command));
        }
        let opener = Button::with_icon(Icon::Inbox, t!(words, "selection-to-tray")).icon_only().show(ui);
        menu::show(Popup::menu(&opener), |ui| {
            for tray in self
                .offered_trays()
                .into_iter()
                .filter(|&tray| self.table.selection_tray() != Some(tray))
                .collect::<Vec<_>>()
            {
                let key = (tray.number() < 10).then(|| tray.number().to_string());
                if Button::with_icon(Icon::Inbox, self.tray_label(tray, words)).shortcut(key).row().clicked(ui) {
                    self.send_to_tray(tray, frame);
                }
            }
        });
        if Button::with_icon(Icon::X, t!(words, "deselect")).icon_only().clicked(ui) {
            self.table.select(Vec::new());
        }
        if let Some(command) = chosen {
            self.perform_at(command, None, frame);
        }
    }

    fn hand_tools(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let (words, waiting) = (frame.words, self.table.waiting_pieces().len());
        let most = if ui.ctx().content_rect().width() < theme::NARROW { 2 } else { MOST_IN_SIGHT };
        for (index, piece) in
            self.table.held_piece().into_iter().chain(self.table.waiting_pieces()).take(most).enumerate()
        {
            let (cell, _) = ui.allocate_exact_size(Vec2::splat(control_height(ui)), Sense::hover());
            let edge = if index == 0 && waiting > 0 { Colours::of(ui).accent } else { Color32::TRANSPARENT };
            ui.painter().rect(cell.shrink(1.0), 10, theme::colour(frame.felt()), (2.0, edge), StrokeKind::Inside);
            let piece = LoosePiece { scene: self.table.scene(), picture: &self.picture, piece, radians: 0.0 };
            piece.paint(ui.painter(), cell, 1.0, frame.images);
        }
        let label = if waiting > 0 { words.counted("in-hand", waiting + 1) } else { t!(words, "tap-its-place") };
        ui.add_space(space::S);
        text::announce(&ui.add(egui::Label::new(egui::RichText::new(label).color(Colours::of(ui).text)).extend()));
        ui.add_space(space::S);
        if self.table.game().params().turn_step().is_some() && TURN.button(ui).icon_only().clicked(ui) {
            self.perform_at(TURN, None, frame);
        }
        let next =
            Button::with_icon(Icon::SkipForward, t!(words, "next-in-hand")).shortcut(frame.bindings.shortcut(HOLD));
        if waiting > 0 && next.icon_only().clicked(ui) {
            self.table.show_next_in_hand();
        }
        if Button::with_icon(Icon::X, t!(words, "put-back")).icon_only().clicked(ui) {
            self.table.handle(Input::Cancel, frame.now);
        }
    }
}
