//! Which groups lie lowest, and which can be seen.

use piecewise_core::jigsaw::{Group, Jigsaw};

/// The locked groups, and then the largest of the others. Only locked groups, which never overlap, can lie under these.
pub(super) fn lowest_groups(game: &Jigsaw) -> impl Iterator<Item = &Group> {
    /// More groups than this are locked only if single pieces lock.
    const MOST_LOCKED: usize = 16;
    let mut is_on_locked = true;
    game.groups().take(MOST_LOCKED).take_while(move |group| std::mem::replace(&mut is_on_locked, group.is_locked()))
}

/// Whether `group` can be seen on the table. Assembled work is never hidden.
pub(super) fn is_shown(game: &Jigsaw, group: &Group, border_only: bool) -> bool {
    let is_inner = || group.is_single() && game.cut().piece(group.id()).is_some_and(|piece| !piece.is_border());
    group.tray().is_none() && !(border_only && is_inner())
}
