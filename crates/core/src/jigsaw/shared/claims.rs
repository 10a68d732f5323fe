use std::collections::{BTreeMap, BTreeSet};

use super::{Action, Player, Refusal, digest};
use crate::jigsaw::{Change, Group, Jigsaw, Locking, Move, PieceId};
use crate::{Game, Status};

/// Taking more groups than this from the table always counts as rearranging it.
const LARGEST_HANDFUL: usize = 1000;

/// Who asks for something, and what they knew.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The player who asks.
    pub player: Player,
    /// Whether they may move most of the table's pieces at once.
    pub may_rearrange: bool,
    /// How many of the table's moves they had seen.
    pub seen: u32,
}

/// Who holds which groups, and who moved each of them last.
#[derive(Clone, Debug)]
pub struct Claims {
    moves: u32,
    digest: u32,
    holds: BTreeMap<Player, Vec<PieceId>>,
    holders: BTreeMap<PieceId, Player>,
    /// For each group's ID, how many moves the table had after that group's last one, and who made it.
    touches: Vec<(u32, Option<Player>)>,
}

impl Claims {
    /// The claims on a game that has had this many moves, and in which nobody holds anything.
    pub fn new(game: &Jigsaw, moves: u32) -> Self {
        let (digest, touches) = (digest::of(game), vec![(0, None); game.cut().piece_count() as usize]);
        Self { moves, digest, holds: BTreeMap::new(), holders: BTreeMap::new(), touches }
    }

    /// How many moves the table has had.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// A hash of where all groups lie, by which two copies of a table are compared.
    pub fn digest(&self) -> u32 {
        self.digest
    }

    /// The player who holds the group with this ID.
    pub fn holder(&self, group: PieceId) -> Option<Player> {
        self.holders.get(&group).copied()
    }

    /// Whether moving these groups at once would rearrange the table: they are more than half of its movable groups, and
    /// more than a search lays out. What lies in a tray does not count.
    pub fn is_rearranging(game: &Jigsaw, pieces: &[PieceId]) -> bool {
        let is_on_table = |group: &&Group| group.tray().is_none() && !group.is_locked();
        let taken = pieces.iter().filter_map(|&piece| game.group_of(piece)).filter(is_on_table).count();
        let few = (game.cut().piece_count() as usize / 12).clamp(4, 60);
        taken > LARGEST_HANDFUL || taken > few && game.groups().filter(is_on_table).nth(2 * taken - 1).is_none()
    }

    fn is_held_by_another(&self, group: PieceId, player: Player) -> bool {
        self.holder(group).is_some_and(|holder| holder != player)
    }

    /// Whether another player holds the group, or has changed it since this one last heard. It may have grown into a
    /// block, which this player never meant to move.
    fn is_contested(&self, group: PieceId, Standing { player, seen, .. }: Standing) -> bool {
        let (moves, mover) = self.touches[group.index()];
        self.is_held_by_another(group, player) || moves > seen && mover != Some(player)
    }

    fn check(game: &Jigsaw, asker: Standing, pieces: &[PieceId]) -> Result<(), Refusal> {
        if game.status() != Status::Playing || pieces.len() > game.cut().piece_count() as usize {
            return Err(Refusal::Impossible);
        }
        if !asker.may_rearrange && Self::is_rearranging(game, pieces) { Err(Refusal::Rearranging) } else { Ok(()) }
    }

    /// Gives the player the groups of `pieces`, in place of those that they held.
    ///
    /// # Errors
    ///
    /// If any of the groups cannot be theirs, or is named twice. They then hold nothing.
    pub fn take(&mut self, game: &Jigsaw, asker: Standing, pieces: &[PieceId]) -> Result<(), Refusal> {
        self.release(asker.player);
        Self::check(game, asker, pieces)?;
        let free = |&piece: &PieceId| {
            let id = game.movable_group(piece)?.id();
            if self.is_contested(id, asker) { Err(Refusal::Taken) } else { Ok(id) }
        };
        let groups: Vec<_> = pieces.iter().map(free).collect::<Result<_, _>>()?;
        if BTreeSet::from_iter(&groups).len() < groups.len() {
            return Err(Refusal::Impossible);
        }
        self.grant(asker.player, groups);
        Ok(())
    }

    /// Notes that the table's owner has given the player the groups with these IDs.
    pub fn grant(&mut self, player: Player, groups: Vec<PieceId>) {
        self.release(player);
        self.holders.extend(groups.iter().map(|&group| (group, player)));
        self.holds.insert(player, groups);
    }

    /// Frees all that the player holds.
    pub fn release(&mut self, player: Player) {
        for group in self.holds.remove(&player).unwrap_or_default() {
            self.holders.remove(&group);
        }
    }

    /// The move that results from an action other than an undo. Of several groups, those that others hold or have just
    /// changed stay where they are. Nothing joins a group that another player holds.
    ///
    /// # Errors
    ///
    /// Why the player may not do that.
    pub fn plan(&self, game: &Jigsaw, asker: Standing, action: &Action, locking: Locking) -> Result<Move, Refusal> {
        Self::check(game, asker, &action.pieces())?;
        let is_held = |group| self.is_held_by_another(group, asker.player);
        action.plan_apart(game, locking, &|group| self.is_contested(group, asker), &is_held)
    }

    /// Counts a move. `game` must have just had its `change`.
    pub fn record(&mut self, game: &Jigsaw, change: &Change, author: Option<Player>) {
        (self.moves, self.digest) = (self.moves + 1, digest::after(self.digest, change, game));
        change.after().for_each(|group| self.touches[group.index()] = (self.moves, author));
    }
}
