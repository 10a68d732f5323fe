//! A hint, and how much of it is shown.

use piecewise_core::sudoku::{Cell, Hint, House, Step, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The hint says where to look, or that there is a mistake.
    Where,
    Technique,
    /// The hint draws its reasoning on the grid, or shows where the mistake is.
    Why,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub hint: Hint,
    pub stage: Stage,
}

/// A fish's own lines and those that cross them. Any other step has only its own houses.
pub fn own_and_crossing(step: &Step) -> (&[House], &[House]) {
    use Technique::*;
    let is_fish = matches!(step.technique(), XWing | Swordfish | Jellyfish | FinnedXWing | FinnedSwordfish);
    step.houses().split_at(step.houses().len() / if is_fish { 2 } else { 1 })
}

impl Advice {
    /// The step, once its reasoning is shown.
    pub fn explained(&self) -> Option<&Step> {
        if let (Hint::Step(step), Stage::Why) = (&self.hint, self.stage) { Some(step) } else { None }
    }

    pub(super) fn cells(&self) -> Vec<Cell> {
        match (&self.hint, self.stage) {
            (Hint::Step(step), Stage::Why) => own_and_crossing(step).0.iter().copied().flat_map(House::cells).collect(),
            (Hint::Step(step), _) => step.look_in().cells().collect(),
            (Hint::Mistake { mistake, .. }, Stage::Why) => vec![mistake.cell()],
            _ => Vec::new(),
        }
    }
}
