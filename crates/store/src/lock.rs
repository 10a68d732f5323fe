//! Keeping a file from other windows.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use crate::StoreError;
use crate::files::{create_folder, folder_of, sidecar};

/// Held until it is dropped.
pub(crate) struct Lock(File);

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough: a program that is being started shares the open file for a moment.
        let _ = self.0.unlock();
    }
}

/// Waits until no other window is changing `path`, and holds it until the result is dropped.
pub(crate) fn lock(path: &Path) -> Result<Lock, StoreError> {
    create_folder(folder_of(path))?;
    let file = lock_file(path)?;
    match file.lock() {
        Err(error) if !has_no_locks(&error) => Err(StoreError::Write(path.to_owned(), error)),
        _ => Ok(Lock(file)),
    }
}

/// Holds `path` against other windows until the result is dropped.
pub(crate) fn try_lock(path: &Path) -> Result<Lock, StoreError> {
    let file = lock_file(path)?;
    match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => Err(StoreError::InUse(path.to_owned())),
        Err(fs::TryLockError::Error(error)) if !has_no_locks(&error) => Err(StoreError::Write(path.to_owned(), error)),
        _ => Ok(Lock(file)),
    }
}

/// Windows locks only a file that is open for reading or writing, and not one that is open just for appending.
fn lock_file(path: &Path) -> Result<File, StoreError> {
    let opened = File::options().read(true).write(true).create(true).truncate(false).open(sidecar(path, "lock"));
    opened.map_err(StoreError::writing(path))
}

/// Whether a lock failed because the file system has none, as on some network drives. That is no reason not to save.
fn has_no_locks(error: &io::Error) -> bool {
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED; ENOTSUP and ENOLCK; ENOLCK.
    let codes: &[i32] = match std::env::consts::OS {
        "windows" => &[1, 50],
        "macos" => &[45, 77],
        _ => &[37],
    };
    error.kind() == io::ErrorKind::Unsupported || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn a_lock_file_is_open_for_reading_as_windows_needs() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(try_lock(&folder.path().join("game")).unwrap().0.read(&mut [0]).unwrap(), 0);
        assert!(!has_no_locks(&io::ErrorKind::PermissionDenied.into()));
    }
}
