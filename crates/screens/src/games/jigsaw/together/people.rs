//! The list of a table's players.

use egui::{Popup, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};
use piecewise_core::jigsaw::shared::{Player, Reversals};
use piecewise_net::Order;
use piecewise_ui::theme::{CONTROL_RADIUS, Colours, Type, space, target};
use piecewise_ui::{Button, Icon, Words, controls, listed, menu, scroll, text};

use super::super::state::JigsawView;
use super::pointers::colour_of;
use crate::frame::Frame;
use crate::intent::{Intent, TableIntent};

/// How many moves a host can take back at a stroke, short of all that are remembered.
const FEW_MOVES: usize = 10;

struct Row<'a> {
    player: Player,
    name: &'a str,
    remark: String,
    joins: usize,
    is_here: bool,
}

fn row_height(ui: &Ui) -> f32 {
    target(ui, 32.0)
}

fn show_row(ui: &mut Ui, Row { player, name, remark, joins, is_here }: &Row, has_menu: bool) -> Response {
    let (words, colours) = (Words::of(ui), Colours::of(ui));
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), row_height(ui)));
    let response =
        ui.interact(rect, egui::Id::unique(("player", player)), if has_menu { Sense::click() } else { Sense::hover() });
    let label = || {
        listed(
            [(*name).to_owned(), remark.clone(), words.counted("joins", *joins)]
                .into_iter()
                .filter(|it| !it.is_empty()),
        )
    };
    response.widget_info(|| WidgetInfo::labeled(if has_menu { Role::Button } else { Role::Label }, true, label()));
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let (painter, middle) = (ui.painter(), rect.center().y);
    if has_menu && response.hovered() {
        painter.rect_filled(rect, CONTROL_RADIUS, colours.text.gamma_multiply(0.09));
    }
    if response.has_focus() {
        painter.rect_stroke(rect, CONTROL_RADIUS, (2.0, colours.text), StrokeKind::Inside);
    }
    let fill = if *is_here { colour_of(*player) } else { egui::Color32::TRANSPARENT };
    painter.circle(pos2(rect.left() + 14.0, middle), 5.5, fill, (1.5, if *is_here { fill } else { colours.edge }));
    let count = text::fitted(painter, &words.number(*joins), Type::Strong, f32::INFINITY);
    let (left, right) = (rect.left() + 28.0, rect.right() - space::S - count.size().x);
    let remark = text::fitted(painter, remark, Type::Caption, (right - left) / 2.0);
    let name = text::fitted(painter, name, Type::Body, right - left - remark.size().x - 2.0 * space::S);
    let after_name = left + name.size().x + space::S;
    let ink = if *is_here { colours.text } else { colours.quiet };
    for (x, galley, ink) in [(left, name, ink), (after_name, remark, colours.quiet), (right, count, ink)] {
        painter.galley(pos2(x, middle - galley.size().y / 2.0), galley, ink);
    }
    response
}

impl JigsawView {
    /// Shows those who are there and then those who have played, in at most this `height`.
    pub(super) fn show_people(&mut self, ui: &mut Ui, height: f32, frame: &mut Frame) {
        let (Some(at_table), words) = (&self.at_table, frame.words) else { return };
        let (roster, is_finished) = (at_table.client.roster(), self.is_finished());
        let ranked = self.tally.ranking().into_iter().filter_map(|(player, _)| player);
        // In play the order stays still, so that a row does not move from under the pointer.
        let players = match is_finished {
            true => Vec::from_iter(
                ranked.chain(roster.present.keys().copied().filter(|&it| self.tally.joins_of(it).is_none())),
            ),
            false => Vec::from_iter(
                roster.present.keys().copied().chain(ranked.filter(|it| !roster.present.contains_key(it))),
            ),
        };
        let (may_order, onlookers, mut chosen) =
            (roster.is_host && at_table.is_connected(), roster.onlookers as usize, None);
        let caption = |ui: &mut Ui| {
            _ = text::quiet(
                ui,
                listed(
                    [words.counted("players", roster.present.len())]
                        .into_iter()
                        .chain((onlookers > 0).then(|| words.counted("onlookers", onlookers))),
                ),
                Type::Caption,
            )
        };
        egui::Sides::new().shrink_left().truncate().show(ui, caption, |ui| {
            ui.add_space(space::S);
            text::quiet(ui, t!(words, "joins-heading"), Type::Caption)
        });
        ui.add_space(-space::S);
        scroll::show(scroll::vertical(ui).id_salt("people").max_height(height), ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for player in players {
                let (member, is_me) = (roster.present.get(&player), roster.me == Some(player));
                let is_host = member.is_some_and(|member| member.is_host);
                let remark =
                    listed(is_me.then(|| t!(words, "you")).into_iter().chain(is_host.then(|| t!(words, "host"))));
                let (name, joins) = (self.tally.name(player), self.tally.joins_of(player).unwrap_or(0));
                let row = Row { player, name, remark, joins, is_here: member.is_some() };
                let response = show_row(ui, &row, !is_me && (row.is_here || may_order));
                menu::show(Popup::menu(&response), |ui| {
                    if row.is_here {
                        chosen = self.watching_menu(ui, player, words).map(|follows| (player, follows)).or(chosen);
                    }
                    if may_order {
                        row.is_here.then(|| controls::divider(ui));
                        host_menu(ui, &row, [!is_finished, !is_host], frame);
                    }
                });
            }
        });
        if let Some((player, follows)) = chosen {
            self.table.set_followed(Some(player));
            self.table.set_followed(follows.then_some(player));
            let has_room = self.has_room_for_panel();
            self.at_table.iter_mut().for_each(|at_table| at_table.panel.is_open &= has_room);
        }
    }

    /// Returns whether to follow the player, if the view is to go to them.
    fn watching_menu(&self, ui: &mut Ui, player: Player, words: Words) -> Option<bool> {
        let is_pointing = self.table.other_pointers().any(|other| other.player == player);
        let row = |ui: &mut Ui, icon, label| Button::with_icon(icon, label).enabled(is_pointing).row().clicked(ui);
        let (goes, follows) =
            (row(ui, Icon::LocateFixed, t!(words, "go-to-player")), row(ui, Icon::Eye, t!(words, "follow-player")));
        (goes || follows).then_some(follows)
    }
}

fn host_menu(ui: &mut Ui, &Row { player, name, .. }: &Row, [may_take_back, may_remove]: [bool; 2], frame: &mut Frame) {
    let words = frame.words;
    for moves in [FEW_MOVES, Reversals::MOST] {
        let label = t!(words, "take-back", moves = words.number(moves));
        if Button::with_icon(Icon::Undo2, label).enabled(may_take_back).row().clicked(ui) {
            let warning = t!(words, "take-back-warning", name = name, moves = words.number(moves));
            let order = TableIntent::Order(Order::TakeBack { player, moves: moves as u32 });
            frame.ask(Intent::confirming(
                [t!(words, "take-back-title"), warning, t!(words, "take-back-confirm")],
                order,
            ));
        }
    }
    if Button::with_icon(Icon::UserX, t!(words, "remove-player")).enabled(may_remove).row().clicked(ui) {
        let wording =
            [t!(words, "remove-title"), t!(words, "remove-warning", name = name), t!(words, "remove-confirm")];
        frame.ask(Intent::confirming(wording, TableIntent::Order(Order::Remove(player))));
    }
}
