use std::collections::VecDeque;

use piecewise_core::jigsaw::PieceId;

/// The groups that wait in the hand, behind the one that is laid next. The rules still have them where they lay.
#[derive(Default)]
pub(super) struct Pile {
    order: VecDeque<PieceId>,
    by_id: Vec<PieceId>,
    /// How many moves had been made when the hand took several pieces, for as long as it holds any of them.
    pub(super) began_at: Option<usize>,
}

impl Pile {
    /// The groups, the next first.
    pub(super) fn in_order(&self) -> impl ExactSizeIterator<Item = PieceId> {
        self.order.iter().copied()
    }

    pub(super) fn by_id(&self) -> &[PieceId] {
        &self.by_id
    }

    pub(super) fn is_empty(&self) -> bool {
        self.order.is_empty()
    }

    pub(super) fn add(&mut self, groups: &[PieceId]) {
        self.order.extend(groups);
        self.by_id.extend(groups);
        self.by_id.sort_unstable();
    }

    pub(super) fn add_in_front(&mut self, group: PieceId) {
        self.add(&[group]);
        self.order.rotate_right(1);
    }

    pub(super) fn take_next(&mut self) -> Option<PieceId> {
        self.order.pop_front().inspect(|next| self.by_id.retain(|other| other != next))
    }

    pub(super) fn retain(&mut self, keeps: impl Fn(PieceId) -> bool) {
        self.order.retain(|&group| keeps(group));
        self.by_id.retain(|&group| keeps(group));
    }
}
