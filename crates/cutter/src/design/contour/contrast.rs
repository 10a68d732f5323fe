//! How quickly the picture's colour changes at each place of the frame.

use kurbo::{Point, Vec2};
use piecewise_picture::Picture;
use rayon::prelude::*;

use crate::design::frame::Frame;
use crate::{CutterError, Progress};

/// The grid has about this many cells, within the limits of `CELLS_PER_PIECE`.
const CELLS: f64 = 1.6e6;
/// How many cells span a piece, at least and at most.
const CELLS_PER_PIECE: [f64; 2] = [28.0, 130.0];
/// A cell reads no more than this many pixels across and down, so that a huge picture takes no longer.
const SAMPLES: usize = 2;
/// The shares of the contrast that are between single pixels and between cells. The rest is between blurred cells.
const FINE_SHARE: f32 = 0.32;
const CELL_SHARE: f32 = 0.1;
/// The radius of the blur, in pieces.
const BLUR: f64 = 0.055;
/// The same as a share of the frame's size, if that is less. Large pieces can follow finer lines.
const BLUR_OF_FRAME: f64 = 0.003;
/// The least that counts as a picture's mean difference, so that the noise of a blank one is not followed.
const LEAST_MEAN: f32 = 1.0;
/// How many rows are read between two reports of progress.
const BATCH: usize = 64;

/// Red, green and blue in sixteenths of a level, so that blurring leaves no bands.
type Colour = [u16; 3];
const LEVEL: f32 = 16.0;

/// A grid of contrasts, whose mean is 1 unless the picture is blank.
pub struct Contrast {
    values: Vec<f32>,
    columns: usize,
    rows: usize,
    /// Cells for each unit of the map.
    scale: Vec2,
}

impl Contrast {
    pub fn new(picture: &Picture, frame: &Frame, progress: Progress) -> Result<Self, CutterError> {
        let density = (CELLS / frame.size.area()).sqrt().clamp(CELLS_PER_PIECE[0], CELLS_PER_PIECE[1]);
        // A thin frame has bounds that are far larger than its pieces.
        let density = density.min((8.0 * CELLS / frame.size.area()).sqrt());
        let across = pixels_of_cells([frame.crop.x0, frame.crop.x1], picture.width(), frame.size.width * density);
        let down = pixels_of_cells([frame.crop.y0, frame.crop.y1], picture.height(), frame.size.height * density);
        let (columns, rows) = (across.len(), down.len());
        let (mut colours, mut fine) = (vec![[0; 3]; columns * rows], vec![0.0; columns * rows]);
        let batches = colours.chunks_mut(BATCH * columns).zip(fine.chunks_mut(BATCH * columns));
        for (done, ((colours, fine), down)) in batches.zip(down.chunks(BATCH)).enumerate() {
            progress.reach((done * BATCH) as f32 / rows as f32)?;
            let rows = colours.par_chunks_mut(columns).zip(fine.par_chunks_mut(columns)).zip(down);
            rows.for_each(|((colours, fine), ys)| {
                for ((colour, fine), xs) in colours.iter_mut().zip(fine).zip(&across) {
                    (*colour, *fine) = read_cell(picture, xs, ys);
                }
            });
        }
        let mut values = vec![0.0; columns * rows];
        add_share(&mut values, fine, FINE_SHARE);
        add_share(&mut values, sobel(&colours, columns), CELL_SHARE);
        progress.reach(1.0)?;
        let blur = BLUR.min(BLUR_OF_FRAME * frame.size.area().sqrt());
        let radius = (blur * columns as f64 / frame.size.width).round() as usize;
        let blurred = blurred_and_turned(&blurred_and_turned(&colours, columns, radius), rows, radius);
        add_share(&mut values, sobel(&blurred, columns), 1.0 - FINE_SHARE - CELL_SHARE);
        let scale = Vec2::new(columns as f64 / frame.size.width, rows as f64 / frame.size.height);
        Ok(Self { values, columns, rows, scale })
    }

    /// The contrast of the cell that holds `point`, which is quicker to find than [`Self::at`].
    pub fn in_cell(&self, point: Point) -> f32 {
        let cell = |at: f64, cells: usize| (at as u32 as usize).min(cells - 1);
        self.values[cell(point.y * self.scale.y, self.rows) * self.columns + cell(point.x * self.scale.x, self.columns)]
    }

    pub fn at(&self, point: Point) -> f32 {
        let place = |at: f64, cells: usize| {
            let cell = (at as i32).clamp(0, cells as i32 - 2);
            (cell as usize, (at as f32 - cell as f32).clamp(0.0, 1.0))
        };
        let (column, across) = place(point.x * self.scale.x - 0.5, self.columns);
        let (row, down) = place(point.y * self.scale.y - 0.5, self.rows);
        let in_row = |first: usize| self.values[first] + (self.values[first + 1] - self.values[first]) * across;
        let (upper, lower) = (in_row(row * self.columns + column), in_row((row + 1) * self.columns + column));
        upper + (lower - upper) * down
    }

    /// The mean at these points, which should be evenly spaced.
    pub fn mean(&self, points: &[Point]) -> f32 {
        points.iter().map(|&point| self.in_cell(point)).sum::<f32>() / points.len() as f32
    }
}

/// For each of at least two cells along one axis, the pixels that it reads, each between its two neighbours.
fn pixels_of_cells([from, to]: [f64; 2], pixels: u32, wanted: f64) -> Vec<Vec<[usize; 3]>> {
    let (start, span, last) = (from * f64::from(pixels), (to - from) * f64::from(pixels), pixels as usize - 1);
    let cells = wanted.min(span).round().max(2.0) as usize;
    let samples = ((span / cells as f64).round() as usize).clamp(1, SAMPLES);
    let pixel = |sample: usize| {
        let at = ((start + span * (sample as f64 + 0.5) / (cells * samples) as f64) as usize).min(last);
        [at.saturating_sub(1), at, (at + 1).min(last)]
    };
    (0..cells).map(|cell| (cell * samples..(cell + 1) * samples).map(pixel).collect()).collect()
}

/// A cell's mean colour, and the mean difference between the neighbours of its pixels.
fn read_cell(picture: &Picture, xs: &[[usize; 3]], ys: &[[usize; 3]]) -> (Colour, f32) {
    let (pixels, width) = (picture.rgba().as_chunks::<4>().0, picture.width() as usize);
    let (mut colour, mut difference) = ([0.0_f32; 3], 0.0);
    for &[up, y, down] in ys {
        for &[left, x, right] in xs {
            let squared = |one: [u8; 4], other: [u8; 4]| {
                let step = |channel: usize| f32::from(one[channel]) - f32::from(other[channel]);
                step(0) * step(0) + step(1) * step(1) + step(2) * step(2)
            };
            let across = squared(pixels[y * width + left], pixels[y * width + right]);
            difference += (across + squared(pixels[up * width + x], pixels[down * width + x])).sqrt();
            colour.iter_mut().zip(pixels[y * width + x]).for_each(|(sum, value)| *sum += f32::from(value));
        }
    }
    let share = ((xs.len() * ys.len()) as f32).recip();
    (colour.map(|sum| (sum * share * LEVEL) as u16), difference * share)
}

fn sobel(colours: &[Colour], columns: usize) -> Vec<f32> {
    let (mut differences, rows) = (vec![0.0; colours.len()], colours.len() / columns);
    differences.par_chunks_mut(columns).enumerate().for_each(|(y, row)| {
        let [up, level, down] =
            [y.saturating_sub(1), y, (y + 1).min(rows - 1)].map(|y| &colours[y * columns..][..columns]);
        let channels = || up.as_flattened().iter().zip(level.as_flattened()).zip(down.as_flattened());
        let sums = Vec::from_iter(channels().map(|((&a, &b), &c)| f32::from(a) + 2.0 * f32::from(b) + f32::from(c)));
        let steps = Vec::from_iter(channels().map(|((&a, _), &c)| f32::from(c) - f32::from(a)));
        // Each window holds the three channels of three cells. The outermost columns stay blank.
        let windows = sums.windows(9).step_by(3).zip(steps.windows(9).step_by(3));
        for (difference, (sums, steps)) in row[1..].iter_mut().zip(windows) {
            let squared = |at: usize| {
                (sums[at + 6] - sums[at]).powi(2) + (steps[at] + 2.0 * steps[at + 3] + steps[at + 6]).powi(2)
            };
            *difference = (squared(0) + squared(1) + squared(2)).sqrt() * (0.25 / LEVEL);
        }
    });
    differences
}

/// Adds `differences` to `values`, scaled to a mean of `share`.
fn add_share(values: &mut [f32], differences: Vec<f32>, share: f32) {
    let mean = differences.iter().map(|&value| f64::from(value)).sum::<f64>() / values.len() as f64;
    let scale = share / (mean as f32).max(LEAST_MEAN);
    values.iter_mut().zip(differences).for_each(|(value, difference)| *value += difference * scale);
}

/// Blurs each row with two passes of a box, and makes it a column.
fn blurred_and_turned(colours: &[Colour], columns: usize, radius: usize) -> Vec<Colour> {
    let (mut turned, rows) = (vec![[0; 3]; colours.len()], colours.len() / columns);
    for (y, row) in colours.chunks(columns).enumerate() {
        let blurred = box_blurred(&box_blurred(row, radius), radius);
        turned[y..].iter_mut().step_by(rows).zip(blurred).for_each(|(cell, colour)| *cell = colour);
    }
    turned
}

fn box_blurred(row: &[Colour], radius: usize) -> Vec<Colour> {
    let at = |x: usize| row[x.saturating_sub(radius).min(row.len() - 1)].map(i32::from);
    let mut sum = [0, 1, 2].map(|channel| (0..2 * radius).map(|x| at(x)[channel]).sum::<i32>());
    let share = (1 << 16) / (2 * radius as i32 + 1);
    let mean = |x: usize| {
        let (entering, leaving) = (at(x + 2 * radius), at(x));
        std::array::from_fn(|channel| {
            let whole = sum[channel] + entering[channel];
            sum[channel] = whole - leaving[channel];
            ((whole * share) >> 16) as u16
        })
    };
    (0..row.len()).map(mean).collect()
}
