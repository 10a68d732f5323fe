//! Removing what no game needs any more, and what a crash has left behind.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::autosave::SMALLEST_COMPACTED_TAIL;
use crate::cache::Owner;
use crate::format::{self, EXTENSION};
use crate::library::DELETED;
use crate::load::PREVIOUS;
use crate::lock::{Lock, lock, try_lock};
use crate::{Home, JsonFile, Loaded, StoreError, files};

fn remove(path: &Path) -> Result<(), StoreError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(StoreError::Write(path.to_owned(), error)),
        _ => Ok(()),
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|&extension| found == extension))
}

/// The save that a file such as `NAME.piecewise.previous` lies beside.
fn game_beside(path: &Path) -> Option<PathBuf> {
    let extension = path.extension()?.to_str()?;
    let is_own = [PREVIOUS, DELETED, "new", "lock"].contains(&extension) || extension.starts_with("damaged-");
    Some(path.with_extension("")).filter(|game| is_own && files::is_named_like_a_save(game))
}

fn paths_in(folder: &Path) -> Result<Vec<PathBuf>, StoreError> {
    Ok(files::entries_of(folder)?.iter().map(fs::DirEntry::path).collect())
}

/// The files in `folder` whose names pass the test.
fn named_in(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<PathBuf>, StoreError> {
    let is_it = |path: &PathBuf| path.file_name().and_then(|name| name.to_str()).is_some_and(&is_wanted);
    Ok(paths_in(folder)?.into_iter().filter(is_it).collect())
}

/// Whether a game's previous copy is far larger than the game, which it cannot be if it is one write older.
fn has_oversized_previous(game: &Path) -> bool {
    let size = |path: &Path| fs::metadata(path).map_or(0, |metadata| metadata.len());
    size(&files::sidecar(game, PREVIOUS)) > 2 * (size(game) + SMALLEST_COMPACTED_TAIL)
}

impl Home {
    /// Removes games whose deletion nobody can undo any more, unfinished writes, and all that no game needs. Whatever
    /// another window is using stays. One failure does not stop the rest, and the first is returned.
    pub fn sweep(&self) -> Result<(), StoreError> {
        let games = BTreeSet::from_iter(paths_in(&self.games_folder())?.iter().filter_map(|path| game_beside(path)));
        let mut results = Vec::from_iter(games.iter().map(|game| self.sweep_beside(game)));
        results.extend([self.remove_unfinished_writes(), self.remove_unneeded_pictures()]);
        results.into_iter().collect()
    }

    fn sweep_beside(&self, game: &Path) -> Result<(), StoreError> {
        let is_gone = || fs::symlink_metadata(game).is_err_and(|error| error.kind() == ErrorKind::NotFound);
        let unfinished = files::sidecar(game, "new");
        // Locking a game for no reason could keep another window from opening it.
        if !is_gone() && !unfinished.exists() && !has_oversized_previous(game) {
            return Ok(());
        }
        let lock = match try_lock(game) {
            Err(StoreError::InUse(_)) => return Ok(()),
            lock => lock?,
        };
        if is_gone() {
            return self.remove_all_beside(game, lock);
        }
        remove(&unfinished)?;
        if has_oversized_previous(game) {
            let bytes = files::read(game)?;
            if Loaded::decode(game, &bytes).is_ok_and(|loaded| loaded.recovery.is_none()) {
                files::replace(&files::sidecar(game, PREVIOUS), &unfinished, &bytes)
                    .map_err(StoreError::writing(game))?;
            }
        }
        Ok(())
    }

    /// Removes every file that lies beside the place of a game, whose `lock` is held.
    pub(crate) fn remove_all_beside(&self, game: &Path, _lock: Lock) -> Result<(), StoreError> {
        let is_beside = |path: &PathBuf| game_beside(path).is_some_and(|other| other.file_name() == game.file_name());
        paths_in(&self.games_folder())?.into_iter().filter(is_beside).try_for_each(|path| remove(&path))
    }

    fn remove_unfinished_writes(&self) -> Result<(), StoreError> {
        let json = [JsonFile::Records, JsonFile::Settings].map(|file| self.json_path(file));
        let folders =
            [files::folder_of(&json[0]), files::folder_of(&json[1]), &self.pictures_folder(), self.cache_folder()];
        let unfinished = || -> Result<Vec<_>, StoreError> {
            folders.iter().map(|folder| named_in(folder, files::is_temporary)).collect()
        };
        if unfinished()?.concat().is_empty() {
            return Ok(());
        }
        // With these held, no write is under way but one to the cache, which may be lost.
        let _locks = (self.lock_pictures()?, lock(&json[0])?, lock(&json[1])?);
        unfinished()?.concat().iter().try_for_each(|path| remove(path))
    }

    /// Removes the pictures that no game names, and the thumbnails of pictures and games that are gone.
    pub(crate) fn remove_unneeded_pictures(&self) -> Result<(), StoreError> {
        let is_hash = |name: &str| name.len() == 32 && name.bytes().all(|byte| byte.is_ascii_hexdigit());
        let unneeded = |owners: &HashSet<String>| {
            named_in(&self.pictures_folder(), |name| is_hash(name) && !owners.contains(name))
        };
        let Some(owners) = self.owners()? else { return Ok(()) };
        self.keep_only_thumbnails_of(&owners);
        if unneeded(&owners)?.is_empty() {
            return Ok(());
        }
        // Another window may have stored one since, for a game that it is about to save.
        let _lock = self.lock_pictures()?;
        let Some(owners) = self.owners()? else { return Ok(()) };
        unneeded(&owners)?.iter().try_for_each(|path| remove(path))
    }

    /// Every game and every picture that a game names, as [`Owner::name`] has them. `None` if a game cannot be read at
    /// present or is from a newer release, and so might need any picture.
    fn owners(&self) -> Result<Option<HashSet<String>>, StoreError> {
        let mut owners = HashSet::new();
        for path in paths_in(&self.games_folder())? {
            if !has_extension(&path, &[EXTENSION, DELETED, PREVIOUS]) || path.is_dir() {
                continue;
            }
            let Some(picture) = files::read(&path).ok().and_then(|bytes| format::picture_named_in(&bytes).ok()) else {
                return Ok(None);
            };
            owners.extend(picture.map(Owner::Picture).into_iter().chain([Owner::Game(&path)]).map(Owner::name));
        }
        Ok(Some(owners))
    }
}
