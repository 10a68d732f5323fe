//! Reading a few tiles of a detail file, which is never in memory whole unless it came that way.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use piecewise_core::Framing;
use piecewise_picture::{Detail, Pyramid, TileId, TileRequests};

use super::format::{DetailHeader, Entry};
use crate::storage::Storage;

#[derive(Clone)]
enum Holder {
    Stored(Arc<dyn Storage>, PathBuf),
    Bytes(Arc<Vec<u8>>),
}

/// A detail file whose header has been read. Cheap to clone.
#[derive(Clone)]
pub struct DetailFile {
    pub header: DetailHeader,
    holder: Holder,
    /// Where the file lies in what holds it.
    start: u64,
    pub(crate) length: u64,
}

impl DetailFile {
    /// The detail file that takes up the item at `path` from the offset `start` on, if there is one.
    pub async fn open(storage: Arc<dyn Storage>, path: &Path, start: u64) -> Option<Self> {
        let length = storage.read(path, 0).await.ok()?.0.bytes.checked_sub(start)?;
        let header = start..start + length.min(DetailHeader::BYTES as u64);
        let header = DetailHeader::from_bytes(storage.read_ranges(path, &[header]).await.ok()?.first()?)?;
        Some(Self { header, holder: Holder::Stored(storage, path.to_owned()), start, length })
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        let (header, length) = (DetailHeader::from_bytes(&bytes)?, bytes.len() as u64);
        Some(Self { header, holder: Holder::Bytes(Arc::new(bytes)), start: 0, length })
    }

    /// Whether there is more than a header. A guest of a shared table stores only that, and asks the table for tiles.
    pub fn has_tiles(&self) -> bool {
        self.length >= DetailHeader::BYTES as u64 + self.header.index_bytes()
    }

    /// `picture`, which is this `part` of the stored picture, with its detail, and the requests that must be answered for
    /// that. `None` if the file is for a picture of another size.
    pub fn attach(&self, picture: &Pyramid, part: Framing) -> Option<(Pyramid, TileRequests)> {
        let DetailHeader { grid, placement } = self.header.framed(part);
        let (detail, requests) = Detail::new(grid, placement);
        (placement.size == [picture.full().width(), picture.full().height()])
            .then(|| (picture.clone().with_detail(detail), requests))
    }

    /// The JPEG of each of these tiles. It is empty if the tile is missing or damaged.
    pub async fn tiles(&self, tiles: &[TileId]) -> io::Result<Vec<Vec<u8>>> {
        let count = self.header.grid.count();
        let numbers = tiles.iter().map(|tile| tile.0.min(count)..tile.0.saturating_add(1).min(count));
        let entries = self.entries(numbers).await?;
        let entries = Vec::from_iter(entries.iter().map(|found| found.first().copied().unwrap_or_default()));
        let mut jpegs = self.read_tiles(&entries).await?;
        let damaged = jpegs.iter_mut().zip(entries).filter(|(jpeg, entry)| crc32fast::hash(jpeg) != entry.checksum);
        damaged.for_each(|(jpeg, _)| jpeg.clear());
        Ok(jpegs)
    }

    /// The entries of the index for each of these ranges of tiles.
    pub(super) async fn entries(&self, numbers: impl Iterator<Item = Range<u32>>) -> io::Result<Vec<Vec<Entry>>> {
        let index = self.length.checked_sub(self.header.index_bytes()).ok_or(io::ErrorKind::UnexpectedEof)?;
        let offset = |number: u32| index + u64::from(number) * Entry::BYTES;
        let read = self.read(numbers.map(|numbers| offset(numbers.start)..offset(numbers.end))).await?;
        let entries =
            |bytes: &Vec<u8>| Vec::from_iter(bytes.as_chunks().0.iter().map(|&it| Entry::from_bytes(it, index)));
        Ok(read.iter().map(entries).collect())
    }

    pub(super) async fn read_tiles(&self, entries: &[Entry]) -> io::Result<Vec<Vec<u8>>> {
        self.read(entries.iter().map(|entry| entry.offset..entry.offset + u64::from(entry.length))).await
    }

    async fn read(&self, ranges: impl Iterator<Item = Range<u64>>) -> io::Result<Vec<Vec<u8>>> {
        let ranges = ranges.map(|range| self.start + range.start..self.start + range.end);
        match &self.holder {
            Holder::Stored(storage, path) => storage.read_ranges(path, &Vec::from_iter(ranges)).await,
            Holder::Bytes(bytes) => crate::storage::ranges_of(bytes, ranges),
        }
    }
}
