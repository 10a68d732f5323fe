//! Plans for laying pieces out on free table. Each is a [`Move::Arrange`], so none ever joins pieces.

mod floor;

use self::floor::{Cell, Floor};
use super::{Group, Jigsaw, Move, PIECE_SIZE, PieceId, Point, Rect, SideShape, Spot};

/// Which pieces end up next to each other.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Order<'a> {
    /// Pieces that were near each other before.
    AsTheyLie,
    /// Pieces with the same number of flat sides and knobs.
    Shape,
    /// Pieces whose three numbers, such as a colour's, are close. The list has an entry for each piece.
    Likeness(&'a [[i32; 3]]),
}

/// Puts the middle of `group` at `place`.
fn centred(group: &Group, place: Point) -> (PieceId, Spot) {
    // The middle is rounded the same way wherever the group lies, so that it moves by whole cells between sorts.
    let middle = group.bounds().min + Point::ZERO.midpoint(group.bounds().size());
    (group.id(), Spot::Table(group.offset() + (place - middle)))
}

/// The least value and the range, along each axis.
fn extents<const N: usize>(points: impl Iterator<Item = [i32; N]>) -> [(i32, u32); N] {
    let widen = |(least, most): ([i32; N], [i32; N]), point: [i32; N]| {
        (
            std::array::from_fn(|axis| least[axis].min(point[axis])),
            std::array::from_fn(|axis| most[axis].max(point[axis])),
        )
    };
    let (least, most) = points.fold(([i32::MAX; N], [i32::MIN; N]), widen);
    std::array::from_fn(|axis| (least[axis], most[axis].abs_diff(least[axis])))
}

/// A key that orders pieces that are alike. Ordering by ID would give the solution away.
fn scrambled(piece: PieceId) -> u32 {
    let mixed = piece.0.wrapping_mul(0x9e37_79b1);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d)
}

/// One number that sorts by `first` and then by `second`.
fn packed(first: i32, second: u32) -> i64 {
    i64::from(first) << 32 | i64::from(second)
}

/// Reorders `cells` and `pieces` so that alike pieces get neighbouring cells. It splits both lists in step, until a
/// part has at most `finest` entries.
fn match_up(cells: &mut [Cell], pieces: &mut [([i32; 3], PieceId)], keeps_axes: bool, finest: usize) {
    if cells.len() <= finest {
        cells.sort_unstable();
        return pieces.sort_unstable_by_key(|piece| scrambled(piece.1));
    }
    let ([(_, width), (_, height)], features) =
        (extents(cells.iter().copied()), extents(pieces.iter().map(|piece| piece.0)));
    let axis = usize::from(height > width);
    let feature = if keeps_axes { axis } else { (0..3).max_by_key(|&feature| features[feature].1).unwrap_or(0) };
    // Halving the range, not the count, keeps a rare kind in one place. The limits keep each part from being a strip.
    let middle = features[feature].0.saturating_add_unsigned(features[feature].1 / 2);
    let (below, fewest) = (pieces.iter().filter(|piece| piece.0[feature] <= middle).count(), cells.len().div_ceil(6));
    let is_even = keeps_axes || below == cells.len();
    let half = if is_even { cells.len() / 2 } else { below.clamp(fewest, cells.len() - fewest) };
    cells.select_nth_unstable_by_key(half, |cell| packed(cell[axis], cell[1 - axis].abs_diff(i32::MIN)));
    pieces.select_nth_unstable_by_key(half, |piece| packed(piece.0[feature], scrambled(piece.1)));
    let ((near_cells, far_cells), (near_pieces, far_pieces)) = (cells.split_at_mut(half), pieces.split_at_mut(half));
    match_up(near_cells, near_pieces, keeps_axes, finest);
    match_up(far_cells, far_pieces, keeps_axes, finest);
}

impl Jigsaw {
    /// The single pieces that lie on the table and can be moved.
    pub fn loose_pieces(&self) -> impl Iterator<Item = PieceId> {
        self.groups().filter(|group| group.is_single() && group.tray().is_none()).map(Group::id)
    }

    /// Spreads those of `pieces` that are single around the frame, without overlap, to suit a view of this `shape`.
    /// The ones for which `is_first` holds get the places nearest to the frame. A shape is a width and a height, in any
    /// unit.
    pub fn plan_spread(
        &self,
        pieces: &[PieceId],
        is_first: impl Fn(PieceId) -> bool,
        order: Order,
        shape: [u32; 2],
    ) -> Move {
        let singles = self.singles_among(pieces);
        let mut floor = Floor::new(self, &singles, self.cut().frame().centre(), shape);
        let keyed = singles.iter().map(|group| (self.features(group, order), group.id()));
        let rings: (Vec<_>, Vec<_>) = keyed.partition(|&(_, piece)| is_first(piece));
        let mut cell_of = vec![None; self.cut().piece_count() as usize];
        for mut ring in <[_; 2]>::from(rings) {
            let mut cells = floor.take_nearest(ring.len());
            ring.truncate(cells.len());
            // Among thousands of pieces the nearest few are all alike, so the splitting can stop early.
            let finest = (ring.len() / 5000).max(1);
            match_up(&mut cells, &mut ring, matches!(order, Order::AsTheyLie), finest);
            ring.into_iter().zip(cells).for_each(|((_, piece), cell)| cell_of[piece.index()] = Some(cell));
        }
        // The pieces are stacked by ID, as in a new game.
        let spot =
            |(piece, cell): (PieceId, Option<Cell>)| Some(centred(self.group_of(piece)?, floor.centre_of(cell?)));
        Move::Arrange(self.cut().piece_ids().zip(cell_of).filter_map(spot).collect())
    }

    /// Lays those of `pieces` that are single in a grid, in their order, on the free table nearest to `near`.
    pub fn plan_pack(&self, pieces: &[PieceId], near: Point) -> Move {
        let singles = self.singles_among(pieces);
        let mut floor = Floor::new(self, &singles, near, [1, 1]);
        let columns = (singles.len() * 3 / 2).isqrt().max(1);
        let cells = match floor.take_block([columns as i32, singles.len().div_ceil(columns).max(1) as i32]) {
            Some([[left, top], _]) => (0..singles.len())
                .map(|index| [left + (index % columns) as i32, top + (index / columns) as i32])
                .collect(),
            None => floor.take_nearest(singles.len()),
        };
        Move::Arrange(
            singles.into_iter().zip(cells).map(|(group, cell)| centred(group, floor.centre_of(cell))).collect(),
        )
    }

    /// Brings back the groups that lie outside the area that all pieces would fill in a view of this `shape`.
    pub fn plan_gather(&self, shape: [u32; 2]) -> Move {
        let frame = self.cut().frame();
        // A loose piece takes nearly three times its own area, beside its place in the frame.
        let (area, [wide, high]) = (
            4 * u128::from(self.cut().piece_count() + 12) * (PIECE_SIZE as u128).pow(2),
            shape.map(|side| u128::from(side.clamp(1, 1 << 16))),
        );
        let half = |along: u128, other: u128| ((area * along / other).isqrt() / 2).min(1 << 29) as i32 + PIECE_SIZE;
        let reach =
            Point::new(half(wide, high).max(frame.size().x * 2 / 3), half(high, wide).max(frame.size().y * 2 / 3));
        let near = Rect { min: frame.centre() - reach, max: frame.centre() + reach };

        let strays: Vec<&Group> =
            self.groups().filter(|group| group.tray().is_none() && !group.bounds().meets(near)).collect();
        let mut floor = Floor::new(self, &strays, frame.centre(), shape);
        let (singles, blocks): (Vec<&Group>, Vec<&Group>) = strays.into_iter().partition(|group| group.is_single());
        let mut spots = Vec::new();
        for block in blocks {
            let room = floor.take_block(floor.cells_for(block.bounds().size()));
            spots.extend(
                room.map(|[first, last]| centred(block, floor.centre_of(first).midpoint(floor.centre_of(last)))),
            );
        }
        let cells = floor.take_nearest(singles.len());
        spots.extend(singles.into_iter().zip(cells).map(|(group, cell)| centred(group, floor.centre_of(cell))));
        Move::Arrange(spots)
    }

    /// The groups of those `pieces` that are single, without repeats.
    fn singles_among(&self, pieces: &[PieceId]) -> Vec<&Group> {
        let mut is_listed = vec![false; self.cut().piece_count() as usize];
        let groups = pieces.iter().filter_map(|&piece| self.group_of(piece)).filter(|group| group.is_single());
        groups.filter(|group| !std::mem::replace(&mut is_listed[group.id().index()], true)).collect()
    }

    fn features(&self, group: &Group, order: Order) -> [i32; 3] {
        match order {
            Order::AsTheyLie => [group.bounds().centre().x, group.bounds().centre().y, 0],
            Order::Likeness(features) => features.get(group.id().index()).copied().unwrap_or_default(),
            Order::Shape => {
                let piece = self.cut().known_piece(group.id());
                let borders = piece.sides().filter(|side| side.neighbour().is_none()).count() as i32;
                let knobs =
                    piece.sides().fold(0_u64, |knobs, side| knobs << 1 | u64::from(side.shape() == SideShape::Knob));
                // Two knobs can be side by side or opposite.
                let beside = knobs << 1 | knobs >> (piece.sides().len() - 1);
                [borders * 100, knobs.count_ones() as i32 * 10, (knobs & beside).count_ones() as i32]
            }
        }
    }
}
