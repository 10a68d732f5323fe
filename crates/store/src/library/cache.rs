//! Thumbnails, which are slow to make. Any of them can be lost, so failures are ignored.

use std::collections::HashSet;
use std::path::PathBuf;

use super::Library;
use crate::ContentHash;

/// The room for thumbnails, enough for about 15,000. A browser gets less, as it has no folders of pictures.
const BUDGET_BYTES: u64 = if cfg!(target_family = "wasm") { 32 << 20 } else { 512 << 20 };
/// Starts the name of a thumbnail that shows nothing stored, such as a file in the gallery.
const OUTSIDE: &str = "outside";

impl Library {
    /// The place for the thumbnail that `key` describes. If it shows a stored `picture`, it is removed when that is.
    pub fn thumbnail_path(&self, picture: Option<ContentHash>, key: &str) -> PathBuf {
        let owner = picture.map_or(OUTSIDE.into(), |hash| hash.to_string());
        self.folders.thumbnails_folder().join(format!("{owner}-{}.jpg", ContentHash::of(key.as_bytes())))
    }

    /// Removes the oldest thumbnails beyond the budget, and those of stored pictures that are known not to be needed.
    pub(super) async fn trim_thumbnails(&self, needed: Option<&HashSet<String>>) {
        let (mut thumbnails, mut total) = (self.list(&self.folders.thumbnails_folder()).await.unwrap_or_default(), 0);
        thumbnails.sort_by_key(|(_, stamp)| stamp.modified);
        for (path, stamp) in thumbnails.into_iter().rev() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_needed = name
                .split('-')
                .next()
                .is_some_and(|owner| owner == OUTSIDE || needed.is_none_or(|needed| needed.contains(owner)));
            total += stamp.bytes;
            if !is_needed || total > BUDGET_BYTES {
                let _ = self.remove(&path).await;
            }
        }
    }
}
