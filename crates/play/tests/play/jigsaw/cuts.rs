//! Cuts that are nothing like a grid. The renderer's tests use them too.

use std::collections::HashMap;

use piecewise_core::PictureId;
use piecewise_core::jigsaw::{Curve, Cut, CutEdge, PIECE_SIZE, Params, PieceId, Point};

/// Takes a place in a square from -1 to 1 to another one.
type Bend = fn(f64, f64) -> [f64; 2];

/// A cut of `across` by `across` cells, in which the cells with the same label are a piece, and those with none a gap.
/// Each side of a cell is an edge of its own.
fn of_cells(across: i32, bend: Bend, label: impl Fn(i32, i32) -> Option<i32>) -> Params {
    let cells = || (0..=across).flat_map(|y| (0..=across).map(move |x| (x, y)));
    let label = |x, y| [x, y].iter().all(|along| (0..across).contains(along)).then(|| label(x, y)).flatten();
    let mut ids = HashMap::new();
    for label in cells().filter_map(|(x, y)| label(x, y)) {
        let next = PieceId(ids.len() as u32);
        ids.entry(label).or_insert(next);
    }
    let side = ((ids.len() as f64).sqrt() * f64::from(PIECE_SIZE)).round();
    let place = |x: f64, y: f64| {
        let [x, y] = [x, y].map(|along| 2.0 * along / f64::from(across) - 1.0);
        let [x, y] = bend(x, y).map(|along| ((along + 1.0) / 2.0 * side).round() as i32);
        Point::new(x, y)
    };
    let mut edges = Vec::new();
    for ((x, y), (right, down)) in cells().flat_map(|cell| [(cell, (1, 0)), (cell, (0, 1))]) {
        let owners = if down == 0 { [label(x, y), label(x, y - 1)] } else { [label(x - 1, y), label(x, y)] };
        if owners[0] != owners[1] {
            let along =
                |share: f64| place(f64::from(x) + share * f64::from(right), f64::from(y) + share * f64::from(down));
            let [right, left] = owners.map(|owner| owner.map(|label| ids[&label]));
            edges.push(CutEdge { curves: vec![Curve([0.0, 1.0 / 3.0, 2.0 / 3.0, 1.0].map(along))], right, left });
        }
    }
    let cut = Cut::from_edges(Point::new(side as i32, side as i32), &edges).unwrap();
    Params::given(PictureId::from_sha256([3; 32]), 600, 600, "test", cut).unwrap()
}

fn straight(x: f64, y: f64) -> [f64; 2] {
    [x, y]
}

/// Nearly a disc. A true one would leave the corner cells no corners.
fn round(x: f64, y: f64) -> [f64; 2] {
    [x * (1.0 - 0.45 * y * y).sqrt(), y * (1.0 - 0.45 * x * x).sqrt()]
}

/// Six round rings, one within the other from piece 0 inwards, around a disc.
pub fn rings() -> Params {
    of_cells(28, round, |x, y| Some(x.min(y).min(27 - x).min(27 - y) / 2))
}

/// Piece 0 is a giant with 300 sides, which surrounds 25 crumbs and has 150 ordinary pieces along two of its edges.
pub fn giant() -> Params {
    of_cells(60, straight, |x, y| match (x, y) {
        _ if x >= 45 || y >= 45 => Some(100 + x / 3 * 20 + y / 3),
        _ if x % 9 == 4 && y % 9 == 4 => Some(1 + x / 9 * 5 + y / 9),
        _ => Some(0),
    })
}

/// Pieces 0 and 1 are combs whose narrow teeth interlock, above eight plain pieces.
pub fn combs() -> Params {
    of_cells(32, straight, |x, y| match y {
        0..3 => Some(0),
        3..13 => Some(x % 2),
        13..16 => Some(1),
        _ => Some(x / 8 + y / 8 * 4),
    })
}

/// A round frame with a round hole, in which bricks lie in `rows` rows, a multiple of 4.
pub fn wheel(rows: i32) -> Params {
    let hole = 3 * rows / 4..5 * rows / 4;
    let brick = move |x: i32, y: i32| (x + y / 2 % 2) / 2 + y / 2 * 1000;
    of_cells(2 * rows, round, |x, y| (!hole.contains(&x) || !hole.contains(&y)).then(|| brick(x, y)))
}
