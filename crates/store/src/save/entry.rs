//! The entries that are appended to a save. The order of fields and variants is the format, and must never change.

use std::time::Duration;

use piecewise_core::jigsaw::Move;
use piecewise_core::jigsaw::shared::Player;
use piecewise_core::{Finish, LogEvent, Score};
use serde::{Deserialize, Serialize};

use super::company::{Gift, Seat};
use super::desk::Desk;
use super::stored::{Stored, to_bytes};

/// One change to a save, small enough to append.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    /// A move, an undo or a redo, as [`Entry::logged`] encodes it.
    Logged(#[serde(with = "serde_bytes")] Vec<u8>),
    /// A change to the game's notes, as [`Entry::noted`] encodes it.
    Noted(#[serde(with = "serde_bytes")] Vec<u8>),
    Aided(Aids),
    Viewed(SavedView),
    Elapsed(Duration),
    Resulted(GameResult),
    SetOut(Desk),
    /// A move at a shared table, as [`Entry::authored`] encodes it.
    Authored {
        author: Player,
        request: u32,
        #[serde(with = "serde_bytes")]
        event: Vec<u8>,
    },
    /// A player has come to the table, or has another name.
    Named(Player, String),
    Seated(Option<Seat>),
    Given(Option<Gift>),
}

impl Entry {
    /// A move, an undo or a redo in a game of kind `G`.
    pub fn logged<G: Stored>(event: &LogEvent<G::Move>) -> Self {
        Self::Logged(to_bytes(event))
    }

    /// A move at a shared table, with the number that its author gave the request for it.
    pub fn authored(author: Player, request: u32, step: &Move) -> Self {
        Self::Authored { author, request, event: to_bytes(&LogEvent::Moved(step)) }
    }

    pub fn noted<G: Stored>(note: &G::Note) -> Self {
        Self::Noted(to_bytes(note))
    }
}

/// The table point at the window's centre, and logical pixels per table unit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "[f64; 3]")]
pub struct SavedView {
    pub x: f64,
    pub y: f64,
    pub zoom: f64,
}

impl TryFrom<[f64; 3]> for SavedView {
    type Error = &'static str;

    fn try_from([x, y, zoom]: [f64; 3]) -> Result<Self, Self::Error> {
        let is_sound = x.is_finite() && y.is_finite() && zoom.is_finite() && zoom > 0.0;
        is_sound.then_some(Self { x, y, zoom }).ok_or("its view is impossible")
    }
}

/// How much help was taken, and how the picture is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aids {
    pub hints: u32,
    pub border_only: bool,
    /// Whether the picture shows faintly in the frame.
    pub ghost: bool,
    /// Whether the picture is hidden until the end.
    pub mystery: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    /// The result's date, in seconds since 1970.
    pub date: u64,
    pub kind: ResultKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ResultKind {
    /// The player took help, so no later try at this puzzle sets a record.
    Helped,
    Scored(Score),
    /// An endless race was left for a new one. It may yet be brought back and played to its end.
    LeftRun(Score),
    /// A daily puzzle or a level was solved.
    Solved(Finish),
}
