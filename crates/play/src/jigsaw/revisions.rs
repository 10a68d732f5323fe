//! What has changed on the table lately, and where, so that only those parts need be drawn again.

use std::sync::atomic::{AtomicU64, Ordering};

use piecewise_core::jigsaw::{Group, Jigsaw, Move, PieceId, Point, Rect, Turn};

use super::scene::lowest_groups;

/// More than come between two frames.
const REMEMBERED: usize = 16;
/// A move of more groups or pieces than this counts as a change to the whole table.
const MOST_GROUPS: usize = 8;
const MOST_PIECES: usize = 2000;

struct Revision {
    number: u64,
    /// Where it differs from the one before; `None` for anywhere.
    areas: Option<Vec<Rect>>,
}

/// The latest is last.
pub(super) struct Revisions(Vec<Revision>);

impl Revisions {
    pub(super) fn new() -> Self {
        let mut revisions = Self(Vec::new());
        revisions.add(None);
        revisions
    }

    pub(super) fn add(&mut self, areas: Option<Vec<Rect>>) {
        static LAST: AtomicU64 = AtomicU64::new(0);
        self.0.drain(..self.0.len().saturating_sub(REMEMBERED));
        self.0.push(Revision { number: LAST.fetch_add(1, Ordering::Relaxed) + 1, areas });
    }

    pub(super) fn latest(&self) -> u64 {
        self.0.last().map_or(0, |revision| revision.number)
    }

    pub(super) fn changes_since(&self, number: u64) -> Option<Vec<Rect>> {
        let known = self.0.iter().position(|revision| revision.number == number)?;
        let later: Option<Vec<&[Rect]>> = self.0[known + 1..].iter().map(|later| later.areas.as_deref()).collect();
        Some(later?.concat())
    }
}

/// The few groups that a move is about to shift or restack.
pub(super) struct Movers {
    /// Each one's bounds and pieces.
    groups: Vec<(Rect, Vec<PieceId>)>,
    /// A block that is joined, and lies lowest both before and after. Unless it shifts, only its edge changes.
    anchor: Option<(PieceId, Point, Turn)>,
}

impl Movers {
    /// `None` if they are many.
    pub(super) fn of(step: &Move, game: &Jigsaw) -> Option<Self> {
        let (named, joins): (Vec<PieceId>, &[PieceId]) = match step {
            Move::Drop { piece, joins, .. } => ([&[*piece], &joins[..]].concat(), joins),
            Move::Arrange(spots) => (spots.iter().take(MOST_GROUPS + 1).map(|&(piece, _)| piece).collect(), &[]),
            _ => (Vec::new(), &[]),
        };
        let anchor = joins.iter().filter_map(|&join| game.group_of(join)).max_by_key(|group| group.pieces().len());
        let anchor = anchor.filter(|group| group.is_locked() || lowest_groups(game).any(|low| low.id() == group.id()));
        let groups = named.iter().filter_map(|&piece| game.group_of(piece));
        let groups: Vec<&Group> = groups.filter(|group| Some(group.id()) != anchor.map(Group::id)).collect();
        let pieces: usize = groups.iter().map(|group| group.pieces().len()).sum();
        (groups.len() <= MOST_GROUPS && pieces <= MOST_PIECES).then(|| Self {
            groups: groups.iter().map(|group| (group.bounds(), group.pieces().to_vec())).collect(),
            anchor: anchor.map(|group| (group.id(), group.offset(), group.turn())),
        })
    }

    /// Where they lay, and where they lie now that the move is made.
    pub(super) fn areas(self, game: &Jigsaw) -> Option<Vec<Rect>> {
        let has_stayed = |(id, offset, turn)| {
            game.group_of(id).is_some_and(|group: &Group| (group.offset(), group.turn()) == (offset, turn))
        };
        let both = |(before, pieces): &(Rect, Vec<PieceId>)| [Some(*before), bounds_of(game, pieces)];
        self.anchor.is_none_or(has_stayed).then(|| self.groups.iter().flat_map(both).flatten().collect())
    }
}

/// Around these pieces on the table.
pub fn bounds_of(game: &Jigsaw, pieces: &[PieceId]) -> Option<Rect> {
    let bounds = |&id: &PieceId| Some(game.group_of(id)?.place_of_rect(game.cut().piece(id)?.bounds()));
    pieces.iter().filter_map(bounds).reduce(Rect::union)
}
