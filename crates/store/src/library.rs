//! Looking after games that are not being played.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::format::{self, EXTENSION};
use crate::load::PREVIOUS;
use crate::{ContentHash, Home, Loaded, Source, StoreError, files};

/// The extension, after the save's own, of a game whose deletion can still be undone.
const DELETED: &str = "deleted";

/// A deleted game that can still be brought back. Its lock tells other windows to leave it be.
pub struct Deleted {
    path: PathBuf,
    lock: File,
}

impl Deleted {
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn restore(self) -> Result<(), StoreError> {
        fs::rename(files::sidecar(&self.path, DELETED), &self.path).map_err(StoreError::writing(&self.path))
    }

    /// Removes the game for good, and its picture if no other game needs it.
    pub fn purge(self, home: &Home) -> Result<(), StoreError> {
        let [deleted, previous] = [DELETED, PREVIOUS].map(|extension| files::sidecar(&self.path, extension));
        let picture = picture_of(&deleted).or_else(|| picture_of(&previous)).flatten();
        fs::remove_file(&deleted).map_err(StoreError::writing(&self.path))?;
        // These may never have existed.
        for extension in [PREVIOUS, "new", "lock"] {
            let _ = fs::remove_file(files::sidecar(&self.path, extension));
        }
        #[cfg_attr(target_family = "wasm", expect(clippy::drop_non_drop, reason = "there are no files"))]
        drop(self.lock);

        let _lock = home.lock_pictures()?;
        match picture.and_then(|picture| Some((picture, home.needed_pictures()?))) {
            Some((picture, needed)) if !needed.contains(&Some(picture)) && home.picture_path(picture).exists() => {
                fs::remove_file(home.picture_path(picture)).map_err(StoreError::writing(&home.picture_path(picture)))
            }
            _ => Ok(()),
        }
    }
}

/// `None` if the game cannot be read, and `Some(None)` if it has no picture.
fn picture_of(path: &Path) -> Option<Option<ContentHash>> {
    Some(format::decode(&files::read(path).ok()?).ok()?.save.picture)
}

impl Home {
    /// A stored game with its picture, to open on any machine. It may be open in another window.
    pub fn export_game(&self, path: &Path) -> Result<Vec<u8>, StoreError> {
        let loaded = Loaded::read(path)?;
        Ok(format::encode(&loaded.save, loaded.picture(Some(self))?.as_deref()))
    }

    /// Stores `source` again if a game needs it and has lost it. A failure shows when that game is opened.
    pub fn restore_picture(&self, source: &Source) {
        let names_it = |path: &PathBuf| picture_of(path).flatten() == Some(source.stored_hash);
        if self.picture(source.stored_hash).is_none() && self.games().iter().any(names_it) {
            let _ = self.store_picture(source.stored_hash, &source.stored);
        }
    }

    /// Takes a game off the list. Nothing is lost until the result is purged.
    pub fn delete_game(&self, path: &Path) -> Result<Deleted, StoreError> {
        let lock = files::try_lock(path)?;
        fs::rename(path, files::sidecar(path, DELETED)).map_err(StoreError::writing(path))?;
        Ok(Deleted { path: path.to_owned(), lock })
    }

    /// Deleted games that a window left behind when it ended.
    pub fn abandoned_deletions(&self) -> Vec<Deleted> {
        let deleted = self.files_in_games(DELETED).into_iter().map(|path| path.with_extension(""));
        deleted
            .filter(|path| !path.exists())
            .filter_map(|path| Some(Deleted { lock: files::try_lock(&path).ok()?, path }))
            .collect()
    }

    /// `None` if some game cannot be read, and so might need any of them.
    fn needed_pictures(&self) -> Option<HashSet<Option<ContentHash>>> {
        let picture = |path: PathBuf| picture_of(&path);
        [EXTENSION, DELETED].into_iter().flat_map(|extension| self.files_in_games(extension)).map(picture).collect()
    }

    /// The picture with this file hash, from any game that has it: its name and stored bytes.
    pub fn find_picture(&self, id: &piecewise_core::PictureId) -> Option<(String, Vec<u8>)> {
        self.games().into_iter().find_map(|path| {
            let bytes = files::read(&path).ok()?;
            let decoded = format::decode(&bytes).ok().filter(|decoded| decoded.save.id().is_of(id))?;
            let picture = decoded.picture.map(<[u8]>::to_vec).or_else(|| self.picture(decoded.save.picture?))?;
            Some((decoded.save.name, picture))
        })
    }
}
