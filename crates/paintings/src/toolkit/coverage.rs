//! Flat fills by exact area.
//!
//! A painting is mostly tiny dabs, which are nearly all edge. tiny-skia runs its whole pipeline for each edge pixel,
//! so summing areas here is several times faster, and keeps the true weight of marks smaller than a pixel.

use super::{Colour, Point, pt};

/// Pixels are looked at in runs of this many. A run that no edge crosses is skipped, or painted all alike.
const RUN: usize = 8;

/// Working space for fills, kept between them.
#[derive(Default)]
pub struct Coverage {
    /// For each pixel in a shape's bounds, how much more of it is covered than of the pixel to its left.
    /// Every step is zero between fills.
    steps: Vec<f32>,
    columns: usize,
    rows: usize,
}

impl Coverage {
    /// Lays `colour` over opaque `pixels`, in rows of `width`, inside an outline that `scale` brings to pixels.
    pub fn fill(&mut self, pixels: &mut [[u8; 4]], width: usize, outline: &[Point], scale: f32, colour: Colour) {
        let (low, high) =
            outline.iter().fold((pt(f32::MAX, f32::MAX), pt(f32::MIN, f32::MIN)), |(low, high), point| {
                (pt(low.x.min(point.x), low.y.min(point.y)), pt(high.x.max(point.x), high.y.max(point.y)))
            });
        let (left, top) = ((low.x * scale) as usize, (low.y * scale) as usize);
        let right = ((high.x * scale + 1.0) as usize).min(width);
        let bottom = ((high.y * scale + 1.0) as usize).min(pixels.len() / width);
        if left >= right || top >= bottom {
            return;
        }
        // Two spare columns take the steps of edges on the right-hand bound.
        (self.columns, self.rows) = (right - left + 2, bottom - top);
        self.steps.resize(self.steps.len().max(self.columns * self.rows), 0.0);
        let origin = pt(left as f32, top as f32);
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            self.add_edge(from * scale - origin, to * scale - origin);
        }
        let (paint, opacity) = (colour.bytes(), colour.opacity.clamp(0.0, 1.0) * 256.0);
        for (row, steps) in (top..bottom).zip(self.steps.chunks_exact_mut(self.columns)) {
            let (mut covered, pixels) = (0.0_f32, &mut pixels[row * width..][left..right]);
            let mut share_after = |step: f32| {
                covered += step;
                (covered.abs().min(1.0) * opacity + 0.5) as u32
            };
            for (pixels, steps) in pixels.chunks_mut(RUN).zip(steps.chunks(RUN)) {
                if steps.iter().fold(0, |bits, step| bits | step.to_bits()) != 0 {
                    pixels
                        .iter_mut()
                        .zip(steps)
                        .for_each(|(pixel, &step)| *pixel = over(*pixel, paint, share_after(step)));
                } else if let share @ 1.. = share_after(0.0) {
                    pixels.iter_mut().for_each(|pixel| *pixel = over(*pixel, paint, share));
                }
            }
            steps.fill(0.0);
        }
    }

    fn add_edge(&mut self, from: Point, to: Point) {
        let (sign, upper, lower) = if from.y < to.y { (1.0, from, to) } else { (-1.0, to, from) };
        let (mut y, end) = (upper.y.max(0.0), lower.y.min(self.rows as f32));
        let (lean, limit) = ((lower.x - upper.x) / (lower.y - upper.y), (self.columns - 2) as f32);
        let x_at = |y: f32| (upper.x + (y - upper.y) * lean).clamp(0.0, limit);
        let (mut row, mut x) = (y as u32, x_at(y));
        while y < end {
            let next_y = ((row + 1) as f32).min(end);
            let next_x = x_at(next_y);
            let steps = &mut self.steps[row as usize * self.columns..][..self.columns];
            add_crossing(steps, x.min(next_x), x.max(next_x), sign * (next_y - y));
            (row, x, y) = (row + 1, next_x, next_y);
        }
    }
}

/// Adds the part of an edge that lies in one row, where it spans `left` to `right` and descends by `drop`.
fn add_crossing(steps: &mut [f32], left: f32, right: f32, drop: f32) {
    let (first, last) = (left as u32, right as u32);
    let mut add = |column: u32, from: f32, to: f32, drop: f32| {
        let uncovered = drop * ((from + to) / 2.0 - column as f32);
        steps[column as usize] += drop - uncovered;
        steps[column as usize + 1] += uncovered;
    };
    if first == last {
        return add(first, left, right, drop);
    }
    let slope = drop / (right - left);
    for column in first..last + 1 {
        let (from, to) = (left.max(column as f32), right.min((column + 1) as f32));
        add(column, from, to, slope * (to - from));
    }
}

/// Mixes in `share` 256ths of the paint, red and blue in one multiplication.
fn over(pixel: [u8; 4], [red, green, blue]: [u8; 3], share: u32) -> [u8; 4] {
    let (below, above) = (u32::from_le_bytes(pixel), u32::from_le_bytes([red, green, blue, 0]));
    let mix =
        |lanes: u32| (((below & lanes) * (256 - share) + (above & lanes) * share + (lanes & 0x0080_8080)) >> 8) & lanes;
    (mix(0x00ff_00ff) | mix(0x0000_ff00) | 0xff00_0000).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::super::hex;
    use super::*;

    #[test]
    fn a_fill_covers_the_area_of_its_outline_on_the_canvas() {
        let cases: [(&[Point], f32); 6] = [
            (&[pt(1.5, 1.25), pt(7.5, 1.25), pt(3.0, 6.25)], 15.0),
            (&[pt(3.0, 6.25), pt(7.5, 1.25), pt(1.5, 1.25)], 15.0),
            (&[pt(2.1, 2.1), pt(2.6, 2.1), pt(2.6, 2.6), pt(2.1, 2.6)], 0.25),
            (&[pt(-9.0, -9.0), pt(99.0, -9.0), pt(99.0, 99.0), pt(-9.0, 99.0)], 64.0),
            (&[pt(-9.0, 1.0), pt(-2.0, 1.0), pt(-2.0, 5.0)], 0.0),
            (&[], 0.0),
        ];
        let mut coverage = Coverage::default();
        for (outline, area) in cases {
            let mut pixels = [[0, 0, 0, 255]; 64];
            coverage.fill(&mut pixels, 8, outline, 1.0, hex(0xffffff));
            let covered: f32 = pixels.iter().map(|pixel| f32::from(pixel[1]) / 255.0).sum();
            assert!((covered - area).abs() < 0.05, "{outline:?}: {covered}");
        }
    }
}
