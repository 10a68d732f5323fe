//! What the jigsaw's commands do.

use std::time::Duration;

use piecewise_core::jigsaw::Tray;
use piecewise_play::jigsaw::{Carrier, Scope, Sorting, USUAL_TRAY_SHARE};
use piecewise_play::units::LogicalPoint;
use piecewise_play::{Input, Phase, Playable};
use piecewise_store::MaterialChoice;

use super::bindings::*;
use super::ending_commands::{GIVE, WORKSHOP};
use super::state::JigsawView;
use crate::command::{Command, KEY_ZOOM};
use crate::frame::Frame;
use crate::intent::Intent;

/// How long the note of what was sent to a tray stays.
const NOTE_TIME: Duration = Duration::from_millis(1800);

impl JigsawView {
    /// Where a key acts: at the keyboard's crosshair if that is shown, or else under the mouse.
    fn aim(&self, frame: &Frame) -> Option<LogicalPoint> {
        if self.uses_crosshair { Some(self.table.crosshair()) } else { frame.pointer }
    }

    /// Sends to `tray` what is held, or else the piece at `aim`, or else the selection.
    fn send_from(&mut self, aim: Option<LogicalPoint>, tray: Tray, frame: &mut Frame) {
        let why_not = self.why_not(TO_TRAY, aim.and_then(|aim| self.table.piece_at(aim)).is_some());
        match self.table.send_to_tray(tray, aim, frame.now) {
            0 => frame.tell(t!(frame.words, why_not.unwrap_or("already-in-that-tray"))),
            _ => self.note_sent(tray, frame),
        }
    }

    /// Sends to `tray` what is held, or else the selection.
    pub(super) fn send_to_tray(&mut self, tray: Tray, frame: &mut Frame) {
        self.send_from(None, tray, frame);
    }

    pub(super) fn note_sent(&mut self, tray: Tray, frame: &Frame) {
        (self.trays.last, self.trays.noted_until) = (Some(tray), frame.now + NOTE_TIME);
    }

    pub(super) fn sort(&mut self, sorting: Sorting, frame: &mut Frame) {
        let if_nothing = match (sorting, self.table.scope()) {
            (Sorting::Gather, Scope::Table) => "no-strays",
            (Sorting::Like(_), Scope::Tray(_)) => "nothing-alike-in-tray",
            (Sorting::Like(_), Scope::Selection) => "nothing-alike-selected",
            _ => "nothing-loose",
        };
        if self.table.sort(sorting, &self.colours, frame.now) == 0 {
            frame.tell(t!(frame.words, if_nothing));
        } else if self.table.is_busy() {
            frame.tell(t!(frame.words, "sorting-meanwhile"));
        }
    }

    fn zoom(&mut self, factor: f64, about: Option<LogicalPoint>, now: Duration) {
        match self.box_picture.has_focus {
            true => self.box_picture.key_zoom *= factor as f32,
            false => self.table.handle(Input::ZoomStep { factor, about }, now),
        }
    }

    fn open_neighbouring_tray(&mut self, is_next: bool) {
        let trays = self.offered_trays();
        let step = if is_next { 1 } else { trays.len() - 1 };
        let index = trays.iter().position(|&tray| self.table.open_tray() == Some(tray));
        self.open_tray(index.map(|index| trays[(index + step) % trays.len()]).or(self.current_tray()));
    }

    fn take_hint(&mut self, aim: Option<LogicalPoint>, now: Duration) {
        // The piece under the pointer is meant, unless a hint for another is being followed.
        let pointed = self.table.held_piece().or(aim.and_then(|aim| self.table.piece_at(aim)));
        pointed.filter(|_| self.table.hint().is_none()).into_iter().for_each(|piece| self.table.choose(piece));
        self.table.take_hint(now);
    }

    pub(super) fn perform(&mut self, command: Command, frame: &mut Frame) -> bool {
        self.perform_at(command, self.aim(frame), frame)
    }

    /// Carries out a command, which may mean the piece at `aim`. Returns whether it is one of the jigsaw's.
    pub(super) fn perform_at(&mut self, command: Command, aim: Option<LogicalPoint>, frame: &mut Frame) -> bool {
        frame.context.request_repaint();
        let (now, pointed) = (frame.now, aim.and_then(|aim| self.table.piece_at(aim)));
        match command {
            _ if !self.is_offered(command) => {}
            WORKSHOP => frame.ask(Intent::OpenWorkshop),
            GIVE => frame.ask(Intent::OfferGift),
            _ if self.perform_shared(command, aim, frame) => {}
            _ if self.table.phase() == Phase::Paused => return false,
            FIT_ALL => self.table.handle(Input::FitAll, now),
            FIT_FRAME => self.table.handle(Input::FitFrame, now),
            Command::ZoomIn => self.zoom(KEY_ZOOM, aim, now),
            Command::ZoomOut => self.zoom(1.0 / KEY_ZOOM, aim, now),
            OVERVIEW => self.table.toggle_overview(aim.unwrap_or(self.table.crosshair()), now),
            WOOD => {
                frame.settings.material = if self.is_wooden { MaterialChoice::Cardboard } else { MaterialChoice::Wood }
            }
            _ if self.perform_ending(command, frame) => {}
            _ if self.table.phase() != Phase::Playing => return false,
            _ if let Some(why) = self.why_not(command, pointed.is_some()) => frame.tell(t!(frame.words, why)),
            BOX_PICTURE => self.box_picture.toggle(now),
            GHOST => self.aids.ghost ^= true,
            MYSTERY => self.aids.mystery ^= true,
            BORDER_ONLY if self.table.border_since().is_some() => self.table.show_all(),
            BORDER_ONLY => self.table.show_only_border(u64::MAX),
            TRAYS if !self.shows_trays() => {
                self.open_tray(self.current_tray());
                // The crosshair stays with the pieces that it is about to put away.
                self.table.enter_tray(false);
                self.trays.wants_focus = frame.uses_gamepad();
            }
            TRAYS | HIDE_TRAYS => {
                // The trays come back beside the table, and not in place of it.
                if self.table.tray_share() > 0.8 {
                    self.table.set_tray_share(USUAL_TRAY_SHARE);
                }
                self.open_tray(None);
                self.trays.is_shown = false;
            }
            TRAY_SIZE => {
                self.table.set_tray_share(if self.table.area_of(None).is_some() { 1.0 } else { USUAL_TRAY_SHARE });
                self.open_tray(self.current_tray());
            }
            NEXT_TRAY | PREVIOUS_TRAY => self.open_neighbouring_tray(command == NEXT_TRAY),
            SWITCH_PANE => {
                match self.table.active_tray() {
                    None => self.open_tray(self.current_tray()),
                    Some(_) if self.table.area_of(None).is_none() => self.open_tray(None),
                    Some(_) => self.table.enter_tray(false),
                }
                self.uses_crosshair = true;
            }
            NAME_TRAY => {
                let name = |tray| (tray, self.table.game().tray_name(tray).unwrap_or_default().to_owned());
                self.trays.naming = self.table.open_tray().map(name);
            }
            EMPTY_TRAY => {
                self.table.select(Vec::new());
                self.sort(Sorting::ToTable, frame);
            }
            TO_TABLE => self.sort(Sorting::ToTable, frame),
            TO_TRAY => self.current_tray().into_iter().for_each(|tray| self.send_from(aim, tray, frame)),
            TO_KEYED_TRAY => self.trays.keyed.into_iter().for_each(|tray| self.send_from(aim, tray, frame)),
            HOLD => {
                let carrier = match () {
                    () if self.uses_crosshair => Carrier::Keys,
                    () if frame.environment.is_touched => Carrier::Tap,
                    () => Carrier::Mouse,
                };
                if !self.table.hold_more(carrier, aim, now) {
                    frame.tell(t!(frame.words, "nothing-pointed"));
                }
            }
            SELECT_MODE => self.is_selecting ^= true,
            SELECT_ALL => {
                self.table.select_all();
                if self.table.selection().is_empty() {
                    frame.tell(t!(frame.words, "nothing-loose"));
                }
            }
            TURN => {
                if !self.table.turn(aim, !frame.context.input(|input| input.modifiers.shift), now) {
                    frame.tell(t!(frame.words, "nothing-chosen"));
                }
            }
            Command::Hint => self.take_hint(aim, now),
            TIDY => self.sort(Sorting::Tidy, frame),
            GATHER => self.sort(Sorting::Gather, frame),
            BY_SHAPE => self.sort(Sorting::ByShape, frame),
            BY_COLOUR => self.sort(Sorting::ByColour, frame),
            PACK => self.sort(Sorting::Pack, frame),
            MORE_LIKE_THIS => {
                if let Some(piece) = self.table.held_piece().or(pointed).or(self.table.chosen()) {
                    self.sort(Sorting::Like(self.colours.sample_of(piece)), frame);
                }
            }
            _ => return false,
        }
        true
    }
}
