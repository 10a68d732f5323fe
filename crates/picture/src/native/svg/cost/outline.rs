//! The work of filling or stroking one path, which the renderer scans row by row.

use resvg::tiny_skia::{Path, Rect, Transform};
use resvg::usvg::Stroke;

use crate::native::svg::rect::area;

const PER_SEGMENT: f64 = 200.0;
/// The work for each row of pixels that an edge passes through.
const PER_EDGE_ROW: f64 = 70.0;
/// The work of swapping two edges. Edges are kept in order from left to right, so a tangle costs their number squared.
const PER_SWAP: f64 = 2.0;
const BYTES_PER_SEGMENT: f64 = 100.0;

pub(super) struct Shape {
    pub work: f64,
    pub bytes: f64,
    /// An upper bound on the number of pixels painted.
    pub pixels: f64,
}

/// A path's measurements, taken along its control points, which never gives less than its curves would.
pub(super) struct Outline {
    segments: f64,
    /// The path's length in its own units, which its dashes use too.
    own_length: f64,
    /// How far the pen travels sideways on the canvas, in pixels. `down` is its vertical travel.
    across: f64,
    down: f64,
    scale: f64,
    bounds: Option<Rect>,
    canvas: Rect,
}

impl Outline {
    pub fn of(path: &Path, to_pixels: Transform, canvas: Rect) -> Self {
        use resvg::tiny_skia::PathSegment::{Close, CubicTo, LineTo, MoveTo, QuadTo};
        let (scale_x, scale_y) = to_pixels.get_scale();
        let bounds = path.bounds().transform(to_pixels);
        let scale = scale_x.max(scale_y).into();
        let mut outline =
            Self { segments: path.len() as f64, own_length: 0.0, across: 0.0, down: 0.0, scale, bounds, canvas };
        let on_canvas = |mut point| {
            to_pixels.map_point(&mut point);
            [point.x.clamp(canvas.left(), canvas.right()), point.y.clamp(canvas.top(), canvas.bottom())].map(f64::from)
        };
        let (mut start, mut pen) = Default::default();
        for segment in path.segments() {
            let points: &[_] = match segment {
                MoveTo(point) => {
                    (start, pen) = (point, point);
                    &[]
                }
                LineTo(end) => &[end],
                QuadTo(control, end) => &[control, end],
                CubicTo(first, second, end) => &[first, second, end],
                Close => &[start],
            };
            for &point in points {
                let ([from_x, from_y], [to_x, to_y]) = (on_canvas(pen), on_canvas(point));
                outline.own_length += f64::from(point.distance(pen));
                outline.across += (to_x - from_x).abs();
                outline.down += (to_y - from_y).abs();
                pen = point;
            }
        }
        outline
    }

    pub fn filled(&self) -> Shape {
        let bounds = self.visible(0.0);
        // The edge that closes an open path is not among the segments.
        let rows = self.down + bounds.map_or(0.0, |bounds| bounds.height().into());
        scanned(self.segments, self.across, rows, bounds, f64::INFINITY)
    }

    pub fn stroked(&self, stroke: &Stroke) -> Shape {
        /// The most dashes that the renderer draws on one path.
        const MAX_DASHES: f64 = 1e6;
        let width = f64::from(stroke.width().get()) * self.scale;
        let dashes = stroke.dasharray().map_or(0.0, |lengths| {
            self.own_length * (lengths.len() / 2) as f64 / lengths.iter().copied().map(f64::from).sum::<f64>()
        });
        // The renderer would silently leave out a path with too many dashes, so its cost counts as infinite.
        let ends = self.segments + if dashes > MAX_DASHES { f64::INFINITY } else { 2.0 * dashes };
        let bounds = self.visible(width as f32 / 2.0 + 1.0);
        if width <= 1.0 {
            // A hairline is drawn directly, with no edges to keep in order.
            let pixels = 2.0 * (self.across + self.down);
            return Shape { work: PER_SEGMENT * ends + 30.0 * pixels, bytes: 20.0 * ends, pixels };
        }
        // A stroke has two sides. Each end of a dash adds an edge, and each corner a shorter one.
        let span = bounds.map_or(0.0, |bounds| width.min(bounds.width().max(bounds.height()).into()));
        let extra = span * (self.segments / 2.0 + 2.0 * dashes);
        let pixels = (self.across + self.down + span * self.segments) * (width + 1.0);
        scanned(5.0 * ends, 2.0 * self.across + extra, 2.0 * self.down + extra, bounds, pixels)
    }

    fn visible(&self, margin: f32) -> Option<Rect> {
        let bounds = self.bounds.and_then(|bounds| bounds.outset(margin, margin));
        bounds.map_or(Some(self.canvas), |bounds| bounds.intersect(&self.canvas))
    }
}

fn scanned(segments: f64, across: f64, down: f64, bounds: Option<Rect>, max_pixels: f64) -> Shape {
    let mut shape = Shape { work: PER_SEGMENT * segments, bytes: BYTES_PER_SEGMENT * segments, pixels: 0.0 };
    if let Some(bounds) = bounds {
        let crossings = (across * down / area(bounds).max(1.0)).min(segments * segments / 4.0);
        let insertions = segments * (down / f64::from(bounds.height()).max(1.0)).min(segments) / 6.0;
        shape.work += PER_EDGE_ROW * down + PER_SWAP * (crossings + insertions);
        shape.pixels = area(bounds).min(max_pixels);
    }
    shape
}
