use std::path::{Path, PathBuf};

use super::Library;
use crate::StoreError;
use crate::folders::DELETED;
use crate::storage::Lock;

/// A deleted game that can still be brought back. Its lock tells other windows to leave it be.
pub struct Deleted {
    path: PathBuf,
    lock: Lock,
}

impl Deleted {
    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Library {
    /// Takes a game off the list. Nothing is lost until the result is purged.
    pub async fn delete(&self, path: &Path) -> Result<Deleted, StoreError> {
        let lock = self.lock(path, false).await?;
        self.rename(path, &path.with_added_extension(DELETED)).await?;
        Ok(Deleted { path: path.to_owned(), lock })
    }

    pub async fn restore(&self, game: Deleted) -> Result<(), StoreError> {
        self.rename(&game.path.with_added_extension(DELETED), &game.path).await
    }

    /// Removes a game for good, with its copies, and its picture and thumbnails if no other game needs them.
    pub async fn purge(&self, game: Deleted) -> Result<(), StoreError> {
        self.remove_all_beside(&game.path, game.lock).await?;
        self.remove_unneeded_pictures().await
    }
}
