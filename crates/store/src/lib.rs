//! Internal to Piecewise: saves, stored pictures and settings, as bytes on disk. `docs/saves.md` gives the formats.

mod autosave;
mod cache;
mod error;
pub mod files;
pub mod format;
pub mod gallery;
mod hash;
mod home;
mod library;
mod load;
mod save;
mod settings;
mod source;

pub use autosave::Autosave;
pub use error::{StoreError, reason};
pub use hash::ContentHash;
pub use home::{Home, slug};
pub use library::Deleted;
pub use load::{Loaded, Recovery};
pub use save::{Entry, Save, SavedView};
pub use settings::{LockingChoice, Settings, ThemeChoice, WindowShape};
pub use source::{Source, framed};
