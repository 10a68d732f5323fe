//! The picture that a command is given.

use std::path::{Path, PathBuf};

use anyhow::Result;
use piecewise_picture::Cancel;
use piecewise_store::import::{DetailTarget, Import, is_pixel_file};
use piecewise_store::{Source, files};

use crate::progress::with_bar;

pub struct PictureFile {
    /// The file's path, or a name for standard input.
    pub path: PathBuf,
    /// The contents, unless they are pixels on a disk, which may be larger than the memory.
    pub bytes: Option<Vec<u8>>,
}

impl PictureFile {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        if path != Path::new("-") && is_pixel_file(path) {
            return Ok(Self { path: path.to_owned(), bytes: None });
        }
        Ok(files::read_or_standard_input(path).map(|(path, bytes)| Self { path, bytes: Some(bytes) })?)
    }

    /// Decodes the picture. If it is large, its detail is written to the file `detail`.
    pub fn import(self, detail: Option<&Path>) -> Result<Source> {
        let (detail, cancel) = (detail.map_or(DetailTarget::Nowhere, DetailTarget::File), Cancel::default());
        Ok(with_bar("Reading the picture", |progress| {
            Import::new(detail, &cancel, progress).run(&self.path, self.bytes)
        })?)
    }
}
