//! The families that sorts have laid out.

use super::{Group, Jigsaw, Point, Rect, Tray};

/// Only this many of the newest families are kept in mind, so that no game can make a drop slow.
const REMEMBERED: usize = 1024;

/// Single pieces that a sort has laid together, on an area of their own. A piece belongs to the family until it is
/// joined or moved away, and a piece that is dropped on that area becomes one of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Family {
    number: u32,
    tray: Option<Tray>,
    area: Rect,
    size: u32,
    mark: u64,
}

/// Where a family was laid out.
#[derive(Clone, Copy, Debug)]
pub(super) struct FamilyArea {
    pub(super) tray: Option<Tray>,
    pub(super) area: Rect,
    /// The game's mark just before.
    pub(super) mark: u64,
}

impl Family {
    /// The most families that one move lays out.
    pub const MOST_IN_A_MOVE: usize = 32;

    /// A number that no other family of the game has.
    pub fn number(self) -> u32 {
        self.number
    }

    /// The tray that the family is in, if any.
    pub fn tray(self) -> Option<Tray> {
        self.tray
    }

    /// The part of the table or tray that the family was laid on.
    pub fn area(self) -> Rect {
        self.area
    }

    /// How many pieces the family has now.
    pub fn size(self) -> u32 {
        self.size
    }

    /// Whether the family was laid out since its game was at this [`mark`](Jigsaw::mark).
    pub fn is_newer_than(self, mark: u64) -> bool {
        self.mark >= mark
    }

    /// Whether `group` is one of the family's pieces.
    pub fn has(self, group: &Group) -> bool {
        group.state().family == Some(self.number)
    }
}

impl Jigsaw {
    /// The families that have two pieces or more, on the table and in the trays, the newest first.
    pub fn families(&self) -> impl Iterator<Item = Family> {
        let newest = self.family_areas.iter().enumerate().rev().take(REMEMBERED);
        let family = |(number, &FamilyArea { tray, area, mark }): (usize, &FamilyArea)| Family {
            number: number as u32,
            tray,
            area,
            mark,
            size: self.groups.family_size(number as u32),
        };
        newest.map(family).filter(|family| family.size > 1)
    }

    /// The number of the family that takes in a piece which is dropped with its middle here.
    pub(super) fn family_at(&self, tray: Option<Tray>, middle: Point) -> Option<u32> {
        self.families().find(|family| family.tray == tray && family.area.contains(middle)).map(Family::number)
    }
}
