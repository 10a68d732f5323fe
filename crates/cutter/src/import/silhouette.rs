//! Paints a drawing's shapes in one colour, and traces the result. That takes a bounded time however they overlap.

use kurbo::{Affine, BezPath, Line, ParamCurve, PathEl, PathSeg, Point, Rect, Shape as _, Vec2};
use rustc_hash::FxHashMap;
use usvg::{Color, FillRule};

use super::drawing::{Drawing, Shape};
use super::edges::OUTSIDE;
use super::fit::{self, Precision};
use super::pixels::Labels;
use super::{fill, unreadable};
use crate::{CutterError, Limit, Silhouette};

/// The pixels along the longer side of the shapes.
const SIDE: f64 = 1200.0;
const MARGIN: f64 = 2.0;
const MOST_CURVES: u32 = 200_000;
const INK: u32 = 0;
/// The most work of painting, in pixels filled. Crossing a row costs more.
const MOST_WORK: usize = 4_000_000_000;
const WORK_PER_CROSSING: usize = 150;
/// A drawing is an outline if its ink covers less than this share of what it encloses.
const OUTLINE_OF_STROKES: f64 = 0.6;
const OUTLINE_OF_FILLS: f64 = 0.25;

pub(super) fn of(drawing: &Drawing) -> Result<Silhouette, CutterError> {
    if drawing.shapes.iter().map(|shape| shape.path.elements().len()).sum::<usize>() > MOST_CURVES as usize {
        return Err(CutterError::Limit(Limit::Lines, MOST_CURVES));
    }
    let (paper, shapes) = match &drawing.shapes[..] {
        [first, rest @ ..] if is_background(first, rest, drawing.page) => (first.fill.map(|fill| fill.0), rest),
        all => (None, all),
    };
    let extent = |shape: &Shape| {
        let reach = shape.stroke.map_or(0.0, |stroke| stroke.1 / 2.0);
        shape.path.bounding_box().inflate(reach, reach)
    };
    let on_page = shapes.iter().map(extent).filter(|extent| extent.overlaps(drawing.page));
    let area = on_page.reduce(|all, one| all.union(one)).unwrap_or_default().intersect(drawing.page);
    let scale = Some(SIDE / area.size().max_side()).filter(|scale| scale.is_normal()).ok_or(CutterError::Empty)?;
    let to_pixels =
        Affine::translate((MARGIN, MARGIN)) * Affine::scale(scale) * Affine::translate(-area.origin().to_vec2());
    let [width, height] = [area.width(), area.height()].map(|side| (side * scale + 2.0 * MARGIN).ceil() as usize);

    // A drawing that has only the paper's colour is meant for another paper.
    for paper in [Some(paper.unwrap_or(Color::white())), None] {
        let mut canvas = Canvas { labels: Labels::new(width, height), work: 0, inked: [0; 2] };
        for shape in shapes {
            canvas.paint(shape, to_pixels, paper)?;
        }
        if canvas.labels.regions.contains(&INK) {
            canvas.fill_if_outline();
            return Ok(Silhouette(to_pixels.inverse() * outline(&canvas.labels)?));
        }
    }
    Err(CutterError::Empty)
}

/// Whether the shape is a rectangle, perhaps with round corners, that covers the page or frames all the others.
fn is_background(shape: &Shape, others: &[Shape], page: Rect) -> bool {
    let bounds = shape.path.bounding_box();
    let frames = |other: &Shape| bounds.contains_rect(other.path.bounding_box());
    let is_unseen = shape.fill.is_none_or(|fill| is_like(fill.0, Color::white()));
    let is_behind = bounds.intersect(page).area() > 0.9 * page.area() || is_unseen && others.iter().all(frames);
    let is_compound = shape.path.iter().filter(|element| matches!(element, PathEl::MoveTo(_))).count() > 1;
    !others.is_empty() && is_behind && !is_compound && shape.path.area().abs() > 0.97 * bounds.area()
}

fn is_like(one: Color, other: Color) -> bool {
    [one.red.abs_diff(other.red), one.green.abs_diff(other.green), one.blue.abs_diff(other.blue)]
        .iter()
        .all(|&step| step < 24)
}

struct Canvas {
    labels: Labels,
    work: usize,
    /// The pixels that fills and strokes have inked.
    inked: [usize; 2],
}

impl Canvas {
    /// Inks the shape, or rubs it out where it has the paper's colour.
    fn paint(&mut self, shape: &Shape, to_pixels: Affine, paper: Option<Color>) -> Result<(), CutterError> {
        let region = |colour: Color| if paper.is_some_and(|paper| is_like(paper, colour)) { OUTSIDE } else { INK };
        let polylines = polylines(&(to_pixels * &shape.path));
        if let Some((colour, rule)) = shape.fill {
            self.inked[0] += self.fill(polylines.iter().flat_map(|points| sides(points)), rule, region(colour))?;
        }
        // A pale edge around a shape is part of the shape.
        if let Some((colour, width)) = shape.stroke.filter(|stroke| shape.fill.is_none() || region(stroke.0) == INK) {
            let radius = (width * to_pixels.determinant().sqrt() / 2.0).clamp(1.0, SIDE);
            let steps = polylines.iter().flat_map(|points| points.windows(2));
            let lines = steps.flat_map(|pair| Vec::from_iter(sides(&capsule(pair[0], pair[1], radius))));
            self.inked[1] += self.fill(lines, FillRule::NonZero, region(colour))?;
        }
        Ok(())
    }

    /// Fills what the lines enclose, and counts the pixels inked.
    fn fill(&mut self, lines: impl Iterator<Item = Line>, rule: FillRule, region: u32) -> Result<usize, CutterError> {
        let (mut crossings, mut winding, mut filled) = (Vec::new(), 0, 0);
        for line in lines {
            let before = crossings.len();
            fill::add_crossings(line, [1, -1], self.labels.height, &mut crossings);
            self.work = self.work.saturating_add(WORK_PER_CROSSING * (1 + crossings.len() - before));
            if self.work > MOST_WORK {
                return Err(unreadable("it is too intricate for a figure or a frame"));
            }
        }
        for (pixels, step) in fill::spans(&mut crossings, self.labels.width) {
            winding += step;
            if winding % 2 != 0 || winding != 0 && rule == FillRule::NonZero {
                filled += pixels.len();
                self.labels.regions[pixels].fill(region);
            }
        }
        self.work = self.work.saturating_add(filled);
        Ok(if region == INK { filled } else { 0 })
    }

    /// Inks all that the ink encloses, if the ink is only lines.
    fn fill_if_outline(&mut self) {
        const BEYOND: u32 = 1;
        let Labels { width, ref mut regions, .. } = self.labels;
        // Shapes that run off the page must not cut the margin in two.
        let count = regions.len();
        (0..count)
            .filter(|pixel| {
                pixel % width == 0 || pixel % width == width - 1 || *pixel < width || pixel + width >= count
            })
            .for_each(|pixel| regions[pixel] = OUTSIDE);
        let ink = regions.iter().filter(|&&region| region == INK).count();
        let enclosed = count - self.labels.flood(0, BEYOND);
        let most = if self.inked[1] > self.inked[0] { OUTLINE_OF_STROKES } else { OUTLINE_OF_FILLS };
        let within = if (ink as f64) < most * enclosed as f64 { INK } else { OUTSIDE };
        for region in &mut self.labels.regions {
            *region = match *region {
                BEYOND => OUTSIDE,
                OUTSIDE => within,
                _ => INK,
            };
        }
    }
}

/// Each subpath as a polyline.
fn polylines(path: &BezPath) -> Vec<Vec<Point>> {
    let subpaths = path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)));
    let polyline = |subpath: &[PathEl]| {
        let mut points = Vec::from_iter(subpath[0].end_point());
        for curve in kurbo::segments(subpath.iter().copied()) {
            let cubic = curve.to_cubic();
            let bend = (cubic.p0 - cubic.p1.lerp(cubic.p2, -1.0))
                .hypot()
                .max((cubic.p3 - cubic.p2.lerp(cubic.p1, -1.0)).hypot());
            let steps = if matches!(curve, PathSeg::Line(_)) { 1 } else { ((4.0 * bend).sqrt() as usize).min(100) + 1 };
            points.extend((1..=steps).map(|step| curve.eval(step as f64 / steps as f64)));
        }
        points
    };
    subpaths.map(polyline).collect()
}

/// The sides of the polygon with these corners.
fn sides(corners: &[Point]) -> impl Iterator<Item = Line> {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| Line::new(from, to))
}

/// The corners of a line's stroke, with round ends.
fn capsule(from: Point, to: Point, radius: f64) -> Vec<Point> {
    let (across, steps) = ((to - from).atan2() + std::f64::consts::FRAC_PI_2, (3.0 * radius.sqrt()) as u32 + 1);
    let end = |centre: Point, half_turns: f64| {
        let turn = move |step: u32| (half_turns + f64::from(step) / f64::from(steps)) * std::f64::consts::PI;
        (0..=steps).map(move |step| centre + Vec2::from_angle(across + turn(step)) * radius)
    };
    end(from, 0.0).chain(end(to, 1.0)).collect()
}

/// The outlines of the ink, which is on their right.
fn outline(labels: &Labels) -> Result<BezPath, CutterError> {
    let key = |point: Point| [point.x as i32, point.y as i32];
    let mut leaving = FxHashMap::<_, Vec<Vec<Point>>>::default();
    let mut starts = Vec::new();
    for mut edge in labels.edges()? {
        if edge.sides[0] != INK {
            edge.points.reverse();
        }
        starts.push(edge.points[0]);
        leaving.entry(key(edge.points[0])).or_default().push(edge.points);
    }
    let mut path = BezPath::new();
    for start in starts {
        let mut points = vec![start];
        while let Some(next) = leaving.get_mut(&key(points[points.len() - 1])).and_then(Vec::pop) {
            points.extend(&next[1..]);
        }
        // Specks of a few pixels are dropped.
        if points.len() > 16 {
            path.move_to(start);
            path.extend(fit::curves(&points, Precision::of_pixels()).iter().map(|curve| curve.as_path_el()));
            path.close_path();
        }
    }
    if path.is_empty() { Err(CutterError::Empty) } else { Ok(path) }
}
