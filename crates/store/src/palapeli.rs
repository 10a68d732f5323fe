//! Telling a puzzle of KDE's Palapeli from other files. The cutter reads it.

use std::path::Path;

use piecewise_picture::Format;

pub const EXTENSION: &str = "puzzle";

pub(crate) fn is_named_like_a_puzzle(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}

/// Whether the file is meant as a puzzle: it is named so or is packed by gzip, and is no picture.
pub fn is_puzzle(path: &Path, bytes: &[u8]) -> bool {
    (is_named_like_a_puzzle(path) || bytes.starts_with(b"\x1F\x8B")) && Format::of(bytes).is_none()
}
