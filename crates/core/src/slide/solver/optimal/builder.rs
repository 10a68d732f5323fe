//! Fills the databases by a breadth-first search from the goal, a whole row of orders at a time.

use std::sync::Arc;

use super::layout::{Group, Layout, WORD_BITS};
use super::orders;
use super::patterns::{Patterns, stored_bit};
use super::zones::members;
use crate::slide::solver::budget::Budget;

const TICKS_PER_ZONE: usize = 400;
const TICKS_PER_WORD: usize = 8;
const TICKS_PER_PATTERN: usize = 6;

pub(crate) struct PatternsBuilder(Stage);

enum Stage {
    Filling(Box<Filling>),
    Built(Arc<Patterns>),
}

struct Filling {
    layout: Layout,
    words: Vec<u64>,
    /// The search for the group at `group_index`.
    flood: Flood,
    group_index: usize,
    patterns_done: usize,
}

impl PatternsBuilder {
    pub(crate) fn new(layout: Layout) -> Self {
        let (words, flood) = (vec![0; layout.words()], Flood::new(&layout, layout.groups[0]));
        Self(Stage::Filling(Box::new(Filling { layout, words, flood, group_index: 0, patterns_done: 0 })))
    }

    pub(crate) fn advance(&mut self, budget: &mut Budget) -> Option<Arc<Patterns>> {
        if let Stage::Filling(filling) = &mut self.0 {
            filling.advance(budget)?;
            let layout = filling.layout.clone();
            self.0 = Stage::Built(Arc::new(Patterns::new(layout, std::mem::take(&mut filling.words))));
        }
        match &self.0 {
            Stage::Filling(_) => None,
            Stage::Built(patterns) => Some(Arc::clone(patterns)),
        }
    }

    pub(crate) fn progress(&self) -> f32 {
        match &self.0 {
            Stage::Filling(filling) => filling.patterns_done as f32 / (filling.layout.words() * WORD_BITS) as f32,
            Stage::Built(_) => 1.0,
        }
    }
}

impl Filling {
    fn advance(&mut self, budget: &mut Budget) -> Option<()> {
        while !budget.is_spent() {
            if let Some(zone) = self.flood.next_zone() {
                let patterns = self.flood.settle(&self.layout, zone, &mut self.words);
                self.patterns_done += patterns;
                budget.spend(TICKS_PER_ZONE + self.flood.group.row_words * TICKS_PER_WORD);
                budget.spend(patterns * TICKS_PER_PATTERN);
            } else {
                self.group_index += 1;
                let Some(&group) = self.layout.groups.get(self.group_index) else { return Some(()) };
                self.flood = Flood::new(&self.layout, group);
            }
        }
        None
    }
}

/// The search for one group.
///
/// A zone's distances are all even or all odd, so this distance and the next never meet in `reached` or `is_queued`.
struct Flood {
    group: Group,
    distance: u8,
    settled: Vec<u64>,
    reached: Vec<u64>,
    is_queued: Vec<bool>,
    queue: Vec<usize>,
    next_queue: Vec<usize>,
    /// The orders that were just settled, as a row and as a list.
    fresh_row: Vec<u64>,
    fresh: Vec<u16>,
}

impl Flood {
    fn new(layout: &Layout, group: Group) -> Self {
        let (zones, goal) = (layout.zones_of(&group).len(), layout.goal_zone(&group));
        let mut reached = vec![0; zones * group.row_words];
        reached[goal * group.row_words] = 1;
        Self {
            group,
            distance: 0,
            settled: vec![0; reached.len()],
            reached,
            is_queued: vec![false; zones],
            queue: vec![goal],
            next_queue: Vec::new(),
            fresh_row: vec![0; group.row_words],
            fresh: Vec::new(),
        }
    }

    fn next_zone(&mut self) -> Option<usize> {
        if self.queue.is_empty() {
            std::mem::swap(&mut self.queue, &mut self.next_queue);
            // Sweeping the rows in order is kinder to the cache.
            self.queue.sort_unstable_by(|a, b| b.cmp(a));
            self.distance += 1;
        }
        self.queue.pop().inspect(|&zone| self.is_queued[zone] = false)
    }

    /// Records the zone's newly reached patterns, and makes all moves from them. Returns the number of patterns.
    fn settle(&mut self, layout: &Layout, zone: usize, words: &mut [u64]) -> usize {
        let row = zone * self.group.row_words..(zone + 1) * self.group.row_words;
        self.fresh.clear();
        let rows = self.settled[row.clone()].iter_mut().zip(&self.reached[row.clone()]).zip(&mut self.fresh_row);
        for (word, ((settled, reached), fresh)) in rows.enumerate() {
            (*fresh, *settled) = (reached & !*settled, *reached);
            self.fresh.extend(members(*fresh).map(|bit| (word * WORD_BITS + bit) as u16));
        }
        if !self.fresh.is_empty() {
            if stored_bit(self.distance) {
                merge(&mut words[self.group.first_word..][row], &self.fresh_row);
            }
            self.spread(layout, zone);
        }
        self.fresh.len()
    }

    fn spread(&mut self, layout: &Layout, zone: usize) {
        let zone = layout.zones_of(&self.group)[zone];
        for (from, to) in layout.moves_in(zone) {
            let target = layout.zones.number_of(zone.cells ^ (1 << from | 1 << to), from);
            let row = &mut self.reached[target * self.group.row_words..][..self.group.row_words];
            let places = orders::places(zone.cells, from, to);
            if places.0 == places.1 {
                merge(row, &self.fresh_row);
            } else {
                let shift = layout.shifts.between(places);
                for order in self.fresh.iter().map(|&order| usize::from(shift[usize::from(order)])) {
                    row[order / WORD_BITS] |= 1 << (order % WORD_BITS);
                }
            }
            if !std::mem::replace(&mut self.is_queued[target], true) {
                self.next_queue.push(target);
            }
        }
    }
}

fn merge(row: &mut [u64], more: &[u64]) {
    row.iter_mut().zip(more).for_each(|(word, more)| *word |= more);
}
