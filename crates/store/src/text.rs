//! Text files as any system writes them.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use piecewise_core::sudoku::{Grid, ReadError, Reader};
use piecewise_picture::PictureError;

use crate::StoreError;

/// A line may be this long: no puzzle's is longer, and a file that is not text must not fill the memory.
const LONGEST_LINE: usize = 1 << 20;
/// Only this many sudokus of a collection are offered.
const MOST_SUDOKUS: usize = 100_000;

/// Whether text is known to be UTF-8. A browser decodes a file itself, and the library's tables would add 140 kB there.
pub(crate) const IS_DECODED: bool = cfg!(target_family = "wasm");

/// The lines of a stream in UTF-8 or UTF-16, without their endings or a byte order mark.
pub struct Lines<'a> {
    input: BufReader<Box<dyn Read + Send + 'a>>,
    line: Vec<u8>,
    /// Whether the last line ended in a carriage return, so that a line feed that comes next belongs to it.
    follows_return: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + Send + 'a) -> Self {
        let decoded: Box<dyn Read + Send> = if IS_DECODED {
            Box::new(input)
        } else {
            Box::new(encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input))
        };
        Self { input: BufReader::with_capacity(1 << 16, decoded), line: Vec::new(), follows_return: false }
    }

    /// Whether the next line can be had without waiting for the stream.
    pub fn has_line_ready(&self) -> bool {
        self.input.buffer().iter().skip(1).any(|byte| matches!(byte, b'\n' | b'\r'))
    }

    /// Reads the next line, or returns `None` at the end.
    pub fn next_line(&mut self) -> io::Result<Option<std::borrow::Cow<'_, str>>> {
        self.line.clear();
        loop {
            let buffer = self.input.fill_buf()?;
            if buffer.is_empty() && self.line.is_empty() {
                return Ok(None);
            }
            if std::mem::take(&mut self.follows_return) && buffer.starts_with(b"\n") {
                self.input.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            self.line.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            self.follows_return = end.is_some_and(|end| buffer[end] == b'\r');
            let (taken, is_whole) = (end.map_or(buffer.len(), |end| end + 1), end.is_some() || buffer.is_empty());
            self.input.consume(taken);
            if self.line.len() > LONGEST_LINE {
                return Err(io::Error::other("a line is too long to be a puzzle"));
            }
            if is_whole {
                return Ok(Some(String::from_utf8_lossy(&self.line)));
            }
        }
    }
}

/// A count as people type it, with or without separators between the thousands.
pub fn whole_number(text: &str) -> Option<u32> {
    let mut groups = text.trim().split([',', '_', ' ']);
    let first = groups.next().unwrap_or_default().to_owned();
    groups.try_fold(first, |digits, group| (group.len() == 3).then(|| digits + group))?.parse().ok()
}

/// At least one grid, and the first thing among them that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudokus {
    pub grids: Vec<Grid>,
    pub skipped: Option<ReadError>,
}

/// The grids in a text, without the solutions that some programs print after them. `None` if it is not about sudoku.
pub fn sudokus_in(bytes: &[u8]) -> Option<Result<Sudokus, ReadError>> {
    let (mut lines, mut reader, mut found) = (Lines::new(bytes), Reader::new(), Vec::new());
    while let Some(line) = lines.next_line().ok()?.filter(|_| found.len() < MOST_SUDOKUS) {
        if line.contains('\0') {
            return None;
        }
        found.extend(reader.line(&line));
    }
    found.extend(reader.finish());
    let mut grids: Vec<Grid> = found.iter().flatten().take(MOST_SUDOKUS).map(|found| found.grid()).collect();
    let is_solution_of = |later: &mut Grid, earlier: &mut Grid| {
        later.filled().count() == 81 && earlier.filled().all(|(cell, digit)| later.get(cell) == Some(digit))
    };
    grids.dedup_by(is_solution_of);
    match found.into_iter().find_map(Result::err) {
        Some(ReadError::NoPuzzle) => None,
        Some(error) if grids.is_empty() => Some(Err(error)),
        skipped => Some(Ok(Sudokus { grids, skipped })),
    }
}

/// Reads grids as [`sudokus_in`] does, from the contents of a file that may be a picture instead.
pub fn sudokus_in_file(path: &Path, bytes: &[u8]) -> Option<Result<Sudokus, StoreError>> {
    let is_no_picture = matches!(piecewise_picture::probe(bytes), Err(PictureError::NotAPicture));
    let is_named_so =
        path.extension().is_some_and(|own| ["sdk", "sdm", "ss"].iter().any(|known| own.eq_ignore_ascii_case(known)));
    let found = is_no_picture.then(|| sudokus_in(bytes))?.or(is_named_so.then_some(Err(ReadError::NoPuzzle)))?;
    Some(found.map_err(|error| StoreError::Sudoku(path.to_owned(), error)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_end_and_are_encoded_in_any_way() {
        let text = "\u{feff}one\r\n\r\nTwo é\rthree\n\nlast";
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        for bytes in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            let mut lines = Lines::new(&bytes[..]);
            let read: Vec<String> = std::iter::from_fn(|| lines.next_line().unwrap().map(Into::into)).collect();
            assert_eq!(read, ["one", "", "Two é", "three", "", "last"]);
        }
    }

    #[test]
    fn a_solution_after_its_puzzle_is_passed_over_and_a_letter_is_no_sudoku() {
        let [first, second] = [1, 2].map(Grid::generate);
        let text = format!("{first}\n{}\n{second}", first.solution().unwrap());
        assert_eq!(sudokus_in(text.as_bytes()), Some(Ok(Sudokus { grids: vec![first, second], skipped: None })));
        assert_eq!([sudokus_in(b"Dear Sir"), sudokus_in(b"\x89\x00123456789")], [None, None]);
    }
}
