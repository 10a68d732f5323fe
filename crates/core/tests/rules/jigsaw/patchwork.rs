//! Awkward given cuts for the property tests: patches of cells with curved edges, among them a giant and a ring.

use piecewise_core::PictureId;
use piecewise_core::jigsaw::{Curve, Cut, CutEdge, PIECE_SIZE, Params, PieceId, Point};
use rand::Rng;
use rand_pcg::Pcg32;

pub const CELL: i32 = PIECE_SIZE * 6 / 10;
const WAYS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// The piece in each cell, row by row.
pub struct Patches(pub Vec<Vec<Option<u32>>>);

impl Patches {
    /// Reads rows that are parted by slashes. `a` is piece 0, and a full stop is no piece.
    pub fn drawn(rows: &str) -> Self {
        Self(
            rows.split('/')
                .map(|row| row.bytes().map(|cell| cell.checked_sub(b'a').map(u32::from)).collect())
                .collect(),
        )
    }

    /// About this many pieces. Piece 0 is a ring around piece 1, and piece 2 is a giant. With an odd seed the frame is
    /// round, and has a hole.
    pub fn random(seed: u64, pieces: u32) -> Self {
        let (mut random, side) = (Pcg32::new(seed, 7), (pieces * 3 + 50).isqrt().max(12) as i32);
        let (middle, mut patches) = (side / 2, Self(vec![vec![None; side as usize]; side as usize]));
        let is_inside = |x: i32, y: i32| {
            let is_in_disc = (2 * x + 1 - side).pow(2) + (2 * y + 1 - side).pow(2) < side * side;
            x.min(y) >= 0
                && x.max(y) < side
                && (seed.is_multiple_of(2) || is_in_disc && (x, y) != (middle - 3, middle + 2))
        };
        let cells = || (0..side).flat_map(|y| (0..side).map(move |x| (x, y)));
        for (x, y) in cells().filter(|&(x, y)| is_inside(x, y)) {
            patches.0[y as usize][x as usize] = match (x - middle, y - middle) {
                (-2, -2) => Some(1),
                (-3..=-1, -3..=-1) => Some(0),
                (0..=4, -2..=3) => Some(2),
                _ => None,
            };
        }
        let mut next = 3;
        for start in cells() {
            let is_free = |patches: &Self, (x, y)| is_inside(x, y) && patches.at(x, y).is_none();
            if !is_free(&patches, start) {
                continue;
            }
            let mut here = start;
            for _ in 0..=random.next_u32() % 12 {
                patches.0[here.1 as usize][here.0 as usize] = Some(next);
                let (dx, dy) = WAYS[random.next_u32() as usize % 4];
                here = Some((here.0 + dx, here.1 + dy)).filter(|&cell| is_free(&patches, cell)).unwrap_or(here);
            }
            next += 1;
        }
        patches
    }

    pub fn at(&self, x: i32, y: i32) -> Option<u32> {
        *self.0.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)?
    }

    pub fn size(&self) -> Point {
        Point::new(self.0[0].len() as i32 * CELL, self.0.len() as i32 * CELL)
    }

    /// An edge for each side of a cell that parts two pieces, or a piece from nothing. The inner ones are curved.
    pub fn edges(&self) -> Vec<CutEdge> {
        let (mut edges, mut random) = (Vec::new(), Pcg32::new(3, 3));
        for (x, y) in (0..=self.0.len() as i32).flat_map(|y| (0..=self.0[0].len() as i32).map(move |x| (x, y))) {
            let own = self.at(x, y);
            for ((dx, dy), right, left) in [((1, 0), own, self.at(x, y - 1)), ((0, 1), self.at(x - 1, y), own)] {
                let mut point = |thirds: i32| {
                    let bends = right.and(left).is_some() && thirds % 3 != 0;
                    let aside = if bends { (random.next_u32() % (CELL / 2) as u32) as i32 - CELL / 4 } else { 0 };
                    let along = thirds * CELL / 3;
                    Point::new(x * CELL + dx * along + dy * aside, y * CELL + dy * along + dx * aside)
                };
                let (curves, [right, left]) =
                    (vec![Curve([0, 1, 2, 3].map(&mut point))], [right, left].map(|id| id.map(PieceId)));
                edges.extend((right != left).then_some(CutEdge { curves, right, left }));
            }
        }
        edges
    }

    pub fn cut(&self) -> Cut {
        Cut::from_edges(self.size(), &self.edges()).unwrap()
    }
}

/// A jigsaw of [random patches](Patches::random).
pub fn patchwork(seed: u64, pieces: u32) -> Params {
    let cut = Patches::random(seed, pieces).cut().with_figures([PieceId(2)]);
    Params::given(PictureId::from_sha256([42; 32]), 1000, 1000, "patchwork", cut).unwrap()
}
