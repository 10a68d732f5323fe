//! What `-o` names, checked before the work starts so that it replaces nothing that must be kept.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use clap::Args;
use piecewise_store::format::{self, Tail};
use piecewise_store::{Formats, StoreError, files, is_named_like_a_save, shown};
use same_file::Handle;

use crate::streams;

/// This much of a file is enough to tell whether it is a save.
const HEADER_BYTES: u64 = 64;

#[derive(Args, Clone, Copy)]
pub struct Force {
    /// Replaces the output even if it is a game that has been played
    #[arg(long)]
    force: bool,
}

/// A file that may be written, or standard output for `-`.
pub struct Output {
    path: PathBuf,
}

impl Output {
    /// Refuses a `path` that is the `input`, is write-protected, or is a game that has been played.
    pub fn check(path: PathBuf, input: &Path, Force { force }: Force) -> anyhow::Result<Self> {
        let output = Self { path };
        output.ensure_is_not(input)?;
        if output.is_standard() {
            return Ok(output);
        }
        let (path, name) = (&output.path, shown(&output.path));
        match fs::metadata(path) {
            Ok(metadata) if metadata.is_file() => {
                // Neither root nor a rename heeds the permissions, so both the bits and the system are asked.
                ensure!(!metadata.permissions().readonly(), "cannot write {name}: it is write-protected");
                File::options().write(true).open(path).map_err(|error| output.unwritable(error))?;
                let is_kept = !force && is_played_game(path)?;
                ensure!(!is_kept, "{name} is a game that has been played or cannot be checked; --force replaces it");
            }
            Ok(metadata) => ensure!(!metadata.is_dir(), "cannot write {name}: it is a folder"),
            Err(_) => fs::metadata(path.with_file_name(".")).map(|_| ()).map_err(|error| output.unwritable(error))?,
        }
        Ok(output)
    }

    /// Fails if the output is the same file as `input`, under any name.
    pub fn ensure_is_not(&self, input: &Path) -> anyhow::Result<()> {
        let is_input =
            regular_file(&self.path, Handle::stdout).is_some_and(|own| Some(own) == regular_file(input, Handle::stdin));
        let name = if self.is_standard() { "standard output".to_owned() } else { shown(&self.path) };
        ensure!(!is_input, "cannot write {name}: it is also the input; give -o another file");
        Ok(())
    }

    pub fn is_standard(&self) -> bool {
        self.path == Path::new("-")
    }

    /// The output's path, unless it is a stream or a device.
    pub fn file(&self) -> Option<&Path> {
        Some(&*self.path).filter(|path| !self.is_standard() && (path.is_file() || !path.exists()))
    }

    pub fn write(&self, bytes: &[u8]) -> anyhow::Result<()> {
        if self.is_standard() { streams::print(bytes).map(drop) } else { Ok(files::write(&self.path, bytes)?) }
    }

    /// Streams the output, for contents that are too large to hold in memory.
    pub fn write_with(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
        if self.is_standard() {
            return streams::print_with(write).map(drop);
        }
        Ok(files::write_with(&self.path, write)?)
    }

    fn unwritable(&self, error: io::Error) -> StoreError {
        StoreError::Write(self.path.clone(), error)
    }
}

/// The file at `path`, or the `standard` stream's for `-`. A pipe or device gives `None`, and is not opened.
fn regular_file(path: &Path, standard: fn() -> io::Result<Handle>) -> Option<Handle> {
    let handle = if path == Path::new("-") { standard() } else { Handle::from_path(path.is_file().then_some(path)?) };
    handle.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file()))
}

/// Whether `path` holds a game that has been played. A damaged or newer save counts, since it may have been.
fn is_played_game(path: &Path) -> anyhow::Result<bool> {
    let mut header = Vec::new();
    let read = File::open(path).and_then(|file| file.take(HEADER_BYTES).read_to_end(&mut header));
    if read.is_err() || !format::is_save(&header) {
        return Ok(read.is_err() || is_named_like_a_save(path) && !header.is_empty());
    }
    let bytes = files::read(path)?;
    let Ok(format::Decoded { save, tail: Tail::Whole, .. }) = format::decode(&bytes, &Formats::default()) else {
        return Ok(true);
    };
    let Ok(game) = save.replay() else { return Ok(true) };
    Ok(game.moves > 0 || game.undone > 0 || save.aids.hints > 0 || !save.elapsed().is_zero())
}
