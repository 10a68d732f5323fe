use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use async_trait::async_trait;

use super::interface::{Expected, Lock, Storage, ranges_of};
use crate::files::Stamp;

/// Storage that lasts as long as the program. Its clones share it.
#[derive(Clone, Default)]
pub struct Memory(Arc<(Mutex<Contents>, Condvar)>);

#[derive(Default)]
struct Contents {
    items: BTreeMap<PathBuf, (Stamp, Vec<u8>)>,
    locked: BTreeSet<PathBuf>,
    /// The number of writes so far, which stands in for the time in a stamp.
    writes: u128,
}

impl Contents {
    fn put(&mut self, path: &Path, bytes: Vec<u8>) -> Stamp {
        self.writes += 1;
        let stamp = Stamp { bytes: bytes.len() as u64, modified: self.writes };
        self.items.insert(path.to_owned(), (stamp, bytes));
        stamp
    }

    fn has(&self, path: &Path, expected: Expected) -> bool {
        let found = self.items.get(path).map_or(Expected::Nothing, |&(stamp, _)| Expected::Unchanged(stamp));
        expected == found || expected == Expected::Anything
    }
}

struct Held(Memory, PathBuf);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.contents().locked.remove(&self.1);
        self.0.0.1.notify_all();
    }
}

impl Memory {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[async_trait(?Send)]
impl Storage for Memory {
    async fn read(&self, path: &Path, most: usize) -> io::Result<(Stamp, Vec<u8>)> {
        let contents = self.contents();
        let (stamp, bytes) = contents.items.get(path).ok_or(ErrorKind::NotFound)?;
        Ok((*stamp, bytes[..most.min(bytes.len())].to_vec()))
    }

    async fn read_ranges(&self, path: &Path, ranges: &[Range<u64>]) -> io::Result<Vec<Vec<u8>>> {
        ranges_of(&self.contents().items.get(path).ok_or(ErrorKind::NotFound)?.1, ranges.iter().cloned())
    }

    async fn list(&self, folder: &Path) -> io::Result<Vec<(PathBuf, Stamp)>> {
        let contents = self.contents();
        let inside = contents.items.iter().filter(|(path, _)| path.parent() == Some(folder));
        Ok(inside.map(|(path, (stamp, _))| (path.clone(), *stamp)).collect())
    }

    async fn replace(
        &self,
        path: &Path,
        bytes: &[u8],
        expected: Expected,
        keep_as: Option<&Path>,
    ) -> io::Result<Option<Stamp>> {
        let mut contents = self.contents();
        Ok(contents.has(path, expected).then(|| {
            let old = contents.items.remove(path);
            contents.items.extend(keep_as.map(Path::to_owned).zip(old));
            contents.put(path, bytes.to_vec())
        }))
    }

    async fn append(&self, path: &Path, bytes: &[u8], stamp: Stamp, _: bool) -> io::Result<Option<Stamp>> {
        let mut contents = self.contents();
        Ok(contents.has(path, Expected::Unchanged(stamp)).then(|| {
            let (_, mut all) = contents.items.remove(path).unwrap_or_default();
            all.extend(bytes);
            contents.put(path, all)
        }))
    }

    async fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut contents = self.contents();
        let item = contents.items.remove(from).ok_or(ErrorKind::NotFound)?;
        contents.items.insert(to.to_owned(), item);
        Ok(())
    }

    async fn remove(&self, path: &Path) -> io::Result<()> {
        self.contents().items.remove(path);
        Ok(())
    }

    async fn lock(&self, path: &Path, waits: bool) -> io::Result<Option<Lock>> {
        let free = self.0.1.wait_while(self.contents(), |contents| waits && contents.locked.contains(path));
        let is_taken = free.unwrap_or_else(PoisonError::into_inner).locked.insert(path.to_owned());
        Ok(is_taken.then(|| Box::new(Held(self.clone(), path.to_owned())) as Lock))
    }
}
