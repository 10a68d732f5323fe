use std::fmt::Debug;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{IdError, Kind, Parameters};

/// Whether a game is in progress, solved or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The game is in progress.
    Playing,
    /// The goal is reached.
    Solved,
    /// The game ended without reaching the goal.
    Lost,
}

/// A value that can be copied, compared, saved and sent to another thread.
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Data for T {}

/// The rules of one game. Implement it for a game of your own to give that game undo, IDs and saving too.
pub trait Game: Clone + Send + Sync + 'static {
    /// The game's name, and how its puzzles are judged.
    const KIND: Kind;

    /// Everything that decides the puzzle, seed included. Its text form is the game ID.
    type Params: Parameters + FromStr<Err = IdError> + Data;
    /// One step of play, with all that is needed to replay it identically on any device.
    type Move: Data;
    /// What a move did, so that a frontend updates only that.
    type Change: Send + Sync;
    /// Why a move is illegal.
    type Error: std::error::Error;
    /// How a game stands at one moment. With the game's parameters, it is enough to rebuild the game.
    type Position: Data;

    /// Deals the puzzle.
    fn generate(params: &Self::Params) -> Self;

    /// Deals the puzzle for a view of this width and height. Only a jigsaw is laid out to suit the view.
    fn generate_for(params: &Self::Params, _view: [u32; 2]) -> Self {
        Self::generate(params)
    }

    /// The parameters that the game was dealt from.
    fn params(&self) -> &Self::Params;

    /// Makes a move. An illegal move changes nothing. The end of a game does not make moves illegal, so check
    /// [`Self::status`] to stop there.
    ///
    /// # Errors
    ///
    /// Why the move is illegal.
    fn apply(&mut self, step: &Self::Move) -> Result<Self::Change, Self::Error>;

    /// Whether the game is in progress, solved or lost.
    fn status(&self) -> Status;

    /// How much is done: pieces placed, tiles at home, levels cleared or cells filled.
    fn progress(&self) -> u32;

    /// The [progress](Self::progress) of the solved game; `None` if there is no telling how far off the end is.
    fn full_progress(&self) -> Option<u32>;

    /// The present position, for [`Self::from_position`].
    fn position(&self) -> Self::Position;

    /// Rebuilds a game in a position that it had.
    ///
    /// # Errors
    ///
    /// If no game with these parameters can be in that position.
    fn from_position(params: &Self::Params, position: &Self::Position) -> Result<Self, RestoreError>;
}

/// A game whose moves a [`History`](crate::History) can take back.
pub trait Undo: Game {
    /// Takes back the latest change. Only a history knows which change that is, so only a history can call this.
    fn revert(&mut self, change: &Self::Change, proof: Latest);
}

/// A history's proof that the change which it reverts is the latest.
#[derive(Debug)]
pub struct Latest(pub(crate) ());

/// Why a saved game cannot be rebuilt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RestoreError(String);

impl RestoreError {
    /// An error with `cause` as its message.
    pub fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}
