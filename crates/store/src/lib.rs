//! Internal to Piecewise: saves, pictures, records and settings, as bytes on disk or in a browser.
//! `docs/saves.md` gives the formats.

mod autosave;
mod cache;
mod challenge;
mod digest;
mod error;
pub mod files;
pub mod format;
pub mod gallery;
mod game_id;
mod hash;
mod home;
mod library;
mod load;
mod progress;
mod records;
mod save;
mod settings;
mod shared_json;
pub mod shelf;
mod source;
pub mod text;
mod thinning;
pub mod tile_folder;

pub use autosave::Autosave;
pub use cache::slide_tables;
pub use challenge::{Challenge, Finish};
pub use error::{StoreError, reason};
pub use game_id::{GameId, Kind};
pub use hash::ContentHash;
pub use home::{Home, slug};
pub use library::Deleted;
pub use load::{Loaded, Recovery};
pub use progress::Progress;
pub use records::{Class, Record, Run, Score, Scores};
pub use save::{Aids, Entry, Played, Save, SavedView};
pub use settings::{LockingChoice, NumbersChoice, SchemeChoice, Settings, ThemeChoice, WindowShape};
pub use source::{Source, framed};
