//! What can go wrong, in the user's words.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use piecewise_core::jigsaw::ParamsError;
use piecewise_picture::{Format, PictureError};
use piecewise_store::format::FormatError;
use piecewise_store::{JsonError, StoreError, files};

use crate::platform::Surroundings;
use crate::sudoku::why_unreadable;

/// `Display` is the line for a terminal; [`Problem::explain`] is the message for the window.
#[derive(Debug)]
pub enum Problem {
    Store(StoreError),
    Cut(ParamsError),
    /// A game ID names a picture that is not on this machine.
    UnknownPicture,
    Cancelled,
    /// A job ended in a panic.
    Crashed,
    /// A file that is more than a browser can hold, and the most mebibytes that it can.
    TooLargeForBrowser(PathBuf, u32),
    /// A picture in a format that is left to the browser, which could not decode it.
    LeftToBrowser(PathBuf, Format),
    /// Explained already, by a worker.
    Told(String),
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Store(error) => error.fmt(f),
            Self::Cut(error) => error.fmt(f),
            _ => f.write_str(&self.explain()),
        }
    }
}

pub(crate) fn file_name(path: &Path) -> String {
    files::shown(path.file_name().map_or(path, Path::new))
}

fn system_reason(error: &std::io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => t!("reason-missing"),
        ErrorKind::PermissionDenied => t!("reason-forbidden"),
        ErrorKind::ReadOnlyFilesystem => t!("reason-read-only"),
        ErrorKind::QuotaExceeded if Surroundings::is_a_page() => t!("reason-browser-full"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!("reason-full"),
        _ => piecewise_store::reason(error),
    }
}

fn explain_picture(file: String, error: &PictureError) -> String {
    match error {
        PictureError::Empty => t!("problem-empty", file = file),
        PictureError::NotAPicture => t!("problem-not-a-picture", file = file),
        PictureError::Truncated(_) => t!("problem-truncated", file = file),
        PictureError::TooLarge { width, height } => {
            t!("problem-too-large", file = file, width = *width, height = *height)
        }
        _ => t!("problem-picture", file = file, cause = error.to_string()),
    }
}

impl Problem {
    pub fn explain(&self) -> String {
        match self {
            Self::Store(StoreError::Read(path, error)) => {
                t!("problem-read", file = file_name(path), cause = system_reason(error))
            }
            Self::Store(StoreError::Write(path, error)) => {
                t!("problem-write", file = files::shown(path), cause = system_reason(error))
            }
            Self::Store(StoreError::Picture(path, error)) => explain_picture(file_name(path), error),
            Self::Store(StoreError::Format(path, FormatError::NotASave)) => {
                t!("problem-not-a-save", file = file_name(path))
            }
            Self::Store(StoreError::Format(path, FormatError::Newer(_))) => t!("problem-newer", file = file_name(path)),
            Self::Store(StoreError::Format(path, FormatError::Damaged(_))) => {
                t!("problem-damaged", file = file_name(path))
            }
            Self::Store(StoreError::Tiles(path, error)) => {
                t!("problem-picture", file = file_name(path), cause = error.to_string())
            }
            Self::Store(StoreError::Sudoku(path, error)) => {
                t!("problem-in-file", file = file_name(path), problem = why_unreadable(*error))
            }
            Self::Store(StoreError::Json(path, JsonError::Syntax { line, column, cause })) => {
                let (line, column) = (line.to_string(), column.to_string());
                t!("problem-json", file = files::shown(path), line = line, column = column, cause = cause.as_str())
            }
            Self::Store(StoreError::Json(path, JsonError::Value(key))) => {
                t!("problem-json-value", file = file_name(path), key = key.chars().take(60).collect::<String>())
            }
            Self::Store(StoreError::InUse(_)) if Surroundings::is_a_page() => t!("problem-in-other-tab"),
            Self::Store(StoreError::InUse(_)) => t!("problem-in-use"),
            Self::Store(StoreError::PictureLost(..)) => t!("problem-picture-lost"),
            Self::Store(StoreError::NoHome) => t!("problem-no-home"),
            Self::Cut(_) => t!("problem-too-thin"),
            Self::UnknownPicture => t!("problem-unknown-picture"),
            Self::Cancelled | Self::Crashed => t!("problem-crashed"),
            Self::TooLargeForBrowser(path, most) => t!("problem-browser-size", file = file_name(path), most = *most),
            Self::LeftToBrowser(path, format) => {
                t!("problem-browser-format", file = file_name(path), format = format.to_string())
            }
            Self::Told(explanation) => explanation.clone(),
        }
    }

    /// For the warning that a game cannot be saved, which has no room for a path.
    pub(crate) fn cause(&self) -> String {
        match self {
            Self::Store(StoreError::Write(_, error)) => system_reason(error),
            _ => self.to_string(),
        }
    }
}
