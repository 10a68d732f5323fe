//! The techniques that follow inferences for as long as it takes: those of the expert grade.

pub(super) mod alternating;
mod derivation;
pub(super) mod forcing;

use std::ops::{Index, IndexMut};

use super::{Candidate, Technique};

/// A value for every digit of every cell.
#[derive(Clone)]
struct PerCandidate<T>([[T; 9]; 81]);

impl<T: Copy> PerCandidate<T> {
    fn new(value: T) -> Self {
        Self([[value; 9]; 81])
    }
}

impl<T> Index<Candidate> for PerCandidate<T> {
    type Output = T;

    fn index(&self, (cell, digit): Candidate) -> &T {
        &self.0[cell.index()][digit.index()]
    }
}

impl<T> IndexMut<Candidate> for PerCandidate<T> {
    fn index_mut(&mut self, (cell, digit): Candidate) -> &mut T {
        &mut self.0[cell.index()][digit.index()]
    }
}

/// The extra score for a chain of `length`. It never lifts `technique` as far as `ceiling`, and is half way there at
/// the length `typical`.
fn surcharge(technique: Technique, ceiling: Technique, length: usize, typical: usize) -> u32 {
    let room = (ceiling.difficulty() - technique.difficulty()) as usize;
    (room * length / (length + typical)) as u32
}
