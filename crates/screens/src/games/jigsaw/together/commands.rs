//! The commands of a shared table. Their names are stored in the settings, so they must not change.

use egui::Key;
use piecewise_net::ToServer;
use piecewise_play::Input;
use piecewise_play::units::LogicalPoint;
use piecewise_ui::{Button, Icon, Words};

use super::super::state::JigsawView;
use crate::command::{Command, OwnCommand, key, shift};
use crate::frame::Frame;
use crate::intent::{Intent, TableIntent};

pub(crate) const TOGETHER: Command = Command::Own("together");
pub(crate) const SIGNAL: Command = Command::Own("signal");
pub(crate) const STOP_FOLLOWING: Command = Command::Own("following");
const CHAT: Command = Command::Own("chat");

pub(crate) const SHARED: &[OwnCommand] = &[
    OwnCommand::new(TOGETHER, Icon::Users, "play-together").keys(&[shift(Key::P)]),
    OwnCommand::new(CHAT, Icon::MessageCircle, "chat").keys(&[key(Key::Slash)]),
    OwnCommand::new(SIGNAL, Icon::MapPin, "signal").keys(&[key(Key::Q)]),
];

impl JigsawView {
    fn signal(&mut self, at: LogicalPoint) {
        if let Some((at_table, (tray, at))) = self.at_table.as_mut().zip(self.table.spot_at(at)) {
            at_table.is_signalling = false;
            at_table.client.send(ToServer::Signal { tray, at });
        }
    }

    /// Takes the keys from the chat when the table is pressed, and points out that spot if the player is about to.
    /// Returns whether the input was used for that.
    pub(crate) fn handle_press(&mut self, input: Input) -> bool {
        let (Input::Press(_, at), Some(at_table)) = (input, &mut self.at_table) else { return false };
        at_table.panel.wants_focus = Some(false);
        at_table.is_signalling.then(|| self.signal(at)).is_some()
    }

    /// Carries out a command of a shared table, which may mean the spot at `aim`. Returns whether it was one.
    pub(crate) fn perform_shared(&mut self, command: Command, aim: Option<LogicalPoint>, frame: &mut Frame) -> bool {
        let has_room = self.has_room_for_panel();
        match (command, &mut self.at_table) {
            (TOGETHER, None) => frame.ask(Intent::Table(TableIntent::Offer)),
            (CHAT | SIGNAL, None) => frame.tell(t!(frame.words, "not-shared")),
            (Command::CopyId, Some(_)) => frame.ask(Intent::Table(TableIntent::Invite)),
            (TOGETHER, Some(at_table)) => at_table.panel.is_open ^= true,
            (CHAT | SIGNAL, Some(at_table)) if at_table.is_onlooker() => frame.tell(t!(frame.words, "only-looking")),
            (CHAT, Some(at_table)) => (at_table.panel.is_open, at_table.panel.wants_focus) = (true, Some(true)),
            (SIGNAL, Some(at_table)) => match aim.filter(|_| !frame.environment.is_touched) {
                Some(aim) => self.signal(aim),
                None => {
                    (at_table.is_signalling, at_table.panel.is_open) =
                        (!at_table.is_signalling, at_table.panel.is_open && has_room)
                }
            },
            (STOP_FOLLOWING, _) => self.table.set_followed(None),
            _ => return false,
        }
        true
    }

    pub(crate) fn styled_for_sharing(&self, button: Button, words: Words) -> Button {
        match &self.at_table {
            Some(at_table) => {
                // A narrow bar may have no room for the badge that says so.
                let is_offline = !at_table.is_connected() && !self.has_room_for_panel();
                let button = if is_offline { Button::with_icon(Icon::WifiOff, String::new()) } else { button };
                button.labelled(t!(words, "people-and-chat")).selected(at_table.panel.is_open)
            }
            None => button,
        }
    }

    /// Ends one thing that is under way at a shared table, for Escape. Returns whether there was any.
    pub(crate) fn cancel_shared(&mut self) -> bool {
        let (is_following, has_room) = (self.table.followed().is_some(), self.has_room_for_panel());
        self.table.set_followed(None);
        let Some(at_table) = &mut self.at_table else { return false };
        is_following
            || std::mem::take(&mut at_table.is_signalling)
            || !has_room && std::mem::take(&mut at_table.panel.is_open)
    }
}
