//! Traces the outline of a picture's opaque part.

use std::collections::BTreeMap;

use kurbo::{Point, Size};
use piecewise_picture::Picture;

use super::line;
use super::shape::Shape;
use crate::CutterError;

/// The longer side of the raster that is traced.
const SIDE: u32 = 512;
/// How many pixels are averaged along each side of a cell of that raster, at most.
const SAMPLES: u32 = 3;
/// The outline lies at this opacity. It is above a half, so that little of the background shows within the frame.
const LEVEL: f64 = 150.5;

/// The outline, in the pixels of a picture of this `size`.
pub fn outline(opacity: &Picture, size: Size) -> Result<Shape, CutterError> {
    let shrink = opacity.width().max(opacity.height()).div_ceil(SIDE);
    let [columns, rows] = [opacity.width(), opacity.height()].map(|length| length.div_ceil(shrink) as i32);
    let samples = shrink.min(SAMPLES);
    let average = |cell: i32| {
        let pixel = |cell: i32, cells: i32, sample: u32, length: u32| {
            let share = (f64::from(cell) + (f64::from(sample) + 0.5) / f64::from(samples)) / f64::from(cells);
            (share * f64::from(length)) as u32
        };
        let values = (0..samples * samples).map(|sample| {
            let x = pixel(cell % columns, columns, sample % samples, opacity.width());
            f64::from(opacity.pixel(x, pixel(cell / columns, rows, sample / samples, opacity.height()))[0])
        });
        values.sum::<f64>() / f64::from(samples * samples)
    };
    let values = Vec::from_iter((0..columns * rows).map(average));
    if values.iter().all(|&value| value > LEVEL) {
        return Err(CutterError::NoTransparency);
    }
    let value = |(x, y): Cell| match (0..columns).contains(&x) && (0..rows).contains(&y) {
        true => values[(y * columns + x) as usize],
        false => 0.0,
    };
    let mut loops = trace(columns, rows, value);
    // Specks cannot matter, and noise would make very many of them.
    let largest = loops.iter().map(|points| line::swept_area(points)).fold(0.0, f64::max);
    loops.retain(|points| line::swept_area(points).abs() >= (largest / 5000.0).max(2.0));
    for points in &mut loops {
        smooth_loop(points);
        for point in points {
            let share = |at: f64, cells: i32| ((at + 0.5) / f64::from(cells)).clamp(0.0, 1.0);
            *point = Point::new(share(point.x, columns) * size.width, share(point.y, rows) * size.height);
        }
    }
    Some(Shape::filled(loops)).filter(|shape| shape.area() > 0.0).ok_or(CutterError::ThinFrame)
}

type Cell = (i32, i32);

/// Marching squares. A loop passes between pairs of an opaque cell and a clear one, with the opaque one on its right.
fn trace(columns: i32, rows: i32, value: impl Fn(Cell) -> f64) -> Vec<Vec<Point>> {
    let mut onward = BTreeMap::new();
    for (x, y) in (-1..rows).flat_map(|y| (-1..columns).map(move |x| (x, y))) {
        let corner = |index: usize| [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)][index % 4];
        let is_opaque = |index: usize| value(corner(index)) > LEVEL;
        for last in (4..8).filter(|&index| is_opaque(index) && !is_opaque(index + 1)) {
            let before = (last - 3..last).rev().find(|&index| !is_opaque(index)).unwrap_or(last + 1);
            onward.insert([corner(last), corner(last + 1)], [corner(before + 1), corner(before)]);
        }
    }
    let place = |[opaque, clear]: [Cell; 2]| {
        let [from, to] = [opaque, clear].map(|(x, y)| Point::new(x.into(), y.into()));
        from.lerp(to, (value(opaque) - LEVEL) / (value(opaque) - value(clear)))
    };
    let mut loops = Vec::new();
    while let Some((first, mut pair)) = onward.pop_first() {
        let mut points = vec![place(first), place(pair)];
        while let Some(next) = onward.remove(&pair) {
            points.push(place(next));
            pair = next;
        }
        loops.push(points);
    }
    loops
}

/// Takes the steps of the pixels out of a closed line.
fn smooth_loop(points: &mut Vec<Point>) {
    for _ in 0..2 {
        line::smooth(points, 4);
        // The ends stay in place, so the next round begins elsewhere.
        points.pop();
        let half = points.len() / 2;
        points.rotate_left(half);
        points.push(points[0]);
    }
}
