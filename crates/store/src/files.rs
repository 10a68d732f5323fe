//! Reading within limits, and writing so that a crash leaves the old file or the new one.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use crate::StoreError;
use crate::format::with_detail;

/// No picture or save that can be played is larger.
const LARGEST_FILE: u64 = 2 << 30;
/// A stream is refused beyond this length, since a pipe or a device may never end and would fill the memory.
const LONGEST_STREAM: u64 = 500 << 20;

const TEMPORARY_START: &str = ".piecewise-";
const TEMPORARY_END: &str = ".tmp";

/// Tells one version of a file from the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stamp {
    pub bytes: u64,
    /// When the file last changed, in nanoseconds since 1970.
    pub modified: u128,
}

impl Stamp {
    pub fn of(metadata: &fs::Metadata) -> Self {
        let modified = metadata.modified().ok().and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok());
        Self { bytes: metadata.len(), modified: modified.unwrap_or_default().as_nanos() }
    }
}

/// Reads a file up to the detail of a game's picture, if that follows, and so whole if it holds anything else.
pub fn read(path: &Path) -> Result<Vec<u8>, StoreError> {
    let read = || {
        let mut file = BufReader::new(File::open(path)?);
        let size = file.get_ref().metadata().map_or(0, |metadata| metadata.len());
        // A pipe has no size, and cannot be read again for the detail.
        let end = with_detail::offset_of_detail(file.fill_buf()?).filter(|_| size > 0).unwrap_or(u64::MAX);
        read_all(file.take(end), size.min(end))
    };
    read().map_err(StoreError::reading(path))
}

/// Reads a file as [`read()`] does, or standard input for `-`. Returns a name for messages too.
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

/// Reads a stream to its end. `expected` is about how many bytes it has, or 0 if that is not known.
pub(crate) fn read_all(source: impl Read, expected: u64) -> io::Result<Vec<u8>> {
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

/// Replaces `path` as [`write()`] does, with contents that are too large to hold in memory.
pub fn write_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), StoreError> {
    replace(path, fill, || Ok(())).map_err(StoreError::writing(path))
}

/// Whether this is the name of a file that [`write()`] has begun and not finished.
pub(crate) fn is_temporary(name: &str) -> bool {
    name.starts_with(TEMPORARY_START) && name.ends_with(TEMPORARY_END)
}

fn buffered(file: &File, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut buffered = BufWriter::new(file);
    fill(&mut buffered).and_then(|()| buffered.flush())
}

/// Fills a temporary file, and once it is safely on the disk calls `before_renaming` and renames it to `path`.
pub(crate) fn replace(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    before_renaming: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    let old = match fs::metadata(path) {
        Ok(old) if !old.is_file() => return buffered(&File::create(path)?, fill),
        Ok(old) if old.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
        old => old,
    };
    let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    // `tempfile_in` would give a new file a private mode, and put the temporary name into each error.
    let temporary = tempfile::Builder::new()
        .prefix(TEMPORARY_START)
        .suffix(TEMPORARY_END)
        .make_in(folder_of(&real), |path| File::create_new(path))?;
    let file = temporary.as_file();
    // The mode is set before writing, so that a private file is never open to others. Some file systems have no modes.
    let _ = old.and_then(|old| file.set_permissions(old.permissions()));
    buffered(file, fill).and_then(|()| file.sync_all()).and_then(|()| before_renaming())?;
    temporary.persist(&real).map_err(|failure| failure.error)?;
    // Not every system can sync a folder, and the file is whole either way.
    let _ = File::open(folder_of(&real)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// How many more bytes the disk that holds `folder` can take, if it says.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn free_space(folder: &Path) -> Option<u64> {
    fs4::available_space(folder).ok()
}

#[cfg(target_family = "wasm")]
pub(crate) fn free_space(_: &Path) -> Option<u64> {
    None
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_input_is_refused() {
        assert!(read_all(io::repeat(0), 0).unwrap_err().to_string().contains("more than 500 MiB"));
    }
}
