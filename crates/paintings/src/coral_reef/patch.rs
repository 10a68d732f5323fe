//! Curved surfaces with coordinates of their own, so that markings bend with a body and stay inside it.

use crate::toolkit::{Canvas, Colour, Point, Random, lerp, pt, shapes};

/// The surface between two curves. `along` follows them from 0 to 1; `across` runs from the first to the second.
pub struct Patch {
    first: Vec<Point>,
    second: Vec<Point>,
}

impl Patch {
    /// The patch between two curves, each given by two or more points that it bends towards.
    pub fn between(first: Vec<Point>, second: Vec<Point>) -> Self {
        Self { first, second }
    }

    pub fn at(&self, along: f32, across: f32) -> Point {
        spline(&self.first, along).towards(spline(&self.second, along), across.clamp(0.0, 1.0))
    }

    pub fn outline(&self) -> Vec<Point> {
        self.strip(0.0, 1.0)
    }

    /// A lengthwise stripe.
    pub fn strip(&self, from: f32, to: f32) -> Vec<Point> {
        let edge = |across| shapes::trace(24, |along| self.at(along, across));
        shapes::band(&edge(from), &edge(to))
    }

    /// A crosswise stripe, whose middle is pushed along by `bow`.
    pub fn bar(&self, from: f32, to: f32, bow: f32) -> Vec<Point> {
        let edge = |along| shapes::arc(pt(along, 0.0), pt(along, 1.0), pt(bow, 0.0));
        self.wrap(&shapes::band(&edge(from), &edge(to)))
    }

    /// Lays an outline, given as (along, across), on the surface.
    pub fn wrap(&self, outline: &[Point]) -> Vec<Point> {
        let mut wrapped = Vec::new();
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            let steps = ((to.x - from.x).abs() * 24.0) as usize + 1;
            let places = (0..steps).map(|step| from.towards(to, step as f32 / steps as f32));
            wrapped.extend(places.map(|place| self.at(place.x, place.y)));
        }
        wrapped
    }

    /// Fills with a colour that changes from the first curve to the second.
    pub fn shade(&self, canvas: &mut Canvas, steps: usize, colour_at: impl Fn(f32) -> Colour) {
        for step in 0..steps {
            let from = step as f32 / steps as f32;
            canvas.fill(&self.strip(from, from + 2.0 / steps as f32), colour_at(from + 0.5 / steps as f32));
        }
    }

    /// Rounds the form with glazes that thicken towards one curve: `edge` is 0 or 1.
    pub fn glaze(&self, canvas: &mut Canvas, edge: f32, reach: f32, colour: Colour) {
        for share in [1.0, 0.75, 0.5, 0.28] {
            canvas.fill(&self.strip(edge, lerp(edge, 1.0 - edge, reach * share)), colour);
        }
    }
}

/// Uneven six-sided cells that tile the unit square, each shrunk to the share `tightness`, with their centres.
pub fn cells(random: &mut Random, columns: usize, rows: usize, tightness: f32) -> Vec<(Point, Vec<Point>)> {
    let stride = 2 * columns + 3;
    let corners: Vec<Point> = (0..stride * (rows + 1))
        .map(|index| {
            let (column, row) = (index % stride, index / stride);
            let zigzag = if (column + row) % 2 == 0 { 0.15 } else { -0.15 };
            let corner = pt(column as f32 / 2.0 - 0.5, row as f32 + zigzag) + random.in_disc() * 0.22;
            corner.stretched(pt(1.0 / columns as f32, 1.0 / rows as f32))
        })
        .collect();
    let mut cells = Vec::new();
    for row in 0..rows {
        for column in (row % 2..stride - 2).step_by(2) {
            let ring = [0, 1, 2, stride + 2, stride + 1, stride].map(|step| corners[row * stride + column + step]);
            let centre = ring.iter().fold(pt(0.0, 0.0), |sum, &corner| sum + corner * (1.0 / 6.0));
            cells.push((centre, shapes::rounded(&ring.map(|corner| centre.towards(corner, tightness)))));
        }
    }
    cells
}

/// A quadratic B-spline that starts and ends on its first and last points.
pub fn spline(points: &[Point], share: f32) -> Point {
    let last = points.len() - 1;
    let place = share.clamp(0.0, 1.0) * last as f32;
    let nearest = (place + 0.5) as usize;
    if nearest == 0 || nearest >= last {
        let from = nearest.min(last - 1);
        return points[from].towards(points[from + 1], place - from as f32);
    }
    let (middle, blend) = (points[nearest], place + 0.5 - nearest as f32);
    let (entry, exit) = (middle.towards(points[nearest - 1], 0.5), middle.towards(points[nearest + 1], 0.5));
    entry.towards(middle, blend).towards(middle.towards(exit, blend), blend)
}
