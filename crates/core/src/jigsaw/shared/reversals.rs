use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeBounds;

use super::{Claims, Player, Refusal};
use crate::jigsaw::groups::State;
use crate::jigsaw::{Change, Group, Jigsaw, Move, Part, PieceId, Placement, Point, Restoring, Tray, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pose {
    offset: Point,
    turn: Turn,
    tray: Option<Tray>,
    locked: bool,
}

impl Pose {
    fn of(State { offset, turn, tray, locked, .. }: State) -> Self {
        Self { offset, turn, tray, locked }
    }

    fn placing(self, pieces: Vec<PieceId>) -> Placement {
        Placement { pieces, offset: self.offset, turn: self.turn, tray: self.tray, locked: self.locked }
    }
}

/// One group that a move left behind, and what it was made of.
#[derive(Clone, Debug)]
struct Outcome {
    id: PieceId,
    size: usize,
    pose: Pose,
    /// How its largest part lay before.
    before: Pose,
    others: Vec<Placement>,
}

impl Outcome {
    fn of(group: &Group, parts: &BTreeMap<PieceId, &Part>) -> Self {
        let placed = |part: &Part, pieces: &[PieceId]| Pose::of(part.state).placing(pieces.to_vec());
        let (largest, mut others) = (parts[&group.id()], Vec::new());
        // A merge appends each part's pieces, the one with its ID first.
        let mut rest = &group.pieces()[largest.size as usize..];
        while let Some(part) = rest.first().map(|id| parts[id]) {
            others.push(placed(part, &rest[..part.size as usize]));
            rest = &rest[part.size as usize..];
        }
        let (pose, before) = (Pose::of(group.state()), Pose::of(largest.state));
        Self { id: group.id(), size: group.pieces().len(), pose, before, others }
    }

    /// What undoes this, unless it has been built on. Pieces can be taken from a block that has grown elsewhere, as long
    /// as the block itself stays where it is.
    fn restoring(&self, game: &Jigsaw) -> Option<Restoring> {
        let group = game.group_of(self.id).filter(|group| Pose::of(group.state()) == self.pose)?;
        let is_as_left = group.pieces().len() == self.size;
        let restoring = Restoring { rest: self.before.placing(vec![group.id()]), parts: self.others.clone() };
        ((is_as_left || self.before == self.pose) && game.check_restoring(&restoring).is_ok()).then_some(restoring)
    }
}

/// How many groups and parted pieces a move's outcomes name.
fn weight_of(outcomes: &[Outcome]) -> usize {
    outcomes.len() + outcomes.iter().flat_map(|outcome| &outcome.others).map(|part| part.pieces.len()).sum::<usize>()
}

/// One player's moves, the oldest first, and their size in all.
#[derive(Clone, Debug, Default)]
struct Moves {
    outcomes: VecDeque<Vec<Outcome>>,
    size: usize,
}

/// What it takes to undo each player's recent moves.
#[derive(Clone, Debug, Default)]
pub struct Reversals {
    players: BTreeMap<Player, Moves>,
    size: usize,
}

impl Reversals {
    /// How many of a player's moves can be undone. The naming of a tray is not among them.
    pub const MOST: usize = 200;

    /// All players' moves together may carry this many groups, or four times the game's pieces if that is more. Beyond
    /// that, the player who has moved most can no longer undo their oldest move.
    pub const MOST_GROUPS: usize = 200_000;

    /// How many moves the player could try to undo.
    pub fn count(&self, player: Player) -> usize {
        self.players.get(&player).map_or(0, |moves| moves.outcomes.len())
    }

    /// About how many groups undoing the player's last move would carry.
    pub fn size_of_last(&self, player: Player) -> usize {
        self.last(player).map_or(0, weight_of)
    }

    fn last(&self, player: Player) -> Option<&[Outcome]> {
        self.players.get(&player)?.outcomes.back().map(Vec::as_slice)
    }

    fn forget(&mut self, player: Player, places: impl RangeBounds<usize>) {
        let moves = self.players.entry(player).or_default();
        let size: usize = moves.outcomes.drain(places).map(|outcomes| weight_of(&outcomes)).sum();
        (moves.size, self.size) = (moves.size - size, self.size - size);
    }

    /// Notes a move of the player's. `game` must have just had its `change`. An undo removes the move that it undid.
    pub fn record(&mut self, game: &Jigsaw, step: &Move, change: &Change, author: Player) {
        let moves = self.players.entry(author).or_default();
        match step {
            Move::NameTray(..) => {}
            Move::Restore(groups) => {
                // Any later moves were given up as built on, which no move tells of.
                let undoes = |outcome: &Outcome, Restoring { rest, parts }: &Restoring| {
                    *parts == outcome.others
                        && *rest == outcome.before.placing(rest.pieces.clone())
                        && game.is_joined(outcome.id, rest.pieces[0])
                };
                let is_it = |outcomes: &Vec<Outcome>| {
                    groups.first().is_some_and(|first| outcomes.iter().any(|it| undoes(it, first)))
                };
                let place = moves.outcomes.iter().rposition(is_it).unwrap_or(0);
                self.forget(author, place..);
            }
            _ => {
                let parts = BTreeMap::from_iter(change.parts().iter().map(|part| (part.id, part)));
                let outcomes =
                    Vec::from_iter(change.after().filter_map(|id| game.group_of(id)).map(|it| Outcome::of(it, &parts)));
                let size = weight_of(&outcomes);
                moves.outcomes.push_back(outcomes);
                (moves.size, self.size) = (moves.size + size, self.size + size);
                self.forget(author, ..self.count(author).saturating_sub(Self::MOST));
                while self.size > Self::MOST_GROUPS.max(4 * game.cut().piece_count() as usize)
                    && let Some((&busiest, _)) = self.players.iter().max_by_key(|(_, moves)| moves.size)
                {
                    self.forget(busiest, ..1);
                }
            }
        }
    }

    /// The move that undoes the player's last one, for those of its groups that nobody holds or has built on.
    ///
    /// # Errors
    ///
    /// If there are no such groups. After [`Refusal::BuiltOn`], the move before counts as the last.
    pub fn plan(&mut self, game: &Jigsaw, claims: &Claims, player: Player) -> Result<Move, Refusal> {
        let last = self.last(player).ok_or(Refusal::NothingToUndo)?;
        let mut groups = Vec::from_iter(last.iter().filter_map(|outcome| outcome.restoring(game)));
        if groups.is_empty() {
            self.skip(player);
            return Err(Refusal::BuiltOn);
        }
        groups.retain(|group| claims.holder(group.rest.pieces[0]).is_none_or(|holder| holder == player));
        if groups.is_empty() { Err(Refusal::Taken) } else { Ok(Move::Restore(groups)) }
    }

    /// Gives up the player's last move, so that the one before counts as the last.
    pub fn skip(&mut self, player: Player) {
        self.forget(player, self.count(player).saturating_sub(1)..);
    }
}
