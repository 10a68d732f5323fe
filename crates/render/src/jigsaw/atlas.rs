//! Tracks, without the GPU, which slot of the shape texture each section or slab has. Its number is its key.
//!
//! Each page of the texture holds slots of one size at a time, and passes to another size when it is needed there.

use std::ops::Range;

pub(super) const PAGE_SIDE: u32 = 1024;
pub(super) const PAGE_BYTES: u64 = (PAGE_SIDE * PAGE_SIDE * 4) as u64;
/// Page 0 holds the stand-ins, and is not handed out.
pub(super) const STAND_IN_PAGE: u16 = 0;

/// The page and the channel that say which side is nearest to each texel of `page`. This must match `shape.wgsl`.
pub(super) fn page_of_sides(page: u16) -> (u16, usize) {
    (STAND_IN_PAGE + 1 + page / 4, usize::from(page % 4))
}

/// A size of slot: 16 texels, doubling up to a whole page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tier(pub(super) u8);

impl Tier {
    const COUNT: u8 = 7;

    pub(super) fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub(super) fn side(self) -> u32 {
        16 << self.0
    }

    pub(super) fn per_page(self) -> usize {
        (PAGE_SIDE / self.side()).pow(2) as usize
    }

    /// The top left corner of a page's `index`th slot.
    pub(super) fn corner(self, index: usize) -> [u16; 2] {
        let per_row = (PAGE_SIDE / self.side()) as usize;
        [index % per_row, index / per_row].map(|n| (n as u32 * self.side()) as u16)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Slot {
    pub(super) page: u16,
    pub(super) index: u16,
}

#[derive(Default)]
struct Page {
    tier: Option<Tier>,
    owners: Vec<Option<u32>>,
    last_used: u32,
}

pub(super) struct Atlas {
    pages: Vec<Page>,
    first_page: usize,
    /// The slots that are in use, indexed by key and then by tier.
    slots: Vec<[Option<Slot>; Tier::COUNT as usize]>,
    /// The last round in which each key was wanted.
    last_wanted: Vec<u32>,
    /// The free slots of each tier.
    free: [Vec<Slot>; Tier::COUNT as usize],
    round: u32,
}

impl Atlas {
    /// An atlas that hands out only these `pages` of the texture.
    pub(super) fn new(pages: Range<u16>, keys: u32) -> Self {
        Self {
            first_page: pages.start.into(),
            pages: (0..pages.end).map(|_| Page::default()).collect(),
            slots: vec![Default::default(); keys as usize],
            last_wanted: vec![0; keys as usize],
            free: Default::default(),
            round: 0,
        }
    }

    /// The sharpest tier, up to `ideal`, in which `count` keys fit.
    pub(super) fn affordable(&self, ideal: Tier, count: usize) -> Option<Tier> {
        Tier::all().rev().find(|&tier| tier <= ideal && count <= tier.per_page() * (self.pages.len() - self.first_page))
    }

    /// Starts a round. Until the next, these keys keep the slots that they get.
    pub(super) fn want(&mut self, keys: impl Iterator<Item = u32>) {
        self.round += 1;
        keys.for_each(|key| self.last_wanted[key as usize] = self.round);
    }

    pub(super) fn has(&self, key: u32, tier: Tier) -> bool {
        self.slots[key as usize][usize::from(tier.0)].is_some()
    }

    pub(super) fn has_any(&self, key: u32) -> bool {
        self.slots[key as usize].iter().any(Option::is_some)
    }

    /// The key's slot that is closest in size to `tier`.
    pub(super) fn closest(&mut self, key: u32, tier: Tier) -> Option<(Tier, Slot)> {
        let held = Tier::all().rev().filter_map(|other| Some((other, self.slots[key as usize][usize::from(other.0)]?)));
        let (found, slot) = held.min_by_key(|(other, _)| other.0.abs_diff(tier.0))?;
        self.pages[usize::from(slot.page)].last_used = self.round;
        Some((found, slot))
    }

    /// Finds a slot for the key, evicting what was used least recently.
    pub(super) fn allot(&mut self, key: u32, tier: Tier) -> Option<Slot> {
        let free = usize::from(tier.0);
        if self.free[free].is_empty() {
            let others = (self.first_page..self.pages.len()).filter(|&page| self.pages[page].tier != Some(tier));
            let oldest = others.min_by_key(|&page| self.pages[page].last_used);
            // A page that is standing in for sharper slots is taken only as the last resort.
            if oldest.is_none_or(|page| self.pages[page].last_used == self.round) {
                self.evict_unwanted(tier);
            }
            if self.free[free].is_empty() {
                self.hand_over(oldest?, tier);
            }
        }
        let slot = self.free[free].pop()?;
        let page = &mut self.pages[usize::from(slot.page)];
        (page.owners[usize::from(slot.index)], page.last_used) = (Some(key), self.round);
        self.slots[key as usize][free] = Some(slot);
        Some(slot)
    }

    /// Frees the older half of the tier's slots whose keys are not wanted now.
    fn evict_unwanted(&mut self, tier: Tier) {
        let owners =
            self.pages.iter().filter(|page| page.tier == Some(tier)).flat_map(|page| page.owners.iter().flatten());
        let mut unwanted: Vec<u32> =
            owners.copied().filter(|key| self.last_wanted[*key as usize] != self.round).collect();
        unwanted.sort_by_key(|&key| self.last_wanted[key as usize]);
        for &key in &unwanted[..unwanted.len().div_ceil(2)] {
            if let Some(slot) = self.slots[key as usize][usize::from(tier.0)].take() {
                self.pages[usize::from(slot.page)].owners[usize::from(slot.index)] = None;
                self.free[usize::from(tier.0)].push(slot);
            }
        }
    }

    fn hand_over(&mut self, page: usize, tier: Tier) {
        let fresh = Page { tier: Some(tier), owners: vec![None; tier.per_page()], last_used: self.round };
        let old = std::mem::replace(&mut self.pages[page], fresh);
        if let Some(Tier(old_tier)) = old.tier {
            old.owners.into_iter().flatten().for_each(|key| self.slots[key as usize][usize::from(old_tier)] = None);
            self.free[usize::from(old_tier)].retain(|slot| usize::from(slot.page) != page);
        }
        self.free[usize::from(tier.0)]
            .extend((0..tier.per_page() as u16).rev().map(|index| Slot { page: page as u16, index }));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn show(atlas: &mut Atlas, keys: std::ops::Range<u32>, ideal: Tier) -> Tier {
        let tier = atlas.affordable(ideal, keys.len()).unwrap();
        atlas.want(keys.clone());
        for key in keys {
            if !atlas.has(key, tier) {
                atlas.closest(key, tier);
                atlas.allot(key, tier).unwrap();
            }
        }
        tier
    }

    #[test]
    fn whatever_is_shown_ends_up_with_a_slot_of_its_own() {
        let mut atlas = Atlas::new(1..4, 3000);
        for step in 0..300_u32 {
            let first = step * 137 % 2000;
            let keys = first..first + 1 + step * 61 % 900;
            let tier = show(&mut atlas, keys.clone(), Tier((step % 7) as u8));
            assert!(keys.into_iter().all(|key| atlas.has(key, tier)));
            let mut seen = HashSet::new();
            assert!(
                atlas.slots.iter().flatten().flatten().all(|slot| slot.page != STAND_IN_PAGE && seen.insert(*slot))
            );
        }
    }

    #[test]
    fn the_least_recently_wanted_go_first() {
        let mut atlas = Atlas::new(1..2, 100);
        for first in [0, 4, 8, 12, 0, 16] {
            assert_eq!(show(&mut atlas, first..first + 4, Tier(4)), Tier(4));
        }
        assert_eq!([0, 4, 8, 12, 16].map(|key| atlas.has(key, Tier(4))), [true, false, false, true, true]);
    }

    #[test]
    fn too_many_pieces_get_smaller_slots_or_none() {
        let atlas = Atlas::new(1..2, 10);
        assert_eq!([16, 17, 5000].map(|count| atlas.affordable(Tier(4), count)), [Some(Tier(4)), Some(Tier(3)), None]);
    }
}
