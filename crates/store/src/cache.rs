//! Thumbnails and tables that are slow to make. Anything here can be lost, so failures are ignored.

use std::fs;
use std::path::PathBuf;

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

impl Home {
    fn thumbnails_folder(&self) -> PathBuf {
        self.cache_folder().join("thumbnails")
    }

    /// The picture that was made for `key` before, or else a new one.
    pub fn cached<E>(&self, key: &[u8], make: impl FnOnce() -> Result<Picture, E>) -> Result<Picture, E> {
        let path = self.thumbnails_folder().join(format!("{}.jpg", ContentHash::of(key)));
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
