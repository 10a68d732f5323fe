//! The wooden style. As with a fretsaw, long sweeping cuts part the board, shorter ones part what they leave, and every
//! edge with room gets an earlet, a hook or a scroll.

mod earlets;
mod ornament;
mod tricks;

use kurbo::{Point, Rect};

use super::balance::{self, Aim};
use super::layout::Layout;
use super::map::{Edge, Map};
use super::mask::Mask;
use super::room::Room;
use super::split::{self, Stroke};
use super::{Random, clip, frame, line, merge};
use crate::{CutterError, Progress};

/// The first cuts take no notice of the frame or the figures, and go on until no part is larger than this.
const BLOCK: f64 = 7.0;

pub fn map(layout: &Layout, has_tricks: bool, random: &mut Random, progress: Progress) -> Result<Map, CutterError> {
    let lines = first_cuts(layout, random, progress.part(0.0, 0.15))?;
    let mut map = clip::map(layout, &lines, progress.part(0.15, 0.2))?;
    balance::mend(&mut map, progress.part(0.2, 0.25))?;
    round_corners(&mut map);
    if has_tricks {
        tricks::add(&mut map, layout, random, progress.part(0.25, 0.28))?;
    }
    let aim = Aim { count: layout.count, slack: 0, stroke: Stroke::Flowing };
    let mut map = balance::balance(map, aim, random, progress.part(0.28, 0.55))?;
    round_corners(&mut map);
    let mut map = map.compacted();
    ornament::add(&mut map, random, progress.part(0.55, 1.0))?;
    Ok(map)
}

fn first_cuts(layout: &Layout, random: &mut Random, progress: Progress) -> Result<Vec<Vec<Point>>, CutterError> {
    let (board, mut map) = (layout.frame.size.to_rect().inflate(0.01, 0.01), Map::default());
    let (whole, mask) = (map.add_piece(false), Mask::new(layout.frame.size, &layout.frame.shape.0));
    for side in frame::rectangle(board).0[0].windows(2) {
        map.add_edge(Edge { points: line::subdivided(side, line::STEP), owners: [Some(whole), None], is_fixed: true });
    }
    let (mut waiting, mut done) = (vec![whole], 0.0);
    while let Some(block) = waiting.pop() {
        progress.reach((done / board.area()) as f32)?;
        let bounds = line::bounds(map.pieces[block].ways.iter().flat_map(|way| &map.edges[way.edge].points));
        let area = map.area(block);
        let is_due = area > BLOCK && meets(&mask, bounds);
        match (0..3).filter(|_| is_due).find_map(|_| split::split(&mut map, block, Stroke::Flowing, None, random)) {
            Some(new) => waiting.extend([block, new]),
            None => done += area,
        }
    }
    Ok(map.free_edges().into_iter().map(|edge| std::mem::take(&mut map.edges[edge].points)).collect())
}

fn meets(mask: &Mask, bounds: Rect) -> bool {
    let steps = |from: f64, to: f64| ((2.0 * from) as u32..=(2.0 * to) as u32).map(|step| f64::from(step) / 2.0);
    steps(bounds.y0, bounds.y1).any(|y| steps(bounds.x0, bounds.x1).any(|x| mask.contains(Point::new(x, y))))
}

/// Where a merge has left two edges meeting alone, makes one sweeping line of them.
fn round_corners(map: &mut Map) {
    map.join_edges(std::f64::consts::PI);
    for edge in map.free_edges() {
        let points = &map.edges[edge].points;
        let turn = |three: &[Point]| line::heading(three[0], three[1]).dot(line::heading(three[1], three[2]));
        if points.windows(3).all(|three| turn(three) > 0.95) {
            continue;
        }
        let room = Room::around(map, edge);
        let smoothed = [120, 30, 6].into_iter().map(|passes| {
            let mut points = line::resampled(points, line::STEP);
            line::smooth(&mut points, passes);
            line::resampled(&points, line::STEP)
        });
        if let Some(points) = smoothed.into_iter().find(|points| room.admits(points, merge::NARROWEST)) {
            map.edges[edge].points = points;
        }
    }
}
