//! The styles that have rows: classic, wild, square and hexagon.

use kurbo::{Point, Size, Vec2};
use rand::RngExt;

use super::balance::{self, Aim};
use super::knobs::Knobs;
use super::layout::Layout;
use super::map::Map;
use super::mask::Mask;
use super::split::{LEAST_AREA, Stroke};
use super::{Random, clip, line};
use crate::{CutterError, Progress, Style};

/// How far lines run on beyond the frame's bounds, so that they surely cross the border.
const OVERSHOOT: f64 = 0.01;
/// How many points along each side of a cell tell how much of it is left.
const SAMPLES: usize = 4;

#[derive(Clone, Copy)]
struct Lattice {
    columns: usize,
    rows: usize,
    size: Size,
    /// Whether every second row is shifted by half a cell. Each row then has a half cell at one end.
    is_staggered: bool,
}

pub fn map(layout: &Layout, style: Style, random: &mut Random, progress: Progress) -> Result<Map, CutterError> {
    let lattice = Lattice::choose(layout, style == Style::Hexagon, progress.part(0.0, 0.1))?;
    let (lines, stroke) = match style {
        Style::Hexagon => (lattice.honeycomb(), Stroke::Straight),
        Style::Wild => (lattice.grid(0.14, 0.36, random), Stroke::Square),
        Style::Square => (lattice.grid(0.0, 0.0, random), Stroke::Square),
        _ => (lattice.grid(0.03, 0.13, random), Stroke::Square),
    };
    let mut map = clip::map(layout, &lines, progress.part(0.1, 0.25))?;
    balance::mend(&mut map, progress.part(0.25, 0.45))?;
    let aim = Aim { count: layout.count, slack: layout.count / 16, stroke };
    let mut map = balance::balance(map, aim, random, progress.part(0.45, 0.55))?;
    let progress = progress.part(0.55, 1.0);
    match style {
        Style::Square => (),
        Style::Hexagon => Knobs::SMALL.add(&mut map, random, progress)?,
        Style::Wild => lattice.add_knobs(&mut map, &Knobs::WILD, 3, random, progress)?,
        _ => lattice.add_knobs(&mut map, &Knobs::CLASSIC, 8, random, progress)?,
    }
    Ok(map)
}

impl Lattice {
    /// The lattice whose cells are well shaped, and of which the wanted number are left after clipping.
    fn choose(layout: &Layout, is_staggered: bool, progress: Progress) -> Result<Self, CutterError> {
        let (size, mask) = (layout.frame.size, layout.free_part());
        // A regular hexagon's width, over the height of its row.
        let shape: f64 = if is_staggered { 1.155 } else { 1.0 };
        let near = |length: f64| (length.round() as usize).saturating_sub(2).max(1)..=length.round() as usize + 2;
        let mut best = (f64::INFINITY, Self { columns: 1, rows: 1, size, is_staggered });
        for rows in near(size.height * shape.sqrt()) {
            for columns in near(size.width * size.height / rows as f64) {
                progress.reach(0.0)?;
                let lattice = Self { columns, rows, ..best.1 };
                let (cell, wanted) = (lattice.cell(), layout.tile_count().max(1) as f64);
                let miss = (lattice.count(&mask) as f64 - wanted).abs() / wanted;
                let cost = miss + 2.0 * (miss - 0.05).max(0.0) + 2.0 * (cell.x / cell.y / shape).ln().powi(2);
                if cost < best.0 {
                    best = (cost, lattice);
                }
            }
        }
        Ok(best.1)
    }

    fn cell(self) -> Vec2 {
        let columns = self.columns as f64 - if self.is_staggered { 0.5 } else { 0.0 };
        Vec2::new(self.size.width / columns, self.size.height / self.rows as f64)
    }

    /// The point that is this many cells across and down.
    fn point(self, across: f64, down: f64) -> Point {
        Point::new(across * self.cell().x, down * self.cell().y)
    }

    /// How many cells keep enough of themselves to be pieces.
    fn count(self, mask: &Mask) -> usize {
        let sample_area = self.cell().x * self.cell().y / (SAMPLES * SAMPLES) as f64;
        let is_kept = |cell: &usize| {
            let (column, row) = (cell % self.columns, cell / self.columns);
            let left = column as f64 - if self.is_staggered && row % 2 == 1 { 0.5 } else { 0.0 };
            let share = |sample: usize| (sample as f64 + 0.5) / SAMPLES as f64;
            let sample = |index: usize| self.point(left + share(index % SAMPLES), row as f64 + share(index / SAMPLES));
            let inside = (0..SAMPLES * SAMPLES).filter(|&index| mask.contains(sample(index)));
            inside.count() as f64 * sample_area >= LEAST_AREA
        };
        (0..self.columns * self.rows).filter(is_kept).count()
    }

    /// Lines between corners that stray by up to `jitter`, through which they pass at up to `slope`.
    fn grid(self, jitter: f64, slope: f64, random: &mut Random) -> Vec<Vec<Point>> {
        let mut corners = Vec::new();
        for (column, row) in (0..=self.rows).flat_map(|row| (0..=self.columns).map(move |column| (column, row))) {
            let mut stray = |line: usize, lines: usize| match line {
                0 => -OVERSHOOT,
                _ if line == lines => OVERSHOOT,
                _ => random.random_range(-jitter..=jitter),
            };
            let point = self.point(column as f64, row as f64) + (stray(column, self.columns), stray(row, self.rows));
            let [across, down] = [(); 2].map(|()| random.random_range(-slope..=slope));
            corners.push((point, [Vec2::new(1.0, across), Vec2::new(down, 1.0)]));
        }
        let line = |from: usize, to: usize, heading: usize| {
            let ((from, leaving), (to, arriving)) = (corners[from], corners[to]);
            let handle = line::distance(from, to) / 4.0;
            line::curve(from, leaving[heading] * handle, arriving[heading] * handle, to)
        };
        let (stride, mut lines) = (self.columns + 1, Vec::new());
        for (corner, column, row) in (0..corners.len()).map(|corner| (corner, corner % stride, corner / stride)) {
            if column < self.columns && row < self.rows {
                lines.extend((row > 0).then(|| line(corner, corner + 1, 0)));
                lines.extend((column > 0).then(|| line(corner, corner + stride, 1)));
            }
        }
        lines
    }

    /// Hexagons with their points up. The top and bottom rows run straight out to the bounds.
    fn honeycomb(self) -> Vec<Vec<Point>> {
        let point = |halves: usize, sixths: usize| match sixths {
            1 => self.point(halves as f64 / 2.0, -OVERSHOOT),
            _ if sixths + 1 == 6 * self.rows => self.point(halves as f64 / 2.0, self.rows as f64 + OVERSHOOT),
            _ if halves == 0 => self.point(-OVERSHOOT, sixths as f64 / 6.0),
            _ if halves + 1 == 2 * self.columns => self.point(halves as f64 / 2.0 + OVERSHOOT, sixths as f64 / 6.0),
            _ => self.point(halves as f64 / 2.0, sixths as f64 / 6.0),
        };
        let mut lines = Vec::new();
        for (halves, row) in (0..self.rows).flat_map(|row| (0..2 * self.columns - 1).map(move |halves| (halves, row))) {
            let is_side = halves % 2 == row % 2;
            if is_side && halves > 0 {
                lines.push(vec![point(halves, 6 * row + 1), point(halves, 6 * row + 5)]);
            }
            if row + 1 < self.rows {
                let [from, to] = if is_side { [5, 7] } else { [7, 5] };
                lines.push(vec![point(halves, 6 * row + from), point(halves + 1, 6 * row + to)]);
            }
        }
        lines
    }

    /// Gives most pieces two opposite knobs, as in cardboard. One knob in `odd` points the other way.
    fn add_knobs(
        self,
        map: &mut Map,
        knobs: &Knobs,
        odd: u32,
        random: &mut Random,
        progress: Progress,
    ) -> Result<(), CutterError> {
        let edges = super::knobs::longest_first(map);
        for (done, &edge) in edges.iter().enumerate() {
            progress.reach(done as f32 / edges.len() as f32)?;
            let [from, to] = map.edges[edge].ends();
            let heading = line::heading(from, to);
            let right = from.midpoint(to) + heading.turn_90() * 0.4;
            let is_even = ((right.x / self.cell().x) as usize + (right.y / self.cell().y) as usize).is_multiple_of(2);
            let is_level = heading.x.abs() > heading.y.abs();
            knobs.add_to(map, edge, is_even ^ is_level ^ random.random_ratio(1, odd), random);
        }
        Ok(())
    }
}
