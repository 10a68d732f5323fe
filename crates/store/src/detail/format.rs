//! The bytes of a detail file. Numbers are little-endian, and the order of the fields is the format.

use std::io::{self, Write};

use piecewise_core::Framing;
use piecewise_picture::{Placement, TileGrid, TileId};

const MAGIC: &[u8; 12] = b"\x89PW-DETAIL\r\n";
const VERSION: u32 = 1;
/// No tile is as long as this, even of noise.
const LONGEST_TILE: u32 = 96 << 10;

/// Which tiles a file has, and where its stored picture lies among them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DetailHeader {
    pub grid: TileGrid,
    pub placement: Placement,
}

impl DetailHeader {
    pub const BYTES: usize = 84;

    pub fn to_bytes(self) -> Vec<u8> {
        let ([width, height], Placement { size, corners }) = (self.grid.size(0), self.placement);
        let numbers = [VERSION, width, height, self.grid.levels().into(), size[0], size[1]].map(u32::to_le_bytes);
        [
            &MAGIC[..],
            numbers.as_flattened(),
            corners.map(|corner| corner.map(f64::to_le_bytes)).as_flattened().as_flattened(),
        ]
        .concat()
    }

    /// `None` if these bytes are no header of a format that this release reads.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (numbers, corners) = bytes.get(..Self::BYTES)?.strip_prefix(MAGIC)?.split_at(24);
        let numbers: [[u8; 4]; 6] = numbers.as_chunks().0.try_into().ok()?;
        let [VERSION, full_width, full_height, levels, width, height] = numbers.map(u32::from_le_bytes) else {
            return None;
        };
        let grid = TileGrid::new([full_width, full_height], levels.try_into().ok()?)?;
        let along = |index: usize| f64::from_le_bytes(corners.as_chunks().0[index]);
        let corners = [0, 2, 4].map(|index| [along(index), along(index + 1)]);
        let is_inside = |[x, y]: [f64; 2]| {
            (-1.0..f64::from(full_width + 1)).contains(&x) && (-1.0..f64::from(full_height + 1)).contains(&y)
        };
        let placement = Placement { size: [width, height], corners };
        let has_pixels = !placement.size.contains(&0) && !placement.full_size().contains(&0);
        (corners.into_iter().all(is_inside) && has_pixels).then_some(Self { grid, placement })
    }

    /// The header for this part of the stored picture.
    pub(super) fn framed(self, part: Framing) -> Self {
        let [left, top, width, height] = part.pixels(self.placement.size[0], self.placement.size[1]);
        Self { placement: self.placement.turned(part.turns()).cropped(left, top, width, height), ..self }
    }

    pub(super) fn index_bytes(self) -> u64 {
        u64::from(self.grid.count()) * Entry::BYTES
    }
}

/// Where a tile lies in its file. One that the file lacks has no length.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub offset: u64,
    pub length: u32,
    pub checksum: u32,
}

impl Entry {
    pub const BYTES: u64 = 16;

    pub fn to_bytes(self) -> [u8; 16] {
        (u128::from(self.offset) | u128::from(self.length) << 64 | u128::from(self.checksum) << 96).to_le_bytes()
    }

    /// An entry that does not end by the offset `end` is taken for a missing tile.
    pub fn from_bytes(bytes: [u8; 16], end: u64) -> Self {
        let bits = u128::from_le_bytes(bytes);
        let entry = Self { offset: bits as u64, length: (bits >> 64) as u32, checksum: (bits >> 96) as u32 };
        let is_inside = entry.length <= LONGEST_TILE && entry.offset.saturating_add(entry.length.into()) <= end;
        if is_inside { entry } else { Self::default() }
    }
}

pub(crate) struct DetailWriter<W> {
    out: W,
    index: Vec<Entry>,
    length: u64,
}

impl<W: Write> DetailWriter<W> {
    pub fn new(mut out: W, header: DetailHeader) -> io::Result<Self> {
        out.write_all(&header.to_bytes())?;
        Ok(Self {
            out,
            index: vec![Entry::default(); header.grid.count() as usize],
            length: DetailHeader::BYTES as u64,
        })
    }

    pub fn add(&mut self, tile: TileId, jpeg: &[u8]) -> io::Result<()> {
        self.index[tile.0 as usize] =
            Entry { offset: self.length, length: jpeg.len() as u32, checksum: crc32fast::hash(jpeg) };
        self.length += jpeg.len() as u64;
        self.out.write_all(jpeg)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.index.iter().try_for_each(|entry| self.out.write_all(&entry.to_bytes()))?;
        self.out.flush()
    }
}
