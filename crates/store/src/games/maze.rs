use piecewise_core::History;
use piecewise_core::maze::{Action, Move, Race};

use crate::Stored;

impl Stored for Race {
    type Notes = ();
    type Note = ();

    /// Moves are not synced, since steering makes several a second.
    const SYNCS_MOVES: bool = false;

    fn is_superseded(step: &Move) -> bool {
        step.action == Action::Wait
    }

    fn count_moves(history: &History<Self>, (): &()) -> usize {
        history.game().steps() as usize
    }

    /// A hint counts as help, except in an endless race, where it costs points instead.
    fn is_assisted(&self, (): &()) -> bool {
        self.hints() > 0 && self.params().window().is_none()
    }

    fn fingerprint(&self) -> Vec<u8> {
        self.maze().walls().to_vec()
    }
}
