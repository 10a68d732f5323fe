//! A jigsaw's sorts from format 3 on. The order of fields is the format: never change it here.
//!
//! A sort lists every loose piece, and lays them on a lattice. So from one sort to the next, each piece goes a whole
//! number of cells across and down, which takes three bytes where its place would take ten. Any piece that does
//! otherwise is spelt out, so nothing is ever lost.

use std::collections::BTreeMap;

use piecewise_core::jigsaw::{PieceId, Point, Spot};
use serde::{Deserialize, Serialize};

use crate::FormatError;

/// The lattice is found from about this many pairs of pieces.
const SAMPLES: usize = 64;

#[derive(Serialize, Deserialize)]
pub(super) struct PackedSort {
    /// The pieces in their order, as runs of consecutive IDs: the distance from the end of the last run, and a length.
    runs: Vec<(i64, u32)>,
    /// The side of a cell, in table units.
    cell: u32,
    /// One more than the largest step across.
    width: u64,
    /// For each piece, `1 + across + width * down`, both zigzag-coded; or 0 to take the next of `others`.
    steps: Vec<u64>,
    others: Vec<Spot>,
}

/// Where the sorts so far last put each piece on the table.
pub(super) struct LastPlaces(Vec<Point>);

fn zigzag(number: i64) -> u64 {
    (number << 1 ^ number >> 63) as u64
}

fn from_zigzag(code: u64) -> i64 {
    (code >> 1) as i64 ^ -((code & 1) as i64)
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

/// The divisor that the most pairs of `shifts` share.
fn cell_side(shifts: &[Option<[i64; 2]>]) -> u32 {
    let mut votes = BTreeMap::<u32, usize>::new();
    for pair in shifts.chunks(2).step_by(shifts.len() / (2 * SAMPLES) + 1) {
        let divisor =
            pair.iter().flatten().flatten().map(|shift| shift.unsigned_abs()).fold(0, greatest_common_divisor);
        if let Ok(side @ 1..) = u32::try_from(divisor) {
            *votes.entry(side).or_default() += 1;
        }
    }
    votes.into_iter().max_by_key(|&(_, votes)| votes).map_or(1, |(side, _)| side)
}

impl LastPlaces {
    pub(super) fn new(piece_count: u32) -> Self {
        Self(vec![Point::ZERO; piece_count as usize])
    }

    /// How far `piece` goes to reach `spot`, which is its last place from now on.
    fn shift_to(&mut self, piece: PieceId, spot: Spot) -> Option<[i64; 2]> {
        let Spot::Table(to) = spot else { return None };
        let from = std::mem::replace(self.0.get_mut(piece.index())?, to);
        Some([i64::from(to.x) - i64::from(from.x), i64::from(to.y) - i64::from(from.y)])
    }

    pub(super) fn pack(&mut self, spots: &[(PieceId, Spot)]) -> PackedSort {
        let shifts = Vec::from_iter(spots.iter().map(|&(piece, spot)| self.shift_to(piece, spot)));
        let cell = cell_side(&shifts);
        let in_cells = |shift: &Option<[i64; 2]>| {
            let is_whole = |length: &i64| length % i64::from(cell) == 0 && i32::try_from(*length).is_ok();
            Some(shift.filter(|shift| shift.iter().all(is_whole))?.map(|length| zigzag(length / i64::from(cell))))
        };
        let width = shifts.iter().filter_map(in_cells).map(|[across, _]| across + 1).max().unwrap_or(1);

        let mut sort = PackedSort { runs: Vec::new(), cell, width, steps: Vec::new(), others: Vec::new() };
        let mut next = 0;
        for (&(piece, spot), shift) in spots.iter().zip(&shifts) {
            match (sort.runs.last_mut(), i64::from(piece.0) - next) {
                (Some((_, length)), 0) => *length += 1,
                (_, distance) => sort.runs.push((distance, 1)),
            }
            next = i64::from(piece.0) + 1;
            let step = in_cells(shift).and_then(|[across, down]| (across + width * down).checked_add(1));
            sort.steps.push(step.unwrap_or(0));
            sort.others.extend(step.is_none().then_some(spot));
        }
        sort
    }

    pub(super) fn unpack(&mut self, sort: PackedSort) -> Result<Vec<(PieceId, Spot)>, FormatError> {
        self.spots_of(sort).ok_or(FormatError::damaged("one of its sorts is impossible"))
    }

    fn spots_of(
        &mut self,
        PackedSort { runs, cell, width, steps, others }: PackedSort,
    ) -> Option<Vec<(PieceId, Spot)>> {
        let moved = |from: i32, step: u64| {
            i32::try_from(from_zigzag(step).checked_mul(cell.into())?.checked_add(from.into())?).ok()
        };
        let (mut spots, mut next) = (Vec::with_capacity(steps.len()), 0_i64);
        let (mut steps, mut others) = (steps.into_iter(), others.into_iter());
        for (distance, length) in runs {
            next = next.checked_add(distance)?;
            for _ in 0..length {
                let piece = PieceId(next.try_into().ok()?);
                let spot = match steps.next()?.checked_sub(1) {
                    None => others.next()?,
                    Some(step) => {
                        let from = self.0.get(piece.index())?;
                        Spot::Table(Point::new(moved(from.x, step.checked_rem(width)?)?, moved(from.y, step / width)?))
                    }
                };
                self.shift_to(piece, spot);
                spots.push((piece, spot));
                next += 1;
            }
        }
        (steps.next().is_none() && others.next().is_none()).then_some(spots)
    }
}

#[cfg(test)]
mod tests {
    use piecewise_core::jigsaw::Tray;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn any_list_of_places_comes_back_exactly() {
        for seed in 0..200 {
            let mut chance = rand_pcg::Pcg32::seed_from_u64(seed);
            let (mut writer, mut reader) = (LastPlaces::new(40), LastPlaces::new(40));
            for _ in 0..6 {
                let spots = Vec::from_iter((0..chance.random_range(0..60)).map(|index| {
                    let piece = if chance.random_bool(0.8) { index } else { chance.random::<u32>() >> (seed % 32) };
                    let spot = match chance.random_range(0..8) {
                        0 => Spot::Tray(Tray::new(2).unwrap()),
                        1 => Spot::Table(Point::new(chance.random(), chance.random())),
                        2 => Spot::Table(Point::new(i32::MIN, i32::MAX)),
                        _ => Spot::Table(Point::new(chance.random_range(-9..9) * 70, chance.random_range(-9..9) * 70)),
                    };
                    (PieceId(piece), spot)
                }));
                assert_eq!(reader.unpack(writer.pack(&spots)), Ok(spots), "seed {seed}");
            }
        }
    }

    #[test]
    fn impossible_sorts_are_refused() {
        for (runs, width, steps) in [
            (vec![(0, u32::MAX)], 1, vec![1]),
            (vec![(-1, 1)], 1, vec![1]),
            (vec![(40, 1)], 1, vec![1]),
            (vec![(0, 1)], 0, vec![1]),
            (vec![(0, 1)], 1, vec![0]),
            (vec![(0, 1)], 1, vec![u64::MAX]),
            (vec![(0, 1)], 1, vec![1, 1]),
        ] {
            assert!(
                LastPlaces::new(40).unpack(PackedSort { runs, cell: 70, width, steps, others: Vec::new() }).is_err()
            );
        }
    }
}
