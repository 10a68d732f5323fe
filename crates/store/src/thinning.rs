//! Keeps a large jigsaw's history small. Each sort lists every loose piece, and is worth 100,000 drops.

use piecewise_core::jigsaw::{Move, PieceId, Spot};

/// The latest sorts stay whole, up to this many places in all. That is about 4 MB.
const KEPT_PLACES: usize = 400_000;
/// So does a handful of pieces that was moved by hand.
const HANDFUL: usize = 8;

/// Takes out of the older sorts each place that a later move overrides before anything depends on it. Every move stays
/// and stays legal, and all that is on the table ends up as before.
pub(crate) fn thin(moves: &mut [Move], piece_count: u32) {
    thin_beyond(KEPT_PLACES, moves, piece_count);
}

fn thin_beyond(mut kept: usize, moves: &mut [Move], piece_count: u32) {
    let mut is_overridden = vec![false; piece_count as usize];
    let mut set =
        |piece: PieceId, value| is_overridden.get_mut(piece.index()).is_some_and(|was| std::mem::replace(was, value));
    for step in moves.iter_mut().rev() {
        match step {
            Move::Drop { piece, joins, .. } => {
                set(*piece, true);
                // To be joined, a piece must have been taken out of its tray.
                joins.iter().for_each(|&join| _ = set(join, false));
            }
            Move::Arrange(spots) => {
                let stays_whole = spots.len() <= kept.max(HANDFUL);
                kept = kept.saturating_sub(spots.len());
                spots.retain(|&(piece, spot)| {
                    let was_overridden = set(piece, true);
                    // A piece in a tray remembers where it last lay.
                    set(piece, was_overridden && !stays_whole || matches!(spot, Spot::Table(_)));
                    stays_whole || !was_overridden
                });
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use piecewise_core::jigsaw::{Jigsaw, Locking, Params, Point, Snap, Tray};
    use piecewise_core::{Game, History, PictureId};

    use super::*;

    fn places<'a>(moves: impl IntoIterator<Item = &'a Move>) -> usize {
        moves.into_iter().map(|step| if let Move::Arrange(spots) = step { spots.len() } else { 0 }).sum()
    }

    #[test]
    fn a_thinned_history_is_legal_and_ends_in_the_same_table() {
        let start = Jigsaw::generate(&Params::new(PictureId::from_sha256([1; 32]), 900, 600, 54).unwrap());
        for seed in 0..40_u32 {
            let (mut history, mut draws) = (History::new(start.clone()), 0_u32);
            let mut below = |bound: u32| {
                draws += 1;
                crc32fast::hash(format!("{seed} {draws}").as_bytes()) % bound
            };
            for _ in 0..150 {
                let (game, place) = (history.game(), Point::new(90_000 * below(3) as i32, 0));
                let spot = if below(3) == 0 { Spot::Tray(Tray::new(1).unwrap()) } else { Spot::Table(place) };
                let suits = |id| matches!(spot, Spot::Table(_)) || game.group_of(id).unwrap().is_single();
                let step = match below(4) {
                    0 => game.plan_drop(PieceId(below(54)), place, Snap::new(9, Locking::Off)).unwrap(),
                    _ => {
                        let groups = game.groups().map(|group| group.id()).filter(|&id| suits(id) && below(3) == 0);
                        Move::Arrange(groups.map(|id| (id, spot)).collect())
                    }
                };
                history.apply(step).unwrap();
            }
            let (mut moves, mut again) = (history.done().to_vec(), start.clone());
            thin_beyond(40, &mut moves, 54);
            moves.iter().for_each(|step| drop(again.apply(step).unwrap()));
            assert_eq!(again.layout(), history.game().layout(), "seed {seed}");
            assert!(places(&moves) < places(history.done()) && moves.len() == 150, "seed {seed}");
            let mut left_of_sorts = 0;
            for (after, before) in moves.iter().zip(history.done()) {
                if places([before]) <= HANDFUL {
                    assert_eq!(after, before, "seed {seed}");
                } else {
                    left_of_sorts += places([after]);
                }
            }
            assert!(left_of_sorts < 40 + 3 * 54, "seed {seed}: {left_of_sorts}");
        }
    }
}
