//! Taps, swipes and hovering.

use piecewise_core::slide::Move;

use super::Table;
use crate::Pointer;
use crate::swipe::{SWIPE, direction_of};
use crate::units::LogicalPoint;

impl Table {
    pub(super) fn move_at(&self, point: LogicalPoint) -> Option<Move> {
        self.attempt().board().move_from(self.layout().cell_at(point)?)
    }

    pub(super) fn press(&mut self, pointer: Pointer, at: LogicalPoint) {
        self.pointers.pressed.retain(|&(other, _)| other != pointer);
        if pointer != Pointer::Secondary {
            self.pointers.pressed.push((pointer, at));
            self.pointers.mouse = (pointer == Pointer::Primary).then_some(at);
        }
    }

    /// Follows a pointer's move. A swipe acts as soon as it is long enough, without waiting for the release.
    pub(super) fn point(&mut self, pointer: Pointer, to: LogicalPoint) {
        let has_travelled =
            |&(other, from): &(Pointer, LogicalPoint)| other == pointer && (to - from).length() >= SWIPE;
        if let Some(index) = self.pointers.pressed.iter().position(has_travelled) {
            let (_, from) = self.pointers.pressed.remove(index);
            let direction = direction_of(to - from);
            self.play(self.move_at(from).filter(|run| run.direction == direction).unwrap_or(direction.into()));
        }
    }

    pub(super) fn hover(&mut self, to: LogicalPoint) {
        let (layout, from) = (self.layout(), self.pointers.mouse.replace(to));
        // A pointer that happens to lie on a new board, or on one that is being shown, must not move it.
        let has_entered = from.is_some_and(|from| layout.cell_at(from) != layout.cell_at(to)) && self.is_players_turn();
        match self.move_at(to).filter(|_| has_entered && self.options.hover_to_move) {
            Some(run) => {
                self.pointers.let_go();
                self.play(run);
            }
            None => self.point(Pointer::Primary, to),
        }
    }

    pub(super) fn release(&mut self, pointer: Pointer) {
        if let Some(index) = self.pointers.pressed.iter().position(|&(other, _)| other == pointer) {
            let (_, at) = self.pointers.pressed.remove(index);
            self.tap(at);
        }
    }
}
