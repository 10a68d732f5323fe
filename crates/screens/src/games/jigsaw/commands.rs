//! What the jigsaw's commands do, and when they can.

use piecewise_core::jigsaw::{Point, Tray};
use piecewise_play::jigsaw::{Sorting, colour_at, perceived};
use piecewise_play::units::LogicalPoint;
use piecewise_play::{Input, Phase, Playable};
use piecewise_ui::{Button, Words};

use super::bindings::*;
use super::state::JigsawView;
use crate::command::{Command, KEY_ZOOM};
use crate::frame::Frame;

impl JigsawView {
    /// Where a key acts: at the keyboard's crosshair if that is shown, or else under the mouse.
    fn aim(&self, frame: &Frame) -> Option<LogicalPoint> {
        if self.uses_crosshair { Some(self.table.crosshair()) } else { frame.pointer }
    }

    pub(super) fn send_to_tray(&mut self, tray: Tray, frame: &Frame) {
        if self.table.send_to_tray(tray, self.aim(frame), frame.now) > 0 {
            self.trays.open_at(tray);
        }
    }

    /// Gathers the loose pieces that look like this point of the solved picture.
    pub(super) fn gather_like(&mut self, point: Point, frame: &mut Frame) {
        let words = frame.words;
        let colour = perceived(colour_at(point, self.table.game().cut(), &self.picture));
        self.sort(|colours| Sorting::Like(colour, colours), t!(words, "nothing-loose"), frame);
    }

    pub(super) fn sort(&mut self, sorting: impl FnOnce(&[[i32; 3]]) -> Sorting, if_nothing: String, frame: &mut Frame) {
        if self.table.sort(sorting(&self.colours.perceived), frame.now) == 0 {
            frame.tell(if_nothing);
        }
    }

    pub(super) fn perform(&mut self, command: Command, frame: &mut Frame) -> bool {
        let words = frame.words;
        let (now, aim) = (frame.now, self.aim(frame));
        let pointed = self.table.held_piece().or(aim.and_then(|aim| self.table.piece_at(aim)));
        match command {
            _ if self.table.phase() == Phase::Paused => return false,
            FIT_ALL => self.table.handle(Input::FitAll, now),
            FIT_FRAME => self.table.handle(Input::FitFrame, now),
            Command::ZoomIn => self.table.handle(Input::ZoomStep { factor: KEY_ZOOM, about: aim }, now),
            Command::ZoomOut => self.table.handle(Input::ZoomStep { factor: 1.0 / KEY_ZOOM, about: aim }, now),
            OVERVIEW => self.table.toggle_overview(aim.unwrap_or(self.table.crosshair()), now),
            _ if self.perform_ending(command, frame) => {}
            _ if self.table.phase() != Phase::Playing => return false,
            BOX_PICTURE if self.aids.mystery => frame.tell(t!(words, "mystery-is-on")),
            BOX_PICTURE => self.box_picture.toggle(now),
            GHOST => self.aids.ghost ^= true,
            MYSTERY => self.aids.mystery ^= true,
            BORDER_ONLY => self.aids.border_only ^= true,
            TRAYS => {
                self.trays.is_open ^= true;
                self.trays.wants_focus = self.trays.is_open && frame.uses_gamepad();
            }
            TO_TRAY => self.trays.current().into_iter().for_each(|tray| self.send_to_tray(tray, frame)),
            SELECT_MODE => self.is_selecting ^= true,
            SELECT_ALL => self.table.select_all(),
            TURN => match aim.filter(|_| pointed.is_some()) {
                Some(about) => self.table.turn(about, !frame.context.input(|input| input.modifiers.shift), now),
                None => self.table.turn_chosen(now),
            },
            Command::Hint => {
                // The piece under the pointer is meant, unless a hint for another is being followed.
                pointed.filter(|_| self.table.hint().is_none()).into_iter().for_each(|piece| self.table.choose(piece));
                self.table.take_hint(now);
                let hinted = self.table.hint().map(|hint| hint.fit.map_or(hint.piece, |(_, other)| other));
                self.aids.border_only &=
                    hinted.and_then(|piece| self.table.game().cut().piece(piece)).is_none_or(|piece| piece.is_border());
            }
            TIDY => self.sort(|_| Sorting::Tidy, t!(words, "nothing-loose"), frame),
            GATHER => self.sort(|_| Sorting::Gather, t!(words, "no-strays"), frame),
            BY_SHAPE => self.sort(|_| Sorting::ByShape, t!(words, "nothing-loose"), frame),
            BY_COLOUR => self.sort(|colours| Sorting::ByColour(colours), t!(words, "nothing-loose"), frame),
            PACK => self.sort(|_| Sorting::Pack, t!(words, "nothing-selected"), frame),
            MORE_LIKE_THIS => {
                match pointed.or(self.table.chosen()).and_then(|piece| self.table.game().cut().piece(piece)) {
                    Some(piece) => self.gather_like(piece.centre(), frame),
                    None => frame.tell(t!(words, "nothing-chosen")),
                }
            }
            _ => return false,
        }
        true
    }

    pub(super) fn styled(&self, command: Command, button: Button, words: Words) -> Button {
        let (phase, aids) = (self.table.phase(), self.aids);
        let is_playing = phase == Phase::Playing;
        let switch = |button: Button, is_on: bool| button.enabled(is_playing).selected(is_playing && is_on);
        match command {
            BOX_PICTURE | GHOST if aids.mystery => button.enabled(false),
            BOX_PICTURE => switch(button, self.box_picture.is_shown()),
            GHOST => switch(button, aids.ghost),
            MYSTERY => switch(button, aids.mystery),
            BORDER_ONLY => switch(button, aids.border_only),
            VIEW_MENU => button.enabled(phase != Phase::Paused).selected(is_playing && aids.border_only),
            TRAYS => switch(button, self.trays.is_open),
            SELECT_MODE => switch(button, self.is_selecting),
            PACK => button.enabled(is_playing && !self.table.selection().is_empty()),
            Command::Hint | TURN | TO_TRAY | SORT_MENU => button.enabled(is_playing),
            FIT_ALL | FIT_FRAME | Command::ZoomIn | Command::ZoomOut => button.enabled(phase != Phase::Paused),
            Command::ChangePuzzle => button.labelled(t!(words, "cut-again")),
            _ => self.styled_for_ending(command, button, words),
        }
    }
}
