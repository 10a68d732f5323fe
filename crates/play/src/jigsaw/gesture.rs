//! What the pointers are doing to the table.

use std::time::Duration;

use super::hand::Held;
use super::table::Table;
use crate::units::LogicalPoint;
use crate::{Phase, Pointer};

/// A finger that has carried a piece less than this, in logical pixels, was only the first half of a pinch.
const PINCH_SLIP: f64 = 24.0;

#[derive(Default)]
pub(super) enum Gesture {
    #[default]
    Idle,
    Holding(Pointer, Held),
    Panning(Pointer, LogicalPoint),
    Pinching([(Pointer, LogicalPoint); 2]),
}

impl Table {
    pub(super) fn press(&mut self, pointer: Pointer, at: LogicalPoint, now: Duration) {
        let is_finger = |pointer| matches!(pointer, Pointer::Finger(_));
        let first = match &self.gesture {
            Gesture::Idle | Gesture::Pinching(_) => None,
            Gesture::Holding(first, held) => Some((*first, held.at)),
            Gesture::Panning(first, at) => Some((*first, *at)),
        };
        match first {
            // The same button again: its release went missing.
            Some((first, _)) if first == pointer => {
                self.put_down(now);
                self.take(pointer, at, now);
            }
            Some(first) if is_finger(first.0) && is_finger(pointer) => {
                match &self.gesture {
                    Gesture::Holding(_, held) if (held.at - held.pressed).length() < PINCH_SLIP => self.put_back(),
                    _ => self.put_down(now),
                }
                self.gesture = Gesture::Pinching([first, (pointer, at)]);
            }
            None if matches!(self.gesture, Gesture::Idle) => self.take(pointer, at, now),
            _ => {}
        }
    }

    fn take(&mut self, pointer: Pointer, at: LogicalPoint, now: Duration) {
        if self.phase() == Phase::Playing {
            self.camera.halt();
        }
        let piece = if pointer == Pointer::Secondary { None } else { self.movable_piece_at(at) };
        self.gesture = match piece.and_then(|piece| self.lift(piece, at, now)) {
            Some(held) => Gesture::Holding(pointer, held),
            None => Gesture::Panning(pointer, at),
        };
    }

    /// Moves whichever pointer `is_moved` accepts.
    pub(super) fn point(&mut self, is_moved: impl Fn(Pointer) -> bool, to: LogicalPoint) {
        match &mut self.gesture {
            Gesture::Holding(pointer, held) if is_moved(*pointer) => held.at = to,
            Gesture::Panning(pointer, at) if is_moved(*pointer) => self.camera.slide(to - std::mem::replace(at, to)),
            Gesture::Pinching(fingers) => {
                let measure =
                    |[(_, a), (_, b)]: [(Pointer, LogicalPoint); 2]| (a.lerp(b, 0.5), (a - b).length().max(1.0));
                let (old_middle, old_span) = measure(*fingers);
                fingers.iter_mut().filter(|(finger, _)| is_moved(*finger)).for_each(|(_, at)| *at = to);
                let (middle, span) = measure(*fingers);
                self.camera.zoom_now(span / old_span, old_middle);
                self.camera.slide(middle - old_middle);
            }
            _ => {}
        }
    }

    pub(super) fn release(&mut self, released: Pointer, now: Duration) {
        match self.gesture {
            Gesture::Holding(pointer, _) | Gesture::Panning(pointer, _) if pointer == released => self.put_down(now),
            Gesture::Pinching([(first, _), (other, at)] | [(other, at), (first, _)]) if first == released => {
                self.gesture = Gesture::Panning(other, at);
            }
            _ => {}
        }
    }
}
