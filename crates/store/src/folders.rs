//! The folders in which a user's things are kept.

use std::path::{Path, PathBuf};

use piecewise_core::GameId;

use crate::{ContentHash, JsonFile, StoreError};

pub const EXTENSION: &str = "piecewise";
/// The extension, after a save's own, of the copy from before it was last rewritten.
pub(crate) const PREVIOUS: &str = "previous";
/// The extension, after a save's own, of a game whose deletion can still be undone.
pub(crate) const DELETED: &str = "deleted";

#[derive(Clone, Debug)]
pub struct Folders {
    data: PathBuf,
    settings: PathBuf,
    cache: PathBuf,
}

pub fn is_named_like_a_save(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == EXTENSION)
}

/// The tag that ends a save's name, so that the games with one ID are found without opening any.
fn id_tag(id: &GameId) -> String {
    format!("{:08x}", crc32fast::hash(id.as_str().as_bytes()))
}

/// Whether a save's name has this ID's tag. `None` if the name was not made by [`Folders::game_path`].
pub(crate) fn is_named_for(save: &Path, id: &GameId) -> Option<bool> {
    let stem = save.file_stem().unwrap_or_default().to_string_lossy();
    let is_a_tag = |word: &&str| word.len() == 8 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    stem.rsplit('-').take(2).find(is_a_tag).map(|tag| tag == id_tag(id))
}

/// Reduces `name` to letters, digits and hyphens, so that it cannot reach another folder or upset a file system.
pub fn slug(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String = words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(32).collect();
    if slug.is_empty() { "game".into() } else { slug }
}

impl Folders {
    /// The folders under `PIECEWISE_HOME`, or else the platform's own.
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

    /// Where `piecewise-server` keeps its tables, unless it is told otherwise.
    pub fn server_folder(&self) -> PathBuf {
        self.data.join("server")
    }

    /// Where the app keeps the tables that it hosts on a home network.
    pub fn hosted_folder(&self) -> PathBuf {
        self.data.join("hosted")
    }

    /// Folders that all lie under `root`.
    pub fn at(root: &Path) -> Self {
        Self { data: root.to_owned(), settings: root.to_owned(), cache: root.join("cache") }
    }

    /// The folders that a save lies in, if it lies in a games folder.
    pub fn around(save: &Path) -> Self {
        Self::at(&save.with_file_name(".."))
    }

    pub fn games_folder(&self) -> PathBuf {
        self.data.join("games")
    }

    pub fn cache_folder(&self) -> &Path {
        &self.cache
    }

    pub(crate) fn thumbnails_folder(&self) -> PathBuf {
        self.cache.join("thumbnails")
    }

    pub(crate) fn cards_folder(&self) -> PathBuf {
        self.cache.join("cards")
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

    /// Where the detail of the picture with this hash is stored, if it is a large one.
    pub fn detail_path(&self, hash: ContentHash) -> PathBuf {
        self.picture_path(hash).with_extension(crate::detail::EXTENSION)
    }

    /// The place for a new game. Each `number`, from 1, gives another.
    pub(crate) fn game_path(&self, name: &str, id: &GameId, number: u32) -> PathBuf {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        self.games_folder().join(format!("{}-{}-{}{suffix}.{EXTENSION}", slug(name), id.class(), id_tag(id)))
    }

    /// `path` as the library names it, if it is a save directly in the games folder under any name for that folder.
    pub fn own_game(&self, path: &Path) -> Option<PathBuf> {
        let (folder, games) = (crate::files::folder_of(path), self.games_folder());
        let is_inside = folder == games
            || folder.canonicalize().is_ok_and(|real| games.canonicalize().is_ok_and(|own| real == own));
        path.file_name().filter(|_| is_inside && is_named_like_a_save(path)).map(|name| games.join(name))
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
