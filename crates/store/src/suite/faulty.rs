use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use async_trait::async_trait;

use crate::storage::{Expected, Lock, Stamp, Storage};
use crate::{Folders, Formats, Library};

/// A storage without locks, which can be full, and can let another window in just before a write.
pub struct Faulty {
    inner: Arc<dyn Storage>,
    is_full: AtomicBool,
    other_write: Mutex<Option<Vec<u8>>>,
}

impl Faulty {
    /// Wraps `inner`, and also returns a library at `root` that goes through the wrapper.
    pub fn over(inner: Arc<dyn Storage>, root: &Path) -> (Arc<Self>, Library) {
        let faulty = Arc::new(Self { inner, is_full: false.into(), other_write: None.into() });
        (faulty.clone(), Library { storage: faulty, folders: Folders::at(root), formats: Formats::default() })
    }

    pub fn set_full(&self, is_full: bool) {
        self.is_full.store(is_full, Ordering::Relaxed);
    }

    /// Has another window write `bytes` to the next item that is about to be replaced.
    pub fn write_first(&self, bytes: &[u8]) {
        *self.other_write.lock().unwrap() = Some(bytes.to_vec());
    }

    fn check_room(&self) -> io::Result<()> {
        if self.is_full.load(Ordering::Relaxed) { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

#[async_trait(?Send)]
impl Storage for Faulty {
    async fn read(&self, path: &Path, most: usize) -> io::Result<(Stamp, Vec<u8>)> {
        self.inner.read(path, most).await
    }

    async fn read_ranges(&self, path: &Path, ranges: &[Range<u64>]) -> io::Result<Vec<Vec<u8>>> {
        self.inner.read_ranges(path, ranges).await
    }

    async fn list(&self, folder: &Path) -> io::Result<Vec<(PathBuf, Stamp)>> {
        self.inner.list(folder).await
    }

    async fn replace(
        &self,
        path: &Path,
        bytes: &[u8],
        expected: Expected,
        keep_as: Option<&Path>,
    ) -> io::Result<Option<Stamp>> {
        self.check_room()?;
        let other_write = self.other_write.lock().unwrap().take();
        if let Some(theirs) = other_write {
            self.inner.replace(path, &theirs, Expected::Anything, None).await?;
        }
        self.inner.replace(path, bytes, expected, keep_as).await
    }

    async fn append(&self, path: &Path, bytes: &[u8], stamp: Stamp, must_sync: bool) -> io::Result<Option<Stamp>> {
        self.check_room()?;
        self.inner.append(path, bytes, stamp, must_sync).await
    }

    async fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.inner.rename(from, to).await
    }

    async fn remove(&self, path: &Path) -> io::Result<()> {
        self.inner.remove(path).await
    }

    async fn lock(&self, _: &Path, _: bool) -> io::Result<Option<Lock>> {
        Ok(Some(Box::new(())))
    }
}
