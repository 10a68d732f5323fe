//! Puzzles from a text file or standard input, as they arrive.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::anyhow;
use piecewise_core::{slide, sudoku};
use piecewise_store::text::Lines;
use piecewise_store::{reason, shown};

use crate::streams;

/// This much text without a puzzle ends the run, as it may go on for ever.
const MOST_UNREAD_MIB: usize = 1;

/// What the core's readers of text have in common.
pub trait Reader: Default + Send {
    type Found;
    type Error: std::error::Error;

    fn line(&mut self, line: &str) -> impl Iterator<Item = Result<Self::Found, Self::Error>>;
    fn finish(self) -> impl Iterator<Item = Result<Self::Found, Self::Error>>;
}

impl Reader for slide::Reader {
    type Found = slide::Found;
    type Error = slide::ReadError;

    fn line(&mut self, line: &str) -> impl Iterator<Item = Result<Self::Found, Self::Error>> {
        self.line(line)
    }

    fn finish(self) -> impl Iterator<Item = Result<Self::Found, Self::Error>> {
        self.finish()
    }
}

impl Reader for sudoku::Reader {
    type Found = sudoku::Found;
    type Error = sudoku::ReadError;

    fn line(&mut self, line: &str) -> impl Iterator<Item = Result<Self::Found, Self::Error>> {
        self.line(line)
    }

    fn finish(self) -> impl Iterator<Item = Result<Self::Found, Self::Error>> {
        self.finish()
    }
}

/// The puzzles in a file, or in standard input for `-`, in bundles of about `size`.
///
/// A bundle is cut short where the input would have to be waited for, so that a typed puzzle is answered at once.
pub fn read<R: Reader>(
    path: &Path,
    size: usize,
) -> anyhow::Result<impl Iterator<Item = Vec<anyhow::Result<R::Found>>> + use<R>> {
    let is_standard = path == Path::new("-");
    let name = if is_standard { "standard input".to_owned() } else { shown(path) };
    let unreadable = |name: &str, error: io::Error| anyhow!("cannot read {name}: {}", reason(&error));
    let stream: Box<dyn Read + Send> = match is_standard {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(|error| unreadable(&name, error))?),
    };
    if is_standard && io::stdin().is_terminal() {
        streams::tell("type one puzzle to a line");
    }
    let (mut lines, mut reader, mut unread_bytes) = (Lines::new(stream), Some(R::default()), 0);
    Ok(std::iter::from_fn(move || {
        let named = |found: Result<R::Found, R::Error>| found.map_err(|error| anyhow!("{name}: {error}"));
        let mut bundle = Vec::new();
        while bundle.is_empty() || bundle.len() < size && lines.has_line_ready() {
            let (open_reader, earlier) = (reader.as_mut()?, bundle.len());
            let failure = match lines.next_line() {
                Ok(Some(line)) => {
                    bundle.extend(open_reader.line(&line).map(named));
                    unread_bytes = if bundle.len() > earlier { 0 } else { unread_bytes + line.len() + 1 };
                    if unread_bytes <= MOST_UNREAD_MIB << 20 {
                        continue;
                    }
                    anyhow!("{name}: there is no puzzle in {MOST_UNREAD_MIB} MiB of text")
                }
                Ok(None) => return Some(bundle.into_iter().chain(reader.take()?.finish().map(named)).collect()),
                Err(error) => unreadable(&name, error),
            };
            bundle.push(Err(failure));
            reader = None;
            break;
        }
        Some(bundle)
    }))
}
