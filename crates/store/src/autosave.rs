//! Keeps one game's save up to date.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::folders::{DELETED, PREVIOUS};
use crate::format::SMALLEST_COMPACTED_TAIL;
use crate::storage::{Expected, Lock, Stamp};
use crate::{Entry, Library, Loaded, Save, SaveFile, StoreError, StoredPicture, format};

/// A save is rewritten after this many appends, since in a browser each one makes the game slower to read. A running
/// clock makes as many in twenty minutes.
const MOST_APPENDS: u32 = 2000;

/// Where a game is saved, and how this window last left it.
struct Place {
    path: PathBuf,
    expected: Expected,
    /// Whether the stored file is damaged, and must be set aside before it is replaced.
    is_damaged: bool,
    _lock: Lock,
}

/// The state of a stored file that equals the save in memory, so that entries can be appended to it.
#[derive(Clone, Copy)]
struct Appending {
    stamp: Stamp,
    snapshot_bytes: u64,
    count: u32,
}

/// A game that is being opened. Its picture can be decoded while the rules check it, since the two take as long.
pub struct UncheckedGame {
    pub file: SaveFile,
    pub picture: Option<StoredPicture>,
    place: Option<Place>,
}

impl UncheckedGame {
    /// Opens a save in the games folder, to play on in place.
    pub async fn open(library: &Library, path: &Path) -> Result<Self, StoreError> {
        Self::open_with(library, path, None).await
    }

    /// As [`Self::open`], but with a `replacement` for the picture that the game has lost.
    pub async fn open_with(
        library: &Library,
        path: &Path,
        replacement: Option<StoredPicture>,
    ) -> Result<Self, StoreError> {
        // A folder that cannot be written to can still be played from; the first write reports it.
        let lock = match library.lock(path, false).await {
            Err(in_use @ StoreError::InUse(_)) => return Err(in_use),
            lock => lock.ok(),
        };
        let (stamp, bytes) = library.read(path).await?;
        let mut place = lock.map(|_lock| Place {
            path: path.to_owned(),
            expected: Expected::Unchanged(stamp),
            is_damaged: false,
            _lock,
        });
        let mut file = library.decode(path, &bytes).await?;
        // Rewriting the file leaves out any tiles that follow the save, so it is left alone unless they are stored.
        if let Some((detail, hash)) = library.detail_in(&file).await.zip(file.save.picture)
            && library.store_detail(hash, detail, |_| {}).await.is_err()
        {
            place = None;
        }
        let Some(picture) = replacement else {
            return Ok(Self { picture: library.picture_of(&file).await?, file, place });
        };
        file.save.picture_is_cropped = picture.is_cropped;
        Ok(Self { file, picture: Some(picture), place })
    }

    /// Takes up a save that lies elsewhere, to play on as a new game in the games folder.
    pub async fn copy(library: &Library, mut file: SaveFile) -> Result<Self, StoreError> {
        // Opening a file must not make the app call a server.
        file.save.seat = None;
        Ok(Self { picture: library.picture_of(&file).await?, file, place: None })
    }

    pub async fn check(self, library: &Library) -> Result<(Autosave, Loaded), StoreError> {
        let seat = self.file.save.seat.clone();
        let mut loaded = library.check(self.file).await?;
        // A previous copy may have been read instead.
        loaded.file.save.seat = seat;
        // The picture of a save in an earlier format may have been turned, which changes its hash.
        loaded.file.save.picture = self.picture.as_ref().map(|picture| picture.hash);
        let autosave = Autosave {
            embeds_picture: self.place.is_some() && loaded.embedded.is_some(),
            place: self.place.map(|place| Place { is_damaged: loaded.recovery.is_some(), ..place }),
            ..Autosave::start(library, loaded.save.clone(), self.picture.map(|picture| picture.bytes))
        };
        Ok((autosave, loaded))
    }
}

/// Keeps a game's save up to date, and all of it in memory. After any failure the next write is a complete one, so
/// nothing is missed. If another window has played on or deleted the same game, this one goes on under a new name.
pub struct Autosave {
    library: Library,
    save: Save,
    picture: Option<Arc<[u8]>>,
    /// Whether the picture is written into the save, so that a self-contained file stays self-contained.
    embeds_picture: bool,
    /// Whether the stored picture has been compared with `picture`, which is too slow to do for every write.
    has_checked_picture: bool,
    place: Option<Place>,
    appending: Option<Appending>,
    /// Whether something was recorded since the last complete write.
    needs_compacting: bool,
}

impl Autosave {
    /// Starts saving a game that is not stored yet. Nothing is written until [`Self::record`].
    pub fn start(library: &Library, save: Save, picture: Option<Arc<[u8]>>) -> Self {
        Self {
            library: library.clone(),
            save,
            picture,
            embeds_picture: false,
            has_checked_picture: false,
            place: None,
            appending: None,
            needs_compacting: false,
        }
    }

    /// Opens and checks a save in the games folder, to play on in place.
    pub async fn resume(library: &Library, path: &Path) -> Result<(Self, Loaded), StoreError> {
        UncheckedGame::open(library, path).await?.check(library).await
    }

    /// Where the game is saved, once it is.
    pub fn path(&self) -> Option<&Path> {
        self.place.as_ref().map(|place| place.path.as_path())
    }

    /// The game as it stands, and its picture's bytes.
    pub fn contents(&self) -> (&Save, Option<Arc<[u8]>>) {
        (&self.save, self.picture.clone())
    }

    pub async fn rename(&mut self, name: String) -> Result<(), StoreError> {
        self.save.name = name;
        self.rewrite().await
    }

    /// Adds these entries, if any, and brings what is stored up to date.
    pub async fn record(&mut self, entries: Vec<Entry>) -> Result<(), StoreError> {
        let bytes = format::encode_entries(&entries);
        // The clock and the view are not worth a disk's spinning up each second.
        let must_sync = entries.iter().any(|entry| match entry {
            Entry::Elapsed(_) | Entry::Viewed(_) | Entry::SetOut(_) => false,
            Entry::Logged(_) => self.save.play.syncs_moves(),
            _ => true,
        });
        self.needs_compacting = true;
        // A game is found by its seat, which must therefore be in the snapshot.
        self.appending.take_if(|_| entries.iter().any(|entry| matches!(entry, Entry::Seated(_))));
        let recorded = entries.into_iter().try_for_each(|entry| self.save.record(entry));
        recorded.map_err(|error| StoreError::Format(self.save.name.clone().into(), error))?;

        if let Some((Appending { stamp, snapshot_bytes, count }, place)) =
            self.appending.take().zip(self.place.as_mut())
            && let Ok(Some(stamp)) = self.library.storage.append(&place.path, &bytes, stamp, must_sync).await
        {
            place.expected = Expected::Unchanged(stamp);
            if count < MOST_APPENDS && stamp.bytes - snapshot_bytes <= snapshot_bytes.max(SMALLEST_COMPACTED_TAIL) {
                self.appending = Some(Appending { stamp, snapshot_bytes, count: count + 1 });
                return Ok(());
            }
        }
        self.rewrite().await
    }

    /// Compacts the save, so that its previous copy is as recent as can be, and releases it.
    pub async fn close(mut self) -> Result<(), StoreError> {
        if self.needs_compacting { self.rewrite().await } else { Ok(()) }
    }

    async fn rewrite(&mut self) -> Result<(), StoreError> {
        self.appending = None;
        let library = self.library.clone();
        let _pictures = library.lock_pictures().await?;
        if let (Some(hash), Some(picture), false) = (self.save.picture, &self.picture, self.embeds_picture)
            && !(self.has_checked_picture && library.has(&library.folders.picture_path(hash)).await)
        {
            library.store_picture(hash, picture).await?;
            self.has_checked_picture = true;
        }
        let bytes = format::encode(&self.save, self.picture.as_deref().filter(|_| self.embeds_picture));
        let mut number = 0;
        loop {
            let place = match self.place.take() {
                Some(place) => self.place.insert(place),
                None => self.place.insert(claim(&library, &self.save, &mut number).await?),
            };
            let kept = match place.is_damaged {
                true => library.place_for_damaged(&place.path).await?,
                false => place.path.with_added_extension(PREVIOUS),
            };
            let written = library.storage.replace(&place.path, &bytes, place.expected, Some(&kept)).await;
            if let Some(stamp) = written.map_err(StoreError::writing(&place.path))? {
                (place.expected, place.is_damaged, self.needs_compacting) = (Expected::Unchanged(stamp), false, false);
                self.appending = Some(Appending { stamp, snapshot_bytes: bytes.len() as u64, count: 0 });
                return Ok(());
            }
            self.place = None;
        }
    }
}

/// Finds an unused name for `save` with a higher `number` than the last that was tried, and locks it.
async fn claim(library: &Library, save: &Save, number: &mut u32) -> Result<Place, StoreError> {
    let taken = library.list(&library.folders.games_folder()).await.unwrap_or_default();
    loop {
        *number += 1;
        let path = library.folders.game_path(&save.name, &save.id, *number);
        let names = [path.clone(), path.with_added_extension(PREVIOUS), path.with_added_extension(DELETED)];
        if taken.iter().all(|(other, _)| !names.contains(other)) {
            match library.lock(&path, false).await {
                Err(StoreError::InUse(_)) => {}
                lock => return lock.map(|_lock| Place { path, expected: Expected::Nothing, is_damaged: false, _lock }),
            }
        }
    }
}
