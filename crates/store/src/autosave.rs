//! Keeps one game's file up to date.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::load::{self, PREVIOUS};
use crate::lock::{Lock, try_lock};
use crate::{ContentHash, Entry, Home, Loaded, Save, Source, StoreError, export, files, format};

/// The file is rewritten once its appended entries outweigh both this and its snapshot.
pub(crate) const SMALLEST_COMPACTED_TAIL: u64 = 64 << 10;

/// A file whose contents equal the save's, so that entries can be appended.
struct Log {
    file: File,
    snapshot_bytes: u64,
    tail_bytes: u64,
}

/// Holds the whole save in memory too. After any failure the next write is a complete one, so nothing is missed.
pub struct Autosave {
    home: Home,
    save: Save,
    picture: Option<Arc<[u8]>>,
    /// A self-contained file stays self-contained.
    embeds_picture: bool,
    path: Option<PathBuf>,
    lock: Option<Lock>,
    /// The file on disk is damaged, and must be set aside before it is replaced.
    is_damaged: bool,
    log: Option<Log>,
    /// Something was recorded since the last complete write.
    has_news: bool,
}

impl Autosave {
    /// For a game that has no file yet. Nothing is written until [`Self::record`].
    pub fn start(home: &Home, save: Save, picture: Option<Arc<[u8]>>) -> Self {
        Self {
            home: home.clone(),
            save,
            picture,
            embeds_picture: false,
            path: None,
            lock: None,
            is_damaged: false,
            log: None,
            has_news: false,
        }
    }

    /// Plays on from a save that lies elsewhere, as a new game in the games folder.
    pub fn copy(home: &Home, mut loaded: Loaded) -> Result<(Self, Loaded), StoreError> {
        let picture = loaded.picture(Some(home))?;
        if loaded.version < 3 {
            // Its picture may have been turned.
            loaded.save.picture = picture.as_deref().map(ContentHash::of);
        }
        Ok((Self::start(home, loaded.save.clone(), picture), loaded))
    }

    /// Opens a save in the games folder, to play on in place.
    pub fn resume(home: &Home, path: &Path) -> Result<(Self, Loaded), StoreError> {
        // A folder that cannot be written to can still be played from; the first write reports it.
        let lock = match try_lock(path) {
            Err(in_use @ StoreError::InUse(_)) => return Err(in_use),
            lock => lock.ok(),
        };
        let (copy, loaded) = Self::copy(home, Loaded::read(path)?)?;
        let (embeds_picture, is_damaged) = (loaded.embedded.is_some(), loaded.recovery.is_some());
        Ok((Self { path: Some(path.to_owned()), lock, embeds_picture, is_damaged, ..copy }, loaded))
    }

    /// Calls `open`, and adds the game's picture. A long history takes as long to replay as a picture does to decode, so
    /// another thread decodes the one that `bytes`, the contents of the file at `path`, name.
    pub fn with_source(
        home: &Home,
        path: &Path,
        bytes: &[u8],
        open: impl FnOnce() -> Result<(Self, Loaded), StoreError>,
    ) -> Result<(Self, Loaded, Option<Source>), StoreError> {
        std::thread::scope(|scope| {
            let early = std::thread::Builder::new().spawn_scoped(scope, || load::source_named_in(bytes, path, home));
            let (autosave, loaded) = open()?;
            let source = match early.ok().and_then(|thread| thread.join().ok()?) {
                Some((id, source)) if id == loaded.save.id() && Some(source.stored_hash) == loaded.save.picture => {
                    Some(Source { name: loaded.save.name.clone(), ..source })
                }
                _ => loaded.source(autosave.picture())?,
            };
            Ok((autosave, loaded, source))
        })
    }

    /// Where the game is saved, once it is.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The picture's bytes.
    pub fn picture(&self) -> Option<Arc<[u8]>> {
        self.picture.clone()
    }

    /// The game as it stands, with its picture, to open on any machine.
    pub fn export(&self) -> Result<Vec<u8>, StoreError> {
        export(self.save.clone(), self.picture.as_deref())
            .map_err(|error| StoreError::Picture(self.save.name.clone().into(), error))
    }

    pub fn rename(&mut self, name: String) -> Result<(), StoreError> {
        self.save.name = name;
        self.rewrite()
    }

    /// Adds these entries, if any, and brings the file up to date.
    pub fn record(&mut self, entries: Vec<Entry>) -> Result<(), StoreError> {
        let bytes = format::encode_entries(&entries);
        // The clock, the view and a race's stream of steering are not worth a disk's spinning up each second.
        let must_sync =
            entries.iter().any(|entry| !matches!(entry, Entry::Elapsed(_) | Entry::Viewed(_) | Entry::Raced(_)));
        for entry in entries {
            self.save.record(entry);
        }
        self.has_news = true;

        // Appending to a file that has been deleted would succeed, and save nothing.
        let exists = self.path.as_deref().is_some_and(Path::exists);
        if let Some(mut log) = self.log.take().filter(|_| exists) {
            log.tail_bytes += bytes.len() as u64;
            let appended =
                log.file.write_all(&bytes).and_then(|()| if must_sync { log.file.sync_data() } else { Ok(()) });
            if appended.is_ok() && log.tail_bytes <= log.snapshot_bytes.max(SMALLEST_COMPACTED_TAIL) {
                self.log = Some(log);
                return Ok(());
            }
        }
        self.rewrite()
    }

    /// Compacts the file, so that its previous copy is as recent as can be, and releases it.
    pub fn close(mut self) -> Result<(), StoreError> {
        if self.has_news { self.rewrite() } else { Ok(()) }
    }

    fn rewrite(&mut self) -> Result<(), StoreError> {
        self.log = None;
        let _pictures = self.home.lock_pictures()?;
        if let (Some(hash), Some(picture), false) = (self.save.picture, &self.picture, self.embeds_picture) {
            self.home.store_picture(hash, picture)?;
        }
        let path = self.locked_path()?;
        let bytes = format::encode(&self.save, self.picture.as_deref().filter(|_| self.embeds_picture));
        let file = self
            .keep_old_file(&path)
            .and_then(|()| files::replace(&path, &files::sidecar(&path, "new"), &bytes))
            .and_then(|()| File::options().append(true).open(&path))
            .map_err(StoreError::writing(&path))?;
        (self.is_damaged, self.has_news) = (false, false);
        self.log = Some(Log { file, snapshot_bytes: bytes.len() as u64, tail_bytes: 0 });
        Ok(())
    }

    fn locked_path(&mut self) -> Result<PathBuf, StoreError> {
        if let (Some(path), Some(_)) = (&self.path, &self.lock) {
            files::create_folder(files::folder_of(path))?;
            return Ok(path.clone());
        }
        // Without its lock, another window may have played the old file on. This game gets a new one.
        let (path, lock) = self.home.claim(&self.save)?;
        (self.path, self.lock, self.is_damaged) = (Some(path.clone()), Some(lock), false);
        Ok(path)
    }

    /// Gives the file that is about to be replaced a second name. The first name is never without a file.
    fn keep_old_file(&self, path: &Path) -> io::Result<()> {
        if !path.exists() {
            return Ok(());
        }
        let kept = if self.is_damaged { files::place_for_damaged(path) } else { files::sidecar(path, PREVIOUS) };
        let temporary = files::sidecar(path, "new");
        // It may be left over from a crash.
        let _ = fs::remove_file(&temporary);
        if fs::hard_link(path, &temporary).is_err() {
            return files::replace(&kept, &temporary, &fs::read(path)?);
        }
        fs::rename(&temporary, kept)?;
        // Renaming onto another name of the same file does nothing, and writing to that leftover would ruin both.
        fs::remove_file(&temporary)
            .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
    }
}
