//! Thumbnails and tables that are slow to make. Anything here can be lost, so failures are ignored.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use piecewise_core::slide::{Tables, TablesBuilder};
use piecewise_picture::Picture;

use crate::files::Stamp;
use crate::{ContentHash, Home, files};

const QUALITY: u8 = 88;
/// Enough for about 15,000 thumbnails.
const BUDGET_BYTES: u64 = 512 << 20;

/// The sliding puzzle's tables, from `home`'s cache if they are whole there. `None` if building them `is_cancelled`.
pub fn slide_tables(home: Option<&Home>, is_cancelled: impl Fn() -> bool) -> Option<Tables> {
    let path = home.map(|home| home.cache_folder().join("slide-4x4.tables"));
    if let Some(tables) = path.as_ref().and_then(|path| Tables::from_bytes(&files::read(path).ok()?).ok()) {
        return Some(tables);
    }
    let mut builder = TablesBuilder::new();
    let tables = std::iter::repeat_with(|| builder.step(20_000)).take_while(|_| !is_cancelled()).flatten().next()?;
    if let Some(path) = path {
        let _ = files::create_folder(files::folder_of(&path)).and_then(|()| files::write(&path, &tables.to_bytes()));
    }
    Some(tables)
}

/// What a thumbnail shows. It is removed when that is.
#[derive(Clone, Copy)]
pub enum Owner<'a> {
    /// Nothing that Piecewise stores, such as a file in the gallery.
    Outside,
    Game(&'a Path),
    Picture(ContentHash),
}

impl Owner<'_> {
    /// Starts the names of its thumbnails. For a picture it is also the name of its file.
    pub(crate) fn name(self) -> String {
        match self {
            Self::Outside => "outside".into(),
            Self::Game(path) => ContentHash::of(path.file_name().unwrap_or_default().as_encoded_bytes()).to_string(),
            Self::Picture(hash) => hash.to_string(),
        }
    }
}

impl Home {
    fn thumbnails_folder(&self) -> PathBuf {
        self.cache_folder().join("thumbnails")
    }

    /// The picture that was made for `key` before, or else a new one.
    pub fn cached<E>(&self, owner: Owner, key: &[u8], make: impl FnOnce() -> Result<Picture, E>) -> Result<Picture, E> {
        let path = self.thumbnails_folder().join(format!("{}-{}.jpg", owner.name(), ContentHash::of(key)));
        // A file that another thread is still writing fails to decode, and is made again.
        if let Some(picture) = fs::read(&path).ok().and_then(|bytes| piecewise_picture::decode(&bytes).ok()) {
            return Ok(picture);
        }
        let picture = make()?;
        if let Ok(bytes) = picture.to_jpeg(QUALITY) {
            let _ = fs::create_dir_all(self.thumbnails_folder()).and_then(|()| fs::write(path, bytes));
        }
        Ok(picture)
    }

    /// Removes the thumbnails of all games and stored pictures but these.
    pub(crate) fn keep_only_thumbnails_of(&self, owners: &HashSet<String>) {
        let is_kept = |owner: &str| owners.contains(owner) || owner == Owner::Outside.name();
        for entry in fs::read_dir(self.thumbnails_folder()).into_iter().flatten().flatten() {
            if !entry.file_name().to_string_lossy().split('-').next().is_some_and(is_kept) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    /// Removes the oldest thumbnails beyond the budget.
    pub fn trim_cache(&self) {
        let entries = fs::read_dir(self.thumbnails_folder()).into_iter().flatten().flatten();
        let mut files: Vec<_> =
            entries.filter_map(|entry| Some((Stamp::of(&entry.metadata().ok()?), entry.path()))).collect();
        files.sort_by_key(|(stamp, _)| stamp.modified);
        let mut total = 0;
        for (stamp, path) in files.into_iter().rev() {
            total += stamp.bytes;
            if total > BUDGET_BYTES {
                let _ = fs::remove_file(path);
            }
        }
    }
}
