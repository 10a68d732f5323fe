//! Finds the pixels that lie between lines.

use std::ops::Range;

use kurbo::Line;

/// Where a line crosses the middle of a row of pixels.
#[derive(Clone, Copy)]
pub(super) struct Crossing<T> {
    pub row: u32,
    pub x: f32,
    /// What the line says of the pixels after it.
    pub after: T,
}

/// Adds the line's crossings of the rows below `height`. `sides` are what lies on its right and its left.
pub(super) fn add_crossings<T: Copy>(line: Line, sides: [T; 2], height: usize, crossings: &mut Vec<Crossing<T>>) {
    let (top, bottom, after) =
        if line.p0.y < line.p1.y { (line.p0, line.p1, sides[1]) } else { (line.p1, line.p0, sides[0]) };
    for row in first_pixel(top.y, height)..first_pixel(bottom.y, height) {
        let x = top.x + (bottom.x - top.x) * (row as f64 + 0.5 - top.y) / (bottom.y - top.y);
        crossings.push(Crossing { row: row as u32, x: x as f32, after });
    }
}

/// The pixels between each crossing and the next, as indices into rows of this width, with the first of the two.
/// The last crossing of a row has no pixels.
pub(super) fn spans<T: Copy>(crossings: &mut [Crossing<T>], width: usize) -> impl Iterator<Item = (Range<usize>, T)> {
    crossings.sort_unstable_by(|one, other| one.row.cmp(&other.row).then(one.x.total_cmp(&other.x)));
    let crossings = &*crossings;
    crossings.iter().enumerate().map(move |(index, from)| {
        let to = crossings.get(index + 1).filter(|next| next.row == from.row).unwrap_or(from);
        let pixel = |x: f32| from.row as usize * width + first_pixel(x.into(), width);
        (pixel(from.x)..pixel(to.x), from.after)
    })
}

/// The first pixel whose middle is not before this coordinate.
fn first_pixel(coordinate: f64, count: usize) -> usize {
    ((coordinate - 0.5).ceil() as usize).min(count)
}
