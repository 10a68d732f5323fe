//! How the lines of a map push a point away, and how much room they leave it.

use kurbo::{Point, Size, Vec2};

use crate::design::line;
use crate::design::map::Map;

/// The distance between the points that stand for a fixed edge.
const FIXED_SPACING: f64 = 0.025;
/// How many points are handled at once, so that the compiler can use vector instructions.
const LANES: usize = 4;
/// The squared cosine of the angle from a line's normal within which a point counts as being in its way.
const AHEAD: f32 = 0.5;

/// A point, and the length of line that it stands for.
type Sample = [f32; 3];

/// The points of all lines, sorted by the squares of a grid.
pub struct Repulsion {
    size: Size,
    fixed: Vec<Sample>,
    /// The side of a square, and the distance at which points cease to push.
    reach: f32,
    columns: usize,
    /// Where each square's points begin.
    starts: Vec<u32>,
    /// The three parts of the samples, each in a list of its own.
    sorted: [Vec<f32>; 3],
}

/// What a point of a line feels.
pub struct Near {
    /// The push to the right.
    pub push: f64,
    /// The distances to the nearest lines on the right and on the left, if they are less than the reach.
    pub room: [f64; 2],
}

fn samples(points: &[Point]) -> impl Iterator<Item = Sample> {
    let spacing = (line::length(points) / (points.len() - 1) as f64) as f32;
    // Several edges share a junction.
    let share = |index: usize| if index == 0 || index == points.len() - 1 { 0.4 } else { 1.0 };
    points.iter().enumerate().map(move |(index, point)| [point.x as f32, point.y as f32, spacing * share(index)])
}

impl Repulsion {
    pub fn new(map: &Map, size: Size) -> Self {
        let mut fixed = Vec::new();
        for edge in map.edges.iter().filter(|edge| edge.is_fixed) {
            fixed.extend(samples(&line::resampled(&edge.points, FIXED_SPACING)));
        }
        Self { size, fixed, reach: 1.0, columns: 0, starts: Vec::new(), sorted: Default::default() }
    }

    /// Takes in the free edges as they now are.
    pub fn update(&mut self, map: &Map, reach: f64) {
        let mut all = self.fixed.clone();
        map.edges.iter().filter(|edge| !edge.is_fixed).for_each(|edge| all.extend(samples(&edge.points)));
        // A margin of squares spares the search any checks at the border.
        let [columns, rows] = [self.size.width, self.size.height].map(|length| (length / reach) as usize + 4);
        (self.reach, self.columns) = (reach as f32, columns);
        self.starts.clear();
        self.starts.resize(columns * rows + 1, 0);
        let squares = Vec::from_iter(all.iter().map(|&[x, y, _]| self.square(x, y)));
        squares.iter().for_each(|&square| self.starts[square] += 1);
        let mut sum = 0;
        for start in &mut self.starts {
            sum += *start;
            *start = sum;
        }
        self.sorted.iter_mut().for_each(|list| list.resize(all.len() + LANES, 0.0));
        for (sample, square) in all.into_iter().zip(squares) {
            self.starts[square] -= 1;
            self.sorted.iter_mut().zip(sample).for_each(|(list, value)| list[self.starts[square] as usize] = value);
        }
    }

    fn square(&self, x: f32, y: f32) -> usize {
        let place = |at: f32, length: f64| (at.min(length as f32) / self.reach) as u32 as usize + 1;
        place(y, self.size.height) * self.columns + place(x, self.size.width)
    }

    pub fn at(&self, point: Point, rightwards: Vec2) -> Near {
        let [x, y, right_x, right_y] = [point.x, point.y, rightwards.x, rightwards.y].map(|value| value as f32);
        let (square, scale) = (self.square(x, y), self.reach.recip());
        let (mut push, mut on_right, mut on_left) = ([0.0_f32; LANES], [1.0_f32; LANES], [1.0_f32; LANES]);
        for middle in [square - self.columns, square, square + self.columns] {
            let (mut first, end) = (self.starts[middle - 1] as usize, self.starts[middle + 2] as usize);
            while first < end {
                let (xs, ys, lengths) = (self.lanes(0, first), self.lanes(1, first), self.lanes(2, first));
                let left_over = (end - first) as i32;
                for lane in 0..LANES {
                    let (dx, dy) = ((xs[lane] - x) * scale, (ys[lane] - y) * scale);
                    let squared = if (lane as i32) < left_over { dx * dx + dy * dy } else { 1.0 };
                    let (across, nearness) = (dx * right_x + dy * right_y, 1.0 - least(squared, 1.0));
                    push[lane] -= lengths[lane] * across * nearness * nearness / (squared.sqrt() + 0.05);
                    let ahead = across * across.abs();
                    on_right[lane] = least(if ahead > AHEAD * squared { squared } else { 1.0 }, on_right[lane]);
                    on_left[lane] = least(if -ahead > AHEAD * squared { squared } else { 1.0 }, on_left[lane]);
                }
                first += LANES;
            }
        }
        let room = [on_right, on_left].map(|all| f64::from(all.into_iter().fold(1.0, least).sqrt() * self.reach));
        Near { push: f64::from(push.iter().sum::<f32>() * scale), room }
    }

    fn lanes(&self, list: usize, first: usize) -> [f32; LANES] {
        self.sorted[list][first..].first_chunk().copied().unwrap_or_default()
    }
}

/// Unlike `f32::min`, this is one instruction.
fn least(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}
