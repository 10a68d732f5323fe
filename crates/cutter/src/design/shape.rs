//! Filled polygons, for frames and figures.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::mesh::float::outline::offset::OutlineOffset;
use i_overlay::mesh::float::style::{LineJoin, OutlineStyle};
use kurbo::{Affine, BezPath, PathEl, Point, Rect};

use super::line;
use super::room::Room;
use crate::{CutterError, Limit, polylines};

/// The most lines and curves of a silhouette.
const MOST_LINES: usize = 100_000;
/// How closely a polygon follows a silhouette, as a share of its longer side.
const TOLERANCE: f64 = 0.000_05;
/// How far, in pieces, an outline may move when points are left out of it.
const THINNING: f64 = 0.0006;
/// How many points an outline may keep for each piece that its longer side measures.
const POINTS_PER_PIECE: f64 = 400.0;

/// Closed lines that do not cross, each of which ends with its first point and has the filled side on its right.
#[derive(Clone, Debug, Default)]
pub struct Shape(pub Vec<Vec<Point>>);

impl Shape {
    /// What `path` fills, scaled so that its longer side is 1.
    pub fn of_path(path: &BezPath) -> Result<Self, CutterError> {
        if path.elements().len() > MOST_LINES {
            return Err(CutterError::Limit(Limit::Lines, MOST_LINES as u32));
        }
        if !path.is_finite() || !matches!(path.elements().first(), Some(PathEl::MoveTo(_))) {
            return Err(CutterError::Empty);
        }
        let bounds = path.control_box();
        let scale = 1.0 / bounds.width().max(bounds.height());
        if !scale.is_normal() {
            return Err(CutterError::Empty);
        }
        let scaled = Affine::scale(scale) * Affine::translate(-bounds.origin().to_vec2()) * path;
        let mut loops = Vec::<Vec<Point>>::new();
        kurbo::flatten(scaled, TOLERANCE, |element| match (element, loops.last_mut()) {
            (PathEl::MoveTo(point), _) => loops.push(vec![point]),
            (PathEl::LineTo(point), Some(points)) => points.push(point),
            _ => (),
        });
        let shape = Self::filled(loops);
        let size = shape.bounds().size();
        if shape.area() > 0.0 { Ok(shape.scaled(1.0 / size.max_side())) } else { Err(CutterError::Empty) }
    }

    /// What any loops fill by the non-zero rule.
    pub fn filled(loops: Vec<Vec<Point>>) -> Self {
        Self::of_parts(Self(loops).contours().simplify_shape(FillRule::NonZero))
    }

    fn contours(&self) -> Vec<Vec<[f64; 2]>> {
        let open = |points: &Vec<Point>| points.len() - usize::from(points.first() == points.last());
        let loops = self.0.iter().filter(|points| points.len() > 2);
        loops.map(|points| points[..open(points)].iter().map(|point| [point.x, point.y]).collect()).collect()
    }

    fn of_parts(parts: Vec<Vec<Vec<[f64; 2]>>>) -> Self {
        let close =
            |contour: Vec<[f64; 2]>| contour.iter().chain(contour.first()).map(|&[x, y]| Point::new(x, y)).collect();
        Self(parts.into_iter().flatten().map(close).collect())
    }

    pub fn area(&self) -> f64 {
        self.0.iter().map(|points| line::swept_area(points)).sum()
    }

    pub fn bounds(&self) -> Rect {
        line::bounds(self.0.iter().flatten())
    }

    pub fn transformed(&self, by: Affine) -> Self {
        let mut loops = Vec::from_iter(self.0.iter().map(|points| Vec::from_iter(points.iter().map(|&at| by * at))));
        if by.determinant() < 0.0 {
            loops.iter_mut().for_each(|points| points.reverse());
        }
        Self(loops)
    }

    /// The shape at this scale, with the top left corner of its bounds at the origin.
    pub fn scaled(&self, scale: f64) -> Self {
        self.transformed(Affine::scale(scale) * Affine::translate(-self.bounds().origin().to_vec2()))
    }

    /// The shape with its outline moved outwards by `distance`, which may be negative.
    pub fn grown(&self, distance: f64) -> Self {
        if self.0.is_empty() {
            return Self::default();
        }
        let style = OutlineStyle::new(distance).line_join(LineJoin::Round(0.35));
        Self::of_parts(self.simplified().contours().outline(&style))
    }

    /// The shape with no more points than its size calls for. Growing a very ragged outline would take too long.
    fn simplified(&self) -> Self {
        let most = POINTS_PER_PIECE * self.bounds().size().max_side().max(4.0);
        let (mut shape, mut tolerance) = (self.thinned(THINNING), THINNING);
        while shape.0.iter().map(Vec::len).sum::<usize>() as f64 > most && tolerance < 0.1 {
            tolerance *= 2.0;
            shape = shape.thinned(tolerance);
        }
        // So much thinning may have made lines cross.
        if tolerance > THINNING { Self::filled(shape.0) } else { shape }
    }

    /// The shape without the points that lie within `tolerance` of the line between their neighbours.
    fn thinned(&self, tolerance: f64) -> Self {
        let thin = |points: &Vec<Point>| {
            let ends = polylines::thinned(points, tolerance).into_iter().map(|line| line.p1);
            Vec::from_iter([points[0]].into_iter().chain(ends))
        };
        Self(self.0.iter().map(thin).collect())
    }

    /// The largest part, with those of its holes that have at least this area.
    pub fn main_part(&self, least_hole: f64) -> Self {
        let area = |points: &[Point]| line::swept_area(points);
        // Each part's outer loop is followed by its holes.
        let parts = self.0.chunk_by(|_, next| area(next) < 0.0).map(|loops| Self(loops.to_vec()));
        let mut part = parts.max_by(|one, other| one.area().total_cmp(&other.area())).unwrap_or_default();
        part.0.retain(|points| area(points) > 0.0 || area(points) <= -least_hole);
        part
    }

    /// One part without the holes that lie closer than `thickness` to its outside or to a larger hole.
    fn with_walls(mut self, thickness: f64) -> Self {
        self.0.sort_by_cached_key(|points| std::cmp::Reverse(line::swept_area(points).abs().to_bits()));
        let mut kept = Vec::<(Rect, Vec<Point>)>::new();
        for points in self.0 {
            let bounds = line::bounds(&points);
            let near = kept.iter().filter(|other| other.0.inflate(thickness, thickness).overlaps(bounds));
            let room = Room::between(near.map(|other| &other.1[..]));
            if line::resampled(&points, thickness / 8.0).into_iter().all(|at| room.distance(at, thickness) >= thickness)
            {
                kept.push((bounds, points));
            }
        }
        Self(kept.into_iter().map(|(_, points)| points).collect())
    }

    /// The main part of the shape when it is `thickening` thicker all round, with no gap and no neck narrower than
    /// twice `radius`, and no hole smaller than `least_hole`. Also gives the share of the outline that was not lost
    /// with thin parts.
    pub fn sturdy(&self, thickening: f64, radius: f64, least_hole: f64) -> (Self, f64) {
        let closed = self.grown(thickening + radius).main_part(least_hole / 8.0).with_walls(4.2 * radius);
        let sturdy = closed.grown(-2.0 * radius).main_part(0.0).grown(radius).main_part(least_hole).thinned(THINNING);
        let [before, after] =
            [&closed, &sturdy].map(|shape| shape.0.first().map_or(0.0, |points| line::length(points)));
        // Growing an outline makes it longer by a circle.
        (sturdy, after / (before - std::f64::consts::TAU * radius))
    }
}
