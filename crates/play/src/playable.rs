//! What every game's table tells its frontend.

use piecewise_core::Clock;

use crate::units::LogicalPoint;

pub trait Playable {
    fn phase(&self) -> Phase;

    /// The game's clock as of the last input or tick.
    fn clock(&self) -> Clock;

    fn cursor(&self, _mouse: LogicalPoint) -> Cursor {
        Cursor::Plain
    }

    /// How many moves could be undone, and how many redone.
    fn undo_and_redo_counts(&self) -> [usize; 2] {
        [0; 2]
    }

    /// Whether the scene will change without further input.
    fn is_animating(&self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    Paused,
    Finished,
}

/// What the mouse pointer should suggest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    Plain,
    CanTap,
    CanTake,
    Holding,
    Panning,
    Selecting,
}
