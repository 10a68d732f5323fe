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
use crate::{Finish, GameId, Progress, Score, Scores, Settings, StoreError, progress, records, settings};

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

    /// What is stored, with the default for anything missing or unreadable.
    pub async fn settings(&self) -> Settings {
        Settings::from_object(self.object(settings::FILE).await)
    }

    /// Stores what differs from `before`, and so leaves alone what another tab changed meanwhile.
    pub async fn store_settings(&self, before: &Settings, after: &Settings) -> Result<(), StoreError> {
        self.update(settings::FILE, settings::FORMAT, |stored| after.merge_changes(before, stored)).await
    }

    /// Of all games that compete with this one.
    pub async fn scores(&self, id: &GameId) -> Scores {
        records::scores_in(&self.object(records::FILE).await, id)
    }

    /// Returns the scores from before this one, those of other tabs included.
    pub async fn add_score(&self, id: &GameId, score: Score) -> Result<Scores, StoreError> {
        let (date, mut before) = ((self.clock)(), Scores::default());
        self.update(records::FILE, records::FORMAT, |stored| before = records::add_to(stored, id, score, date)).await?;
        Ok(before)
    }

    pub async fn progress(&self) -> Progress {
        Progress::from_object(&self.object(records::FILE).await)
    }

    /// For a daily puzzle or a level.
    pub async fn add_finish(&self, id: &GameId, finish: Finish) -> Result<(), StoreError> {
        let date = (self.clock)();
        self.update(records::FILE, records::FORMAT, |stored| progress::add_to(stored, id, finish, date)).await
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

    async fn object(&self, key: &str) -> Object {
        self.get(key).await.ok().flatten().and_then(|bytes| shared_json::parse(&bytes)).unwrap_or_default()
    }

    /// Makes `change` again for as long as another tab gets in between. What cannot be read is set aside.
    async fn update(&self, key: &str, format: u32, mut change: impl FnMut(&mut Object)) -> Result<(), StoreError> {
        loop {
            let (found, mut put) = (self.read(key).await?, Vec::new());
            let stored = found.first().map_or_else(Object::new, |(_, bytes)| {
                shared_json::parse(bytes).unwrap_or_else(|| {
                    put.push((format!("damaged/{}-{key}", (self.clock)().as_millis()), bytes.clone()));
                    Object::new()
                })
            });
            put.push((key.to_owned(), shared_json::changed(stored, format, &mut change)));
            let batch = Batch { expected: vec![(key.to_owned(), found)], put, ..Batch::default() };
            if self.commit(Path::new(key), batch).await? {
                return Ok(());
            }
        }
    }
}

const CACHE: &str = "cache/";

fn cache_key(name: &str) -> String {
    format!("{CACHE}{name}.jpg")
}
