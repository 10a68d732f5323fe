//! Who has joined how many pieces.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use piecewise_core::jigsaw::Move;
use piecewise_core::jigsaw::shared::Player;
use piecewise_store::Company;
use piecewise_ui::{Words, listed};

/// The result names no more players than this. The panel has them all.
const MOST_LISTED: usize = 8;

#[derive(Default)]
pub(super) struct Tally {
    pub(super) company: Company,
    /// The joins of each player who has moved. `None` stands for the moves that were made alone.
    joins: BTreeMap<Option<Player>, i64>,
    /// How many moves have been counted.
    counted: usize,
}

impl Tally {
    pub(super) fn new(company: Company) -> Self {
        Self { company, ..Self::default() }
    }

    /// Whether any of the game's moves were made at a shared table.
    pub(super) fn has_authors(&self) -> bool {
        !self.company.authors.is_empty()
    }

    /// Notes the author of the move at this place in the log.
    pub(super) fn credit(&mut self, place: usize, author: Option<Player>) {
        self.company.authors.resize(place, None);
        self.company.authors.push(author);
    }

    /// Forgets the authors from this place on, since other moves have taken the place of theirs.
    pub(super) fn forget_from(&mut self, place: usize) {
        self.company.authors.truncate(place);
        if place < self.counted {
            (self.joins, self.counted) = Default::default();
        }
    }

    /// Counts those of the game's `moves` that are new.
    pub(super) fn count(&mut self, moves: &[Move]) {
        for (place, step) in moves.iter().enumerate().skip(self.counted) {
            *self.joins.entry(self.company.authors.get(place).copied().flatten()).or_default() += step.joins();
        }
        self.counted = self.counted.max(moves.len());
    }

    /// `None` if the player has made no move.
    pub(super) fn joins_of(&self, player: Player) -> Option<usize> {
        self.joins.get(&Some(player)).map(|&joins| joins.max(0) as usize)
    }

    /// Those who have moved, the one with the most joins first.
    pub(super) fn ranking(&self) -> Vec<(Option<Player>, usize)> {
        let mut ranking = Vec::from_iter(self.joins.iter().map(|(&player, &joins)| (player, joins.max(0) as usize)));
        ranking.sort_by_key(|&(_, joins)| Reverse(joins));
        ranking
    }

    pub(super) fn name(&self, player: Player) -> &str {
        self.company.names.get(usize::from(player.0)).map_or("?", String::as_str)
    }

    /// One line of who has joined how many.
    pub(super) fn line(&self, words: Words) -> String {
        let figure = |(player, joins): (Option<Player>, usize)| match player {
            Some(player) => t!(words, "joined-by", name = self.name(player), joins = words.number(joins)),
            None => t!(words, "joined-alone", joins = words.number(joins)),
        };
        listed(self.ranking().into_iter().filter(|&(_, joins)| joins > 0).take(MOST_LISTED).map(figure))
    }
}
