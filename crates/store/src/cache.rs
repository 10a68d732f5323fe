//! Small pictures that are slow to make. Anything here can be lost, so failures are ignored.

use std::fs;
use std::path::PathBuf;

use piecewise_picture::Picture;

use crate::files::Stamp;
use crate::{ContentHash, Home};

const QUALITY: u8 = 88;
/// Enough for about 15,000 thumbnails.
const BUDGET_BYTES: u64 = 512 << 20;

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
