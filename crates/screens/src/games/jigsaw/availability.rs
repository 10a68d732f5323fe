//! Which of the jigsaw's commands can act, and how their buttons look.

use piecewise_play::jigsaw::Scope;
use piecewise_play::{Phase, Playable};
use piecewise_ui::{Button, Icon, Words};

use super::bindings::*;
use super::state::JigsawView;
use super::together::TOGETHER;
use crate::command::Command;

impl JigsawView {
    /// The key of the message that says why `command` cannot act, if it cannot.
    pub(super) fn why_not(&self, command: Command, is_aimed_at_a_piece: bool) -> Option<&'static str> {
        let (table, game) = (&self.table, self.table.game());
        let has_pieces = is_aimed_at_a_piece || table.held_piece().is_some() || !table.selection().is_empty();
        let is_in_a_tray = matches!(table.scope(), Scope::Tray(_)) || table.selection_tray().is_some();
        match command {
            BOX_PICTURE | GHOST if self.aids.mystery => Some("mystery-is-on"),
            TO_TRAY | TO_KEYED_TRAY | TO_TABLE | HOLD | TURN | PACK | TIDY | GATHER | BY_COLOUR | BY_SHAPE
            | MORE_LIKE_THIS | NAME_TRAY | EMPTY_TRAY
                if let Some(at_table) = self.at_table.as_ref().filter(|_| !table.may_play()) =>
            {
                Some(if at_table.is_onlooker() { "only-looking" } else { "not-connected" })
            }
            TO_TRAY | HOLD if !has_pieces => Some("nothing-pointed"),
            PACK if table.scope() == Scope::Table => Some("nothing-selected"),
            TO_TABLE if !is_in_a_tray => Some("nothing-in-a-tray"),
            NAME_TRAY | EMPTY_TRAY if table.open_tray().is_none() => Some("no-tray-open"),
            EMPTY_TRAY if table.open_tray().is_some_and(|tray| game.tray_size(tray) == 0) => Some("nothing-in-a-tray"),
            TURN if game.params().turn_step().is_none() => Some("pieces-do-not-turn"),
            TURN if !has_pieces && table.chosen().is_none() => Some("nothing-chosen"),
            MORE_LIKE_THIS if !is_aimed_at_a_piece && table.chosen().is_none() => Some("nothing-chosen"),
            _ => None,
        }
    }

    pub(super) fn styled(&self, command: Command, button: Button, words: Words) -> Button {
        let (phase, is_border_only) = (self.table.phase(), self.table.border_since().is_some());
        let is_playing = phase == Phase::Playing;
        let is_aimed = self.uses_crosshair && self.table.piece_at(self.table.crosshair()).is_some();
        let can_act = is_playing && self.why_not(command, is_aimed).is_none();
        let switch = |button: Button, is_on: bool| button.enabled(can_act).selected(can_act && is_on);
        match command {
            BOX_PICTURE => switch(button, self.box_picture.is_shown()),
            GHOST => switch(button, self.aids.ghost),
            MYSTERY => switch(button, self.aids.mystery),
            BORDER_ONLY => switch(button, is_border_only),
            TRAYS => switch(button, self.shows_trays()),
            SELECT_MODE => switch(button, self.is_selecting),
            TOGETHER => self.styled_for_sharing(button, words),
            WOOD => button.selected(self.is_wooden),
            VIEW_MENU => button.enabled(phase != Phase::Paused).selected(is_playing && is_border_only),
            TRAY_SIZE if self.table.area_of(None).is_none() => {
                Button::with_icon(Icon::Minimize2, t!(words, "tray-shares-window"))
            }
            SCOPE => button.enabled(false).labelled(match self.table.scope() {
                Scope::Selection => t!(words, "scope-selection"),
                Scope::Tray(_) => t!(words, "scope-tray"),
                Scope::Table => t!(words, "scope-table"),
            }),
            FIT_ALL | FIT_FRAME | OVERVIEW | Command::ZoomIn | Command::ZoomOut => {
                button.enabled(phase != Phase::Paused)
            }
            Command::ChangePuzzle => button.labelled(t!(words, "cut-again")),
            _ if command == Command::Hint || OWN.iter().any(|own| own.is(command)) => button.enabled(can_act),
            _ => self.styled_for_ending(command, button, words),
        }
    }
}
