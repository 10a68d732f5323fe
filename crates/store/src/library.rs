//! Looking after games that are not being played.

use std::fs;
use std::path::{Path, PathBuf};

use piecewise_core::{Framing, PictureId};

use crate::lock::{Lock, try_lock};
use crate::{Home, Loaded, Source, StoreError, StoredPicture, export, files, format};

/// The extension, after the save's own, of a game whose deletion can still be undone.
pub(crate) const DELETED: &str = "deleted";

/// A deleted game that can still be brought back. Its lock tells other windows to leave it be.
pub struct Deleted {
    path: PathBuf,
    lock: Lock,
}

impl Deleted {
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn restore(self) -> Result<(), StoreError> {
        fs::rename(files::sidecar(&self.path, DELETED), &self.path).map_err(StoreError::writing(&self.path))
    }

    /// Removes the game for good, with its copies and thumbnails, and its picture if no other game needs it.
    pub fn purge(self, home: &Home) -> Result<(), StoreError> {
        home.remove_all_beside(&self.path, self.lock)?;
        home.remove_unneeded_pictures()
    }
}

impl Home {
    /// A stored game with its picture, to open on any machine. It may be open in another window.
    pub fn export_game(&self, path: &Path) -> Result<Vec<u8>, StoreError> {
        let loaded = Loaded::read(path)?;
        let picture = loaded.picture(Some(self))?;
        export(loaded.save, picture.as_deref()).map_err(|error| StoreError::Picture(path.to_owned(), error))
    }

    /// Stores `source` again if a game needs it and has lost it. A failure shows when that game is opened.
    pub fn restore_picture(&self, source: &Source) {
        let names_it = |path: &PathBuf| {
            files::read(path).is_ok_and(|bytes| format::picture_named_in(&bytes) == Ok(Some(source.stored_hash)))
        };
        if self.picture(source.stored_hash).is_none() && self.games().iter().any(names_it) {
            let _ = self.lock_pictures().and_then(|_lock| self.store_picture(source.stored_hash, &source.stored));
        }
    }

    /// Takes a game off the list. Nothing is lost until the result is purged.
    pub fn delete_game(&self, path: &Path) -> Result<Deleted, StoreError> {
        let lock = try_lock(path)?;
        fs::rename(path, files::sidecar(path, DELETED)).map_err(StoreError::writing(path))?;
        Ok(Deleted { path: path.to_owned(), lock })
    }

    /// The picture with this ID, from any game that has at least the part of it that `framing` names.
    pub fn find_picture(&self, id: &PictureId, framing: Framing) -> Option<StoredPicture> {
        self.games().into_iter().find_map(|path| {
            let bytes = files::read(&path).ok()?;
            let decoded = format::decode(&bytes).ok().filter(|decoded| decoded.save.has_picture(id, framing))?;
            let picture = decoded.picture.map(<[u8]>::to_vec).or_else(|| self.picture(decoded.save.picture?))?;
            Some(StoredPicture::of(&decoded.save, picture.into()))
        })
    }
}
