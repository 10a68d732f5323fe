//! Turns outlines into triangles, with lyon.

use bytemuck::{Pod, Zeroable};
use lyon::geom::{CubicBezierSegment, LineSegment};
use lyon::math::{Box2D, Point, Vector, point};
use lyon::tessellation::{BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers};
use piecewise_core::jigsaw::{self, Curve, PIECE_SIZE};
use piecewise_picture::distances::Segment;

/// The most that a flattened curve strays from the true one, in texels.
const TOLERANCE: f32 = 0.06;
/// Pieces of at most this many texels are baked by the thousand, and no corner of theirs can be seen.
const TINY_PIECE: f32 = 12.0;
const TINY_TOLERANCE: f32 = 0.2;
/// A line of more curves than this is simplified once it is flat, since each curve may be far shorter than a texel.
const FEW_CURVES: usize = 3;
/// A line is simplified in stretches of at most this many segments, which bounds the time that each takes.
const LONGEST_STRETCH: usize = 256;

/// The Rust side of `OutlineVertex` in `bake.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Default, Pod, Zeroable)]
pub(super) struct Vertex {
    position: [f32; 2],
    /// The distances along and across a segment from its middle; half its length, which is negative for the fill; and
    /// the number of its side.
    from_segment: [f32; 4],
}

/// Where lines are drawn. Lengths are in texels.
#[derive(Clone, Copy, Default)]
pub(super) struct Window {
    /// A point of the solved picture, and where it is drawn.
    pub(super) middle: jigsaw::Point,
    pub(super) centre: Point,
    pub(super) texels_per_unit: f32,
    /// How far from a line distances are measured.
    pub(super) reach: f32,
    /// The texels that are wanted.
    pub(super) area: Box2D,
}

impl Window {
    /// A bit for each side of the area beyond which `point` is out of reach.
    fn beyond(&self, point: Point) -> u8 {
        let Box2D { min, max } = self.area.inflate(self.reach, self.reach);
        u8::from(point.x < min.x)
            | u8::from(point.y < min.y) << 1
            | u8::from(point.x > max.x) << 2
            | u8::from(point.y > max.y) << 3
    }

    fn misses(&self, hull: &[Point]) -> bool {
        hull.iter().fold(u8::MAX, |common, &point| common & self.beyond(point)) != 0
    }
}

/// The triangles to bake: each piece's fill, and a quad around each segment, in which the shader measures distance.
#[derive(Default)]
pub(super) struct Mesh {
    pub(super) buffers: VertexBuffers<Vertex, u32>,
    pub(super) window: Window,
    tessellator: FillTessellator,
    /// The lines that have been traced. Each point has the number of the side that ends there, unless it starts a line.
    traced: Vec<(Point, Option<u8>)>,
    end: Option<jigsaw::Point>,
    flat: Vec<Point>,
}

impl Mesh {
    pub(super) fn clear(&mut self) {
        self.buffers.clear();
    }

    /// Traces the curves of a side with this `number`.
    pub(super) fn trace(&mut self, curves: &mut dyn ExactSizeIterator<Item = Curve>, number: u8) {
        let Window { middle, centre, texels_per_unit, .. } = self.window;
        let tolerance = if texels_per_unit * PIECE_SIZE as f32 <= TINY_PIECE { TINY_TOLERANCE } else { TOLERANCE };
        let slack = (curves.len() > FEW_CURVES).then_some(tolerance * 0.75);
        for Curve(hull) in curves {
            let around = hull.map(|at| point((at.x - middle.x) as f32, (at.y - middle.y) as f32) * texels_per_unit);
            let placed = around.map(|at| at + centre.to_vector());
            if self.end.replace(hull[3]) != Some(hull[0]) {
                self.keep_flat(slack, number);
                self.traced.push((placed[0], None));
            }
            if self.flat.is_empty() {
                self.flat.push(placed[0]);
            }
            let [from, ctrl1, ctrl2, to] = around;
            let curve = CubicBezierSegment { from, ctrl1, ctrl2, to };
            let is_straight = || [ctrl1, ctrl2].iter().all(|&handle| strays(handle, from, to) < tolerance);
            if self.window.misses(&placed) || slack.is_some() && is_straight() {
                self.flat.push(placed[3]);
            } else {
                curve.for_each_flattened(tolerance, &mut |segment| self.flat.push(segment.to + centre.to_vector()));
            }
            if self.flat.len() > LONGEST_STRETCH {
                self.keep_flat(slack, number);
            }
        }
        self.keep_flat(slack, number);
    }

    /// Moves the flattened points to the traced ones, without those that change the line by less than `slack`.
    fn keep_flat(&mut self, slack: Option<f32>, number: u8) {
        let mut flat = std::mem::take(&mut self.flat);
        match slack {
            Some(slack) => self.keep_simplified(&flat, slack, number),
            None => flat.iter().skip(1).for_each(|&point| self.keep(point, number)),
        }
        flat.clear();
        self.flat = flat;
    }

    /// Simplifies a line by the method of Douglas and Peucker.
    fn keep_simplified(&mut self, points: &[Point], slack: f32, number: u8) {
        let &[first, ref between @ .., last] = points else { return };
        let gaps = between.iter().map(|&point| strays(point, first, last)).zip(1..);
        match gaps.max_by(|one, other| one.0.total_cmp(&other.0)).filter(|&(gap, _)| gap > slack) {
            Some((_, furthest)) => {
                self.keep_simplified(&points[..=furthest], slack, number);
                self.keep_simplified(&points[furthest..], slack, number);
            }
            None => self.keep(last, number),
        }
    }

    fn keep(&mut self, point: Point, number: u8) {
        // Out of sight a line may take any short cut.
        if let [.., (before, _), (last, Some(_))] = self.traced[..]
            && self.window.misses(&[before, last, point])
        {
            self.traced.pop();
        }
        self.traced.push((point, Some(number)));
    }

    /// Adds the inside of the lines that have been traced, which must be closed.
    pub(super) fn fill(&mut self) {
        let inside =
            |vertex: FillVertex| Vertex { position: vertex.position().to_array(), from_segment: [0.0, 0.0, -1.0, 0.0] };
        let mut output = BuffersBuilder::new(&mut self.buffers, inside);
        let mut path = self.tessellator.builder(&FillOptions::DEFAULT, &mut output);
        for line in self.traced.chunk_by(|_, next| next.1.is_some()) {
            // A closed line ends where it starts.
            if let [_, (first, _), rest @ ..] = line {
                path.begin(*first);
                rest.iter().for_each(|&(point, _)| _ = path.line_to(point));
                path.close();
            }
        }
        let filled = path.build();
        debug_assert!(filled.is_ok(), "outlines are finite");
    }

    /// Gives the lines that have been traced as `segments`, from the corner of the window's area, and forgets them.
    pub(super) fn take_segments(&mut self, segments: &mut Vec<Segment>) {
        let within = |point: Point| (point - self.window.area.min).to_array();
        segments.clear();
        for pair in self.traced.windows(2) {
            if let &[(from, _), (to, Some(label))] = pair {
                segments.push(Segment { from: within(from), to: within(to), label });
            }
        }
        self.traced.clear();
        self.end = None;
    }

    /// Adds the lines that have been traced, and forgets them.
    pub(super) fn stroke(&mut self) {
        let reach = self.window.reach;
        for pair in self.traced.windows(2) {
            let &[(from, _), (to, Some(number))] = pair else { continue };
            let Some(along) = (to - from).try_normalize().filter(|_| !self.window.misses(&[from, to])) else {
                continue;
            };
            let (across, half) = (Vector::new(-along.y, along.x), (to - from).length() / 2.0);
            let first = self.buffers.vertices.len() as u32;
            self.buffers.vertices.extend([(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(|(x, y)| {
                let (x, y) = (x * (half + reach), y * reach);
                Vertex {
                    position: (from.lerp(to, 0.5) + along * x + across * y).to_array(),
                    from_segment: [x, y, half, number.into()],
                }
            }));
            self.buffers.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| first + corner));
        }
        self.traced.clear();
        self.end = None;
    }
}

/// How far `point` is from the segment between `from` and `to`.
fn strays(point: Point, from: Point, to: Point) -> f32 {
    if from == to { point.distance_to(from) } else { LineSegment { from, to }.distance_to_point(point) }
}
