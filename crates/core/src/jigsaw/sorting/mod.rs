//! Plans for laying pieces out on a free part of the table or a tray. None of them joins pieces.

mod floor;
mod order;
mod plan;
mod plots;
mod room;
mod shapes;

pub use self::order::Order;
use self::plan::Plan;
pub use self::room::Room;
use super::{Family, Group, Jigsaw, Move, PIECE_SIZE, PieceId, Point, Rect};

impl Jigsaw {
    /// The single pieces that lie on the table and can be moved.
    pub fn loose_pieces(&self) -> impl Iterator<Item = PieceId> {
        self.groups().filter(|group| group.is_single() && group.tray().is_none()).map(Group::id)
    }

    /// Spreads those of `pieces` that are single over the nearest free places of a [`Room`], without overlap. If `room`
    /// is only the shape of a view, they go around the frame. The ones for which `is_first` holds get the nearest places.
    pub fn plan_spread<'a>(
        &self,
        pieces: &[PieceId],
        is_first: impl Fn(PieceId) -> bool,
        order: Order,
        room: impl Into<Room<'a>>,
    ) -> Move {
        let singles = self.singles_among(pieces);
        let mut plan = Plan::new(self, &singles, room.into());
        let (singles, oversize): (Vec<_>, _) = singles.into_iter().partition(|group| self.fits_a_cell(group));
        let (first, second): (Vec<_>, Vec<_>) = singles.into_iter().partition(|group| is_first(group.id()));
        plan.spread(&first, order);
        plan.spread(&second, order);
        plan.place_joined(oversize);
        plan.stacked_by_id()
    }

    /// Lays those of `pieces` that are single in a grid, in their order, on the nearest free part of a [`Room`]. That can
    /// be just a point of the table.
    pub fn plan_pack<'a>(&self, pieces: &[PieceId], room: impl Into<Room<'a>>) -> Move {
        let singles = self.singles_among(pieces);
        let mut plan = Plan::new(self, &singles, room.into());
        let (singles, oversize): (Vec<_>, _) = singles.into_iter().partition(|group| self.fits_a_cell(group));
        plan.pack(&singles);
        plan.place_joined(oversize);
        plan.into_move()
    }

    /// Moves the groups of `pieces`, joined ones too, to the nearest free places of `room`.
    pub fn plan_move(&self, pieces: &[PieceId], room: Room) -> Move {
        let groups = self.movable_among(pieces);
        let mut plan = Plan::new(self, &groups, room);
        let (singles, joined): (Vec<&Group>, Vec<&Group>) =
            groups.into_iter().partition(|group| self.fits_a_cell(group));
        plan.place_joined(joined);
        plan.spread(&singles, Order::AsTheyLie);
        plan.stacked_by_id()
    }

    /// Lays each list of pieces out as a [`Family`], with aisles between them, on free parts of `room`. Within a family
    /// the pieces lie in this `order`. Joined groups and oversize pieces are laid beside the families. A piece that is
    /// listed twice goes to its first family, and the lists beyond [`Family::MOST_IN_A_MOVE`] go with the last family.
    pub fn plan_families(&self, families: &[Vec<PieceId>], order: Order, room: Room) -> Move {
        let mut family_of = vec![0; self.cut().piece_count() as usize];
        for (index, pieces) in families.iter().enumerate().rev() {
            for group in pieces.iter().filter_map(|&piece| self.group_of(piece)) {
                family_of[group.id().index()] = index.min(Family::MOST_IN_A_MOVE - 1) as u8;
            }
        }
        let groups = self.movable_among(&families.concat());
        let mut plan = Plan::new(self, &groups, room);
        let mut families = vec![Vec::new(); Family::MOST_IN_A_MOVE];
        let (singles, joined): (Vec<&Group>, Vec<&Group>) =
            groups.into_iter().partition(|group| self.fits_a_cell(group));
        for &group in &singles {
            families[usize::from(family_of[group.id().index()])].push(group);
        }
        families.retain(|family| !family.is_empty());
        // Whichever is more, the joined work or the single pieces, gets the nearest place.
        if joined.iter().map(|group| group.pieces().len()).sum::<usize>() > singles.len() {
            plan.place_joined(joined);
            plan.lay_families(&families, order);
        } else {
            plan.lay_families(&families, order);
            plan.place_joined(joined);
        }
        plan.stacked_by_id()
    }

    /// Brings back the groups on the table that lie outside the area that all pieces would fill in a view. `room` can be
    /// just the shape of that view. A family stays where it is.
    pub fn plan_gather<'a>(&self, room: impl Into<Room<'a>>) -> Move {
        let room = room.into();
        let frame = self.cut().frame();
        // A loose piece takes nearly three times its own area, beside its place in the frame.
        let (area, [wide, high]) = (
            4 * u128::from(self.cut().piece_count() + 12) * (PIECE_SIZE as u128).pow(2),
            room.shape.map(|side| u128::from(side.clamp(1, 1 << 16))),
        );
        let half = |along: u128, other: u128| ((area * along / other).isqrt() / 2).min(1 << 29) as i32 + PIECE_SIZE;
        let reach =
            Point::new(half(wide, high).max(frame.size().x * 2 / 3), half(high, wide).max(frame.size().y * 2 / 3));
        let near = Rect { min: frame.centre() - reach, max: frame.centre() + reach };

        let mut is_unseen = vec![false; self.cut().piece_count() as usize];
        self.movable_among(room.unseen).into_iter().for_each(|group| is_unseen[group.id().index()] = true);
        let is_stray = |group: &&Group| {
            group.tray().is_none()
                && !group.bounds().meets(near)
                && !is_unseen[group.id().index()]
                && group.state().family.is_none_or(|family| self.groups.family_size(family) < 2)
        };
        self.plan_move(&Vec::from_iter(self.groups().filter(is_stray).map(Group::id)), room)
    }

    /// The groups of `pieces` that are not locked, without repeats.
    fn movable_among(&self, pieces: &[PieceId]) -> Vec<&Group> {
        let mut is_listed = vec![false; self.cut().piece_count() as usize];
        let groups = pieces.iter().filter_map(|&piece| self.group_of(piece)).filter(|group| !group.is_locked());
        groups.filter(|group| !std::mem::replace(&mut is_listed[group.id().index()], true)).collect()
    }

    /// The groups of those `pieces` that are single, without repeats.
    fn singles_among(&self, pieces: &[PieceId]) -> Vec<&Group> {
        let mut groups = self.movable_among(pieces);
        groups.retain(|group| group.is_single());
        groups
    }
}
