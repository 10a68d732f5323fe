//! Cuts a picture's rows, and those of its halvings, into tiles as they pass.

use jpeg_encoder::{ChromaSubsamplingMethod, ColorType, Encoder, SamplingFactor};

use super::reducer::Reducer;
use crate::resize::halve_rows;
use crate::{Picture, PictureError, TILE_SIDE, TILE_STEP, TileGrid, TileId, threads};

const QUALITY: u8 = 90;
/// A tile keeps its colour at half the resolution unless neighbouring pixels differ by more than this in it.
const SHARP_COLOUR: u8 = 20;
const SIDE: usize = TILE_SIDE as usize;

/// Takes a tile's JPEG. Returns whether the import is to go on.
pub type TileSink<'a> = &'a mut (dyn FnMut(TileId, &[u8]) -> bool + Send);

/// The rows of one level that its next row of tiles needs.
#[derive(Default)]
struct Strip {
    pixels: Vec<[u8; 4]>,
    rows_added: u32,
    tile_row: u32,
}

pub(super) struct Tiler<'a> {
    grid: TileGrid,
    strips: Vec<Strip>,
    reducer: Reducer,
    sink: Option<TileSink<'a>>,
}

impl<'a> Tiler<'a> {
    pub fn new(grid: TileGrid, reducer: Reducer, sink: Option<TileSink<'a>>) -> Self {
        let strip =
            |level| Strip { pixels: Vec::with_capacity(SIDE * grid.size(level)[0] as usize), ..Strip::default() };
        Self { grid, strips: (0..grid.levels()).map(strip).collect(), reducer, sink }
    }

    pub fn add_row(&mut self, row: &[[u8; 4]]) -> Result<(), PictureError> {
        self.add_to(0, row)
    }

    /// The reduced picture, once every row has been added.
    pub fn finish(self) -> Picture {
        self.reducer.finish()
    }

    fn add_to(&mut self, level: u8, row: &[[u8; 4]]) -> Result<(), PictureError> {
        if level == self.reducer.level {
            self.reducer.add_row(row);
        }
        let (strip, width) = (&mut self.strips[usize::from(level)], row.len());
        // The first row is its own gutter too.
        (0..if strip.rows_added == 0 { 2 } else { 1 }).for_each(|_| strip.pixels.extend_from_slice(row));
        strip.rows_added += 1;
        let (is_last, is_second) = (strip.rows_added == self.grid.size(level)[1], strip.rows_added.is_multiple_of(2));
        let halved = (level + 1 < self.grid.levels() && (is_second || is_last)).then(|| {
            let upper = if is_second { &strip.pixels[strip.pixels.len() - 2 * width..][..width] } else { row };
            let mut halved = vec![[0; 4]; width.div_ceil(2)];
            halve_rows(upper, row, &mut halved);
            halved
        });

        let [columns, rows] = self.grid.shape(level);
        while strip.pixels.len() == SIDE * width || (is_last && strip.tile_row < rows) {
            if let Some(sink) = &mut self.sink {
                let tiles = threads::map(columns, |column| encode(&strip.pixels, width, column));
                for (column, tile) in (0..).zip(tiles) {
                    if !sink(self.grid.tile(level, [column, strip.tile_row]), &tile) {
                        return Err(PictureError::Cancelled);
                    }
                }
            }
            strip.pixels.drain(..strip.pixels.len() - 2 * width);
            strip.tile_row += 1;
        }
        halved.map_or(Ok(()), |halved| self.add_to(level + 1, &halved))
    }
}

/// One tile of a strip of rows. Beyond the picture, its last pixels repeat.
fn encode(strip: &[[u8; 4]], width: usize, column: u32) -> Vec<u8> {
    let left = (column * TILE_STEP) as usize;
    let mut pixels = Vec::with_capacity(SIDE * SIDE);
    for y in 0..SIDE {
        let row = &strip[(y * width).min(strip.len() - width)..][..width];
        pixels.push(row[left.saturating_sub(1)]);
        pixels.extend_from_slice(&row[left..width.min(left + SIDE - 1)]);
        pixels.resize((y + 1) * SIDE, row[width - 1]);
    }
    let mut jpeg = Vec::with_capacity(16 << 10);
    let mut encoder = Encoder::new(&mut jpeg, QUALITY);
    encoder.set_sampling_factor(if has_sharp_colour(&pixels) { SamplingFactor::F_1_1 } else { SamplingFactor::F_2_2 });
    encoder.set_chroma_subsampling_method(ChromaSubsamplingMethod::Average);
    encoder
        .encode(pixels.as_flattened(), TILE_SIDE as u16, TILE_SIDE as u16, ColorType::Rgba)
        .expect("a tile has the size of its pixels, and writing to memory does not fail");
    jpeg
}

/// Whether the hue changes abruptly anywhere in a tile, as in a drawing or a map but seldom in a photo.
fn has_sharp_colour(tile: &[[u8; 4]]) -> bool {
    // This form is one that the compiler vectorises.
    let hues = |shift: u32| {
        let hue = |pixel: u32| ((pixel >> shift & 0xFF).wrapping_sub(pixel >> 8 & 0xFF).wrapping_add(256) >> 1) as u8;
        Vec::from_iter(tile.iter().map(|&pixel| hue(u32::from_le_bytes(pixel))))
    };
    let steepest = |one: &[u8], other: &[u8]| one.iter().zip(other).fold(0, |most, (a, b)| a.abs_diff(*b).max(most));
    [0, 16].into_iter().map(hues).any(|hues| {
        let across = hues.chunks(SIDE).map(|row| steepest(row, &row[1..])).fold(0, u8::max);
        across.max(steepest(&hues, &hues[SIDE..])) > SHARP_COLOUR / 2
    })
}
