//! The reasoning of a forcing chain, cut down to what its contradiction rests on.

use crate::sudoku::explain::Candidate;
use crate::sudoku::explain::board::Choice;
use crate::sudoku::{Cell, Digit, Link, Role};

/// Why a candidate is false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Proof {
    pub assumption: Candidate,
    pub consequences: Vec<Consequence>,
    /// The choice that is left with no option.
    pub dead_end: Narrowing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Consequence {
    /// The last option of a choice is true.
    Forced(Candidate, Narrowing),
    /// An inner assumption fails.
    Refuted(Proof),
}

/// The options that a choice has lost since the first assumption.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Narrowing {
    pub choice: Choice,
    /// Each lost option, with the placement that ruled it out, or `None` if an inner proof did.
    pub lost: Vec<(Candidate, Option<Candidate>)>,
}

impl Proof {
    /// How many candidates a reader must place or cross out.
    pub fn length(&self) -> usize {
        let length = |consequence: &Consequence| match consequence {
            Consequence::Forced(_, narrowing) => 1 + narrowing.lost.len(),
            Consequence::Refuted(inner) => inner.length(),
        };
        1 + self.consequences.iter().map(length).sum::<usize>() + self.dead_end.lost.len()
    }

    /// The marks and links of the outer chain.
    pub fn drawing(&self) -> (Vec<(Cell, Digit, Role)>, Vec<Link>) {
        let mut marks = vec![(self.assumption.0, self.assumption.1, Role::On)];
        let mut links = Vec::new();
        let forced = self.consequences.iter().filter_map(|consequence| match consequence {
            Consequence::Forced(candidate, narrowing) => Some((Some(*candidate), narrowing)),
            Consequence::Refuted(_) => None,
        });
        for (survivor, narrowing) in forced.chain([(None, &self.dead_end)]) {
            for &(lost @ (cell, digit), cause) in &narrowing.lost {
                if !marks.contains(&(cell, digit, Role::Off)) {
                    marks.push((cell, digit, Role::Off));
                    links.extend(cause.map(|cause| Link::weak(cause, lost)));
                }
                links.extend(survivor.map(|survivor| Link::strong(lost, survivor)));
            }
            marks.extend(survivor.map(|(cell, digit)| (cell, digit, Role::On)));
        }
        (marks, links)
    }
}
