use std::io;
use std::path::{Path, PathBuf};

use piecewise_core::sudoku::ReadError;
use piecewise_picture::PictureError;

use crate::JsonError;
use crate::files::shown;
use crate::format::FormatError;
use crate::tile_folder::TilesError;

/// Each message is one line, and names the file and the cause.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("cannot read {}: {}", shown(.0), reason(.1))]
    Read(PathBuf, io::Error),
    #[error("cannot write {}: {}", shown(.0), reason(.1))]
    Write(PathBuf, io::Error),
    #[error("{}: {}", shown(.0), .1)]
    Format(PathBuf, FormatError),
    #[error("{}: {}", shown(.0), .1)]
    Picture(PathBuf, PictureError),
    #[error("{}: {}", shown(.0), .1)]
    Tiles(PathBuf, TilesError),
    #[error("{}: {}", shown(.0), .1)]
    Sudoku(PathBuf, ReadError),
    #[error("{}: {}", shown(.0), .1)]
    Json(PathBuf, JsonError),
    #[error("{} is open in another window", shown(.0))]
    InUse(PathBuf),
    #[error("{}: its picture is missing or damaged ({}); open the original picture once to restore it", shown(.0), shown(.1))]
    PictureLost(PathBuf, PathBuf),
    #[error("there is no home folder to save in; set PIECEWISE_HOME")]
    NoHome,
}

impl StoreError {
    pub(crate) fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Read(path.to_owned(), error)
    }

    pub(crate) fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Write(path.to_owned(), error)
    }
}

/// The system's words, without its error number.
pub fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_lowercase()
}
