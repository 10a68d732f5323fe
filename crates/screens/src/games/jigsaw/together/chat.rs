//! A table's chat.

use egui::{Key, Sense, Ui, vec2};
use piecewise_net::{LONGEST_CHAT, ToServer, plain_text};
use piecewise_ui::theme::{Colours, Type, control_height, space};
use piecewise_ui::{Button, Icon, controls, scroll, text};

use super::super::at_table::AtTable;
use super::super::state::JigsawView;
use super::commands::SIGNAL;
use super::pointers::colour_of;
use crate::frame::Frame;

impl JigsawView {
    /// Shows the chat in all the height that is left, with the field for the next line at the bottom.
    pub(super) fn show_chat(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let (Some(at_table), words, colours) = (&mut self.at_table, frame.words, Colours::of(ui)) else { return };
        let may_speak = !at_table.is_onlooker();
        let height = (ui.available_height() - if may_speak { control_height(ui) + space::S } else { 0.0 }).max(0.0);
        let area = scroll::vertical(ui).id_salt("chat").max_height(height).min_scrolled_height(height);
        scroll::show(area.auto_shrink(false).stick_to_bottom(true), ui, |ui| {
            let (lines, mut last) = (&at_table.client.roster().chat, None);
            if lines.is_empty() {
                text::quiet(ui, t!(words, "chat-empty"), Type::Caption);
            }
            ui.spacing_mut().item_spacing = vec2(6.0, 2.0);
            for (index, (player, line)) in lines.iter().enumerate() {
                if last.replace(player) != Some(player) {
                    ui.add_space(if index > 0 { space::S } else { 0.0 });
                    ui.horizontal(|ui| {
                        let (dot, _) = ui.allocate_exact_size(vec2(8.0, 8.0), Sense::hover());
                        ui.painter().circle_filled(dot.center(), 4.0, colour_of(*player));
                        text::one_line(ui, self.tally.name(*player), Type::Caption, colours.quiet);
                    });
                }
                let shown = text::show(ui, String::from_iter(line.chars().take(LONGEST_CHAT)), Type::Body);
                (index + 1 == lines.len()).then(|| text::announce(&shown));
            }
        });
        if may_speak && ui.horizontal(|ui| show_field(ui, at_table, frame)).inner {
            self.perform_shared(SIGNAL, self.uses_crosshair.then(|| self.table.crosshair()), frame);
        }
    }
}

/// Shows the field and its buttons. Returns whether the player wants to point out a spot.
fn show_field(ui: &mut Ui, AtTable { client, panel, is_signalling, .. }: &mut AtTable, frame: &Frame) -> bool {
    let words = frame.words;
    ui.spacing_mut().item_spacing.x = space::XS;
    let width = ui.available_width() - 2.0 * (control_height(ui) + space::XS);
    // The key that opens the chat is no part of its first line.
    let wants_focus = std::mem::take(&mut panel.wants_focus);
    let field = controls::text_field(ui, &mut panel.draft, &t!(words, "chat-field"), width, LONGEST_CHAT);
    controls::paint_hint(ui, &field, &panel.draft, &t!(words, "chat-field"));
    let (line, is_entered) =
        (plain_text(&panel.draft), field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)));
    let is_sent = Button::with_icon(Icon::SendHorizontal, t!(words, "chat-send"))
        .enabled(!line.is_empty())
        .icon_only()
        .clicked(ui);
    // After an empty line, the keys go back to the table. On a phone, the focus would call up its keyboard again.
    match wants_focus.or((is_entered && !line.is_empty() && !frame.environment.is_touched).then_some(true)) {
        Some(true) => field.request_focus(),
        Some(false) => field.surrender_focus(),
        None => {}
    }
    if (is_entered || is_sent) && !line.is_empty() {
        client.send(ToServer::Say(line));
        panel.draft.clear();
    }
    SIGNAL.button(ui).selected(*is_signalling).icon_only().clicked(ui)
}
