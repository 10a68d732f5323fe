use std::collections::HashSet;

use piecewise_core::jigsaw::{Curve, Cut, PIECE_SIZE, Piece, Point, SideShape};
use rand::Rng;
use rand_pcg::Pcg32;

use crate::{SIZES, params};

type Spot = (f64, f64);

fn cuts() -> impl Iterator<Item = Cut> {
    let each_count = |size| [4, 12, 35, 150].map(|pieces| (size, pieces));
    (0..)
        .zip(SIZES.into_iter().flat_map(each_count))
        .map(|(n, (size, pieces))| Cut::new(&params(size, pieces).with_seed(n)))
}

fn spot(point: Point) -> Spot {
    (point.x.into(), point.y.into())
}

fn flatten(curves: impl Iterator<Item = Curve>) -> Vec<Spot> {
    let along = |Curve(points): Curve| {
        (0..16).map(move |step| {
            let (t, s) = (f64::from(step) / 16.0, 1.0 - f64::from(step) / 16.0);
            let weighted = [s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t].into_iter().zip(points.map(spot));
            weighted.fold((0.0, 0.0), |sum, (weight, (x, y))| (sum.0 + weight * x, sum.1 + weight * y))
        })
    };
    curves.flat_map(along).collect()
}

fn segments(piece: Piece) -> Vec<(Spot, Spot)> {
    let points = flatten(piece.outline());
    points.iter().copied().zip(points.iter().copied().cycle().skip(1)).collect()
}

fn turn(a: Spot, b: Spot, c: Spot) -> f64 {
    (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)
}

#[test]
fn outlines_are_closed_and_inside_their_bounds() {
    for cut in cuts() {
        for piece in cut.pieces() {
            let curves: Vec<Curve> = piece.outline().collect();
            for (curve, next) in curves.iter().zip(curves.iter().cycle().skip(1)) {
                assert_eq!(curve.0[3], next.0[0], "{piece:?}");
            }
            for (x, y) in flatten(piece.outline()) {
                assert!(piece.bounds().contains(Point::new(x.round() as i32, y.round() as i32)), "{piece:?}");
            }
        }
    }
}

#[test]
fn areas_sum_to_the_picture() {
    for cut in cuts() {
        let area = |piece| segments(piece).into_iter().map(|(a, b)| turn((0.0, 0.0), a, b) / 2.0).sum::<f64>();
        let areas: Vec<f64> = cut.pieces().map(area).collect();
        let (width, height) = spot(cut.frame().size());
        assert!((areas.iter().sum::<f64>() / (width * height) - 1.0).abs() < 1e-9);
        let usual = f64::from(PIECE_SIZE).powi(2);
        assert!(areas.iter().all(|area| (0.6..1.4).contains(&(area / usual))));
    }
}

#[test]
fn no_outline_crosses_itself() {
    for cut in cuts().step_by(3) {
        for piece in cut.pieces() {
            let segments = segments(piece);
            for (n, &(a, b)) in segments.iter().enumerate() {
                let crosses = |&(c, d): &(Spot, Spot)| {
                    turn(a, b, c) * turn(a, b, d) < -1.0 && turn(c, d, a) * turn(c, d, b) < -1.0
                };
                assert!(!segments[n + 1..].iter().any(crosses), "{piece:?}");
            }
        }
    }
}

/// The diamonds do not overlap, so this shows that no two outlines cross.
#[test]
fn every_edge_stays_inside_its_diamond() {
    for cut in cuts().chain([Cut::new(&params((1349, 1000), 3000))]) {
        for piece in cut.pieces() {
            for side in piece.sides() {
                let (from, to, centre) = (side.start(), side.curves().last().unwrap().0[3], piece.centre());
                for point in flatten(side.curves()).into_iter().skip(1) {
                    assert!(turn(spot(centre), spot(from), point) > 0.0, "{piece:?} {side:?}");
                    assert!(turn(spot(to), spot(centre), point) > 0.0, "{piece:?} {side:?}");
                }
            }
        }
    }
}

#[test]
fn neighbours_trace_one_edge_both_ways() {
    for cut in cuts() {
        for piece in cut.pieces() {
            for side in piece.sides() {
                let Some(neighbour) = side.neighbour() else {
                    assert_eq!(side.shape(), SideShape::Flat);
                    continue;
                };
                let back =
                    cut.piece(neighbour).unwrap().sides().find(|back| back.neighbour() == Some(piece.id())).unwrap();
                let mut reversed: Vec<Point> = back.curves().flat_map(|curve| curve.0).collect();
                reversed.reverse();
                assert_eq!(side.curves().flat_map(|curve| curve.0).collect::<Vec<_>>(), reversed);
                assert_eq!(side.curves().len(), 3);
                assert_ne!(side.shape(), back.shape());
            }
        }
        assert_eq!(cut.pieces().filter(|piece| piece.is_corner()).count() % 2, 0);
    }
}

#[test]
fn edges_are_smooth_and_their_knobs_belong_to_the_right_piece() {
    let cut = Cut::new(&params(SIZES[0], 300));
    for piece in cut.pieces() {
        for side in piece.sides().filter(|side| side.neighbour().is_some()) {
            let curves: Vec<Curve> = side.curves().collect();
            for pair in curves.windows(2) {
                let heading = |from: Point, to: Point| f64::from(to.y - from.y).atan2(f64::from(to.x - from.x));
                let kink = heading(pair[0].0[2], pair[0].0[3]) - heading(pair[1].0[0], pair[1].0[1]);
                assert!(kink.sin().abs() < 0.01, "{piece:?}");
            }
            let [a, b, c, d] = curves[1].0;
            let head = Point::new((a.x + b.x + c.x + d.x) / 4, (a.y + b.y + c.y + d.y) / 4);
            assert_eq!(piece.contains(head), side.shape() == SideShape::Knob);
        }
    }
}

#[test]
fn no_two_edges_are_alike_and_most_pieces_have_opposite_knobs() {
    let cut = Cut::new(&params(SIZES[0], 10_000));
    let mut shapes = HashSet::new();
    let mut standard = 0;
    for piece in cut.pieces().filter(|piece| !piece.is_border()) {
        for side in piece.sides() {
            let shape: Vec<Point> = side.curves().flat_map(|curve| curve.0).map(|point| point - side.start()).collect();
            assert!(shapes.insert(shape));
        }
        let sides: Vec<SideShape> = piece.sides().map(|side| side.shape()).collect();
        standard += usize::from(sides[0] == sides[2] && sides[1] == sides[3] && sides[0] != sides[1]);
    }
    assert!((0.55..0.8).contains(&(standard as f64 / (shapes.len() / 4) as f64)), "{standard}");
}

#[test]
fn every_point_of_the_picture_is_in_exactly_one_piece() {
    let mut random = Pcg32::new(1, 1);
    for cut in cuts() {
        let size = cut.frame().size();
        for _ in 0..200 {
            let point =
                Point::new((random.next_u32() % size.x as u32) as i32, (random.next_u32() % size.y as u32) as i32);
            let owners: Vec<_> = cut.pieces().filter(|piece| piece.contains(point)).map(Piece::id).collect();
            assert_eq!(owners, [cut.piece_at(point).unwrap().id()]);
        }
        assert!(cut.piece_at(Point::new(-1, 5)).is_none());
    }
}

/// If this fails, every saved game and shared ID would show another puzzle. Add a generator version instead.
#[test]
fn cuts_are_pinned() {
    let fingerprint = |size, pieces| {
        let cut = Cut::new(&params(size, pieces));
        let points = cut.pieces().flat_map(Piece::outline).flat_map(|curve| curve.0);
        let bytes = points.flat_map(|point| [point.x, point.y]).flat_map(i32::to_le_bytes);
        bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
    };
    let found = [(SIZES[0], 4), (SIZES[0], 500), (SIZES[2], 100), (SIZES[6], 1000), (SIZES[1], 100_000)];
    let pinned =
        [10462331860115283137, 5097699271114163745, 2070316086198961525, 417247921482120405, 17301049535606414445];
    assert_eq!(found.map(|(size, pieces)| fingerprint(size, pieces)), pinned);
}
