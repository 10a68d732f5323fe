//! The other players' pointers and hands. They are told of a dozen times a second, and glide in between.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::{PI, TAU};
use std::time::Duration;

use piecewise_core::jigsaw::shared::Player;
use piecewise_core::jigsaw::{Group, Jigsaw, PieceId, Point, Rect, Tray, Turn};

use super::Floating;
use super::hand::{JOIN_TIME, Pose, Settling, radians};
use super::revisions::bounds_of;
use crate::motion::{Moment, Motion};
use crate::units::{TablePoint, table_point};

/// How quickly each of a glide's two stages catches up, in seconds. Together they bridge the gap between two reports.
const LAG: f64 = 0.042;
const LIFT_TIME: Duration = Duration::from_millis(140);

/// A point that follows a target in two stages, so that its speed does not jump when the target does.
#[derive(Clone, Copy, Default)]
struct Glide {
    lead: TablePoint,
    at: TablePoint,
}

impl Glide {
    fn resting(at: TablePoint) -> Self {
        Self { lead: at, at }
    }

    fn follow(&mut self, target: TablePoint, share: f64) {
        self.lead = self.lead.lerp(target, share);
        self.at = self.at.lerp(self.lead, share);
        if self.at.distance_to(target) + self.lead.distance_to(target) < 4.0 {
            *self = Self::resting(target);
        }
    }
}

struct Carried {
    groups: Vec<PieceId>,
    pieces: Vec<PieceId>,
    grip: Point,
    /// Where the grabbed point is shown.
    place: Glide,
    /// A piece that was taken, and how its group lay.
    origin: (PieceId, Pose),
    angle: f64,
    lift: Motion,
}

#[derive(Default)]
struct Other {
    tray: Option<Tray>,
    /// Where the pointer was last said to be, unless it has not moved yet.
    target: Option<TablePoint>,
    turn: Turn,
    pointer: Glide,
    moved_at: Duration,
    carried: Option<Carried>,
    waiting: Vec<PieceId>,
    settling: Option<Settling>,
}

/// Another player's pointer, as it is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OtherPointer {
    pub player: Player,
    pub tray: Option<Tray>,
    pub at: TablePoint,
    pub is_holding: bool,
    pub moved_at: Duration,
}

#[derive(Default)]
pub struct Others {
    all: BTreeMap<Player, Other>,
    /// The IDs of the groups in all their hands, in order.
    taken: Vec<PieceId>,
    now: Duration,
}

/// The angle from `from` to `to` the shorter way round.
fn angle_between(from: f64, to: f64) -> f64 {
    (to - from + PI).rem_euclid(TAU) - PI
}

impl Carried {
    fn floating(&self, now: Duration) -> Floating<'_> {
        let (pivot, lift) = (table_point(self.grip), self.lift.eased(now) as f32);
        Floating { pieces: &self.pieces, pivot, angle: self.angle, shift: self.place.at - pivot, lift, glow: 0.0 }
    }

    /// Starts the fall to where the pieces lie now, unless that is in another pane than `tray`.
    fn let_go(self, game: &Jigsaw, tray: Option<Tray>, start: Moment) -> Option<Settling> {
        let after = game.group_of(self.origin.0).filter(|group| group.tray() == tray)?;
        let has_joined = after.is_locked() || after.pieces().len() > self.pieces.len();
        let lift = self.lift.eased(start.now) as f32;
        let mut settling = Settling::carried(self.pieces, self.grip, self.origin.1, Pose::of(after), start);
        settling.start_from(self.place.at, self.angle, lift);
        (settling.has_joined, settling.motion) = (has_joined, Motion::new(start, JOIN_TIME));
        Some(settling)
    }
}

impl Others {
    pub(super) fn taken(&self) -> &[PieceId] {
        &self.taken
    }

    pub(super) fn players(&self) -> impl Iterator<Item = Player> {
        self.all.keys().copied()
    }

    pub(super) fn pointers(&self) -> impl Iterator<Item = OtherPointer> {
        self.all.iter().filter(|(_, other)| other.target.is_some()).map(|(&player, other)| OtherPointer {
            player,
            tray: other.tray,
            at: other.carried.as_ref().map_or(other.pointer.at, |carried| carried.place.at),
            is_holding: other.carried.is_some(),
            moved_at: other.moved_at,
        })
    }

    /// The pieces that others carry or have just let go, above the pane of a tray or of the table.
    pub(super) fn floating_in(&self, tray: Option<Tray>) -> impl Iterator<Item = Floating<'_>> {
        self.all.values().flat_map(move |other| {
            let settling = other.settling.iter().filter(move |it| it.tray == tray).map(|it| it.floating(self.now));
            settling.chain(other.carried.iter().filter(move |_| other.tray == tray).map(|it| it.floating(self.now)))
        })
    }

    /// Returns whether pieces have gone from one pane to another.
    pub(super) fn point(&mut self, player: Player, tray: Option<Tray>, at: Point, turn: Turn) -> bool {
        let (other, at) = (self.all.entry(player).or_default(), table_point(at));
        let has_crossed = std::mem::replace(&mut other.tray, tray) != tray;
        if other.target.replace(at).is_none() || has_crossed {
            other.pointer = Glide::resting(at);
            other.carried.iter_mut().for_each(|carried| carried.place = other.pointer);
        }
        (other.turn, other.moved_at) = (turn, self.now);
        has_crossed && other.carried.is_some()
    }

    /// Sets what a player holds. Returns the areas from which pieces have risen, or in which they have come down.
    pub(super) fn hold(
        &mut self,
        player: Player,
        [carried, waiting]: [&[PieceId]; 2],
        grip: Point,
        game: &Jigsaw,
        start: Moment,
    ) -> Vec<Rect> {
        // A block that a server named many times would take that many times its memory.
        let groups = |pieces: &[PieceId]| {
            let mut seen = BTreeSet::new();
            Vec::from_iter(pieces.iter().filter_map(|&piece| game.group_of(piece)).filter(|it| seen.insert(it.id())))
        };
        let around = |pieces: &[PieceId]| groups(pieces).into_iter().map(Group::bounds).reduce(Rect::union);
        let (other, taken) = (self.all.entry(player).or_default(), groups(carried));
        let mut areas = Vec::from_iter([carried, waiting, &other.waiting].into_iter().filter_map(around));
        let (ids, old) = (Vec::from_iter(taken.iter().map(|group| group.id())), other.carried.take());
        let place = Glide::resting(table_point(grip));
        other.carried = taken.last().map(|own| Carried {
            pieces: taken.iter().flat_map(|group| group.pieces()).copied().collect(),
            origin: (own.id(), Pose::of(own)),
            place: if own.tray() == other.tray { place } else { other.pointer },
            groups: ids,
            grip,
            angle: 0.0,
            lift: Motion::new(start, LIFT_TIME),
        });
        match (old, &mut other.carried) {
            // The same pieces are held by another point, or with others behind them.
            (Some(old), Some(new)) if old.groups == new.groups => {
                (new.place, new.angle, new.lift) = (old.place, old.angle, old.lift)
            }
            (Some(old), _) => {
                areas.extend(
                    other
                        .settling
                        .iter()
                        .map(|it| &it.pieces)
                        .chain([&old.pieces])
                        .filter_map(|it| bounds_of(game, it)),
                );
                other.settling = old.let_go(game, other.tray, start);
            }
            (None, _) => {}
        }
        (other.waiting, other.moved_at) = (waiting.to_vec(), start.now);
        let held =
            self.all.values().flat_map(|other| other.carried.iter().flat_map(|it| &it.groups).chain(&other.waiting));
        self.taken = held.copied().collect();
        self.taken.sort_unstable();
        areas
    }

    /// Forgets a player, whose hand must be empty.
    pub(super) fn remove(&mut self, player: Player) {
        self.all.remove(&player);
    }

    /// Lets time pass. Returns the areas in which pieces have come to rest.
    pub(super) fn tick(&mut self, game: &Jigsaw, now: Duration) -> Vec<Rect> {
        let share = 1.0 - (-now.saturating_sub(std::mem::replace(&mut self.now, now)).as_secs_f64() / LAG).exp();
        let mut areas = Vec::new();
        for other in self.all.values_mut() {
            if let Some(target) = other.target {
                other.pointer.follow(target, share);
                if let Some(Carried { place, angle, .. }) = &mut other.carried {
                    place.follow(target, share);
                    let left = angle_between(*angle, radians(other.turn));
                    *angle = if left.abs() < 1e-3 { radians(other.turn) } else { *angle + left * share };
                }
            }
            let settled = other.settling.take_if(|settling| settling.motion.is_over(now));
            areas.extend(settled.and_then(|settled| bounds_of(game, &settled.pieces)));
        }
        areas
    }

    pub(super) fn is_moving(&self) -> bool {
        self.all.values().any(|other| {
            let is_under_way = |target| {
                let is_carrying = |it: &Carried| {
                    it.place.at != target || it.angle != radians(other.turn) || !it.lift.is_over(self.now)
                };
                other.pointer.at != target || other.carried.as_ref().is_some_and(is_carrying)
            };
            other.settling.is_some() || other.target.is_some_and(is_under_way)
        })
    }
}
