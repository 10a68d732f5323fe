//! The folder in which a server keeps its key and its tables. Its calls block until they are done.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};
use piecewise_net::{is_table_name, new_secret};
use piecewise_store::detail::{self, DetailFile};
use piecewise_store::format::{self, Tail};
use piecewise_store::storage::Disk;
use piecewise_store::{Entry, Formats, Save, StoreError, shown};
use tempfile::TempPath;

use crate::access::{Access, FORMAT, secure_random};

const KEY: &str = "key";
const LOCK: &str = "lock";
const ACCESS_EXTENSION: &str = "json";
const TEMPORARY_START: &str = ".piecewise-server-";

pub(crate) struct Folder {
    path: PathBuf,
    /// The bytes of all tables' saves and details, with those of the details that are arriving.
    stored: Arc<AtomicU64>,
    _lock: File,
}

/// A table's save, open for appending.
pub(crate) struct SaveFile {
    file: File,
    /// How many bytes are safely on the disk.
    pub(crate) length: u64,
}

/// The detail of a game's picture while it arrives. Its whole length counts as stored until it is dropped.
pub(crate) struct ArrivingDetail {
    file: TempPath,
    length: u64,
    stored: Arc<AtomicU64>,
}

impl ArrivingDetail {
    /// The file as far as it has arrived, if it starts as a detail file does.
    pub(crate) fn open(&self) -> Option<DetailFile> {
        pollster::block_on(DetailFile::open(Arc::new(Disk), &self.file, 0))
    }
}

impl Drop for ArrivingDetail {
    fn drop(&mut self) {
        self.stored.fetch_sub(self.length, Ordering::Relaxed);
    }
}

/// Whether a server is running on this folder.
pub fn is_in_use(folder: &Path) -> bool {
    File::open(folder.join(LOCK)).is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
}

impl Folder {
    /// Makes the folder if need be, and keeps other servers out of it.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        fs::create_dir_all(path).map_err(StoreError::writing(path))?;
        let lock = File::create(path.join(LOCK)).map_err(StoreError::writing(path))?;
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            bail!("another server is using {}", shown(path));
        }
        let folder = Self { path: path.to_owned(), stored: Arc::default(), _lock: lock };
        for entry in fs::read_dir(path).map_err(StoreError::reading(path))?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(TEMPORARY_START) {
                fs::remove_file(entry.path()).map_err(StoreError::writing(&entry.path()))?;
            }
        }
        folder.stored.store(folder.tables().iter().map(|name| folder.stored_for(name)).sum(), Ordering::Relaxed);
        Ok(folder)
    }

    /// The owner's key, which is made if there is none yet.
    pub(crate) fn key(&self) -> Result<String> {
        let path = self.path.join(KEY);
        if !path.exists() {
            self.write(&path, format!("{}\n", new_secret(&mut secure_random)).as_bytes())?;
        }
        let key = fs::read_to_string(&path).map_err(StoreError::reading(&path))?;
        let key = key.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        ensure!(!key.is_empty(), "{} is empty; delete it to have a new key made", shown(&path));
        Ok(key.to_owned())
    }

    pub(crate) fn stored(&self) -> u64 {
        self.stored.load(Ordering::Relaxed)
    }

    pub(crate) fn save_path(&self, name: &str) -> PathBuf {
        self.path.join(name).with_extension(format::EXTENSION)
    }

    fn access_path(&self, name: &str) -> PathBuf {
        self.path.join(name).with_extension(ACCESS_EXTENSION)
    }

    fn detail_path(&self, name: &str) -> PathBuf {
        self.path.join(name).with_extension(detail::EXTENSION)
    }

    /// The detail of a table's picture, if it has any.
    pub(crate) fn detail(&self, name: &str) -> Option<DetailFile> {
        pollster::block_on(DetailFile::open(Arc::new(Disk), &self.detail_path(name), 0))
    }

    /// Sets room aside for a detail of this length, and opens the file that takes it.
    pub(crate) fn expect_detail(&self, length: u64) -> Result<(File, ArrivingDetail)> {
        let temporary = tempfile::Builder::new().prefix(TEMPORARY_START).tempfile_in(&self.path);
        let (open, file) = temporary.map_err(StoreError::writing(&self.path))?.into_parts();
        self.stored.fetch_add(length, Ordering::Relaxed);
        Ok((open, ArrivingDetail { file, length, stored: Arc::clone(&self.stored) }))
    }

    /// Gives a table this detail, or else none.
    pub(crate) fn set_detail(&self, name: &str, detail: Option<ArrivingDetail>) -> Result<()> {
        let path = self.detail_path(name);
        // A crash may have left the detail of a table that was never made.
        let _ = fs::remove_file(&path);
        if let Some(mut detail) = detail {
            fs::rename(&detail.file, &path).map_err(StoreError::writing(&path))?;
            detail.length = 0;
        }
        Ok(())
    }

    fn stored_for(&self, name: &str) -> u64 {
        self.length_of(name) + fs::metadata(self.detail_path(name)).map_or(0, |metadata| metadata.len())
    }

    fn length_of(&self, name: &str) -> u64 {
        fs::metadata(self.save_path(name)).map_or(0, |metadata| metadata.len())
    }

    /// The names of all tables.
    pub(crate) fn tables(&self) -> Vec<String> {
        let files =
            fs::read_dir(&self.path).into_iter().flatten().flatten().filter_map(|it| it.file_name().into_string().ok());
        let names = files.filter_map(|file| Some(file.strip_suffix(format::EXTENSION)?.strip_suffix('.')?.to_owned()));
        names.filter(|name| is_table_name(name)).collect()
    }

    /// When anyone was last at the table.
    pub(crate) fn last_visit(&self, name: &str) -> Option<SystemTime> {
        fs::metadata(self.save_path(name)).and_then(|metadata| metadata.modified()).ok()
    }

    /// Replaces a file in one step. Only this user may read it, since it holds a secret or a photo.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
        let write = || -> io::Result<()> {
            let mut file = tempfile::Builder::new().prefix(TEMPORARY_START).tempfile_in(&self.path)?;
            file.write_all(bytes)?;
            file.as_file().sync_all()?;
            file.persist(path)?;
            // Not every system can sync a folder, and the file is whole either way.
            let _ = File::open(&self.path).and_then(|folder| folder.sync_all());
            Ok(())
        };
        write().map_err(StoreError::writing(path))
    }

    pub(crate) fn write_save(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let before = self.length_of(name);
        self.write(&self.save_path(name), bytes)?;
        self.stored.fetch_add((bytes.len() as u64).wrapping_sub(before), Ordering::Relaxed);
        Ok(())
    }

    pub(crate) fn write_access(&self, name: &str, access: &Access) -> Result<()> {
        Ok(self.write(&self.access_path(name), &serde_json::to_vec_pretty(access)?)?)
    }

    /// `None` if there is no such table.
    pub(crate) fn read_access(&self, name: &str) -> Result<Option<Access>> {
        if matches!(self.save_path(name).try_exists(), Ok(false)) {
            return Ok(None);
        }
        let path = self.access_path(name);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            bytes => bytes.map_err(StoreError::reading(&path))?,
        };
        // The parser's own words could quote a secret.
        let place = |error: serde_json::Error| anyhow::anyhow!("{} is damaged at line {}", shown(&path), error.line());
        // A newer format may have other keys, so its number is read first.
        let format = serde_json::from_slice::<serde_json::Value>(&bytes).map_err(place)?["format"].as_u64();
        ensure!(format <= Some(FORMAT.into()), "{} was written by a newer server", shown(&path));
        Ok(Some(serde_json::from_slice(&bytes).map_err(place)?))
    }

    /// Reads a table's save, and opens it for more moves.
    pub(crate) fn read_save(&self, name: &str) -> Result<(Save, SaveFile)> {
        let path = self.save_path(name);
        let bytes = fs::read(&path).map_err(StoreError::reading(&path))?;
        let decoded = format::decode(&bytes, &Formats::default()).with_context(|| shown(&path))?;
        if decoded.tail == Tail::Damaged {
            tracing::error!(table = name, "the save is damaged; it is read up to the damage, and a copy is kept");
            self.write(&path.with_added_extension("damaged"), &bytes)?;
        }
        // Nothing can be appended to a broken end or to another format. A snapshot is also shorter than its entries.
        let whole = format::encode(&decoded.save, decoded.picture);
        if decoded.tail != Tail::Whole || decoded.version != format::VERSION || whole.len() < bytes.len() / 10 * 9 {
            self.write_save(name, &whole)?;
        }
        let file = File::options().append(true).open(&path).map_err(StoreError::writing(&path))?;
        let file = SaveFile { file, length: self.length_of(name) };
        file.touch();
        Ok((decoded.save, file))
    }

    /// Appends to a save, and waits until that is on the disk.
    pub(crate) fn append(&self, to: &mut SaveFile, entries: &[Entry]) -> Result<()> {
        let bytes = format::encode_entries(entries);
        if let Err(error) = to.file.write_all(&bytes).and_then(|()| to.file.sync_data()) {
            // What stays of a failed write is dropped as a torn end when the table is next opened.
            let _ = to.file.set_len(to.length);
            return Err(error).context("cannot add to the table's save");
        }
        to.length += bytes.len() as u64;
        self.stored.fetch_add(bytes.len() as u64, Ordering::Relaxed);
        Ok(())
    }

    pub(crate) fn delete(&self, name: &str) -> Result<()> {
        let (length, save) = (self.stored_for(name), self.save_path(name));
        for path in [self.access_path(name), self.detail_path(name), save.with_added_extension("damaged"), save] {
            match fs::remove_file(&path) {
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(StoreError::Write(path, error).into()),
                _ => {}
            }
        }
        self.stored.fetch_sub(length.min(self.stored()), Ordering::Relaxed);
        Ok(())
    }
}

impl SaveFile {
    /// Notes that someone has been at the table, which puts off its expiry.
    pub(crate) fn touch(&self) {
        // If this fails, the last move counts as the last visit.
        let _ = self.file.set_modified(SystemTime::now());
    }
}
