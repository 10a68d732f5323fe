//! What says how the connection to a table stands, and what the player can do about it.

use std::time::Duration;

use egui::{Align2, Area, Id, Margin, Order, Ui, vec2};
use piecewise_jobs::Opening;
use piecewise_net::{Connection, Failure, Farewell};
use piecewise_ui::theme::{self, Type, space};
use piecewise_ui::units::rect_in_points;
use piecewise_ui::{Button, Icon, Words, text};

use super::super::at_table::AtTable;
use super::super::state::JigsawView;
use super::panel::ask_to_leave;
use crate::frame::Frame;
use crate::intent::{Dialog, Intent, TableIntent};
use crate::table_problem::{explain_failure, explain_farewell};
use crate::view::Badge;

/// A connection that is back within this time is not worth a word.
const GRACE: Duration = Duration::from_millis(1500);
const WIDTH: f32 = 400.0;

/// What to say, and the label and the intent of what would mend it.
fn trouble(at_table: &AtTable, words: Words) -> Option<(String, Option<(String, Intent)>)> {
    let join = || Intent::Table(TableIntent::Join(String::new()));
    Some(match at_table.client.connection() {
        _ if at_table.is_shut() => {
            (t!(words, "table-shut"), Some((t!(words, "host-again"), Intent::Table(TableIntent::Host))))
        }
        Connection::Open => return None,
        Connection::Seeking { why: Some(why @ Failure::Told(told)) } if *told != Farewell::Stopping => {
            (explain_failure(why, words), None)
        }
        Connection::Seeking { .. } => (t!(words, "table-unreachable", server = at_table.link.server.host()), None),
        Connection::Closed(why) => {
            let remedy = match why {
                Farewell::NeedsName => {
                    Some((t!(words, "join-confirm"), Intent::Show(Dialog::PlayerName { name: None, is_new: true })))
                }
                Farewell::Elsewhere => Some((t!(words, "play-here"), join())),
                Farewell::Differs => {
                    Some((t!(words, "try-table-again"), Intent::open(Opening::TableAnew(at_table.seat.clone()))))
                }
                Farewell::Removed | Farewell::Ended | Farewell::NoTable => None,
                _ => Some((t!(words, "try-table-again"), join())),
            };
            (explain_farewell(why, words), remedy)
        }
    })
}

impl JigsawView {
    /// The mark in the bar, which says that the app listens, that the player only looks on, or that there is no connection.
    pub(crate) fn table_badge(&self, frame: &Frame) -> Option<Badge> {
        let (at_table, words) = (self.at_table.as_ref()?, frame.words);
        let (server, players) =
            (at_table.link.server.host(), words.counted("players", at_table.client.roster().present.len()));
        let (icon, label, detail) = match () {
            () if at_table.hosting.is_some() => {
                (Icon::Wifi, t!(words, "hosting"), t!(words, "hosting-detail", server = server))
            }
            () if at_table.is_shut() => (Icon::WifiOff, t!(words, "offline"), t!(words, "table-shut")),
            () if *at_table.client.connection() == Connection::Closed(Farewell::NeedsName) => return None,
            () if !at_table.is_connected() && frame.now > at_table.known.1 + GRACE => {
                (Icon::WifiOff, t!(words, "offline"), trouble(at_table, words)?.0)
            }
            () if at_table.is_onlooker() => (Icon::Binoculars, t!(words, "looking-on"), t!(words, "only-looking")),
            () if at_table.is_connected() && self.has_room_for_panel() => {
                (Icon::Globe, players, t!(words, "shared-detail", server = server))
            }
            () => return None,
        };
        Some(Badge { icon, label, detail, is_warning: matches!(icon, Icon::WifiOff) })
    }

    /// Says why the player cannot play, if they cannot. A connection that is only broken for a moment shows in the bar alone.
    pub(crate) fn show_banner(&self, ui: &Ui, frame: &mut Frame) {
        let Some(at_table) = self.at_table.as_ref().filter(|it| !it.is_connected() && !self.is_finished()) else {
            return;
        };
        let is_seeking = matches!(at_table.client.connection(), Connection::Seeking { .. }) && !at_table.is_shut();
        if is_seeking && frame.now <= at_table.known.1 + GRACE {
            return ui.ctx().request_repaint_after(GRACE);
        }
        if at_table.may_play(frame.now) {
            return ui.ctx().request_repaint_after(Duration::from_secs(1));
        }
        let Some((message, remedy)) = trouble(at_table, frame.words).filter(|_| !frame.has_dialog) else { return };
        let room = rect_in_points(ui, self.play_viewport(ui).table_area());
        let area = Area::new(Id::unique("banner")).order(Order::Foreground).pivot(Align2::CENTER_TOP);
        area.fixed_pos(room.center_top() + vec2(0.0, space::M)).show(ui.ctx(), |ui| {
            theme::floating(ui).inner_margin(Margin::same(14)).show(ui, |ui| {
                ui.set_width(WIDTH.min(room.width() - 2.0 * space::XL));
                text::announce(&text::show(ui, message, Type::Body));
                let count = 1.0 + f32::from(remedy.is_some());
                let width = (ui.available_width() + space::S) / count - space::S;
                ui.horizontal(|ui| {
                    if Button::new(t!(frame.words, "play-alone")).width(width).clicked(ui) {
                        let is_final = matches!(
                            at_table.client.connection(),
                            Connection::Closed(Farewell::Ended | Farewell::Removed)
                        );
                        frame.ask(if is_final {
                            Intent::Table(TableIntent::Leave)
                        } else {
                            ask_to_leave(at_table, frame)
                        });
                    }
                    if let Some((label, intent)) = remedy
                        && Button::new(label).primary().width(width).clicked(ui)
                    {
                        frame.ask(intent);
                    }
                });
            });
        });
    }
}
