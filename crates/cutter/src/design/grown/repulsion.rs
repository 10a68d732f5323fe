//! How the lines of a map push a point away, and how much room they leave it.

use kurbo::{Point, Size, Vec2};

use crate::design::line;
use crate::design::map::Map;

/// The distance between the points that stand for a fixed edge.
const FIXED_SPACING: f64 = 0.025;
/// How many cells of the grid span the reach, from left to right. From top to bottom, one does.
const SLICES: usize = 4;
/// How many points are handled at once, so that the compiler can use vector instructions.
const LANES: usize = 4;
/// What puts the lanes out of reach that lie beyond the last of 1, 2, 3 or 4 points.
const BEYOND_END: [[f32; LANES]; LANES] = [[0.0, 1.0, 1.0, 1.0], [0.0, 0.0, 1.0, 1.0], [0.0, 0.0, 0.0, 1.0], [0.0; 4]];
/// The cosine of the angle from a line's normal within which a point counts as being in its way.
const AHEAD: f32 = 0.7;

/// A point, and the length of line that it stands for.
type Sample = [f32; 3];

/// The points of all lines, sorted by the cells of a grid.
pub struct Repulsion {
    size: Size,
    /// Those of the fixed edges come first.
    samples: Vec<Sample>,
    fixed_count: usize,
    /// The distance at which points cease to push.
    reach: f32,
    columns: usize,
    /// Where each cell's points begin.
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

fn samples(points: &[Point], spacing: f64) -> impl Iterator<Item = Sample> {
    // Several edges share a junction.
    let share = |index: usize| if index == 0 || index == points.len() - 1 { 0.4 } else { 1.0 };
    points.iter().enumerate().map(move |(index, point)| [point.x as f32, point.y as f32, spacing as f32 * share(index)])
}

impl Repulsion {
    pub fn new(map: &Map, size: Size) -> Self {
        let mut fixed = Vec::new();
        for edge in map.edges.iter().filter(|edge| edge.is_fixed) {
            fixed.extend(samples(&line::resampled(&edge.points, FIXED_SPACING), FIXED_SPACING));
        }
        Self {
            size,
            fixed_count: fixed.len(),
            samples: fixed,
            reach: 1.0,
            columns: 0,
            starts: Vec::new(),
            sorted: Default::default(),
        }
    }

    /// Takes in the free edges as they now are, with their points about `spacing` apart.
    pub fn update(&mut self, map: &Map, reach: f64, spacing: f64) {
        let mut all = std::mem::take(&mut self.samples);
        all.truncate(self.fixed_count);
        map.edges.iter().filter(|edge| !edge.is_fixed).for_each(|edge| all.extend(samples(&edge.points, spacing)));
        // A margin of cells spares the search any checks at the border.
        let [across, rows] = [self.size.width, self.size.height].map(|length| (length / reach) as usize + 4);
        let columns = across * SLICES;
        (self.reach, self.columns) = (reach as f32, columns);
        self.starts.clear();
        self.starts.resize(columns * rows + 1, 0);
        let cell = |&[x, y, _]: &Sample| {
            let [across, down] = self.in_grid(x, y);
            down as u32 * columns as u32 + across as u32
        };
        let cells = Vec::from_iter(all.iter().map(cell));
        cells.iter().for_each(|&cell| self.starts[cell as usize] += 1);
        let mut sum = 0;
        for start in &mut self.starts {
            sum += *start;
            *start = sum;
        }
        self.sorted.iter_mut().for_each(|list| list.resize(all.len() + LANES, 0.0));
        for (&sample, cell) in all.iter().zip(cells) {
            self.starts[cell as usize] -= 1;
            self.sorted
                .iter_mut()
                .zip(sample)
                .for_each(|(list, value)| list[self.starts[cell as usize] as usize] = value);
        }
        self.samples = all;
    }

    /// A place, measured in cells.
    fn in_grid(&self, x: f32, y: f32) -> [f32; 2] {
        let place = |at: f32, length: f64| at.clamp(0.0, length as f32) * self.reach.recip() + 1.25;
        [place(x, self.size.width) * SLICES as f32, place(y, self.size.height)]
    }

    /// For each of three rows, the first and the end of the points that may be within reach of `point`.
    fn runs_near(&self, point: Point) -> [[u32; 2]; 3] {
        let [across, down] = self.in_grid(point.x as f32, point.y as f32);
        let (row, within) = (down as u32 as usize, down - (down as u32) as f32);
        let run = |row: usize, away: f32| {
            let (starts, half) = (&self.starts[row * self.columns..], (1.0 - away * away).sqrt() * SLICES as f32);
            [starts[(across - half) as u32 as usize], starts[(across + half) as u32 as usize + 1]]
        };
        [run(row - 1, within), run(row, 0.0), run(row + 1, 1.0 - within)]
    }

    pub fn at(&self, point: Point, rightwards: Vec2) -> Near {
        let mut sums = [[0.0; LANES], [1.0; LANES], [1.0; LANES]];
        let place = [point.x, point.y, rightwards.x, rightwards.y].map(|value| [value as f32; LANES]);
        self.add_neighbours(self.runs_near(point), &place, &mut sums);
        let room = |all: [f32; LANES]| f64::from(all.into_iter().fold(1.0, least).sqrt() * self.reach);
        Near { push: f64::from(sums[0].iter().sum::<f32>() / self.reach), room: [room(sums[1]), room(sums[2])] }
    }

    /// Sums the pushes, and finds the least squared distances on either side, in reaches. If this is inlined, the
    /// compiler mixes up the lanes and spends its time shuffling them.
    #[inline(never)]
    fn add_neighbours(&self, runs: [[u32; 2]; 3], place: &[[f32; LANES]; 4], sums: &mut [[f32; LANES]; 3]) {
        let ([x, y, right_x, right_y], [mut push, mut on_right, mut on_left]) = (*place, *sums);
        let ([xs, ys, lengths], scale) = (&self.sorted, self.reach.recip());
        for [first, end] in runs {
            let (mut first, end) = (first as usize, end as usize);
            while first < end {
                let run = first..first + LANES;
                let (xs, ys, lengths) = (&xs[run.clone()], &ys[run.clone()], &lengths[run]);
                let beyond_end = BEYOND_END[(end - first).min(LANES) - 1];
                let (dx, dy) = (lanes(|at| (xs[at] - x[at]) * scale), lanes(|at| (ys[at] - y[at]) * scale));
                let squared = lanes(|at| least(dx[at] * dx[at] + dy[at] * dy[at] + beyond_end[at], 1.0));
                let across = lanes(|at| dx[at] * right_x[at] + dy[at] * right_y[at]);
                let strength = lanes(|at| (1.0 - squared[at]) * (1.0 - squared[at]) / (squared[at].sqrt() + 0.05));
                push = lanes(|at| push[at] - lengths[at] * across[at] * strength[at]);
                // Points that are not ahead count as far off. That is quicker than a branch.
                let cone = lanes(|at| AHEAD * squared[at].sqrt() + 1e-3);
                let in_way = |at: usize, ahead: f32| squared[at] - 1e4 * least(ahead - cone[at], 0.0);
                on_right = lanes(|at| least(in_way(at, across[at]), on_right[at]));
                on_left = lanes(|at| least(in_way(at, -across[at]), on_left[at]));
                first += LANES;
            }
        }
        *sums = [push, on_right, on_left];
    }
}

#[inline(always)]
fn lanes(value: impl Fn(usize) -> f32) -> [f32; LANES] {
    [value(0), value(1), value(2), value(3)]
}

/// Unlike `f32::min`, this is one instruction.
fn least(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}
