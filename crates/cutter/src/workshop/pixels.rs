//! The pixels of a print: the picture at its real size, mirrored beyond its edges for the bleed.

use std::borrow::Cow;
use std::ops::Range;

use kurbo::Rect;
use piecewise_picture::Picture;

use super::Sheet;

/// A JPEG's sides must be under 65,536 pixels, so a longer picture is printed in parts.
const LONGEST_PART: usize = 60_000;
/// The pixels of the bleed at the finest resolution.
const MOST_MIRRORED: i64 = (Sheet::BLEED_MM / Sheet::MM_PER_INCH * Sheet::MOST_DPI) as i64 + 2;

pub(super) struct PrintedPicture<'a> {
    picture: Cow<'a, Picture>,
    size_mm: [f64; 2],
}

impl<'a> PrintedPicture<'a> {
    pub(super) fn new(picture: &'a Picture, sheet: Sheet) -> Self {
        let size_mm = sheet.size_mm().map(|side| side.max(0.001));
        let [width, height] = size_mm.map(|side| (side / Sheet::MM_PER_INCH * Sheet::MOST_DPI).ceil() as u32);
        let is_too_fine = picture.width() > width || picture.height() > height;
        let picture =
            if is_too_fine { Cow::Owned(picture.fitted_within(width, height)) } else { Cow::Borrowed(picture) };
        Self { picture, size_mm }
    }

    /// Pictures that together cover `area` of the sheet, each with the place that it fills.
    pub(super) fn covering(&self, area: Rect) -> impl Iterator<Item = (Picture, Rect)> {
        let (width, height) = (i64::from(self.picture.width()), i64::from(self.picture.height()));
        let pixel = [self.size_mm[0] / width as f64, self.size_mm[1] / height as f64];
        let columns = spans(area.x0 / pixel[0]..area.x1 / pixel[0], width);
        let rows = spans(area.y0 / pixel[1]..area.y1 / pixel[1], height);
        rows.flat_map(move |rows| columns.clone().map(move |columns| (columns, rows.clone()))).map(
            move |(columns, rows)| {
                let [x0, x1] = [columns.start, columns.end].map(|x| x as f64 * pixel[0]);
                let [y0, y1] = [rows.start, rows.end].map(|y| y as f64 * pixel[1]);
                let xs = Vec::from_iter(columns.map(|x| mirrored(x, width)));
                let ys = Vec::from_iter(rows.map(|y| mirrored(y, height)));
                let colour = |x: u32, y: u32| self.picture.pixel(xs[x as usize], ys[y as usize]);
                (Picture::from_fn(xs.len() as u32, ys.len() as u32, colour), Rect::new(x0, y0, x1, y1))
            },
        )
    }
}

/// Runs of whole pixels that cover `wanted`, along a side of `length`. They overlap, so that no hairline shows between.
fn spans(wanted: Range<f64>, length: i64) -> impl Iterator<Item = Range<i64>> + Clone {
    let start = (wanted.start.floor() as i64).max(-MOST_MIRRORED);
    let end = (wanted.end.ceil() as i64).min(length + MOST_MIRRORED);
    (start..end).step_by(LONGEST_PART).map(move |from| from..end.min(from + LONGEST_PART as i64 + 2))
}

fn mirrored(index: i64, length: i64) -> u32 {
    let within = index.rem_euclid(2 * length);
    within.min(2 * length - 1 - within) as u32
}
