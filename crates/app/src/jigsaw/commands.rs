//! What the jigsaw's commands do, and when they can.

use piecewise_core::jigsaw::{Point, Tray};
use piecewise_play::jigsaw::Sorting;
use piecewise_play::units::LogicalPoint;
use piecewise_play::{Input, Phase, Playable};
use piecewise_render::jigsaw::{colour_at, perceived};

use super::tabletop::JigsawTop;
use crate::command::{Command, KEY_ZOOM};
use crate::frame::Frame;
use crate::ui::Button;

impl JigsawTop {
    /// Where a key acts: under the mouse, or in the keyboard's sight.
    fn aim(&self, frame: &Frame) -> Option<LogicalPoint> {
        if self.uses_sight { Some(self.table.sight()) } else { frame.pointer }
    }

    pub(super) fn send_to_tray(&mut self, tray: Tray, frame: &Frame) {
        if self.table.send_to_tray(tray, self.aim(frame), frame.now) > 0 {
            self.trays.open_at(tray);
        }
    }

    /// Gathers the loose pieces that look like this point of the solved picture.
    pub(super) fn gather_like(&mut self, point: Point, frame: &mut Frame) {
        let colour = perceived(colour_at(point, self.table.game().cut(), &self.picture));
        self.sort(|colours| Sorting::Like(colour, colours), t!("nothing-loose"), frame);
    }

    pub(super) fn sort(&mut self, sorting: impl FnOnce(&[[i32; 3]]) -> Sorting, if_nothing: String, frame: &mut Frame) {
        if self.table.sort(sorting(&self.colours.perceived), frame.now) == 0 {
            frame.tell(if_nothing);
        }
    }

    pub(super) fn carry_out(&mut self, command: Command, frame: &mut Frame) -> bool {
        let (now, aim) = (frame.now, self.aim(frame));
        let pointed = self.table.held_piece().or(aim.and_then(|aim| self.table.piece_at(aim)));
        match command {
            _ if self.table.phase() == Phase::Paused => return false,
            Command::FitAll => self.table.handle(Input::FitAll, now),
            Command::FitFrame => self.table.handle(Input::FitFrame, now),
            Command::ZoomIn => self.table.handle(Input::ZoomStep { factor: KEY_ZOOM, about: aim }, now),
            Command::ZoomOut => self.table.handle(Input::ZoomStep { factor: 1.0 / KEY_ZOOM, about: aim }, now),
            Command::Overview => self.table.toggle_overview(aim.unwrap_or(self.table.sight()), now),
            Command::TimeLapse => self.table.toggle_lapse(now),
            _ if self.table.phase() != Phase::Playing => return false,
            Command::BoxPicture if self.aids.mystery => frame.tell(t!("mystery-is-on")),
            Command::BoxPicture => self.box_picture.toggle(now),
            Command::Ghost => self.aids.ghost ^= true,
            Command::Mystery => self.aids.mystery ^= true,
            Command::BorderOnly => self.aids.border_only ^= true,
            Command::Trays => {
                self.trays.is_open ^= true;
                self.trays.wants_focus = self.trays.is_open && frame.uses_gamepad();
            }
            Command::ToTray => self.trays.current().into_iter().for_each(|tray| self.send_to_tray(tray, frame)),
            Command::SelectMode => self.is_selecting ^= true,
            Command::SelectAll => self.table.select_all(),
            Command::Turn => match aim.filter(|_| pointed.is_some()) {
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
            Command::Tidy => self.sort(|_| Sorting::Tidy, t!("nothing-loose"), frame),
            Command::Gather => self.sort(|_| Sorting::Gather, t!("no-strays"), frame),
            Command::ByShape => self.sort(|_| Sorting::ByShape, t!("nothing-loose"), frame),
            Command::ByColour => self.sort(|colours| Sorting::ByColour(colours), t!("nothing-loose"), frame),
            Command::Pack => self.sort(|_| Sorting::Pack, t!("nothing-selected"), frame),
            Command::MoreLikeThis => {
                match pointed.or(self.table.chosen()).and_then(|piece| self.table.game().cut().piece(piece)) {
                    Some(piece) => self.gather_like(piece.centre(), frame),
                    None => frame.tell(t!("nothing-chosen")),
                }
            }
            _ => return false,
        }
        true
    }

    pub(super) fn dressed(&self, command: Command, button: Button) -> Button {
        let (history, phase, aids) = (self.table.history(), self.table.phase(), self.aids);
        let is_playing = phase == Phase::Playing;
        let switch = |button: Button, is_on: bool| button.enabled(is_playing).selected(is_playing && is_on);
        match command {
            Command::BoxPicture | Command::Ghost if aids.mystery => button.enabled(false),
            Command::BoxPicture => switch(button, self.box_picture.is_shown()),
            Command::Ghost => switch(button, aids.ghost),
            Command::Mystery => switch(button, aids.mystery),
            Command::BorderOnly => switch(button, aids.border_only),
            Command::ViewMenu => button.enabled(phase != Phase::Paused).selected(is_playing && aids.border_only),
            Command::Trays => switch(button, self.trays.is_open),
            Command::SelectMode => switch(button, self.is_selecting),
            Command::Pack => button.enabled(is_playing && !self.table.selection().is_empty()),
            Command::Hint | Command::Turn | Command::ToTray | Command::SortMenu => button.enabled(is_playing),
            Command::FitAll | Command::FitFrame | Command::ZoomIn | Command::ZoomOut => {
                button.enabled(phase != Phase::Paused)
            }
            Command::ChangePuzzle => button.labelled(t!("cut-again")),
            Command::TimeLapse => button.enabled(!history.done().is_empty()).selected(self.table.lapse().is_some()),
            _ => button,
        }
    }
}
