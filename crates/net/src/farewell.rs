use serde::{Deserialize, Serialize};

/// Why a server ends a connection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Farewell {
    /// This variant keeps its place and form in every version.
    #[error("the server speaks version {0} of the protocol, and this program version {own}; update the older one", own = crate::VERSION)]
    Version(u32),
    #[error("there is no table at this link; it may be mistyped, or have been replaced, ended or expired")]
    NoTable,
    #[error("making a table on this server needs its owner's key, and that is not the one")]
    WrongKey,
    #[error("there is already a table with that name")]
    TableExists,
    #[error("the game cannot be shared: {0}")]
    BadGame(String),
    #[error("the server cannot use a message: {0}")]
    BadMessage(String),
    #[error("that is more than the server's limit of {0} bytes")]
    TooLarge(u64),
    #[error("messages came faster than the server allows")]
    TooFast,
    #[error("the table is full: its limit is {0}")]
    TableFull(u32),
    #[error("the server is full: its limit is {0} connections")]
    ServerFull(u32),
    #[error("the server has its limit of {0} tables")]
    TooManyTables(u32),
    #[error("the server has reached its limit of stored bytes")]
    StorageFull,
    #[error("the host has locked the table")]
    Locked,
    #[error("the host has removed this player")]
    Removed,
    #[error("this player has sat down in another window")]
    Elsewhere,
    #[error("a new player must give a name")]
    NeedsName,
    #[error("this copy of the game differs from the table, and must be fetched anew")]
    Differs,
    #[error("the host has ended the table")]
    Ended,
    #[error("the server is stopping")]
    Stopping,
    #[error("the server cannot read or write the table's file")]
    Broken,
    #[error("the client has fallen too far behind")]
    TooSlow,
}

impl Farewell {
    /// Whether it is worth trying again without changing anything.
    pub fn is_passing(&self) -> bool {
        use Farewell::*;
        matches!(self, TooFast | TableFull(_) | ServerFull(_) | StorageFull | Stopping | Broken | TooSlow)
    }
}

/// Why a client has no connection.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Told(#[from] Farewell),
    /// The connection could not be made, or has broken. The string is the system's reason, if it gives one.
    #[error("cannot reach the server{}{}", if .0.is_empty() { "" } else { ": " }, .0)]
    Network(String),
    #[error("the server's answer cannot be understood")]
    Garbled,
}
