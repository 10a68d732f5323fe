//! Which groups lie lowest, and which can be seen.

use piecewise_core::jigsaw::{Family, Group, Jigsaw, PieceId, Tray};

/// The locked groups, and then the largest of the others, in a tray or on the table. Only locked groups, which never
/// overlap, can lie under these.
pub(super) fn lowest_groups(game: &Jigsaw, tray: Option<Tray>) -> impl Iterator<Item = &Group> {
    /// More groups than this are locked only if single pieces lock.
    const MOST_LOCKED: usize = 16;
    let mut is_on_locked = true;
    let own = game.groups().take(MOST_LOCKED).filter(move |group| group.tray() == tray);
    own.take_while(move |group| std::mem::replace(&mut is_on_locked, group.is_locked()))
}

/// Which groups a pane shows. The default is all that are on the table.
#[derive(Clone, Copy, Default)]
pub struct Shown<'a> {
    /// The tray that is shown; `None` for the table.
    pub tray: Option<Tray>,
    /// The game's mark when only border pieces were asked for. A piece that has been moved since stays in sight.
    pub border_since: Option<u64>,
    /// The groups that wait in the hand, in the order of their IDs.
    pub in_hand: &'a [PieceId],
    /// The groups that other players hold, in the order of their IDs.
    pub taken: &'a [PieceId],
}

impl Shown<'_> {
    pub(super) fn includes(self, game: &Jigsaw, group: &Group) -> bool {
        let is_off = |held: &[PieceId]| held.binary_search(&group.id()).is_ok();
        group.tray() == self.tray && !self.filters_out(game, group) && !is_off(self.in_hand) && !is_off(self.taken)
    }

    /// The families that can be seen. Those from before the inner pieces were hidden are hidden with them.
    pub fn families(self, game: &Jigsaw) -> impl Iterator<Item = Family> {
        let (tray, since) = (self.tray, self.border_since.filter(|_| self.tray.is_none()));
        game.families()
            .filter(move |family| family.tray() == tray && since.is_none_or(|mark| family.is_newer_than(mark)))
    }

    /// The pieces that are hidden for not being border pieces.
    pub(super) fn hidden_in(self, game: &Jigsaw) -> Vec<PieceId> {
        let all = self.border_since.into_iter().flat_map(|_| game.groups());
        all.filter(|group| self.filters_out(game, group)).map(Group::id).collect()
    }

    /// Whether `group` is hidden for not being a border piece. Assembled work, and what is in a tray, never is.
    pub(super) fn filters_out(self, game: &Jigsaw, group: &Group) -> bool {
        self.border_since.is_some_and(|mark| !group.has_moved_since(mark))
            && group.tray().is_none()
            && group.is_single()
            && game.cut().piece(group.id()).is_some_and(|piece| !piece.is_border())
    }
}
