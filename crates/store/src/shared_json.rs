//! A JSON object in a file that several windows, and several releases, may change.

use std::path::Path;

use serde_json::{Map, Value};

use crate::{StoreError, files};

pub(crate) type Object = Map<String, Value>;

/// `None` if it is no JSON object.
pub(crate) fn parse(bytes: &[u8]) -> Option<Object> {
    // Windows editors add a byte order mark.
    serde_json::from_slice(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)).ok()
}

/// What to store once `change` is made.
pub(crate) fn changed(mut stored: Object, format: u32, change: impl FnOnce(&mut Object)) -> Vec<u8> {
    stored.entry("format").or_insert(format.into());
    change(&mut stored);
    format!("{:#}\n", Value::Object(stored)).into_bytes()
}

/// `None` if there is a file, but it is no JSON object.
pub(crate) fn read(path: &Path) -> Option<Object> {
    if path.exists() { parse(&files::read(path).ok()?) } else { Some(Map::new()) }
}

/// Locks the file, reads it again, and writes it with `change` made. A file that cannot be read is set aside first.
pub(crate) fn update(path: &Path, format: u32, change: impl FnOnce(&mut Object)) -> Result<(), StoreError> {
    let _lock = files::lock(path)?;
    let stored = match read(path) {
        Some(stored) => stored,
        None => std::fs::rename(path, files::place_for_damaged(path))
            .map(|()| Map::new())
            .map_err(StoreError::writing(path))?,
    };
    files::write(path, &changed(stored, format, change))
}
