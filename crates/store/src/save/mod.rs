//! A game of any kind as it is stored, and the entries that keep it up to date.

mod company;
mod desk;
mod entry;
mod played;
mod stored;
mod whole;

pub use company::{Company, Gift, Seat};
pub use desk::{BoxPlace, Desk, Share};
pub use entry::{Aids, Entry, GameResult, ResultKind, SavedView};
pub use played::Played;
pub(crate) use played::{AnyPlay, Play};
pub use stored::{StartAndMoves, Stored};
pub(crate) use stored::{from_bytes, to_bytes};
pub use whole::Save;
