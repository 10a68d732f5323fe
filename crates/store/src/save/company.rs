//! What a game holds of other people. The order of fields is the format, and must never change.

use std::collections::BTreeMap;

use piecewise_core::jigsaw::shared::Player;
use serde::{Deserialize, Serialize};

/// Who has played at a shared table, and which moves are theirs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Company {
    /// The players' names, indexed by their numbers.
    pub names: Vec<String>,
    /// Who made each move. Those that were made alone have no author, and may be missing from the end.
    pub authors: Vec<Option<Player>>,
    /// The number of each player's last request that became a move, so that none is made twice after a crash.
    pub requests: BTreeMap<Player, u32>,
}

/// The player's place at a shared table. It is a secret, so it is neither exported nor taken from a file that is opened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub link: String,
    /// The secret by which the table knows this player again.
    pub token: String,
    /// Whether this app is the table's server.
    pub is_served_here: bool,
}

/// The words that come with a jigsaw that is given to someone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gift {
    /// What is shown before the first piece is moved.
    pub greeting: String,
    /// What appears with the last piece.
    pub message: String,
}
