//! The tiles that keep the detail of a picture which is too large for the memory.

use std::ops::Range;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::limits::LONGEST_TILED_SIDE;
use crate::{Picture, panics};

/// The side of a tile, in pixels. Tiles are small, since scattered pieces show spots from all over the picture.
pub const TILE_SIDE: u32 = 128;
/// The distance between tiles. Each repeats one pixel of its neighbours, so that it can be sampled up to its edge.
pub const TILE_STEP: u32 = TILE_SIDE - 2;

/// A tile's number: those of the full picture come first, in reading order, and then those of each halving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TileId(pub u32);

/// The tiles of a picture and of its first halvings. The picture lies as its file stored it, which may not be upright.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileGrid {
    size: [u32; 2],
    levels: u8,
}

impl TileGrid {
    const MOST_LEVELS: u8 = 16;
    /// More tiles than the largest picture has.
    const MOST_TILES: u32 = 200_000;

    /// `None` if no picture that can be imported has such a grid.
    pub fn new(size: [u32; 2], levels: u8) -> Option<Self> {
        let has_a_size = size.iter().all(|side| (1..=LONGEST_TILED_SIDE).contains(side));
        let grid = (has_a_size && (1..=Self::MOST_LEVELS).contains(&levels)).then_some(Self { size, levels });
        grid.filter(|grid| grid.count() <= Self::MOST_TILES)
    }

    pub fn levels(self) -> u8 {
        self.levels
    }

    /// The width and height of a level, in pixels. Level 0 is the full picture.
    pub fn size(self, level: u8) -> [u32; 2] {
        self.size.map(|side| side.div_ceil(1 << level))
    }

    /// The number of columns and of rows of tiles in a level.
    pub fn shape(self, level: u8) -> [u32; 2] {
        self.size(level).map(|side| side.div_ceil(TILE_STEP))
    }

    pub fn count(self) -> u32 {
        self.numbers(self.levels - 1).end
    }

    /// The numbers of a level's tiles.
    pub fn numbers(self, level: u8) -> Range<u32> {
        let count = |level| self.shape(level).iter().product::<u32>();
        let first = (0..level).map(count).sum();
        first..first + count(level)
    }

    pub fn tile(self, level: u8, [column, row]: [u32; 2]) -> TileId {
        TileId(self.numbers(level).start + row * self.shape(level)[0] + column)
    }

    /// Each tile in turn, as the first and the last corner of the part of the full picture that its pixels show.
    pub fn areas(self) -> impl Iterator<Item = [[u32; 2]; 2]> {
        (0..self.levels).flat_map(move |level| {
            let [columns, rows] = self.shape(level);
            (0..rows).flat_map(move |row| (0..columns).map(move |column| [column, row])).map(move |tile| {
                let first = tile.map(|index| (index * TILE_STEP).saturating_sub(1) << level);
                [first, [0, 1].map(|axis| (((tile[axis] + 1) * TILE_STEP + 1) << level).min(self.size[axis]))]
            })
        })
    }
}

/// The pixels of a tile, or `None` if these bytes are not one.
pub fn decode_tile(bytes: &[u8]) -> Option<Picture> {
    let side = TILE_SIDE as usize;
    let options = DecoderOptions::default().set_max_width(side).set_max_height(side);
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(bytes), options.jpeg_set_out_colorspace(ColorSpace::RGBA));
    Picture::from_opaque_rgba(TILE_SIDE, TILE_SIDE, panics::catch_quietly(|| decoder.decode()).ok()?.ok()?)
}
