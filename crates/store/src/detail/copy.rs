//! A copy of a detail file that is made a part at a time, and holds nothing of what a crop leaves out.

use std::io::{self, ErrorKind, Write};

use piecewise_core::Framing;

use super::DetailFile;
use super::format::{DetailHeader, Entry};

/// A part has this many tiles, which is a megabyte or two.
const TILES_IN_A_PART: usize = 256;

pub struct DetailCopy {
    file: DetailFile,
    /// The header, until it has been given.
    header: Option<DetailHeader>,
    /// Where the original has each tile that is copied. It is empty once the copy is done.
    entries: Vec<Entry>,
    copied: usize,
    length: u64,
}

impl DetailFile {
    /// Starts a copy for this `part` of the stored picture. Tiles that reach beyond the part are left out.
    pub async fn copy(self, part: Framing) -> io::Result<DetailCopy> {
        let header = self.header.framed(part);
        let mut entries = self.entries(std::iter::once(0..header.grid.count())).await?.concat();
        // A file that is cut short ends in something else than its index, which then finds next to none of it.
        let found: u64 = entries.iter().map(|entry| u64::from(entry.length)).sum();
        let is_cut_short = DetailHeader::BYTES as u64 + header.index_bytes() + 2 * found < self.length;
        let [first, last] = header.placement.area();
        for (entry, [from, to]) in entries.iter_mut().zip(header.grid.areas()) {
            // The allowance is for rounding alone.
            let is_inside =
                |axis: usize| f64::from(from[axis]) > first[axis] - 0.01 && f64::from(to[axis]) < last[axis] + 0.01;
            if !(is_inside(0) && is_inside(1)) {
                *entry = Entry::default();
            }
        }
        let tiles: u64 = entries.iter().map(|entry| u64::from(entry.length)).sum();
        let length = DetailHeader::BYTES as u64 + tiles + header.index_bytes();
        // Entries that share their bytes could make a copy of any length.
        if is_cut_short || length > self.length {
            return Err(io::Error::new(ErrorKind::InvalidData, "the detail of its picture is damaged or cut short"));
        }
        Ok(DetailCopy { file: self, header: Some(header), entries, copied: 0, length })
    }
}

impl DetailCopy {
    /// The number of bytes in all parts together.
    pub fn length(&self) -> u64 {
        self.length
    }

    pub async fn next_part(&mut self) -> io::Result<Option<Vec<u8>>> {
        if let Some(header) = self.header.take() {
            return Ok(Some(header.to_bytes()));
        }
        if let Some(entries) = self.entries[self.copied..].chunks(TILES_IN_A_PART).next() {
            self.copied += entries.len();
            return Ok(Some(self.file.read_tiles(entries).await?.concat()));
        }
        let (mut end, mut index) = (DetailHeader::BYTES as u64, Vec::new());
        self.copied = 0;
        for entry in self.entries.drain(..) {
            index.extend(Entry { offset: end, ..entry }.to_bytes());
            end += u64::from(entry.length);
        }
        Ok(Some(index).filter(|index| !index.is_empty()))
    }

    /// The next part of a copy, if there is one.
    pub async fn next_part_of(copy: &mut Option<Self>) -> io::Result<Option<Vec<u8>>> {
        if let Some(copy) = copy { copy.next_part().await } else { Ok(None) }
    }

    /// Writes a game's file: the self-contained `save`, and then this detail of its picture.
    pub async fn write_after(mut self, save: &[u8], out: &mut dyn Write) -> io::Result<()> {
        out.write_all(&crate::format::with_detail::start(save))?;
        out.write_all(save)?;
        while let Some(part) = self.next_part().await? {
            out.write_all(&part)?;
        }
        Ok(())
    }
}
