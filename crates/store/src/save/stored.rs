use piecewise_core::{Data, Game, History, Snapshot};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::FormatError;

/// What a save needs to know of a kind of game. Moves and notes are stored in their serde form, so the order of their
/// fields and variants must never change.
pub trait Stored: Game {
    /// What the game keeps beside its moves; `()` if nothing.
    type Notes: Data + Default;
    /// One change to the notes.
    type Note: Data;

    /// Whether each move is synced to the disk at once.
    const SYNCS_MOVES: bool = true;

    /// Makes a change to the notes of a game whose log has this many `moves`.
    fn add_note(_notes: &mut Self::Notes, _note: Self::Note, _moves: usize) {}

    /// Whether any later move makes this one needless in the log.
    fn is_superseded(_step: &Self::Move) -> bool {
        false
    }

    /// Encodes whatever the parameters hold that their game ID does not.
    fn write_params(_params: &Self::Params) -> Vec<u8> {
        Vec::new()
    }

    /// Reads the game ID, and what [`Self::write_params`] wrote at the start of `bytes`. Returns the rest of them too.
    fn read_params<'a>(id: &str, bytes: &'a [u8]) -> Result<(Self::Params, &'a [u8]), FormatError> {
        Ok((id.parse().map_err(FormatError::damaged)?, bytes))
    }

    /// Encodes the start and the moves. The default suits a game that starts as it is dealt.
    fn write_moves(snapshot: &Snapshot<Self>) -> Vec<u8> {
        to_bytes(&snapshot.log.moves())
    }

    /// Reads what [`Self::write_moves`] wrote.
    fn read_moves(_params: &Self::Params, bytes: &[u8]) -> Result<StartAndMoves<Self>, FormatError> {
        Ok((None, from_bytes(bytes)?))
    }

    /// The number of moves, as a player counts them.
    fn count_moves(history: &History<Self>, _notes: &Self::Notes) -> usize {
        history.done().len()
    }

    /// Whether the player took help that bars a record, other than the hints that every save counts.
    fn is_assisted(&self, _notes: &Self::Notes) -> bool {
        false
    }

    /// All that was dealt and is not in the game's position, to compare between devices.
    fn fingerprint(&self) -> Vec<u8> {
        Vec::new()
    }
}

pub type StartAndMoves<G> = (Option<<G as Game>::Position>, Vec<<G as Game>::Move>);

pub(crate) fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("plain data always fits a growing vector")
}

pub(crate) fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, FormatError> {
    match postcard::take_from_bytes(bytes).map_err(FormatError::damaged)? {
        (value, []) => Ok(value),
        _ => Err(FormatError::damaged("it holds more than its format has room for")),
    }
}
