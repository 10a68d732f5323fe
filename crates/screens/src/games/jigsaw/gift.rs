//! A jigsaw that was received as a gift: when its words appear, and what a mystery must not offer.

use std::time::Duration;

use piecewise_play::{Phase, Playable};
use piecewise_store::Gift;

use super::bindings::{BOX_PICTURE, GHOST, MYSTERY};
use super::ending_commands::{GIVE, READ_MESSAGE, WORKSHOP};
use super::state::JigsawView;
use crate::command::Command;
use crate::dialogs::gift::{Greeting, Message};
use crate::frame::Frame;
use crate::intent::{Dialog, Intent};

/// How long the last piece is seen in its place before the message covers it.
const BEFORE_MESSAGE: Duration = Duration::from_millis(900);

pub(super) struct Received {
    gift: Gift,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Wrapped,
    InPlay,
    MessageAt(Duration),
    Read,
}

impl Received {
    pub(super) fn new(gift: &Gift, is_begun: bool, is_finished: bool) -> Self {
        let stage = match (is_finished, is_begun) {
            (true, _) => Stage::Read,
            (false, true) => Stage::InPlay,
            (false, false) => Stage::Wrapped,
        };
        Self { gift: gift.tidied(), stage }
    }
}

impl JigsawView {
    /// The greeting, if the game is a gift that has not been unwrapped. It is given only once.
    pub(crate) fn take_greeting(&mut self) -> Option<Greeting> {
        let Received { gift, stage } = self.received.as_mut().filter(|it| matches!(it.stage, Stage::Wrapped))?;
        *stage = Stage::InPlay;
        let pieces = self.table.game().cut().piece_count();
        Some(Greeting::new(gift.greeting.clone(), pieces, self.aids.mystery, !gift.message.is_empty()))
    }

    /// The gift's message, if it has one and the last piece is in.
    pub(super) fn message(&self) -> Option<&str> {
        let message = &self.received.as_ref().filter(|_| self.table.phase() == Phase::Finished)?.gift.message;
        (!message.is_empty()).then_some(message)
    }

    pub(super) fn show_message(&mut self, frame: &mut Frame) {
        if let Some((text, received)) = self.message().map(str::to_owned).zip(self.received.as_mut()) {
            received.stage = Stage::Read;
            frame.ask(Intent::Show(Dialog::Message(Message { text, picture: self.picture.clone() })));
            frame.context.request_repaint();
        }
    }

    /// Shows the message once it is due.
    pub(super) fn follow_gift(&mut self, frame: &mut Frame) {
        let (has_message, Some(Received { stage, .. })) = (self.message().is_some(), &mut self.received) else {
            return;
        };
        if matches!(stage, Stage::InPlay) && has_message {
            *stage = Stage::MessageAt(frame.now + BEFORE_MESSAGE);
        }
        match *stage {
            Stage::MessageAt(due) if frame.now < due => frame.context.request_repaint_after(due - frame.now),
            Stage::MessageAt(_) if !frame.has_dialog => self.show_message(frame),
            _ => {}
        }
    }

    /// Whether the game is a mystery that someone else has set, and is unsolved.
    pub(crate) fn is_secret(&self) -> bool {
        self.received.is_some() && self.aids.mystery && self.table.phase() != Phase::Finished
    }

    /// Whether the command is on offer. A secret game has none that could show its picture.
    pub(super) fn is_offered(&self, command: Command) -> bool {
        let is_secret = self.is_secret();
        match command {
            BOX_PICTURE | GHOST | MYSTERY | WORKSHOP | GIVE | Command::ChangePuzzle | Command::CopyId => !is_secret,
            // Restarting would throw the seat away with the game.
            Command::Restart => self.at_table.is_none() || self.is_finished(),
            READ_MESSAGE => self.message().is_some(),
            _ => true,
        }
    }
}
