//! A hash of where all groups lie. It is a sum over the groups, so a move updates it without a look at the others.

use crate::jigsaw::groups::State;
use crate::jigsaw::{Change, Group, Jigsaw, PieceId};

fn term(id: PieceId, size: u32, State { offset, turn, tray, locked, .. }: State) -> u32 {
    let pose = u32::from_le_bytes([turn.twelfths(), tray.map_or(0, u8::from), locked.into(), 0]);
    let mix = |hash: u64, word: u32| (hash ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
    [id.0, size, offset.x as u32, offset.y as u32, pose].into_iter().fold(0, mix) as u32
}

fn term_of(group: &Group) -> u32 {
    term(group.id(), group.pieces().len() as u32, group.state())
}

pub(super) fn of(game: &Jigsaw) -> u32 {
    game.groups().map(term_of).fold(0, u32::wrapping_add)
}

/// The digest of `game`, which has just had this `change`, from the one that it had `before`.
pub(super) fn after(before: u32, change: &Change, game: &Jigsaw) -> u32 {
    let without =
        change.parts().iter().map(|part| term(part.id, part.size, part.state)).fold(before, u32::wrapping_sub);
    change.after().filter_map(|id| game.group_of(id)).map(term_of).fold(without, u32::wrapping_add)
}
