//! Showing only the border pieces.

use piecewise_core::jigsaw::{Family, Group, Order, Piece, PieceId, Room};
use rustc_hash::FxHashSet;

use super::panes::everything;
use super::table::Table;
use super::trays::by_family;

impl Table {
    /// The game's mark when only border pieces were asked for, if they are.
    pub fn border_since(&self) -> Option<u64> {
        self.border_since
    }

    /// Hides the loose inner pieces on the table that have not been moved since the game was at `mark`.
    pub fn show_only_border(&mut self, mark: u64) {
        // The hinted piece may be among those that are hidden.
        (self.border_since, self.hint) = (Some(mark.min(self.game().mark())), None);
        self.follow_filter();
    }

    /// Shows all pieces again. Those that would come back on top of others go to free places instead, and take their
    /// families with them.
    pub fn show_all(&mut self) {
        self.put_back();
        let (game, mut moving, room) = (self.game(), self.hidden_in_the_way(), Room::from(self.shape_of(None)));
        let is_disturbed =
            |family: &Family| moving.iter().filter_map(|&id| game.group_of(id)).any(|group| family.has(group));
        let disturbed = Vec::from_iter(game.families().filter(is_disturbed));
        let is_of_those =
            |id: &PieceId| game.group_of(*id).is_some_and(|group| disturbed.iter().any(|family| family.has(group)));
        moving.retain(|id| !is_of_those(id));
        moving.extend(self.shown(None).hidden_in(game).into_iter().filter(is_of_those));
        let step = match disturbed.is_empty() {
            true => game.plan_move(&moving, room),
            false => game.plan_families(&by_family(self.game(), &moving), Order::AsTheyLie, room),
        };
        let mark = self.border_since.take();
        // At a shared table the others have been playing with these pieces where they lie.
        if self.sharing.is_none() && self.make(step) {
            self.made_room = mark.map(|mark| (self.history.done().len(), mark));
        }
        self.follow_filter();
        self.keep_pane_fitted(None);
    }

    /// Whether any border piece is still loose, on the table or in a tray.
    pub fn has_loose_border(&self) -> bool {
        let game = self.game();
        let is_border = |group: &Group| game.cut().piece(group.id()).is_some_and(Piece::is_border);
        game.groups().rev().take_while(|group| group.is_single()).any(is_border)
    }

    /// Hides the inner pieces again if the move with this number made room for them and `is_undone`, and shows them again
    /// if it is redone.
    pub(super) fn follow_room_making(&mut self, number: usize, is_undone: bool) {
        if let Some((_, mark)) = self.made_room.filter(|&(moves, _)| moves == number) {
            self.border_since = (is_undone && self.has_loose_border()).then_some(mark);
            self.follow_filter();
        }
    }

    fn follow_filter(&mut self) {
        self.panes.table.set_content(everything(self.history.game(), self.shown(None)));
        self.revisions.add(None);
        self.forget_the_unseen();
    }

    /// The hidden pieces that lie where something is shown.
    fn hidden_in_the_way(&self) -> Vec<PieceId> {
        let (game, shown) = (self.game(), self.shown(None));
        let seen =
            self.border_since.into_iter().flat_map(|_| game.groups()).filter(|group| shown.includes(game, group));
        let pieces = seen.flat_map(|group| {
            group.pieces().iter().filter_map(move |&id| Some(group.place_of_rect(game.cut().piece(id)?.bounds())))
        });
        let families = shown.families(game).map(|family| family.area());
        let near = pieces.chain(families).flat_map(|area| self.hits.near(game, area));
        let mut covering =
            Vec::from_iter(FxHashSet::from_iter(near.filter(|group| shown.filters_out(game, group)).map(Group::id)));
        covering.sort_unstable();
        covering
    }
}
