//! Plans for laying pieces out on free table. Each is a [`Move::Arrange`], so none ever joins pieces.

mod floor;

use self::floor::{Cell, Floor};
use super::{Group, Jigsaw, Move, PIECE_SIZE, PieceId, Point, Rect, SideShape, Spot};

/// Which pieces end up next to each other.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Order<'a> {
    /// Those that were near each other before.
    AsTheyLie,
    /// Those with the same number of flat sides and knobs.
    Shape,
    /// Those whose three numbers are close, such as a colour's. The list has an entry for each piece.
    Likeness(&'a [[i32; 3]]),
}

/// Puts the middle of `group` at `place`.
fn centred(group: &Group, place: Point) -> (PieceId, Spot) {
    (group.id(), Spot::Table(group.offset() + (place - group.bounds().centre())))
}

fn extent<T>(items: &[T], along: impl Fn(&T) -> i32) -> u32 {
    items.iter().map(&along).max().zip(items.iter().map(&along).min()).map_or(0, |(most, least)| most.abs_diff(least))
}

/// Reorders both so that alike pieces get neighbouring cells, by splitting the two in step.
fn match_up(cells: &mut [Cell], pieces: &mut [([i32; 3], PieceId)], keeps_axes: bool) {
    if cells.len() < 2 {
        return;
    }
    let axis = usize::from(extent(cells, |cell| cell[1]) > extent(cells, |cell| cell[0]));
    let widest = || (0..3).max_by_key(|&feature| extent(pieces, |piece| piece.0[feature])).unwrap_or(0);
    let feature = if keeps_axes { axis } else { widest() };
    // Halving the range, not the count, keeps a rare kind in one place. The limits keep each part from being a strip.
    let least = pieces.iter().map(|piece| piece.0[feature]).min().unwrap_or(0);
    let middle = least.saturating_add_unsigned(extent(pieces, |piece| piece.0[feature]) / 2);
    let (below, fewest) = (pieces.iter().filter(|piece| piece.0[feature] <= middle).count(), cells.len().div_ceil(6));
    let is_even = keeps_axes || below == cells.len();
    let half = if is_even { cells.len() / 2 } else { below.clamp(fewest, cells.len() - fewest) };
    cells.select_nth_unstable_by_key(half, |cell| (cell[axis], cell[1 - axis]));
    pieces.select_nth_unstable_by_key(half, |piece| (piece.0[feature], piece.1));
    let ((near_cells, far_cells), (near_pieces, far_pieces)) = (cells.split_at_mut(half), pieces.split_at_mut(half));
    match_up(near_cells, near_pieces, keeps_axes);
    match_up(far_cells, far_pieces, keeps_axes);
}

impl Jigsaw {
    /// The single pieces that lie on the table and can be moved.
    pub fn loose_pieces(&self) -> impl Iterator<Item = PieceId> {
        self.groups().filter(|group| group.is_single() && group.tray().is_none()).map(Group::id)
    }

    /// Spreads those of `pieces` that are single around the frame, without overlap, to suit a view of this `shape`.
    /// The ones for which `is_first` holds get the places nearest to the frame.
    pub fn plan_spread(
        &self,
        pieces: &[PieceId],
        is_first: impl Fn(PieceId) -> bool,
        order: Order,
        shape: [u32; 2],
    ) -> Move {
        let singles = self.singles_among(pieces);
        let mut floor = Floor::new(self, &singles, self.cut().frame().centre(), shape);
        let rings: (Vec<&Group>, Vec<&Group>) = singles.into_iter().partition(|group| is_first(group.id()));
        let mut spots = Vec::with_capacity(pieces.len());
        for ring in <[_; 2]>::from(rings) {
            let mut cells = floor.take_nearest(ring.len());
            let mut keyed: Vec<_> =
                ring.iter().take(cells.len()).map(|group| (self.features(group, order), group.id())).collect();
            match_up(&mut cells, &mut keyed, matches!(order, Order::AsTheyLie));
            let groups = keyed.into_iter().filter_map(|(_, piece)| self.group_of(piece));
            spots.extend(groups.zip(cells).map(|(group, cell)| centred(group, floor.centre_of(cell))));
        }
        Move::Arrange(spots)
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

    /// Brings back the groups that lie further out than all the pieces, spread for a view of this `shape`, would.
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

    /// Each of them once.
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
                let sides: Vec<_> = self.cut().known_piece(group.id()).sides().collect();
                let count = |is_it: &dyn Fn(usize) -> bool| (0..sides.len()).filter(|&side| is_it(side)).count() as i32;
                let is_knob = |side: usize| sides[side % sides.len()].shape() == SideShape::Knob;
                let (borders, knobs) = (count(&|side| sides[side].neighbour().is_none()), count(&is_knob));
                // Two knobs can be side by side or opposite.
                [borders * 100, knobs * 10, count(&|side| is_knob(side) && is_knob(side + 1))]
            }
        }
    }
}
