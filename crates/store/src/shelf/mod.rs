//! Keeping things where there are no files or blocking locks, only keys with bytes that change in whole batches.
//!
//! Every change says what it expects to find, so two tabs can never overwrite each other's work.

mod card;
mod games;
mod journal;
mod memory;

use std::io;
use std::path::Path;
use std::time::Duration;

pub use games::Listed;
pub use journal::Journal;
pub use memory::Memory;

use crate::shared_json::{self, Object};
use crate::{GameId, GameResult, JsonFile, Progress, Settings, StoreError, results};

/// A key and its bytes.
pub type Item = (String, Vec<u8>);

/// Done whole or not at all, the removals first.
#[derive(Debug, Default)]
pub struct Batch {
    /// Prefixes, each with what reading it must still give.
    pub expected: Vec<(String, Vec<Item>)>,
    /// Prefixes.
    pub removed: Vec<String>,
    pub put: Vec<Item>,
}

/// No key is the start of another, so a whole key is a prefix that finds only itself.
pub trait Shelf {
    /// All items whose keys start so, in the order of their keys.
    fn read(&self, prefix: &str) -> impl Future<Output = io::Result<Vec<Item>>>;

    /// Gives `false`, and changes nothing, if anything is not as the batch expects.
    fn commit(&self, batch: Batch) -> impl Future<Output = io::Result<bool>>;
}

/// A user's games, pictures, records and settings, on a shelf.
pub struct Library<S> {
    shelf: S,
    /// The time since 1970.
    clock: fn() -> Duration,
}

impl<S: Shelf> Library<S> {
    pub fn new(shelf: S, clock: fn() -> Duration) -> Self {
        Self { shelf, clock }
    }

    /// What is stored, with the default for anything that is missing or unreadable, and why something was unreadable.
    pub async fn settings(&self) -> (Settings, Option<StoreError>) {
        Settings::from_stored(self.read_json(JsonFile::Settings).await)
    }

    /// Stores what differs from `before`, and so leaves alone what another tab changed meanwhile.
    pub async fn store_settings(&self, before: &Settings, after: &Settings) -> Result<(), StoreError> {
        self.update_json(JsonFile::Settings, |stored| after.merge_changes(before, stored)).await.map(drop)
    }

    /// Adds those of `results` that the records lack. Returns the records, with what other tabs have added.
    pub async fn add_results(&self, results: &[(GameId, GameResult)]) -> Result<Progress, StoreError> {
        self.update_json(JsonFile::Records, |stored| results::add_to(stored, results)).await.map(Progress::from_object)
    }

    /// Gives an item that is no JSON another key, so that a new one can be started. One that was mended stays.
    pub async fn set_aside(&self, file: JsonFile) -> Result<(), StoreError> {
        let found = self.read(file.name()).await?;
        let Some((key, bytes)) = found.first().filter(|_| object_in(file, &found).is_err()).cloned() else {
            return Ok(());
        };
        let put = vec![(format!("damaged/{}-{key}", (self.clock)().as_millis()), bytes)];
        let batch = Batch { expected: vec![(key.clone(), found)], removed: vec![key], put };
        self.commit(Path::new(file.name()), batch).await.map(drop)
    }

    /// What [`Self::cache`] was given under this name.
    pub async fn cached(&self, name: &str) -> Option<Vec<u8>> {
        self.get(&cache_key(name)).await.ok()?
    }

    /// Anything cached can be lost, so a failure is ignored. A name that starts with a picture's hash goes with it.
    pub async fn cache(&self, name: &str, bytes: Vec<u8>) {
        let _ = self.commit(Path::new(name), Batch { put: vec![(cache_key(name), bytes)], ..Batch::default() }).await;
    }

    async fn read(&self, prefix: &str) -> Result<Vec<Item>, StoreError> {
        self.shelf.read(prefix).await.map_err(StoreError::reading(Path::new(prefix)))
    }

    async fn get(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(self.read(key).await?.pop().map(|(_, bytes)| bytes))
    }

    /// A failure is told of as one to write `subject`.
    async fn commit(&self, subject: &Path, batch: Batch) -> Result<bool, StoreError> {
        self.shelf.commit(batch).await.map_err(StoreError::writing(subject))
    }

    async fn read_json(&self, file: JsonFile) -> Result<Object, StoreError> {
        object_in(file, &self.read(file.name()).await?)
    }

    /// Makes `change` again for as long as another tab gets in between. What cannot be read is left as it is.
    async fn update_json(&self, file: JsonFile, mut change: impl FnMut(&mut Object)) -> Result<Object, StoreError> {
        loop {
            let (key, found) = (file.name().to_owned(), self.read(file.name()).await?);
            let mut stored = object_in(file, &found)?;
            let Some(bytes) = shared_json::changed(&mut stored, &mut change) else { return Ok(stored) };
            let batch = Batch { expected: vec![(key.clone(), found)], put: vec![(key, bytes)], ..Batch::default() };
            if self.commit(Path::new(file.name()), batch).await? {
                return Ok(stored);
            }
        }
    }
}

/// The object in what reading a file's key has `found`.
fn object_in(file: JsonFile, found: &[Item]) -> Result<Object, StoreError> {
    shared_json::parse(Path::new(file.name()), found.first().map_or(&[], |(_, bytes)| bytes))
}

const CACHE: &str = "cache/";

fn cache_key(name: &str) -> String {
    format!("{CACHE}{name}.jpg")
}
