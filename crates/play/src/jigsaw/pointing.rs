//! Presses, moves and releases on the table and in the open tray.

use std::time::Duration;

use piecewise_core::jigsaw::{Group, PieceId, Turn};

use super::gesture::Gesture;
use super::hand::Carrier;
use super::table::Table;
use crate::swipe::SWIPE;
use crate::units::{LogicalBox, LogicalPoint, TableBox};
use crate::{Phase, Pointer};

/// A press that travels less than this, in logical pixels, is a click. A finger wobbles more than a mouse.
const CLICK: f64 = 5.0;
const TAP: f64 = 9.0;
/// A piece that is pressed for longer than this is put down again, however little it has moved.
const LONGEST_CLICK: Duration = Duration::from_millis(700);
/// Two fingers on a piece turn it by a step for each twist of this many radians.
const TWIST: f64 = 0.5;

fn is_finger(pointer: Pointer) -> bool {
    matches!(pointer, Pointer::Finger(_))
}

fn has_travelled(pointer: Pointer, from: LogicalPoint, to: LogicalPoint) -> bool {
    (to - from).length() >= if is_finger(pointer) { TAP } else { CLICK }
}

impl Table {
    /// The rubber band, while one is being drawn.
    pub fn band(&self) -> Option<LogicalBox> {
        let Gesture::Banding(_, from, to) = self.gesture else { return None };
        Some(LogicalBox::from_points([self.panes.active().to_window(from), to]))
    }

    pub(super) fn press(&mut self, pointer: Pointer, at: LogicalPoint) {
        let first = match (self.carrier(), &self.gesture) {
            (Some((Carrier::Pressed(first), at)), _) => Some((first, at)),
            (_, Gesture::Panning(first, at, _) | Gesture::Banding(first, _, at)) => Some((*first, *at)),
            (_, Gesture::Idle) => None,
            (_, Gesture::Pinching(_) | Gesture::Twisting(..)) => return,
        };
        let dragged = self.hand.as_ref().filter(|held| matches!(held.carrier, Carrier::Pressed(_)));
        match first {
            // The same button again, whose release went missing.
            Some((first, _)) if first == pointer => {
                self.gesture = Gesture::Idle;
                if dragged.is_some() {
                    self.put_down();
                }
                self.begin(pointer, at);
            }
            Some(first) if is_finger(first.0) && is_finger(pointer) => {
                let twisted = dragged.map(|held| held.piece).filter(|_| self.game().params().turn_step().is_some());
                match dragged {
                    // A finger that has hardly carried its piece was only the first half of a pinch.
                    Some(held) if (held.at - held.pressed).length() < SWIPE => self.put_back(),
                    Some(_) => self.put_down(),
                    None => {}
                }
                let fingers = [first, (pointer, at)];
                self.gesture =
                    twisted.map_or(Gesture::Pinching(fingers), |piece| Gesture::Twisting(fingers, piece, 0.0));
            }
            Some(_) if pointer == Pointer::Secondary && dragged.is_some() => {
                _ = self.turn(None, !self.is_shifted, self.now)
            }
            Some(_) => {}
            None => self.begin(pointer, at),
        }
    }

    fn is_selected(&self, piece: PieceId) -> bool {
        self.game().group_of(piece).is_some_and(|group| self.selection.contains(&group.id()))
    }

    /// Starts the gesture of a pointer that is the only one down.
    fn begin(&mut self, pointer: Pointer, at: LogicalPoint) {
        if self.carrier().is_some_and(|(carrier, _)| carrier == Carrier::Keys) {
            self.put_back();
        }
        self.panes.enter(self.panes.tray_at(at));
        if self.phase == Phase::Playing {
            self.panes.active_mut().halt();
        }
        let piece = match pointer {
            Pointer::Secondary => None,
            Pointer::Finger(_) => self.piece_under_finger(at),
            _ => self.piece_at(at),
        };
        let (place, is_held) = (self.panes.active().to_table(at), piece.is_some_and(|piece| self.is_held(piece)));
        // In the mode for selecting, what is selected can still be dragged.
        let selects =
            self.is_shifted || self.options.is_selecting && !piece.is_some_and(|piece| self.is_selected(piece));
        match (&mut self.hand, piece) {
            (Some(held), _) if held.carrier == Carrier::Tap && is_held => {
                // The piece is dragged on from where it hovers, and another tap puts it back.
                (held.carrier, held.grip, held.pressed, held.at) =
                    (Carrier::Pressed(pointer), if held.turn == Turn::NONE { place } else { held.grip }, at, at);
                held.clicked_at = None;
            }
            (Some(_), Some(_)) if pointer == Pointer::Primary && self.is_shifted && !is_held => {
                self.hold_more(Carrier::Mouse, Some(at), self.now);
            }
            (Some(held), _) if pointer == Pointer::Primary => {
                (held.carrier, held.at) = (Carrier::Mouse, at);
                self.put_down();
            }
            (None, _) if selects && pointer != Pointer::Secondary && self.phase == Phase::Playing => {
                self.gesture = Gesture::Banding(pointer, place, at);
            }
            (None, Some(piece)) => self.lift(Carrier::Pressed(pointer), piece, place, at),
            // A finger that lands on another piece takes that one instead, unless the hand holds several.
            (Some(held), Some(piece))
                if held.groups.len() == 1
                    && self.pile.is_empty()
                    && self.history.game().group_of(piece).is_some_and(Group::is_single) =>
            {
                self.put_back();
                self.lift(Carrier::Pressed(pointer), piece, place, at);
            }
            _ => self.gesture = Gesture::Panning(pointer, at, Some(at)),
        }
    }

    /// Moves whichever pointer `is_moved` accepts.
    pub(super) fn point(&mut self, is_moved: impl Fn(Pointer) -> bool, to: LogicalPoint) {
        let leads = match self.carrier() {
            Some((Carrier::Pressed(pointer), _)) => is_moved(pointer),
            Some((Carrier::Keys, _)) => false,
            Some((Carrier::Mouse | Carrier::Tap, _)) | None => is_moved(Pointer::Primary),
        };
        if leads && matches!(self.gesture, Gesture::Idle) {
            self.panes.enter(self.panes.tray_at(to));
        }
        if let Some(held) = self.hand.as_mut().filter(|_| leads) {
            let pointer = if let Carrier::Pressed(pointer) = held.carrier { pointer } else { Pointer::Primary };
            held.clicked_at.take_if(|_| has_travelled(pointer, held.pressed, to));
            (held.at, held.is_left_behind) = (to, false);
        }
        match &mut self.gesture {
            Gesture::Banding(pointer, _, at) if is_moved(*pointer) => *at = to,
            Gesture::Panning(pointer, at, pressed) if is_moved(*pointer) => {
                pressed.take_if(|pressed| has_travelled(*pointer, *pressed, to));
                self.panes.active_mut().slide(to - std::mem::replace(at, to));
            }
            Gesture::Pinching(fingers) | Gesture::Twisting(fingers, ..) => {
                let before = *fingers;
                fingers.iter_mut().filter(|(finger, _)| is_moved(*finger)).for_each(|(_, at)| *at = to);
                let after = *fingers;
                self.follow_fingers(before.map(|(_, at)| at), after.map(|(_, at)| at));
            }
            _ => {}
        }
    }

    fn follow_fingers(&mut self, [was_first, was_second]: [LogicalPoint; 2], [first, second]: [LogicalPoint; 2]) {
        let (was_apart, apart, was_middle) = (was_second - was_first, second - first, was_first.lerp(was_second, 0.5));
        self.panes.active_mut().zoom_now(apart.length().max(1.0) / was_apart.length().max(1.0), was_middle);
        self.panes.active_mut().slide(first.lerp(second, 0.5) - was_middle);
        let Gesture::Twisting(_, piece, twist) = &mut self.gesture else { return };
        *twist += was_apart.cross(apart).atan2(was_apart.dot(apart));
        if twist.abs() >= TWIST {
            let (piece, clockwise) = (*piece, std::mem::take(twist) > 0.0);
            if let Some(place) = self.pivot_of(piece) {
                self.turn_piece(piece, place, clockwise);
            }
        }
    }

    /// Lets go of the pieces that `pointer` was dragging. After a mere click they stay in the hand.
    fn release_pieces(&mut self, pointer: Pointer) {
        let middle = self.held_piece().and_then(|piece| self.middle_of(piece));
        let Some((held, middle)) = self.hand.as_mut().zip(middle) else { return };
        let is_click = held.clicked_at.is_some_and(|since| self.now <= since + LONGEST_CLICK);
        match pointer {
            _ if is_click && self.options.is_selecting => {
                let at = held.pressed;
                self.put_back();
                self.toggle_selected(at);
            }
            // A finger taps the middle of the place that it means.
            Pointer::Finger(_) if is_click && self.options.click_to_carry => {
                (held.carrier, held.grip) = (Carrier::Tap, middle)
            }
            _ if is_click && self.options.click_to_carry => held.carrier = Carrier::Mouse,
            _ => self.put_down(),
        }
    }

    pub(super) fn release(&mut self, released: Pointer) {
        if self.carrier().is_some_and(|(carrier, _)| carrier == Carrier::Pressed(released)) {
            return self.release_pieces(released);
        }
        match self.gesture {
            Gesture::Panning(pointer, _, clicked) if pointer == released => {
                self.gesture = Gesture::Idle;
                match (clicked, &mut self.hand) {
                    (Some(at), None) if pointer == Pointer::Secondary => {
                        if self.piece_at(at).is_some() {
                            self.turn(Some(at), !self.is_shifted, self.now);
                        }
                    }
                    (Some(_), Some(_)) if pointer == Pointer::Secondary => {
                        _ = self.turn(None, !self.is_shifted, self.now)
                    }
                    (Some(at), Some(held)) => {
                        (held.carrier, held.at) = (Carrier::Pressed(pointer), at);
                        self.put_down();
                    }
                    (Some(_), None) => self.select(Vec::new()),
                    (None, _) => {}
                }
            }
            Gesture::Banding(pointer, from, at) if pointer == released => {
                let camera = self.panes.active();
                let band = has_travelled(pointer, camera.to_window(from), at)
                    .then(|| TableBox::from_points([from, camera.to_table(at)]));
                self.gesture = Gesture::Idle;
                match band {
                    Some(band) => self.select_within(band),
                    None => self.toggle_selected(at),
                }
            }
            Gesture::Pinching(fingers) | Gesture::Twisting(fingers, ..)
                if fingers.iter().any(|&(finger, _)| finger == released) =>
            {
                let (other, at) = fingers[usize::from(fingers[0].0 == released)];
                self.gesture = Gesture::Panning(other, at, None);
            }
            _ => {}
        }
    }
}
