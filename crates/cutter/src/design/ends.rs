//! The places on a piece's outline where a cut across it may end.

use kurbo::{Point, Vec2};
use rand::RngExt;

use super::Random;
use super::line::{self, STEP};
use super::map::{Map, Way};

/// About how many places on an outline are tried.
const ENDS: usize = 44;
/// An end keeps this far from the nearest junction, unless it is at one.
const JUNCTION_GAP: f64 = 0.1;

/// A place on a piece's outline where a cut may end.
#[derive(Clone, Copy)]
pub struct End {
    pub point: Point,
    pub inwards: Vec2,
    /// The area that the outline has swept up to here.
    pub swept: f64,
    /// How much worse than the best this place is.
    pub cost: f64,
    pub is_junction: bool,
}

/// Places all round a loop.
pub fn ends(map: &Map, ways: &[Way], random: &mut Random) -> Vec<End> {
    let count = ways.iter().map(|&way| map.points(way).len()).sum::<usize>();
    let stride = count.div_ceil(ENDS);
    let (mut ends, mut swept, mut countdown) = (Vec::new(), 0.0, random.random_range(0..stride));
    for (&before, &way) in ways.iter().cycle().skip(ways.len() - 1).zip(ways) {
        let points = Vec::from_iter(map.points(way));
        let along = line::lengths(&points);
        if ways.len() <= ENDS || random.random_range(0..ways.len()) < ENDS {
            ends.extend(junction(map, before, way).map(|inwards| End {
                point: points[0],
                inwards,
                swept,
                cost: -0.12,
                is_junction: true,
            }));
        }
        for index in 1..points.len() {
            swept += line::swept_area(&points[index - 1..=index]);
            let gap = along[index].min(along[points.len() - 1] - along[index]);
            if countdown == 0 && gap >= JUNCTION_GAP {
                let (inwards, cost) = (line::tangent(&points, index).turn_90(), (0.5 - gap).max(0.0) * 0.6);
                ends.push(End { point: points[index], inwards, swept, cost, is_junction: false });
                countdown = stride;
            }
            countdown = countdown.saturating_sub(1);
        }
    }
    ends
}

/// The direction into the piece from the start of `way`, unless the piece has a sharp corner there.
fn junction(map: &Map, before: Way, way: Way) -> Option<Vec2> {
    let (arriving, leaving, point) = (-map.leaving(before.reversed()), map.leaving(way), map.point(way, 0));
    if arriving.cross(leaving) > 0.5 || arriving.dot(leaving) < -0.5 {
        return None;
    }
    let inwards = (arriving + leaving).turn_90().normalize();
    let beyond = map.owner(way.reversed()).into_iter().flat_map(|other| &map.pieces[other].ways);
    let ending = beyond.map(|other| other.reversed()).filter(|&other| map.point(other, 0) == point);
    let mut onward = ending.map(|other| -map.leaving(other));
    Some(onward.find(|onward| onward.dot(inwards) > 0.75).unwrap_or(inwards))
}

/// Where a level or upright line from `from` next meets the outline, unless that is near a junction.
pub fn opposite(map: &Map, ways: &[Way], outline: &[Point], from: &End) -> Option<End> {
    let Vec2 { x, y } = from.inwards;
    let heading = if x.abs() > y.abs() { Vec2::new(x.signum(), 0.0) } else { Vec2::new(0.0, y.signum()) };
    let ray = [from.point + heading * STEP, from.point + heading * 10.0];
    let hits = outline
        .windows(2)
        .enumerate()
        .filter_map(|(index, pair)| Some((index, line::crossing(ray, [pair[0], pair[1]])?[0])));
    let (index, share) = hits.min_by(|one, other| one.1.total_cmp(&other.1))?;
    let (point, inwards) = (ray[0].lerp(ray[1], share), line::tangent(outline, index).turn_90());
    let swept = line::swept_area(&outline[..=index]) + line::swept_area(&[outline[index], point]);
    let is_clear = ways.iter().all(|&way| line::distance(map.point(way, 0), point) >= JUNCTION_GAP);
    is_clear.then_some(End { point, inwards, swept, cost: 0.0, is_junction: false })
}
