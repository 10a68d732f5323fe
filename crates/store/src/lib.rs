//! Internal to Piecewise: saves, pictures, records and settings, as bytes on disk or in a browser.
//! `docs/saves.md` gives the formats.

mod autosave;
mod cache;
mod challenge;
mod digest;
mod error;
mod export;
pub mod files;
pub mod format;
pub mod gallery;
mod game_id;
mod hash;
mod home;
mod library;
mod load;
mod lock;
mod progress;
mod records;
mod results;
mod save;
mod settings;
mod shared_json;
pub mod shelf;
mod source;
mod sweep;
pub mod text;
pub mod tile_folder;

pub use autosave::Autosave;
pub use cache::{Owner, slide_tables};
pub use challenge::{Challenge, Finish};
pub use error::{StoreError, reason};
pub use export::export;
pub use game_id::{GameId, Kind};
pub use hash::ContentHash;
pub use home::{Home, slug};
pub use library::Deleted;
pub use load::{Loaded, Recovery};
pub use progress::Progress;
pub use records::{Class, Record, Run, Score, Scores};
pub use results::{Barred, GameResult, ResultKind};
pub use save::{Aids, Entry, Played, Save, SavedView};
pub use settings::{LockingChoice, NumbersChoice, SchemeChoice, Settings, ThemeChoice, WindowShape};
pub use shared_json::{JsonError, JsonFile};
pub use source::{Source, StoredPicture, framed};
