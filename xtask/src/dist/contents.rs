//! The files of a package, in memory, so that the host's owners, modes and times cannot leak into it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;

use crate::files;

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub bytes: Vec<u8>,
    pub mode: u32,
}

pub const PROGRAM_MODE: u32 = 0o755;
pub const FOLDER_MODE: u32 = 0o755;
const DATA_MODE: u32 = 0o644;

/// A package's files, by their relative paths with forward slashes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contents(BTreeMap<String, File>);

impl Contents {
    /// Reads a folder, taking every file as data and none as a program.
    pub fn read(folder: &Path) -> Result<Self> {
        let mut contents = Self::default();
        for name in files::names_under(folder)? {
            contents.add(&name, files::read(&folder.join(&name))?);
        }
        Ok(contents)
    }

    pub fn add(&mut self, path: &str, bytes: impl Into<Vec<u8>>) {
        self.0.insert(path.to_owned(), File { bytes: bytes.into(), mode: DATA_MODE });
    }

    pub fn add_program(&mut self, path: &str, bytes: Vec<u8>) {
        self.0.insert(path.to_owned(), File { bytes, mode: PROGRAM_MODE });
    }

    pub fn extend(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn inside(self, folder: &str) -> Self {
        Self(self.0.into_iter().map(|(path, file)| (format!("{folder}/{path}"), file)).collect())
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &File)> {
        self.0.iter().map(|(path, file)| (path.as_str(), file))
    }

    /// The folders that hold the files. Each ends in a slash, and comes before those inside it.
    pub fn folders(&self) -> BTreeSet<&str> {
        self.0.keys().flat_map(|path| path.match_indices('/').map(|(end, _)| &path[..=end])).collect()
    }

    /// Writes the files to `folder`, in place of all that it held.
    pub fn write(&self, folder: &Path) -> Result<()> {
        files::remove_folder(folder)?;
        for (name, file) in self.files() {
            files::write(&folder.join(name), &file.bytes)?;
            #[cfg(unix)]
            std::fs::set_permissions(folder.join(name), std::os::unix::fs::PermissionsExt::from_mode(file.mode))?;
        }
        Ok(())
    }
}
