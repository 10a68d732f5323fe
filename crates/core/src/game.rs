use serde::Serialize;
use serde::de::DeserializeOwned;

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// There is more to do.
    Playing,
    /// The goal is reached.
    Solved,
    /// It ended without reaching the goal.
    Lost,
}

/// What every game in this crate can do. It is sealed, so that it can grow.
pub trait Game: Sized + sealed::Sealed {
    /// All that decides the puzzle, seed included. Its text form is the game ID.
    type Params;
    /// One step of play, complete enough to replay alike anywhere.
    type Move: Clone + Serialize + DeserializeOwned;
    /// What a move did, so that a frontend updates only that.
    type Change;
    /// Why a move is illegal.
    type Error: std::error::Error;

    /// Deals the puzzle.
    fn generate(params: &Self::Params) -> Self;

    /// Makes a move. An illegal move changes nothing. The end of a game does not make moves illegal, so check
    /// [`Self::status`] to stop there.
    ///
    /// # Errors
    ///
    /// Why the move is illegal.
    fn apply(&mut self, step: &Self::Move) -> Result<Self::Change, Self::Error>;

    /// How the game stands.
    fn status(&self) -> Status;
}

/// A game whose moves a [`History`](crate::History) can take back.
pub trait Undo: Game {
    /// Takes back the latest change. Only a history knows which that is, so only it holds a `Latest`.
    #[doc(hidden)]
    fn revert(&mut self, change: &Self::Change, proof: sealed::Latest);
}

pub(crate) mod sealed {
    pub trait Sealed {}
    #[derive(Debug)]
    pub struct Latest;
}
