//! Presses, moves and releases on the table.

use super::gesture::Gesture;
use super::table::Table;
use crate::swipe::SWIPE;
use crate::units::{LogicalBox, LogicalPoint, TableBox};
use crate::{Phase, Pointer};

/// A press that travels less than this, in logical pixels, is a click.
const CLICK: f64 = 5.0;
/// Two fingers on a piece turn it by a step for each twist of this many radians.
const TWIST: f64 = 0.5;

impl Table {
    /// The rubber band, while one is being drawn.
    pub fn band(&self) -> Option<LogicalBox> {
        let Gesture::Banding(_, from, to) = self.gesture else { return None };
        Some(LogicalBox::from_points([self.view().to_window(from, self.camera.viewport()), to]))
    }

    pub(super) fn press(&mut self, pointer: Pointer, at: LogicalPoint) {
        let is_finger = |pointer| matches!(pointer, Pointer::Finger(_));
        let first = match &self.gesture {
            Gesture::Idle | Gesture::Pinching(_) | Gesture::Twisting(..) => None,
            Gesture::Holding(first, held) => Some((*first, held.at)),
            Gesture::Panning(first, at, _) | Gesture::Banding(first, _, at) => Some((*first, *at)),
        };
        match first {
            // The same button again, whose release went missing, or a pointer that takes over from the keyboard.
            Some((first, _)) if first == pointer || first == Pointer::Keys => {
                self.put_down();
                self.take(pointer, at);
            }
            Some(first) if is_finger(first.0) && is_finger(pointer) => {
                let twisted = self.held_piece().filter(|_| self.game().params().turn_step().is_some());
                match &self.gesture {
                    // A finger that has hardly carried its piece was only the first half of a pinch.
                    Gesture::Holding(_, held) if (held.at - held.pressed).length() < SWIPE => self.put_back(),
                    _ => self.put_down(),
                }
                let fingers = [first, (pointer, at)];
                self.gesture =
                    twisted.map_or(Gesture::Pinching(fingers), |piece| Gesture::Twisting(fingers, piece, 0.0));
            }
            Some(_) if pointer == Pointer::Secondary && self.held_piece().is_some() => {
                self.turn(at, !self.is_shifted, self.now)
            }
            None if matches!(self.gesture, Gesture::Idle) => self.take(pointer, at),
            _ => {}
        }
    }

    fn take(&mut self, pointer: Pointer, at: LogicalPoint) {
        if self.phase == Phase::Playing {
            self.camera.halt();
        }
        let (piece, place) = (self.piece_at(at).filter(|_| pointer != Pointer::Secondary), self.camera.to_table(at));
        // In the mode for selecting, what is selected can still be dragged.
        let is_selected = piece
            .and_then(|piece| self.game().group_of(piece))
            .is_some_and(|group| self.selection.contains(&group.id()));
        let selects = self.is_shifted || self.options.is_selecting && !is_selected;
        self.gesture = match piece {
            _ if selects && pointer != Pointer::Secondary && self.phase == Phase::Playing => {
                Gesture::Banding(pointer, place, at)
            }
            Some(piece) => self.lift(piece, place, at).map_or(Gesture::Idle, |held| Gesture::Holding(pointer, held)),
            None => Gesture::Panning(pointer, at, Some(at)),
        };
    }

    /// Moves whichever pointer `is_moved` accepts.
    pub(super) fn point(&mut self, is_moved: impl Fn(Pointer) -> bool, to: LogicalPoint) {
        match &mut self.gesture {
            Gesture::Holding(pointer, held) if is_moved(*pointer) => held.at = to,
            Gesture::Banding(pointer, _, at) if is_moved(*pointer) => *at = to,
            Gesture::Panning(pointer, at, pressed) if is_moved(*pointer) => {
                pressed.take_if(|pressed| (to - *pressed).length() >= CLICK);
                self.camera.slide(to - std::mem::replace(at, to));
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
        self.camera.zoom_now(apart.length().max(1.0) / was_apart.length().max(1.0), was_middle);
        self.camera.slide(first.lerp(second, 0.5) - was_middle);
        let Gesture::Twisting(_, piece, twist) = &mut self.gesture else { return };
        *twist += was_apart.cross(apart).atan2(was_apart.dot(apart));
        if twist.abs() >= TWIST {
            let (piece, clockwise) = (*piece, std::mem::take(twist) > 0.0);
            if let Some(place) = self.place_of(piece) {
                self.turn_piece(piece, self.view().to_window(place, self.camera.viewport()), clockwise);
            }
        }
    }

    pub(super) fn release(&mut self, released: Pointer) {
        match self.gesture {
            Gesture::Holding(pointer, _) if pointer == released => self.put_down(),
            Gesture::Panning(pointer, _, clicked) if pointer == released => {
                self.gesture = Gesture::Idle;
                match clicked {
                    Some(at) if pointer == Pointer::Secondary => self.turn(at, !self.is_shifted, self.now),
                    Some(_) => self.select(Vec::new()),
                    None => {}
                }
            }
            Gesture::Banding(pointer, from, at) if pointer == released => {
                let is_click = self.band().is_some_and(|band| band.size().to_vector().length() < CLICK);
                self.gesture = Gesture::Idle;
                if is_click {
                    self.toggle_selected(at)
                } else {
                    self.select_within(TableBox::from_points([from, self.camera.to_table(at)]))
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
