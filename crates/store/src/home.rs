//! The folders in which a user's things are kept.

use std::fs;
use std::path::{Path, PathBuf};

use crate::format::EXTENSION;
use crate::load::PREVIOUS;
use crate::lock::{Lock, lock, try_lock};
use crate::{ContentHash, GameId, JsonFile, Save, StoreError, files};

#[derive(Clone, Debug)]
pub struct Home {
    data: PathBuf,
    settings: PathBuf,
    cache: PathBuf,
}

/// Ends a save's file name, so that the games with one ID are found without opening any.
fn id_tag(id: &GameId) -> String {
    format!("-{:08x}", crc32fast::hash(id.to_string().as_bytes()))
}

/// Only letters, digits and hyphens, so that no name can reach another folder or upset a file system.
pub fn slug(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String = words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(32).collect();
    if slug.is_empty() { "game".into() } else { slug }
}

impl Home {
    /// `PIECEWISE_HOME`, or else the platform's folders.
    pub fn from_env() -> Result<Self, StoreError> {
        if let Some(root) = std::env::var_os("PIECEWISE_HOME").filter(|root| !root.is_empty()) {
            return Ok(Self::at(Path::new(&root)));
        }
        let folders = directories::ProjectDirs::from("", "", "Piecewise").ok_or(StoreError::NoHome)?;
        Ok(Self {
            data: folders.data_dir().to_owned(),
            settings: folders.config_dir().to_owned(),
            cache: folders.cache_dir().to_owned(),
        })
    }

    /// Everything under one folder.
    pub fn at(root: &Path) -> Self {
        Self { data: root.to_owned(), settings: root.to_owned(), cache: root.join("cache") }
    }

    pub fn games_folder(&self) -> PathBuf {
        self.data.join("games")
    }

    pub(crate) fn cache_folder(&self) -> &Path {
        &self.cache
    }

    /// Held from storing a picture until a save names it, and while looking for pictures that none names.
    pub(crate) fn lock_pictures(&self) -> Result<Lock, StoreError> {
        lock(&self.pictures_folder())
    }

    pub(crate) fn json_path(&self, file: JsonFile) -> PathBuf {
        match file {
            JsonFile::Records => self.data.join(file.name()),
            JsonFile::Settings => self.settings.join(file.name()),
        }
    }

    pub(crate) fn pictures_folder(&self) -> PathBuf {
        self.data.join("pictures")
    }

    pub fn picture_path(&self, hash: ContentHash) -> PathBuf {
        self.pictures_folder().join(hash.to_string())
    }

    /// Whether `path` is a save directly in the games folder.
    pub fn holds(&self, path: &Path) -> bool {
        let same = |a: &Path, b: &Path| fs::canonicalize(a).is_ok_and(|a| fs::canonicalize(b).is_ok_and(|b| a == b));
        files::is_named_like_a_save(path) && same(files::folder_of(path), &self.games_folder())
    }

    /// All saves, the last played first.
    pub fn list_games(&self) -> Result<Vec<PathBuf>, StoreError> {
        let mut games: Vec<_> = files::entries_of(&self.games_folder())?
            .into_iter()
            .filter(|entry| files::is_named_like_a_save(&entry.path()))
            .map(|entry| (entry.metadata().and_then(|metadata| metadata.modified()).ok(), entry.path()))
            .collect();
        games.sort();
        Ok(games.into_iter().rev().map(|(_, path)| path).collect())
    }

    /// The saves that can be searched for a game or a picture: none, if their folder cannot be read.
    pub fn games(&self) -> Vec<PathBuf> {
        self.list_games().unwrap_or_default()
    }

    /// The saves that were probably started with this ID, the last played first.
    pub fn games_like(&self, id: &GameId) -> Vec<PathBuf> {
        let tag = id_tag(id);
        self.games()
            .into_iter()
            .filter(|path| path.file_stem().is_some_and(|stem| stem.to_string_lossy().contains(&tag)))
            .collect()
    }

    /// Finds an unused name for `save`, and locks it.
    pub(crate) fn claim(&self, save: &Save) -> Result<(PathBuf, Lock), StoreError> {
        files::create_folder(&self.games_folder())?;
        let stem = format!("{}-{}{}", slug(&save.name), save.id().class(), id_tag(&save.id()));
        let mut number = 0;
        loop {
            number += 1;
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let path = self.games_folder().join(format!("{stem}{suffix}.{EXTENSION}"));
            match try_lock(&path) {
                Ok(lock) if fs::symlink_metadata(&path).is_err() && !files::sidecar(&path, PREVIOUS).exists() => {
                    return Ok((path, lock));
                }
                Ok(_) | Err(StoreError::InUse(_)) => {}
                Err(error) => return Err(error),
            }
        }
    }

    /// A stored picture, if it is there and whole.
    pub fn picture(&self, hash: ContentHash) -> Option<Vec<u8>> {
        files::read(&self.picture_path(hash)).ok().filter(|bytes| ContentHash::of(bytes) == hash)
    }

    /// Stores a picture, unless it is already there and whole.
    pub(crate) fn store_picture(&self, hash: ContentHash, bytes: &[u8]) -> Result<(), StoreError> {
        let path = self.picture_path(hash);
        if files::read(&path).is_ok_and(|stored| stored == bytes) {
            return Ok(());
        }
        files::create_folder(files::folder_of(&path))?;
        files::write(&path, bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::slug;

    #[test]
    fn names_stay_text() {
        for (name, expected) in
            [("Château 日本 #1 %20", "château-日本-1-20"), ("../../etc/passwd", "etc-passwd"), ("..\n", "game")]
        {
            assert_eq!(slug(name), expected);
        }
        assert!(slug(&"日".repeat(500)).len() < 128);
    }
}
