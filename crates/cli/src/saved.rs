//! Reading a saved game, and its picture.

use std::path::Path;

use anyhow::{Context, Result};
use piecewise_picture::{Cancel, Pyramid};
use piecewise_store::storage::Disk;
use piecewise_store::{Folders, Library, Loaded, Recovery, SaveFile, StoreError, StoredPicture, files, shown};
use pollster::block_on;

use crate::streams;

/// The user's library, or if there is none, the one that the save at `path` may lie in.
pub fn library_for(path: &Path) -> Library {
    Library::new(Disk, Folders::from_env().unwrap_or_else(|_| Folders::around(path)))
}

/// Reads a file, or standard input for `-`, and says if it is damaged.
pub fn read(library: &Library, path: &Path) -> Result<Loaded> {
    let (path, bytes) = files::read_or_standard_input(path)?;
    decode(library, &path, &bytes)
}

/// Decodes `bytes`, the contents of the file at `path`, and says if they are damaged.
pub fn decode(library: &Library, path: &Path, bytes: &[u8]) -> Result<Loaded> {
    let loaded = block_on(async { library.check(library.decode(path, bytes).await?).await })?;
    if let Some(recovery) = loaded.recovery {
        let outcome = match recovery {
            Recovery::EarlierState => "it was read up to the damage",
            Recovery::PreviousCopy => "its previous copy was read",
        };
        streams::tell(&format!("{} is damaged; {outcome}", shown(path)));
    }
    Ok(loaded)
}

/// A job that decodes the part of `stored` that the game in `file` plays.
pub fn decoding(file: &SaveFile, stored: StoredPicture) -> impl FnOnce() -> Result<Pyramid> + use<> {
    let (id, path) = (file.save.id.clone(), file.path.clone());
    move || {
        let (picture, framing) = id.picture().context("the game has no picture")?;
        let source = stored.decode(picture.clone(), framing, &Cancel::default());
        Ok(source.map_err(|error| StoreError::Picture(path, error))?.picture)
    }
}
