//! Reading within limits, and writing so that a crash leaves the old file or the new one.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use crate::StoreError;

/// No picture or save that can be played is larger.
const LARGEST_FILE: u64 = 2 << 30;
/// A pipe or a device may never end, and must be refused before it fills the memory.
const LONGEST_STREAM: u64 = 500 << 20;

const TEMPORARY_START: &str = ".piecewise-";
const TEMPORARY_END: &str = ".tmp";

/// Tells one version of a file from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stamp {
    pub bytes: u64,
    /// In nanoseconds since 1970.
    pub modified: u128,
}

impl Stamp {
    pub fn of(metadata: &fs::Metadata) -> Self {
        let modified = metadata.modified().ok().and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok());
        Self { bytes: metadata.len(), modified: modified.unwrap_or_default().as_nanos() }
    }
}

/// A path for a one-line message: control characters are spelt out.
pub fn shown(path: &Path) -> String {
    let spell = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    path.to_string_lossy().chars().map(spell).collect()
}

pub fn read(path: &Path) -> Result<Vec<u8>, StoreError> {
    let file = File::open(path).map_err(StoreError::reading(path))?;
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    read_all(file, size).map_err(StoreError::reading(path))
}

/// Reads a file, or standard input for `-`. Returns a name for messages too.
pub fn read_or_standard_input(path: &Path) -> Result<(PathBuf, Vec<u8>), StoreError> {
    if path != Path::new("-") {
        return Ok((path.to_owned(), read(path)?));
    }
    let name = Path::new("standard input");
    let bytes = match io::stdin().is_terminal() {
        true => Err(io::Error::other("it is a terminal; name a file, or pipe one in")),
        false => read_all(io::stdin().lock(), 0),
    };
    Ok((name.to_owned(), bytes.map_err(StoreError::reading(name))?))
}

pub fn is_named_like_a_save(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == crate::format::EXTENSION)
}

/// Reads a stream of about `expected` bytes to its end. That is 0 if its length is not known.
fn read_all(source: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    if expected > LARGEST_FILE {
        return Err(io::Error::other("it is larger than 2 GiB"));
    }
    let (mut bytes, limit) = (Vec::new(), expected + LONGEST_STREAM);
    bytes.try_reserve_exact(expected as usize)?;
    source.take(limit + 1).read_to_end(&mut bytes)?;
    match bytes.len() as u64 > limit {
        true => Err(io::Error::other("it goes on for more than 500 MiB; only a file on a disk can be larger")),
        false => Ok(bytes),
    }
}

/// Replaces `path` in one step, unless it is write-protected. A device or pipe is simply written to, and a link is
/// followed.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    write_with(path, |file| file.write_all(bytes))
}

/// As [`write()`], for more than should be held in memory.
pub fn write_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), StoreError> {
    match fs::metadata(path) {
        Ok(old) if !old.is_file() => {
            return File::create(path).and_then(|file| buffered(&file, fill)).map_err(StoreError::writing(path));
        }
        Ok(old) if old.permissions().readonly() => {
            return Err(StoreError::Write(path.to_owned(), io::ErrorKind::PermissionDenied.into()));
        }
        _ => {}
    }
    let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let temporary = real.with_file_name(format!(
        "{TEMPORARY_START}{}-{:x}{TEMPORARY_END}",
        std::process::id(),
        crc32fast::hash(real.as_os_str().as_encoded_bytes())
    ));
    replace_with(&real, &temporary, fill).map_err(StoreError::writing(path))
}

/// Whether this is the name of a file that [`write()`] has begun and not finished.
pub(crate) fn is_temporary(name: &str) -> bool {
    name.starts_with(TEMPORARY_START) && name.ends_with(TEMPORARY_END)
}

/// Writes `temporary`, and renames it to `path` once it is safely on the disk. A file that is replaced keeps its mode.
pub(crate) fn replace(path: &Path, temporary: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_with(path, temporary, |file| file.write_all(bytes))
}

fn buffered(file: &File, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut buffered = BufWriter::new(file);
    fill(&mut buffered).and_then(|()| buffered.flush())
}

fn replace_with(path: &Path, temporary: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let written = File::create(temporary).and_then(|file| {
        // Before the bytes, so that a private file's are never open to others. Some file systems have no modes.
        let _ = fs::metadata(path).and_then(|old| file.set_permissions(old.permissions()));
        buffered(&file, fill).and_then(|()| file.sync_all())
    });
    if let Err(error) = written.and_then(|()| fs::rename(temporary, path)) {
        // The first failure is the one worth telling.
        let _ = fs::remove_file(temporary);
        return Err(error);
    }
    // Not every system can sync a folder, and the file is whole either way.
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(crate) fn create_folder(folder: &Path) -> Result<(), StoreError> {
    fs::create_dir_all(folder).map_err(StoreError::writing(folder))
}

/// `path` with a further extension.
pub(crate) fn sidecar(path: &Path, extension: &str) -> PathBuf {
    let mut name = OsString::from(path);
    name.push(".");
    name.push(extension);
    name.into()
}

/// A name beside `path` that nothing has yet, for keeping a damaged version of it.
pub(crate) fn place_for_damaged(path: &Path) -> PathBuf {
    (1..).map(|number| sidecar(path, &format!("damaged-{number}"))).find(|path| !path.exists()).unwrap_or_default()
}

/// The entries of a folder. One that does not exist has none.
pub(crate) fn entries_of(folder: &Path) -> Result<Vec<fs::DirEntry>, StoreError> {
    match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        entries => entries.and_then(Iterator::collect).map_err(StoreError::reading(folder)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_input_is_refused() {
        assert!(read_all(io::repeat(0), 0).unwrap_err().to_string().contains("more than 500 MiB"));
    }
}
