use kurbo::{Line, ParamCurveNearest};
use piecewise_core::jigsaw::{Curve, Cut, CutEdge, CutStyle, Piece, PieceId, Point, Rect, SideShape};
use piecewise_cutter::workshop::{Neck, Sheet, necks};
use piecewise_cutter::{CutterError, Progress};
use piecewise_picture::Cancel;

use super::{CELL, from_cells, seeded, shaped};

fn thinner_than(cut: &Cut, limit: f32) -> Vec<Neck> {
    necks(cut, limit, Progress::UNWATCHED).unwrap()
}

#[test]
fn a_bridge_and_the_wall_around_a_hole_are_necks() {
    let cut = shaped();
    let found = thinner_than(&cut, 1.1 * CELL as f32);
    for (piece, cell) in [(0, Point::new(10, 5)), (3, Point::new(23, 12))] {
        let middle = Point::new(cell.x * CELL + CELL / 2, cell.y * CELL + CELL / 2);
        let around = Rect { min: middle, max: middle }.grown(CELL / 2);
        let neck = found.iter().find(|neck| around.contains(neck.at) && cut.piece_at(neck.at).unwrap().id().0 == piece);
        assert_eq!(neck.map(|neck| neck.width), Some(CELL as f32));
    }
    assert_eq!(thinner_than(&cut, CELL as f32), []);
}

#[test]
fn corners_and_pointed_tips_are_not_necks() {
    assert_eq!(thinner_than(&seeded(CutStyle::Square), Neck::WIDEST), []);

    // A fan of sixteen wedges, each of which is 14° wide at most.
    let rim = |index: u32| Point::new(2048 * index.min(8) as i32, 2048 * (16 - index).min(8) as i32);
    let line = |from, to, right, left| CutEdge { curves: vec![Curve::line(from, to)], right, left };
    let wedge = |index: u32| (index < 16).then_some(PieceId(index));
    let spokes = (0..=16).map(|at| line(Point::ZERO, rim(at), at.checked_sub(1).and_then(wedge), wedge(at)));
    let edges = spokes.chain((0..16).map(|at| line(rim(at), rim(at + 1), None, wedge(at))));
    let fan = Cut::from_edges(Point::new(16_384, 16_384), &Vec::from_iter(edges)).unwrap();
    assert_eq!(thinner_than(&fan, Neck::WIDEST), []);
}

/// The number of parts that are left of a piece when `depth` is worn from all its sides, counted on a grid.
fn parts_left(piece: Piece, depths: [f64; 2]) -> [usize; 2] {
    const STEP: i32 = 24;
    let float = |point: Point| kurbo::Point::new(point.x.into(), point.y.into());
    let corners = Vec::from_iter(piece.outline().flat_map(Curve::polyline).map(float));
    let lines = Vec::from_iter(corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&a, &b)| Line::new(a, b)));
    let (bounds, size) = (piece.bounds(), piece.bounds().size());
    let cells = (0..=size.y / STEP).flat_map(|y| (0..=size.x / STEP).map(move |x| (x, y)));
    let depth_at = |(x, y)| {
        let point = bounds.min + Point::new(x * STEP, y * STEP);
        let least = || lines.iter().map(|line| line.nearest(float(point), 0.0).distance_sq).fold(f64::MAX, f64::min);
        ((x, y), if piece.contains(point) { least().sqrt() } else { 0.0 })
    };
    let cells = Vec::from_iter(cells.map(depth_at));
    depths.map(|depth| {
        let deep = cells.iter().filter(|(_, own)| *own > depth).map(|&(cell, _)| cell);
        let (mut left, mut parts) = (std::collections::BTreeSet::from_iter(deep), 0);
        while let Some(first) = left.pop_first() {
            let mut waiting = vec![first];
            while let Some((x, y)) = waiting.pop() {
                let around = (x - 2..=x + 2).flat_map(|x| (y - 2..=y + 2).map(move |y| (x, y)));
                waiting.extend(around.filter(|cell| left.remove(cell)));
            }
            parts += 1;
        }
        parts
    })
}

#[test]
fn a_piece_falls_apart_when_it_is_worn_to_half_its_thinnest_neck() {
    for style in [CutStyle::Classic, CutStyle::Wild, CutStyle::Hexagon, CutStyle::Organic] {
        let cut = seeded(style);
        let all = thinner_than(&cut, Neck::WIDEST);
        let mut seen = Vec::new();
        for neck in &all {
            let piece = cut.piece_at(neck.at).unwrap();
            if seen.len() < 3 && !seen.contains(&piece.id()) {
                seen.push(piece.id());
                let half = f64::from(neck.width) / 2.0;
                let [before, after] = parts_left(piece, [half - 20.0, half + 30.0]);
                assert!(before == 1 && after > 1, "{style:?}, {neck:?}: {before} and {after}");
            }
        }
        assert_eq!(seen.len(), 3);
    }
}

#[test]
fn every_knob_has_a_neck_and_a_lower_limit_gives_the_first_of_them() {
    let cut = seeded(CutStyle::Classic);
    let all = thinner_than(&cut, Neck::WIDEST);
    for piece in cut.pieces() {
        let knobs = piece.sides().filter(|side| side.shape() == SideShape::Knob).count();
        let own = all.iter().filter(|neck| neck.width < 1100.0 && piece.contains(neck.at)).count();
        assert!((knobs..=4).contains(&own), "{piece:?} has {knobs} knobs and {own} necks");
    }
    let limit = all[40].width;
    assert_eq!(thinner_than(&cut, limit), Vec::from_iter(all.into_iter().filter(|neck| neck.width < limit)));
}

#[test]
fn no_neck_is_too_thin_at_the_usual_size_or_at_the_width_that_is_advised() {
    for &style in CutStyle::ALL {
        let cut = seeded(style);
        let usual = Sheet::usual(cut.frame().size());
        assert_eq!(thinner_than(&cut, usual.least_neck()), [], "{style:?}");
        if let Some(thinnest) = thinner_than(&cut, Neck::WIDEST).first() {
            let advised = usual.width_for_neck(thinnest.width);
            let count = |width_mm| thinner_than(&cut, Sheet { width_mm, ..usual }.least_neck()).len();
            assert!(count(advised) == 0 && count(advised - 1.001) > 0, "{style:?}");
        }
    }
}

/// The long piece has 56,000 corners, which are too many to try in pairs.
#[test]
fn a_piece_with_thousands_of_necks_is_searched() {
    const NECKS: i32 = 4000;
    // Below a long piece lie small ones, and each reaches up into it with one cell.
    let cut = from_cells([6 * NECKS, 8], |x, y| Some(if y < 2 || y == 2 && x % 6 != 3 { 0 } else { 1 + x as u32 / 6 }));
    let found = thinner_than(&cut, 2.1 * CELL as f32);
    let columns = Vec::from_iter(found.iter().filter(|neck| neck.at.y == CELL).map(|neck| neck.at.x / CELL / 6));
    assert_eq!(std::collections::BTreeSet::from_iter(columns).len(), NECKS as usize);
}

#[test]
fn the_search_can_be_cancelled() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(necks(&shaped(), 1.0, Progress::new(&cancel, &|_| ())), Err(CutterError::Cancelled));
}
