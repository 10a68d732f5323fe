//! Importing a picture that has more pixels than are kept in memory. Its rows pass once, and become a reduced picture
//! and the tiles of its detail.

mod reducer;
#[cfg(test)]
mod tests;
mod tiler;

use std::io::{BufRead, Read, Seek};

use self::reducer::Reducer;
pub use self::tiler::TileSink;
use self::tiler::Tiler;
#[cfg(target_family = "wasm")]
use crate::codecs::{reader, row_reader};
use crate::colour::{Channels, Samples};
use crate::limits::{LONGEST_TILED_SIDE, MAX_SOURCE_PIXELS, MAX_STREAMED_PIXELS};
#[cfg(not(target_family = "wasm"))]
use crate::native::{reader, row_reader};
use crate::opacity::OpacitySums;
use crate::picture_file::{PictureFile, catching_panics};
use crate::reader::{BAND_ROWS, BandSink, Layout, Purpose, RowReader};
use crate::resize::size_limited_to;
use crate::stream::Stream;
use crate::{Cancel, Format, Picture, PictureError, Placement, TileGrid, threads};

enum Rows<'a> {
    Streamed(Stream<'a>, RowReader),
    Whole(PictureFile<'a>),
}

/// A file with more pixels than are to be kept, of which only the header has been read.
pub struct LargePicture<'a> {
    format: Format,
    layout: Layout,
    rows: Rows<'a>,
    grid: TileGrid,
    /// The size that is kept, before the picture is turned upright.
    kept: [u32; 2],
}

/// What is kept in memory of a large picture.
pub struct Reduced {
    pub picture: Picture,
    /// As [`decode_with_opacity`](crate::decode_with_opacity) gives it.
    pub opacity: Option<Picture>,
}

impl<'a> LargePicture<'a> {
    /// The picture in `file`, if it has more than `most_pixels` and can be read a few rows at a time. It is an error if
    /// it is too large to be read in any way.
    pub fn streamed(file: impl Read + Seek + 'a, most_pixels: u64) -> Result<Option<Self>, PictureError> {
        let mut stream = Stream::new(file);
        let Some((format, reader)) = stream.fill_buf().ok().and_then(|start| {
            // Only a drawing is told by more than its first bytes.
            let format = Format::of(&start[..start.len().min(16)])?;
            Some((format, row_reader(format)?))
        }) else {
            return Ok(None);
        };
        let Ok(Some((layout, can_stream))) = catching_panics(format, || Ok((reader.layout)(&mut stream, most_pixels)))
        else {
            return Ok(None);
        };
        let Layout { width, height, .. } = layout;
        match () {
            () if layout.pixels() > MAX_STREAMED_PIXELS => {
                Err(PictureError::TooLarge { width, height, most: MAX_STREAMED_PIXELS })
            }
            () if can_stream && width.max(height) <= LONGEST_TILED_SIDE => {
                Ok(Self::new(format, layout, Rows::Streamed(stream, reader), most_pixels))
            }
            () if layout.pixels() <= MAX_SOURCE_PIXELS => Ok(None),
            () if can_stream => Err(PictureError::unsupported(format, "a side of over 131,072 pixels")),
            () => Err(PictureError::too_large_to_decode_whole(width, height)),
        }
    }

    /// The picture in `bytes`, to be decoded whole, if it has more than `most_pixels`. A drawing never counts as large.
    pub fn whole(bytes: &'a [u8], most_pixels: u64) -> Option<Self> {
        Format::of(bytes).filter(|&format| format != Format::Svg)?;
        let file = PictureFile::open(bytes, reader).ok().filter(|file| file.layout.pixels() > most_pixels)?;
        Self::new(file.format, file.layout, Rows::Whole(file), most_pixels)
    }

    fn new(format: Format, layout: Layout, rows: Rows<'a>, most_pixels: u64) -> Option<Self> {
        // Below this, the halvings of the reduced picture serve.
        let levels = (0..).take_while(|level| layout.pixels() >> (2 * level) > most_pixels / 4).count();
        let grid = TileGrid::new([layout.width, layout.height], levels as u8)?;
        Some(Self {
            format,
            layout,
            rows,
            grid,
            kept: size_limited_to(layout.width, layout.height, most_pixels).into(),
        })
    }

    pub fn grid(&self) -> TileGrid {
        self.grid
    }

    /// Where the reduced picture lies among the tiles.
    pub fn placement(&self) -> Placement {
        Placement::whole(self.kept, self.grid.size(0)).made_upright(self.layout.orientation)
    }

    /// Whether the file can be decoded whole, which forgives flaws that reading it row by row does not.
    pub fn can_be_decoded_whole(&self) -> bool {
        self.layout.pixels() <= MAX_SOURCE_PIXELS
    }

    /// Reads the picture, and hands its tiles to `tiles` if that is given. `progress` is told what share is done.
    pub fn read(
        self,
        tiles: Option<TileSink>,
        cancel: &Cancel,
        progress: &(dyn Fn(f32) + Sync),
    ) -> Result<Reduced, PictureError> {
        let Self { format, layout, rows, grid, kept } = self;
        let mut tiler = Tiler::new(grid, Reducer::new(grid, kept, layout.orientation), tiles);
        let (mut opacity, mut conversion, mut rows_done) = (OpacitySums::new(layout.width, layout.height), None, 0);
        let mismatch = || PictureError::damaged(format, "its pixels do not match its size");
        let decode = |pass_on: &mut dyn FnMut(Picture) -> Result<(), PictureError>| {
            let mut convert = |mut band: Samples| {
                cancel.check()?;
                if band.width != layout.width {
                    return Err(mismatch());
                }
                if band.channels == Channels::Rgba {
                    opacity.add(band.bytes.as_chunks().0);
                }
                conversion = band.take_conversion().or(conversion.take());
                band.convert_by(conversion.as_ref());
                pass_on(band.into_picture().ok_or_else(mismatch)?)
            };
            catching_panics(format, || rows.read(cancel, &mut convert))
        };
        threads::pipe(decode, |band: Picture| {
            rows_done += band.height();
            if rows_done > layout.height {
                return Err(mismatch());
            }
            band.pixels().chunks_exact(layout.width as usize).try_for_each(|row| tiler.add_row(row))?;
            progress(rows_done as f32 / layout.height as f32);
            Ok(())
        })?;
        if rows_done < layout.height {
            return Err(PictureError::Truncated(format));
        }
        let opacity = opacity.picture().map(|opacity| layout.orientation.make_upright(opacity));
        Ok(Reduced { picture: tiler.finish(), opacity })
    }
}

impl Rows<'_> {
    fn read(self, cancel: &Cancel, sink: BandSink) -> Result<(), PictureError> {
        match self {
            Self::Streamed(mut stream, reader) => {
                stream.rewind().map_err(|_| PictureError::Empty)?;
                (reader.bands)(&mut stream, sink)
            }
            Self::Whole(file) => file.samples(Purpose::Import, cancel)?.in_bands(sink),
        }
    }
}

impl Samples {
    /// Hands the samples on in bands of the usual height.
    pub(crate) fn in_bands(mut self, sink: BandSink) -> Result<(), PictureError> {
        let (width, channels, row_bytes) = (self.width, self.channels, self.width as usize * 4);
        self.bytes.chunks(row_bytes * BAND_ROWS as usize).try_for_each(|band| {
            let height = (band.len() / row_bytes) as u32;
            sink(Samples { width, height, bytes: band.to_vec(), channels, icc_profile: self.icc_profile.take() })
        })
    }
}
