use std::time::Duration;

use piecewise_core::History;
use piecewise_core::slide::{Slide, Tally};
use serde::{Deserialize, Serialize};

use crate::Stored;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    pub tally: Tally,
    /// The time on the clock at each move in the log.
    pub times: Vec<Duration>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Note {
    Tallied(Tally),
    /// The times of the last moves in the log.
    Timed(Vec<Duration>),
}

impl Stored for Slide {
    type Notes = Notes;
    type Note = Note;

    fn add_note(notes: &mut Notes, note: Note, moves: usize) {
        match note {
            Note::Tallied(tally) => notes.tally = tally,
            Note::Timed(times) => {
                notes.times.resize(moves.saturating_sub(times.len()), times.first().copied().unwrap_or_default());
                notes.times.extend(times);
            }
        }
    }

    /// Counts each tile that was moved, by undo and redo too.
    fn count_moves(_: &History<Self>, notes: &Notes) -> usize {
        notes.tally.moves as usize
    }

    fn is_assisted(&self, notes: &Notes) -> bool {
        notes.tally.is_assisted
    }
}
