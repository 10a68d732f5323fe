//! Describes a patch of the picture by its main colours and its texture.

use std::array::from_fn;
use std::ops::Range;

use piecewise_core::jigsaw::{PIECE_SIZE, Point};
use piecewise_picture::{Picture, Pyramid};

/// Red, orange, yellow, green, teal, blue, purple and pink, in degrees. Shade does not change a hue.
const HUES: [f32; 8] = [0.0, 25.0, 52.0, 100.0, 170.0, 215.0, 275.0, 325.0];
/// The hues, and then black, grey and white.
const COLOURS: usize = HUES.len() + 3;
const NUMBERS: usize = COLOURS + 5;
const TINTS: Range<usize> = COLOURS + 1..COLOURS + 3;
/// The steps from one primary or secondary colour to the next, and around the circle of hues.
const SECTOR: usize = 60;
const CIRCLE: usize = 6 * SECTOR;

/// The number for a hue that covers the whole patch. The other weights, and all distances, are on this scale.
const HUE_WEIGHT: f32 = 1000.0;
const GREY_WEIGHT: f32 = 600.0;
const LIGHTNESS_WEIGHT: f32 = 700.0;
/// From green to red, and from blue to yellow.
const TINT_WEIGHTS: [f32; 2] = [1000.0, 700.0];
const CONTRAST_WEIGHT: f32 = 700.0;
const GRAIN_WEIGHT: f32 = 3000.0;

/// How much of a patch each colour covers, then its mean lightness and tint, its contrast and its grain.
/// None of these changes when the patch is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Look([i16; NUMBERS]);

impl Look {
    pub fn squared_distance(&self, other: &Self) -> i32 {
        let mut sum = 0;
        for index in 0..NUMBERS {
            let difference = i32::from(self.0[index] - other.0[index]);
            sum += difference * difference;
        }
        sum
    }

    pub fn distance(&self, other: &Self) -> f32 {
        (self.squared_distance(other) as f32).sqrt()
    }

    pub fn lightness(&self) -> i16 {
        self.0[COLOURS]
    }

    /// Whether `other` shows nearly half as much of this one's main hue and of its tint. That is taken to be so if no
    /// hue covers a quarter of this one.
    pub fn has_main_hue_in(&self, other: &Self) -> bool {
        let main = (0..HUES.len()).max_by_key(|&hue| self.0[hue]).unwrap_or(0);
        // The tint is measured against the lightness, so that a colour in shadow is as strong as in the light.
        let tint = |look: &Self| {
            let along: f32 = TINTS.map(|axis| f32::from(look.0[axis]) * f32::from(self.0[axis])).sum();
            along / (f32::from(look.lightness()) + LIGHTNESS_WEIGHT / 20.0)
        };
        // The hues' numbers are the roots of their shares.
        let is_shown = 3 * other.0[main] >= 2 * self.0[main] && tint(other) >= 0.4 * tint(self);
        is_shown || f32::from(self.0[main]) < HUE_WEIGHT / 2.0
    }
}

/// Looks that are added up for their mean.
#[derive(Clone, Copy, Default)]
pub struct Total {
    sums: [i32; NUMBERS],
    pub count: usize,
}

impl Total {
    pub fn add(&mut self, look: &Look) {
        self.sums.iter_mut().zip(look.0).for_each(|(sum, number)| *sum += i32::from(number));
        self.count += 1;
    }

    pub fn merge(&mut self, other: &Self) {
        self.sums.iter_mut().zip(other.sums).for_each(|(sum, more)| *sum += more);
        self.count += other.count;
    }

    pub fn mean(&self) -> Look {
        Look(self.sums.map(|sum| (sum / self.count.max(1) as i32) as i16))
    }
}

/// What the samples of one patch add up to.
#[derive(Default)]
struct Tally {
    shares: [f32; COLOURS],
    sums: [i32; 3],
    squares: i32,
    grain: i32,
}

/// The pixel of `level` at a point of a frame of this size.
pub fn pixel_at(point: Point, frame: Point, level: &Picture) -> [u8; 3] {
    let pixel =
        |along: i32, length: i32, pixels: u32| (i64::from(along.max(0)) * i64::from(pixels) / i64::from(length)) as u32;
    level.pixel(pixel(point.x, frame.x, level.width()), pixel(point.y, frame.y, level.height()))
}

/// Reads patches of about one piece from a picture.
pub struct Reader<'a> {
    frame: Point,
    /// The level that gives the colours, and one next to it, sharper if possible. Their difference is the grain.
    levels: [&'a Picture; 2],
    /// Where the samples lie along each side, from the patch's middle.
    offsets: Vec<i32>,
    /// For each step around the circle, the hue before it and how far it is towards the next.
    hues: [(usize, f32); CIRCLE + 1],
}

impl<'a> Reader<'a> {
    const MOST_ACROSS: usize = 8;

    /// How many samples lie along the side of a patch. Small pieces show little detail, and there are many to read.
    pub fn samples_across(piece_count: usize) -> usize {
        match piece_count {
            0..2_000 => Self::MOST_ACROSS,
            2_000..20_000 => 6,
            _ => 4,
        }
    }

    pub fn new(picture: &'a Pyramid, frame: Point, piece_count: usize) -> Self {
        let across = Self::samples_across(piece_count) as i32;
        let (all, width) = (picture.levels(), i64::from(frame.x) * i64::from(across) / i64::from(PIECE_SIZE));
        let level = all.iter().rposition(|level| i64::from(level.width()) >= width).unwrap_or(0);
        let levels = [&all[level], all.get(level.abs_diff(1)).unwrap_or(&all[level])];
        let offsets = (0..across).map(|step| (2 * step + 1 - across) * PIECE_SIZE / (2 * across)).collect();
        let hues = from_fn(|step| {
            let degrees = (step % CIRCLE) as f32;
            let before = HUES.iter().rposition(|&hue| hue <= degrees).unwrap_or(0);
            (before, (degrees - HUES[before]) / (HUES.get(before + 1).unwrap_or(&360.0) - HUES[before]))
        });
        Self { frame, levels, offsets, hues }
    }

    /// The look of the patch around a point of the frame.
    pub fn look_at(&self, centre: Point) -> Look {
        let [(pixels, columns, rows), (other_pixels, other_columns, other_rows)] = self.levels.map(|level| {
            let rows = self.pixels_along(centre.y, self.frame.y, level.height(), level.width());
            (level.rgba().as_chunks::<4>().0, self.pixels_along(centre.x, self.frame.x, level.width(), 1), rows)
        });
        let mut tally = Tally::default();
        for down in 0..self.offsets.len() {
            for right in 0..self.offsets.len() {
                let other = other_pixels[other_rows[down] + other_columns[right]];
                self.add_sample(pixels[rows[down] + columns[right]], other, &mut tally);
            }
        }
        Self::look_from(tally, self.offsets.len().pow(2))
    }

    /// The look of these points of the frame, which lie on one piece. The colours come from the sharper level, so that
    /// a narrow branch does not take those of its neighbours.
    pub fn look_of(&self, spots: &[Point]) -> Look {
        let (mut tally, [one, other]) = (Tally::default(), self.levels);
        let levels = if one.width() > other.width() { [one, other] } else { [other, one] };
        for &spot in spots {
            let [pixel, other] = levels.map(|level| {
                let [red, green, blue] = pixel_at(spot, self.frame, level);
                [red, green, blue, 255]
            });
            self.add_sample(pixel, other, &mut tally);
        }
        Self::look_from(tally, spots.len())
    }

    /// Counts a pixel, and the `other` one that is at its place in the next level.
    #[inline]
    fn add_sample(&self, pixel: [u8; 4], other: [u8; 4], Tally { shares, sums, squares, grain }: &mut Tally) {
        let light = lightness(pixel);
        self.add_colour(pixel, light, shares);
        *sums = [sums[0] + i32::from(pixel[0]), sums[1] + i32::from(pixel[1]), sums[2] + i32::from(pixel[2])];
        *squares += light * light;
        *grain += (lightness(other) - light).abs();
    }

    fn look_from(Tally { shares, sums, squares, grain }: Tally, count: usize) -> Look {
        let count = count as f32;
        let [red, green, blue] = sums.map(|sum| sum as f32 / count / 255.0);
        let light = (5.0 * red + 9.0 * green + 2.0 * blue) / 16.0;
        let contrast = (squares as f32 / count / (255.0 * 255.0) - light * light).max(0.0).sqrt();
        let rest = [
            LIGHTNESS_WEIGHT * light,
            TINT_WEIGHTS[0] * (red - green),
            TINT_WEIGHTS[1] * ((red + green) / 2.0 - blue),
            CONTRAST_WEIGHT * contrast,
            // The first trace of grain tells a piece from a smooth one, and more of it matters less.
            GRAIN_WEIGHT * (grain as f32 / count / 255.0).sqrt(),
        ];
        Look(from_fn(|index| match index.checked_sub(COLOURS) {
            Some(other) => rest[other] as i16,
            // The root lets a small patch of another colour count, as it does for the eye.
            None => ((shares[index] / count).sqrt() * if index < HUES.len() { HUE_WEIGHT } else { GREY_WEIGHT }) as i16,
        }))
    }

    /// The samples' places along one side of a level, in steps of `stride`.
    fn pixels_along(&self, middle: i32, length: i32, pixels: u32, stride: u32) -> [usize; Reader::MOST_ACROSS] {
        let (mut places, scale) = ([0; Reader::MOST_ACROSS], pixels as f32 / length as f32);
        for (place, &offset) in places.iter_mut().zip(&self.offsets) {
            *place = ((((middle as f32 + offset as f32) * scale) as u32).min(pixels - 1) * stride) as usize;
        }
        places
    }

    /// Shares one pixel between the two nearest hues and the two nearest greys.
    fn add_colour(&self, [red, green, blue, _]: [u8; 4], light: i32, shares: &mut [f32; COLOURS]) {
        let (red, green, blue) = (i32::from(red), i32::from(green), i32::from(blue));
        let most = red.max(green).max(blue);
        let chroma = most - red.min(green).min(blue);
        // A faint cast is still grey, and a bright pixel needs more of one to have a colour.
        let colourful = ((chroma - 8) as f32 / (12.0 + 0.35 * most as f32)).clamp(0.0, 1.0);
        if colourful > 0.0 {
            let (sector, lean) = match most {
                _ if most == red => (if green < blue { 6 } else { 0 }, green - blue),
                _ if most == green => (2, blue - red),
                _ => (4, red - green),
            };
            let (hue, onwards) = self.hues[(SECTOR as i32 * (sector * chroma + lean) / chroma) as usize];
            shares[hue] += colourful * (1.0 - onwards);
            shares[(hue + 1) % HUES.len()] += colourful * onwards;
        }
        let tone = ((light - 25) as f32 / 100.0).clamp(0.0, 2.0);
        let grey = usize::from(tone > 1.0);
        let onwards = tone - grey as f32;
        shares[HUES.len() + grey] += (1.0 - colourful) * (1.0 - onwards);
        shares[HUES.len() + grey + 1] += (1.0 - colourful) * onwards;
    }
}

fn lightness([red, green, blue, _]: [u8; 4]) -> i32 {
    (5 * i32::from(red) + 9 * i32::from(green) + 2 * i32::from(blue) + 8) / 16
}
