//! The panel with the people and the chat. It stands beside the table, or covers it in a narrow window.

use egui::{Area, Id, Margin, Panel, Popup, Sides, Ui};
use piecewise_net::Order;
use piecewise_ui::theme::{Colours, NARROW, Type, control_height, space};
use piecewise_ui::units::rect_in_points;
use piecewise_ui::{Button, Icon, controls, menu, text};

use super::super::at_table::AtTable;
use super::super::state::JigsawView;
use super::commands::TOGETHER;
use crate::frame::Frame;
use crate::intent::{Dialog, Intent, TableIntent};

const WIDTH: f32 = 296.0;
/// The list of people takes at most this share of the panel's height, and leaves the rest to the chat.
const PEOPLE_SHARE: f32 = 0.42;

impl JigsawView {
    pub(crate) fn has_room_for_panel(&self) -> bool {
        self.viewport.size.width as f32 >= NARROW * self.interface_zoom
    }

    /// The room that the panel takes at the right of the table, in points.
    pub(crate) fn panel_width(&self) -> f32 {
        let is_open = self.at_table.as_ref().is_some_and(|at_table| at_table.panel.is_open);
        if is_open && self.has_room_for_panel() { WIDTH } else { 0.0 }
    }

    /// Shows the panel if it is open. Returns whether it covers the table.
    pub(crate) fn show_panel(&mut self, ui: &mut Ui, frame: &mut Frame) -> bool {
        if !self.at_table.as_ref().is_some_and(|at_table| at_table.panel.is_open) {
            return false;
        }
        let background = egui::Frame::new().fill(Colours::of(ui).surface).inner_margin(Margin::symmetric(12, 8));
        if self.has_room_for_panel() {
            Panel::right("together")
                .exact_size(WIDTH)
                .resizable(false)
                .frame(background)
                .show(ui, |ui| self.fill_panel(ui, frame));
            return false;
        }
        let room = ui.available_rect_before_wrap().with_min_y(rect_in_points(ui, self.viewport.table_area()).top());
        Area::new(Id::unique("together")).fixed_pos(room.min).constrain(false).show(ui.ctx(), |ui| {
            background.show(ui, |ui| {
                ui.set_min_size(room.size() - background.total_margin().sum());
                ui.set_max_size(room.size() - background.total_margin().sum());
                self.fill_panel(ui, frame);
            })
        });
        true
    }

    fn fill_panel(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let (Some(at_table), words, height) = (&self.at_table, frame.words, ui.available_height()) else { return };
        let title = |ui: &mut Ui| _ = text::one_line(ui, &t!(words, "together"), Type::Heading, Colours::of(ui).text);
        let buttons = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let closes = Button::with_icon(Icon::X, t!(words, "close-panel")).icon_only().clicked(ui);
            let more = Button::with_icon(Icon::Ellipsis, t!(words, "table-menu")).icon_only().show(ui);
            menu::show(Popup::menu(&more), |ui| self.table_menu(ui, at_table, frame));
            closes
        };
        let closes = Sides::new().height(control_height(ui)).shrink_left().show(ui, title, buttons).1;
        let invite = Button::with_icon(Icon::UserPlus, t!(words, "invite")).enabled(at_table.is_connected());
        if invite.width(ui.available_width()).clicked(ui) {
            frame.ask(Intent::Table(TableIntent::Invite));
        }
        self.show_people(ui, PEOPLE_SHARE * height, frame);
        ui.add_space(-space::XS);
        controls::divider(ui);
        self.show_chat(ui, frame);
        if closes {
            self.perform_shared(TOGETHER, None, frame);
        }
    }

    fn table_menu(&self, ui: &mut Ui, at_table: &AtTable, frame: &mut Frame) {
        let (words, roster) = (frame.words, at_table.client.roster());
        let row = |ui: &mut Ui, icon, label| Button::with_icon(icon, label).row().clicked(ui);
        if let Some(me) = roster.me.filter(|_| at_table.is_connected())
            && row(ui, Icon::Pencil, t!(words, "change-name"))
        {
            frame.ask(Intent::Show(Dialog::PlayerName { name: Some(self.tally.name(me).to_owned()), is_new: false }));
        }
        if row(ui, Icon::Download, t!(words, "keep-a-copy")) {
            frame.ask(Intent::Table(TableIntent::KeepCopy));
        }
        if at_table.hosting.is_some() && row(ui, Icon::WifiOff, t!(words, "stop-hosting")) {
            frame.ask(Intent::Table(TableIntent::StopHosting));
        }
        if at_table.hosting.is_none() && row(ui, Icon::LogOut, t!(words, "leave-table")) {
            frame.ask(ask_to_leave(at_table, frame));
        }
        if roster.is_host && at_table.is_connected() && row(ui, Icon::Trash2, t!(words, "end-table")) {
            let wording =
                [t!(words, "end-table-title"), t!(words, "end-table-warning"), t!(words, "end-table-confirm")];
            frame.ask(Intent::confirming(wording, TableIntent::Order(Order::End)));
        }
    }
}

pub(super) fn ask_to_leave(at_table: &AtTable, frame: &Frame) -> Intent {
    let words = frame.words;
    let warning =
        if at_table.seat.is_served_here { t!(words, "leave-hosted-warning") } else { t!(words, "leave-warning") };
    Intent::confirming([t!(words, "leave-title"), warning, t!(words, "play-alone")], TableIntent::Leave)
}
