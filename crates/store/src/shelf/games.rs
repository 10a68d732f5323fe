//! Finding, reading and deleting the games on a shelf.

use std::cmp::Reverse;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use piecewise_core::{Framing, PictureId};

use super::card::{CARDS, Card, PICTURES, card_key, part_key, parts_prefix};
use super::{Batch, CACHE, Item, Library, Shelf};
use crate::files::Stamp;
use crate::{ContentHash, GameId, Loaded, Source, StoreError, StoredPicture, format};

/// By then the tab that could undo a deletion has been closed.
const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 3600);

#[derive(Clone, Debug, Default)]
pub struct Listed {
    pub path: PathBuf,
    pub stamp: Stamp,
    /// `None` if its card cannot be read.
    pub id: Option<GameId>,
    /// The hash of its stored picture.
    pub picture: Option<String>,
    /// The part of its stored picture that is played.
    pub framing: Framing,
}

fn path_of((key, _): &Item) -> PathBuf {
    key.trim_start_matches(CARDS).into()
}

impl<S: Shelf> Library<S> {
    /// The last played first.
    pub async fn games(&self) -> Result<Vec<Listed>, StoreError> {
        let list = |item: &Item| match Card::read(item) {
            Some(Card { deleted: Some(_), .. }) => None,
            Some(Card { id, picture, is_cropped, played, writes, .. }) => {
                let stamp = Stamp { bytes: writes, modified: Duration::from_millis(played).as_nanos() };
                let id = id.parse::<GameId>().ok();
                let framing = id.as_ref().filter(|_| !is_cropped).map(GameId::framing).unwrap_or_default();
                Some(Listed { path: path_of(item), stamp, id, picture, framing })
            }
            None => Some(Listed { path: path_of(item), ..Listed::default() }),
        };
        let mut games: Vec<Listed> = self.read(CARDS).await?.iter().filter_map(list).collect();
        games.sort_by_key(|game| Reverse(game.stamp.modified));
        Ok(games)
    }

    /// A game's save, without its picture.
    pub async fn bytes(&self, path: &Path) -> Result<Vec<u8>, StoreError> {
        let parts = self.read(&parts_prefix(path)).await?.into_iter().map(|(_, part)| part);
        let joined = parts.reduce(|mut all, part| {
            all.extend(part);
            all
        });
        joined.ok_or_else(|| StoreError::Read(path.to_owned(), ErrorKind::NotFound.into()))
    }

    /// A stored picture, by its hash as text.
    pub async fn picture(&self, hash: &str) -> Option<Vec<u8>> {
        self.get(&format!("{PICTURES}{hash}")).await.ok()?
    }

    /// A stored game, and the bytes of its picture.
    pub async fn load(&self, path: &Path) -> Result<(Loaded, Option<Arc<[u8]>>), StoreError> {
        let bytes = self.bytes(path).await?;
        let mut loaded = Loaded::decode(path, &bytes).map_err(|error| StoreError::Format(path.to_owned(), error))?;
        let picture = self.picture_of(&mut loaded).await?;
        Ok((loaded, picture))
    }

    /// The bytes of a game's picture, from its save or from the shelf.
    pub(super) async fn picture_of(&self, loaded: &mut Loaded) -> Result<Option<Arc<[u8]>>, StoreError> {
        let Some(hash) = loaded.save.picture.map(|hash| hash.to_string()) else { return Ok(None) };
        let lost = || StoreError::PictureLost(loaded.path.clone(), (&hash).into());
        let stored = match &loaded.embedded {
            Some(picture) => Arc::clone(picture),
            None => self.picture(&hash).await.ok_or_else(lost)?.into(),
        };
        let picture = loaded.turned_as_it_was_cut(Arc::clone(&stored));
        if !Arc::ptr_eq(&picture, &stored) {
            loaded.save.picture = Some(ContentHash::of(&picture));
        }
        Ok(Some(picture))
    }

    /// The picture with this ID, from any game that has at least the part of it that `framing` names.
    pub async fn find_picture(&self, id: &PictureId, framing: Framing) -> Option<StoredPicture> {
        for game in self.games().await.ok()? {
            if let Some(hash) = game.picture.filter(|_| game.id.is_some_and(|own| own.is_of(id)))
                && let Ok(bytes) = self.bytes(&game.path).await
                && let Ok(decoded) = format::decode(&bytes)
                && decoded.save.has_picture(id, framing)
                && let Some(picture) = self.picture(&hash).await
            {
                return Some(StoredPicture::of(&decoded.save, picture.into()));
            }
        }
        None
    }

    /// Stores `source` again if a game needs it, in case it was lost. A failure shows when that game is opened.
    pub async fn restore_picture(&self, source: &Source) {
        let hash = source.stored_hash.to_string();
        if self.games().await.is_ok_and(|games| games.iter().any(|game| game.picture.as_ref() == Some(&hash))) {
            let put = vec![(format!("{PICTURES}{hash}"), source.stored.to_vec())];
            let _ = self.commit(Path::new(&hash), Batch { put, ..Batch::default() }).await;
        }
    }

    /// A game's card. One that cannot be read is made again from the save, as far as its picture.
    async fn card_of(&self, item: &Item) -> Result<Card, StoreError> {
        if let Some(card) = Card::read(item) {
            return Ok(card);
        }
        let snapshot = self.get(&part_key(&path_of(item), 0)).await?.unwrap_or_default();
        let picture = format::picture_named_in(&snapshot).map_err(|error| StoreError::Format(path_of(item), error))?;
        Ok(Card { picture: picture.map(|hash| hash.to_string()), ..Card::default() })
    }

    /// Takes a game off the list, or puts it back. Nothing is lost until it is purged.
    pub async fn set_deleted(&self, path: &Path, is_deleted: bool) -> Result<(), StoreError> {
        loop {
            let found = self.read(&card_key(path)).await?;
            let Some(item) = found.first() else { return Ok(()) };
            let deleted = is_deleted.then(|| (self.clock)().as_millis() as u64);
            let put = vec![Card { deleted, ..self.card_of(item).await? }.item(path)];
            if self.commit(path, Batch { expected: vec![(card_key(path), found)], put, ..Batch::default() }).await? {
                return Ok(());
            }
        }
    }

    /// Removes a deleted game for good, and its picture if no other game may need it.
    pub async fn purge(&self, path: &Path) -> Result<(), StoreError> {
        loop {
            let cards = self.read(CARDS).await?;
            let (own, others): (Vec<_>, Vec<_>) = cards.iter().partition(|item| path_of(item) == path);
            let Some(card) = own.into_iter().find_map(Card::read).filter(|card| card.deleted.is_some()) else {
                return Ok(());
            };
            let mut is_needed = false;
            for other in others {
                is_needed |= self.card_of(other).await?.picture == card.picture;
            }
            let unneeded = card.picture.iter().filter(|_| !is_needed);
            let of_picture = unneeded.flat_map(|hash| [format!("{PICTURES}{hash}"), format!("{CACHE}{hash}")]);
            let removed = [card_key(path), parts_prefix(path)].into_iter().chain(of_picture).collect();
            if self.commit(path, Batch { expected: vec![(CARDS.into(), cards)], removed, ..Batch::default() }).await? {
                return Ok(());
            }
        }
    }

    /// Purges the deleted games that a tab left behind when it was closed.
    pub async fn purge_abandoned(&self) -> Result<(), StoreError> {
        let is_old = |deleted| (self.clock)().saturating_sub(Duration::from_millis(deleted)) > ABANDONED_AFTER;
        for item in self.read(CARDS).await? {
            if Card::read(&item).and_then(|card| card.deleted).is_some_and(is_old) {
                self.purge(&path_of(&item)).await?;
            }
        }
        Ok(())
    }
}
