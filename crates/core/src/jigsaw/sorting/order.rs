//! Which pieces a sort lays next to each other.

use super::plots::Cell;
use super::shapes::knobs;
use crate::jigsaw::{Group, Jigsaw, PieceId};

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

fn features(game: &Jigsaw, group: &Group, order: Order) -> [i32; 3] {
    match order {
        Order::AsTheyLie => [group.bounds().centre().x, group.bounds().centre().y, 0],
        Order::Likeness(features) => features.get(group.id().index()).copied().unwrap_or_default(),
        Order::Shape => {
            let piece = game.cut().known_piece(group.id());
            let borders = piece.sides().filter(|side| side.neighbour().is_none()).count() as i32;
            let [knobs, are_opposite] = knobs(piece).map(|number| number as i32);
            [borders * 100, knobs * 10, are_opposite]
        }
    }
}

/// Gives each of `groups` one of `cells`, in this `order`. Groups for which there is no cell are left out.
pub(super) fn share_out(game: &Jigsaw, groups: &[&Group], mut cells: Vec<Cell>, order: Order) -> Vec<(PieceId, Cell)> {
    let mut keyed =
        Vec::from_iter(groups.iter().take(cells.len()).map(|group| (features(game, group, order), group.id())));
    // Among thousands of pieces the nearest few are all alike, so the splitting can stop early.
    let finest = (keyed.len() / 5000).max(1);
    match_up(&mut cells, &mut keyed, matches!(order, Order::AsTheyLie), finest);
    keyed.into_iter().map(|(_, piece)| piece).zip(cells).collect()
}
