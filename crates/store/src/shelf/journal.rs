//! Keeps one game on a shelf up to date.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::card::{Card, PICTURES, card_key, part_key, parts_prefix};
use super::{Batch, Item, Library, Shelf};
use crate::autosave::SMALLEST_COMPACTED_TAIL;
use crate::{Entry, Loaded, Save, StoreError, format, slug};

/// A running clock adds this many in twenty minutes, and each makes the game slower to read.
const MOST_PARTS: usize = 2000;

/// Where the game lies, and its card as this tab last saw it.
struct Place {
    path: PathBuf,
    card: Item,
}

/// What lies on the shelf equals the save, so that entries can be appended.
#[derive(Clone, Copy)]
struct Log {
    parts: usize,
    snapshot_bytes: u64,
    tail_bytes: u64,
}

/// Holds the whole save in memory too. After any failure the next write is a complete one, so nothing is missed.
/// If another tab has played on or deleted the same game, this one goes on under a new name.
pub struct Journal {
    save: Save,
    picture: Option<Arc<[u8]>>,
    place: Option<Place>,
    log: Option<Log>,
    /// Something was recorded since the last complete write.
    has_news: bool,
}

impl Journal {
    /// For a game that is not on the shelf yet. Nothing is written until [`Self::record`].
    pub fn start(save: Save, picture: Option<Arc<[u8]>>) -> Self {
        Self { save, picture, place: None, log: None, has_news: false }
    }

    /// Plays on from an exported game, as a new one.
    pub async fn copy(library: &Library<impl Shelf>, loaded: &mut Loaded) -> Result<Self, StoreError> {
        let picture = library.picture_of(loaded).await?;
        Ok(Self::start(loaded.save.clone(), picture))
    }

    /// Opens a stored game, to play on in place. A damaged one is left as it is, and played on as a copy.
    pub async fn resume(library: &Library<impl Shelf>, path: &Path) -> Result<(Self, Loaded), StoreError> {
        // Before the save, so that a write in between is noticed.
        let card = library.read(&card_key(path)).await?.pop();
        let (loaded, picture) = library.load(path).await?;
        let place = card.filter(|_| loaded.recovery.is_none()).map(|card| Place { path: path.to_owned(), card });
        Ok((Self { place, ..Self::start(loaded.save.clone(), picture) }, loaded))
    }

    /// Where the game is saved, once it is.
    pub fn path(&self) -> Option<&Path> {
        self.place.as_ref().map(|place| place.path.as_path())
    }

    /// The picture's bytes.
    pub fn picture(&self) -> Option<Arc<[u8]>> {
        self.picture.clone()
    }

    /// The game as it stands.
    pub fn save(&self) -> &Save {
        &self.save
    }

    pub async fn rename(&mut self, library: &Library<impl Shelf>, name: String) -> Result<(), StoreError> {
        self.save.name = name;
        self.rewrite(library).await
    }

    /// Adds these entries, if any, and brings the shelf up to date.
    pub async fn record(&mut self, library: &Library<impl Shelf>, entries: Vec<Entry>) -> Result<(), StoreError> {
        let bytes = format::encode_entries(&entries);
        for entry in entries {
            self.save.record(entry);
        }
        self.has_news = true;

        let grown = |log: Log| Log { parts: log.parts + 1, tail_bytes: log.tail_bytes + bytes.len() as u64, ..log };
        let is_short =
            |log: &Log| log.parts <= MOST_PARTS && log.tail_bytes <= log.snapshot_bytes.max(SMALLEST_COMPACTED_TAIL);
        if let Some((log, path)) = self.log.take().map(grown).filter(is_short).zip(self.path().map(Path::to_owned)) {
            let batch = Batch { put: vec![(part_key(&path, log.parts - 1), bytes)], ..Batch::default() };
            if self.commit(library, path, batch).await? {
                self.log = Some(log);
                return Ok(());
            }
        }
        self.rewrite(library).await
    }

    /// Compacts what is stored.
    pub async fn close(mut self, library: &Library<impl Shelf>) -> Result<(), StoreError> {
        if self.has_news { self.rewrite(library).await } else { Ok(()) }
    }

    async fn rewrite(&mut self, library: &Library<impl Shelf>) -> Result<(), StoreError> {
        self.log = None;
        let bytes = format::encode(&self.save, None);
        // With the time in it, a name is never that of a game which was deleted.
        let stem = format!("{}-{:x}", slug(&self.save.name), (library.clock)().as_millis());
        for attempt in 1.. {
            let unused = || PathBuf::from(format!("{stem}-{attempt}.{}", format::EXTENSION));
            let path = self.path().map_or_else(unused, Path::to_owned);
            let mut put = vec![(part_key(&path, 0), bytes.clone())];
            let carded = self.place.as_ref().and_then(|place| Card::read(&place.card)?.picture);
            if let Some((hash, picture)) = self.save.picture.zip(self.picture.as_ref())
                && carded != Some(hash.to_string())
            {
                put.push((format!("{PICTURES}{hash}"), picture.to_vec()));
            }
            let batch = Batch { removed: vec![parts_prefix(&path)], put, ..Batch::default() };
            if self.commit(library, path, batch).await? {
                break;
            }
        }
        (self.log, self.has_news) = (Some(Log { parts: 1, snapshot_bytes: bytes.len() as u64, tail_bytes: 0 }), false);
        Ok(())
    }

    /// Adds the game's card to `batch`. If the old one is not as it was left, the game loses its place.
    async fn commit(
        &mut self,
        library: &Library<impl Shelf>,
        path: PathBuf,
        mut batch: Batch,
    ) -> Result<bool, StoreError> {
        let before = self.place.as_ref().map(|place| place.card.clone());
        let card = Card {
            id: self.save.id().to_string(),
            picture: self.save.picture.map(|hash| hash.to_string()),
            is_cropped: self.save.picture_is_cropped,
            played: (library.clock)().as_millis() as u64,
            writes: before.as_ref().and_then(Card::read).map_or(0, |card| card.writes.wrapping_add(1)),
            deleted: None,
        }
        .item(&path);
        batch.expected.push((card_key(&path), Vec::from_iter(before)));
        batch.put.push(card.clone());
        let is_done = library.commit(&path, batch).await?;
        self.place = is_done.then_some(Place { path, card });
        Ok(is_done)
    }
}
