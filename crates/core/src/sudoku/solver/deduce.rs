//! Deduction: singles, locked candidates and full triads, for all digits and boxes at once.
//!
//! A triad is the three cells that a box shares with a row or a column. Each loop over `0..4` is meant to become
//! vector instructions, so its body must stay free of branches, bounds checks and checked arithmetic.

use super::board::{Board, Boxes};
use super::fields::{FULL, GUARDS, ONES, lowest, rotate, where_empty, without_lowest};

/// The digits that each triad may hold, by its row or column within the box.
#[derive(Default)]
#[repr(align(16))]
struct Triads {
    across: [Boxes; 3],
    down: [Boxes; 3],
    broken: Boxes,
}

impl Board {
    /// Removes candidates until nothing more follows. False if the board has turned out to have no solution.
    pub(in crate::sudoku) fn deduce(&mut self) -> bool {
        let mut triads = Triads::default();
        loop {
            self.survey(&mut triads);
            let changed = self.narrow(&mut triads);
            if any(triads.broken) {
                return false;
            }
            if !any(changed) {
                return true;
            }
        }
    }

    /// Gathers the cells into triads. A solved cell keeps its digit out of the box's other triads.
    #[inline(never)]
    fn survey(&self, triads: &mut Triads) {
        for band in 0..4 {
            let (mut across, mut down) = ([0; 3], [0; 3]);
            let (mut solved_across, mut solved_down) = ([0; 3], [0; 3]);
            let mut borrows = 0;
            for spot in 0..9 {
                let cell = self.spots[spot][band];
                // Only an empty cell borrows from its guard, and then nothing else matters.
                let lowered = cell.wrapping_sub(ONES);
                borrows |= lowered;
                let solved = cell & where_empty(cell & lowered);
                across[spot / 3] |= cell;
                down[spot % 3] |= cell;
                solved_across[spot / 3] |= solved;
                solved_down[spot % 3] |= solved;
            }
            for line in 0..3 {
                triads.across[line][band] = across[line] & !others(solved_across, line);
                triads.down[line][band] = down[line] & !others(solved_down, line);
            }
            triads.broken[band] = borrows & GUARDS;
        }
    }

    /// Applies what the triads imply to the cells, and gives the candidates that went.
    #[inline(never)]
    fn narrow(&mut self, triads: &mut Triads) -> Boxes {
        let below = triads.down.map(|[top, middle, bottom, filler]| [middle, bottom, top, filler]);
        let above = triads.down.map(|[top, middle, bottom, filler]| [bottom, top, middle, filler]);
        let mut changed = [0; 4];
        for band in 0..4 {
            let across = each(|row| triads.across[row][band]);
            let across = placeable(across, each(|row| rotate(across[row], 1)), each(|row| rotate(across[row], 2)));
            let of_band = |triads: &[Boxes; 3]| each(|column| triads[column][band]);
            let down = placeable(of_band(&triads.down), of_band(&below), of_band(&above));
            triads.broken[band] |= (across[0] | across[1] | across[2]) & (down[0] | down[1] | down[2]) ^ FULL;

            let (needed_across, needed_down) = (confined(across), confined(down));
            let across = each(|row| limit_to_three(across[row], needed_across[row]));
            let down = each(|column| limit_to_three(down[column], needed_down[column]));
            let mut gone = 0;
            for spot in 0..9 {
                let (row, column) = (spot / 3, spot % 3);
                // Of two digits that need the same cell, the higher loses its place, which the next round notices.
                let needed = needed_across[row] & needed_down[column];
                let allowed = across[row] & down[column] & (lowest(needed) | where_empty(needed));
                gone |= self.spots[spot][band] & !allowed;
                self.spots[spot][band] &= allowed;
            }
            changed[band] = gone;
        }
        changed
    }
}

fn any([top, middle, bottom, _]: Boxes) -> bool {
    top | middle | bottom != 0
}

#[inline(always)]
fn each(word: impl Fn(usize) -> u32) -> [u32; 3] {
    [word(0), word(1), word(2)]
}

#[inline(always)]
fn others(triads: [u32; 3], line: usize) -> u32 {
    triads[(line + 1) % 3] | triads[(line + 2) % 3]
}

/// The digits that stay in each triad: those that the two boxes in line with it can take on the other two lines.
#[inline(always)]
fn placeable(own: [u32; 3], second: [u32; 3], third: [u32; 3]) -> [u32; 3] {
    each(|line| {
        let (next, last) = ((line + 1) % 3, (line + 2) % 3);
        own[line] & (second[next] & third[last] | second[last] & third[next])
    })
}

/// The digits of each triad that have no other place in the box.
#[inline(always)]
fn confined(triads: [u32; 3]) -> [u32; 3] {
    each(|line| triads[line] & !others(triads, line))
}

/// Limits a triad that needs three digits to those, since it has room for no other.
#[inline(always)]
fn limit_to_three(possible: u32, needed: u32) -> u32 {
    possible & (needed | where_empty(without_lowest(without_lowest(needed))))
}
