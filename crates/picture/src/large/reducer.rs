//! Scales a picture's rows down as they pass, and puts them upright in the picture that is kept.

use crate::orientation::Orientation;
use crate::resize::resample;
use crate::{Picture, TileGrid};

/// This many rows are scaled at a time.
const WINDOW_ROWS: usize = 224;
/// The filter reaches this many rows of the result beyond each of them, with one to spare.
const REACH: f64 = 4.0;

pub(super) struct Reducer {
    /// The level whose rows are scaled: the smallest that is large enough.
    pub level: u8,
    level_size: [u32; 2],
    /// The picture's size in that level's pixels, of which the last may be only partly covered.
    extent: [f64; 2],
    /// The size of the result, before it is turned upright.
    size: [u32; 2],
    orientation: Orientation,
    window: Vec<[u8; 4]>,
    rows_added: u32,
    rows_made: u32,
    upright: Picture,
}

impl Reducer {
    pub fn new(grid: TileGrid, size: [u32; 2], orientation: Orientation) -> Self {
        let extent = |level: u8| grid.size(0).map(|side| f64::from(side) / f64::from(1 << level));
        let is_enough = |&level: &u8| extent(level).iter().zip(size).all(|(&own, kept)| own >= f64::from(kept));
        let level = (0..grid.levels()).rfind(is_enough).unwrap_or(0);
        let (width, height) = orientation.upright_size(size[0], size[1]);
        Self {
            level,
            level_size: grid.size(level),
            extent: extent(level),
            size,
            orientation,
            window: Vec::new(),
            rows_added: 0,
            rows_made: 0,
            upright: Picture::filled_by(width, height, |_| {}),
        }
    }

    pub fn add_row(&mut self, row: &[[u8; 4]]) {
        self.window.extend_from_slice(row);
        self.rows_added += 1;
        let (rows, step) = (self.window.len() / row.len(), self.extent[1] / f64::from(self.size[1]));
        let is_last = self.rows_added == self.level_size[1];
        let end = if is_last { self.size[1] } else { (f64::from(self.rows_added) / step - REACH) as u32 };
        if end <= self.rows_made || (rows < WINDOW_ROWS && !is_last) {
            return;
        }
        let first = f64::from(self.rows_added) - rows as f64;
        let top = f64::from(self.rows_made) * step - first;
        // Rounding must not take the part beyond the rows.
        let down = (f64::from(end - self.rows_made) * step).min(rows as f64 - top - 1e-6);
        let band = resample(
            &self.window,
            self.level_size[0],
            [top, self.extent[0], down],
            [self.size[0], end - self.rows_made],
        );
        self.paste(band);
        self.rows_made = end;
        let unneeded = ((f64::from(end) - REACH) * step - first) as usize;
        self.window.drain(..unneeded.min(rows) * row.len());
    }

    fn paste(&mut self, band: Picture) {
        let Orientation { mirror_y, transpose, .. } = self.orientation;
        let start = if mirror_y { self.size[1] - self.rows_made - band.height() } else { self.rows_made } as usize;
        let (left, top) = if transpose { (start, 0) } else { (0, start) };
        let (band, width) = (self.orientation.make_upright(band), self.upright.width() as usize);
        let rows = self.upright.pixels_mut().chunks_exact_mut(width).skip(top);
        for (row, own) in rows.zip(band.pixels().chunks_exact(band.width() as usize)) {
            row[left..][..own.len()].copy_from_slice(own);
        }
    }

    pub fn finish(self) -> Picture {
        self.upright
    }
}
