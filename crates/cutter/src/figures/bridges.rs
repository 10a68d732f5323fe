//! Makes one sturdy part of a letter that has dots, accents or thin joints.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::float::single::SingleFloatOverlay;
use i_overlay::mesh::float::outline::offset::OutlineOffset;
use i_overlay::mesh::float::stroke::offset::StrokeOffset;
use i_overlay::mesh::float::style::{LineCap, LineJoin, OutlineStyle, StrokeStyle};
use kurbo::{Affine, BezPath, Line, ParamCurve, ParamCurveNearest, PathEl, Point, Rect};

/// An outline followed by its holes.
type Part = Vec<Vec<[f64; 2]>>;

// Lengths are in heights of a capital.
const BRIDGE_WIDTH: f64 = 0.125;
/// A joint that is thinner than this gets a bridge.
const LEAST_JOINT: f64 = 0.09;
/// Accents are drawn larger and bolder than in print, since they must be as sturdy as the rest.
const ACCENT_SCALE: f64 = 1.3;
const ACCENT_WIDENING: f64 = 0.008;
const CORNER_RADIUS: f64 = 0.025;
const TOLERANCE: f64 = 0.0005;
/// The angle in radians that one segment of an arc spans.
const ARC_STEP: f64 = 0.25;

/// The glyph in one part, with rounded corners. It stands on y = 0, and y points down.
pub fn in_one_part(glyph: &BezPath) -> BezPath {
    let parts = polygons(glyph).simplify_shape(FillRule::NonZero);
    let (accents, mut parts): (Vec<Part>, Vec<Part>) = parts.into_iter().partition(|part| bounds(part).y1 < -0.95);
    parts.extend(enlarged(accents));
    let mut cores = widened(&parts, -LEAST_JOINT / 2.0);
    cores.sort_by(|one, other| bounds(other).area().total_cmp(&bounds(one).area()));
    let style = StrokeStyle::new(BRIDGE_WIDTH).start_cap(LineCap::Round(ARC_STEP)).end_cap(LineCap::Round(ARC_STEP));
    for core in cores.iter().skip(1) {
        if let Some(ends) = bridge(core, &cores[0]) {
            parts = parts.overlay(&ends.stroke(style.clone(), false), OverlayRule::Union, FillRule::NonZero);
        }
    }
    let rounded = [CORNER_RADIUS, -2.0 * CORNER_RADIUS, CORNER_RADIUS].iter().fold(parts, |all, &by| widened(&all, by));
    let mut path = BezPath::new();
    for outline in rounded.iter().flatten() {
        path.move_to(point(&outline[0]));
        outline[1..].iter().for_each(|next| path.line_to(point(next)));
        path.close_path();
    }
    path
}

fn enlarged(mut accents: Vec<Part>) -> Vec<Part> {
    let Some(all) = accents.iter().map(bounds).reduce(|all, next| all.union(next)) else { return accents };
    let scaling = Affine::scale_about(ACCENT_SCALE, (all.center().x, all.y1));
    for at in accents.iter_mut().flatten().flatten() {
        *at = <(f64, f64)>::from(scaling * point(at)).into();
    }
    widened(&accents, ACCENT_WIDENING)
}

/// The ends of the shortest bridge from `part` to `body`. Of about equal ones, it is the nearest to the part's middle.
fn bridge(part: &Part, body: &Part) -> Option<[[f64; 2]; 2]> {
    let middle = bounds(part).center();
    let starts = sides(part).flat_map(|side| [side.p0, side.midpoint()]);
    let bridges = starts.filter_map(|start| Some((start, nearest(body, start)?)));
    let cost = |(start, end): &(Point, Point)| start.distance(*end) + 0.2 * end.distance(middle);
    let (on_part, on_body) = bridges.min_by(|one, other| cost(one).total_cmp(&cost(other)))?;
    // The ends lie a little within, so that their round caps are hidden.
    let within = (on_body - on_part).normalize() * (BRIDGE_WIDTH - LEAST_JOINT) / 2.0;
    Some([on_part - within, on_body + within].map(|end| [end.x, end.y]))
}

fn nearest(part: &Part, to: Point) -> Option<Point> {
    let nearest = sides(part).map(|side| side.eval(side.nearest(to, 0.0).t));
    nearest.min_by(|one, other| one.distance_squared(to).total_cmp(&other.distance_squared(to)))
}

fn sides(part: &Part) -> impl Iterator<Item = Line> {
    part[0].iter().zip(part[0].iter().cycle().skip(1)).map(|(from, to)| Line::new(point(from), point(to)))
}

fn widened(parts: &[Part], by: f64) -> Vec<Part> {
    parts.outline(&OutlineStyle::new(by).line_join(LineJoin::Round(ARC_STEP)))
}

fn polygons(path: &BezPath) -> Vec<Vec<[f64; 2]>> {
    let mut polygons: Vec<Vec<[f64; 2]>> = Vec::new();
    kurbo::flatten(path, TOLERANCE, |element| match (element, polygons.last_mut()) {
        (PathEl::MoveTo(to), _) => polygons.push(vec![[to.x, to.y]]),
        (PathEl::LineTo(to), Some(polygon)) => polygon.push([to.x, to.y]),
        _ => (),
    });
    polygons
}

fn bounds(part: &Part) -> Rect {
    let first = point(&part[0][0]);
    part[0].iter().map(point).fold(Rect::from_points(first, first), |all, next| all.union_pt(next))
}

fn point(&[x, y]: &[f64; 2]) -> Point {
    Point::new(x, y)
}
