//! Internal to Piecewise: saves, stored pictures and settings, as bytes on disk. `docs/saves.md` gives the formats.

mod autosave;
mod error;
pub mod files;
pub mod format;
mod hash;
mod home;
mod load;
mod save;
mod settings;
mod source;

pub use autosave::Autosave;
pub use error::StoreError;
pub use hash::ContentHash;
pub use home::Home;
pub use load::{Loaded, Recovery};
pub use save::{Entry, Save, SavedView};
pub use settings::{LockingChoice, Settings};
pub use source::Source;
