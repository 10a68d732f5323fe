//! What a client and a server say. The order of fields and variants is the protocol, so a change needs a new [`VERSION`].

use std::time::Duration;

use piecewise_core::jigsaw::shared::{Action, Player, Refusal};
use piecewise_core::jigsaw::{Layout, Locking, Move, PieceId, Point, Rect, Tray, Turn};
use serde::{Deserialize, Serialize};

use crate::Farewell;

pub const VERSION: u32 = 1;
/// A server speaks to its clients at most this often, and a client tells of its pointer at most this often.
pub const TICK: Duration = Duration::from_millis(75);
/// Pointers are sent out in steps of this many table units.
pub const POINTER_UNIT: i32 = 16;
/// The greatest lengths, in characters.
pub const LONGEST_NAME: usize = 32;
pub const LONGEST_CHAT: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToServer {
    /// The first message of every connection. It keeps its form in every version.
    Hello {
        version: u32,
    },
    /// Makes a table of a self-contained save of this many bytes. They follow in chunks, and then those of the detail of
    /// its picture, if it has any.
    Create {
        key: String,
        bytes: u64,
        locking: Option<Locking>,
        #[serde(default)]
        detail_bytes: u64,
    },
    Chunk(#[serde(with = "serde_bytes")] Vec<u8>),
    /// Asks for the table as a self-contained save.
    Fetch {
        secret: String,
        token: String,
    },
    /// Sits down, or looks on. Without a mark, a snapshot is sent in place of the moves that follow that mark.
    Join {
        secret: String,
        token: String,
        name: String,
        mark: Option<Mark>,
    },
    /// Asks for a move, and lets go of all that is held. A player's requests are numbered upwards.
    Act {
        request: u32,
        seen: u32,
        action: Action,
    },
    /// Takes these groups in place of those that are held.
    Take {
        seen: u32,
        hold: Hold,
    },
    Point(Pointer),
    /// Says which part of the table is in sight; `None` for all of it.
    Look(Option<Rect>),
    /// Draws everyone's attention to a spot.
    Signal {
        tray: Option<Tray>,
        at: Point,
    },
    Say(String),
    Order(Order),
    /// Makes this a connection on which tiles of the picture's detail are asked for.
    FetchTiles {
        secret: String,
        token: String,
    },
    /// Asks for the tiles with these numbers.
    Tiles(Vec<u32>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToClient {
    /// The last message of a connection. It keeps its place in every version.
    Farewell(Farewell),
    /// How many bytes of an upload have arrived.
    Received(u64),
    Created(Secrets),
    /// A save of this many bytes follows in chunks.
    File(u64),
    Chunk(#[serde(with = "serde_bytes")] Vec<u8>),
    Welcome(Box<Welcome>),
    Snapshot {
        id: String,
        layout: Layout,
    },
    /// The table's next move, which is safely stored. A move from before the game was shared has no author.
    Moved {
        author: Option<Player>,
        request: u32,
        step: Move,
    },
    Refused {
        request: u32,
        why: Refusal,
    },
    /// How the table stands after the moves so far.
    Check {
        mark: Mark,
        elapsed_ms: u64,
    },
    Arrived {
        player: Player,
        name: String,
        is_host: bool,
    },
    Left(Player),
    Onlookers(u32),
    Held {
        player: Player,
        hold: Hold,
    },
    /// The hold on this group was refused, or has run out.
    HoldEnded(PieceId),
    /// How far pointers have moved since they were last told of, in [`POINTER_UNIT`]s. Each starts at the origin.
    Pointers(Vec<(Player, i32, i32)>),
    /// Which tray a player's pointer is in, and how far they have turned what they hold.
    Posed {
        player: Player,
        tray: Option<Tray>,
        turn: Turn,
    },
    Signalled {
        player: Player,
        tray: Option<Tray>,
        at: Point,
    },
    Said {
        player: Player,
        text: String,
    },
    Rules(Rules),
    /// The links' secrets, which only a host is told.
    Secrets(Secrets),
    /// The link with which this guest came lets nobody else in any more.
    LinksReplaced,
    /// The header of the picture's detail file, which comes before the save if there is one.
    Detail(#[serde(with = "serde_bytes")] Vec<u8>),
    /// The JPEG of a tile that was asked for, which is empty if the table lacks it.
    Tile(#[serde(with = "serde_bytes")] Vec<u8>),
}

/// A point in a table's history: its number of moves, and the digest of its groups then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub moves: u32,
    pub digest: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Welcome {
    /// Who the client is; `None` for an onlooker.
    pub you: Option<Player>,
    pub is_host: bool,
    pub rules: Rules,
    /// The names of all who have ever played, indexed by their numbers.
    pub names: Vec<String>,
    /// The number of the client's last request that became a move.
    pub last_request: u32,
    /// How many of its moves the client could try to undo.
    pub undoable: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub locking: Locking,
    /// Whether only those who already have a seat may come.
    pub is_locked: bool,
    pub anyone_rearranges: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secrets {
    pub players: String,
    pub onlookers: String,
    pub host: String,
}

/// What is in a player's hand, by the groups' IDs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hold {
    /// The groups that follow the pointer.
    pub carried: Vec<PieceId>,
    /// The groups that wait to be laid after them.
    pub waiting: Vec<PieceId>,
    /// The point of the carried groups that is under the pointer, where they lay.
    pub grip: Point,
}

impl Hold {
    pub fn groups(&self) -> Vec<PieceId> {
        [&self.carried[..], &self.waiting].concat()
    }

    pub fn is_empty(&self) -> bool {
        self.carried.is_empty() && self.waiting.is_empty()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pointer {
    /// The tray that the pointer is in; `None` for the table.
    pub tray: Option<Tray>,
    pub at: Point,
    /// How far what is carried has been turned since it was taken.
    pub turn: Turn,
}

/// What only a host may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Lock(bool),
    LetAnyoneRearrange(bool),
    /// Makes all three links useless, and new ones. Those who have a seat keep it.
    ReplaceLinks,
    Remove(Player),
    /// Undoes up to this many of a player's last moves, apart from those that have been built on.
    TakeBack {
        player: Player,
        moves: u32,
    },
    /// Deletes the table from the server.
    End,
}

/// `text` on one line, without the invisible characters that would reorder or hide what stands beside it.
pub fn plain_text(text: &str) -> String {
    let is_hidden = |c: char| matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    let visible = text.replace(is_hidden, "");
    Vec::from_iter(visible.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()))
        .join(" ")
}
