//! Giving a hint, and bringing it into sight.

use std::time::Duration;

use piecewise_core::jigsaw::{Group, Jigsaw, PIECE_SIZE, PieceId, Rect};

use super::Hint;
use super::panes::USUAL_TRAY_SHARE;
use super::table::{GLIDE_TIME, Table};
use crate::Phase;
use crate::motion::Motion;
use crate::units::table_box;

/// A piece in the group of `piece` (itself if possible), and its neighbour in another group (on the table if possible).
fn fit_for(game: &Jigsaw, piece: PieceId) -> Option<(PieceId, PieceId)> {
    let group = game.group_of(piece)?;
    let own = std::iter::once(&piece).chain(group.pieces()).filter_map(|&id| game.cut().piece(id));
    let pairs = own.flat_map(|own| own.neighbours().map(move |next| (own.id(), next.id())));
    let mut pairs =
        pairs.filter(|&(_, next)| game.group_of(next).is_some_and(|other| other.id() != group.id())).peekable();
    let first = *pairs.peek()?;
    Some(pairs.find(|&(_, next)| game.group_of(next).is_some_and(|other| other.tray().is_none())).unwrap_or(first))
}

/// Where the middle of `area` lies with `group`, and the area upright around it.
fn moved_with(group: &Group, area: Rect) -> Rect {
    area.moved(group.place_of(area.centre()) - area.centre())
}

impl Table {
    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    pub fn dismiss_hint(&mut self) {
        self.hint = None;
    }

    /// Gives a hint for the chosen piece, or without one, for a piece that would add to the largest group.
    pub fn take_hint(&mut self, now: Duration) {
        self.tick(now);
        let game = self.game();
        let next_to_the_most = || Some(fit_for(game, game.groups().next()?.id())?.1);
        let Some(piece) = self.chosen().or_else(next_to_the_most).filter(|_| self.phase == Phase::Playing) else {
            return;
        };
        let fit = self.hint.filter(|hint| hint.piece == piece).and_then(|_| fit_for(game, piece));
        let hint = Hint { piece, fit, group_size: game.group_of(piece).map_or(0, |group| group.pieces().len()) };
        let hinted = game.group_of(fit.map_or(piece, |(_, other)| other));
        if hinted.is_some_and(|group| self.pile.by_id().contains(&group.id())) {
            self.put_back();
        } else if hinted.is_some_and(|group| self.shown(None).filters_out(game, group)) {
            self.show_all();
        }
        let game = self.game();

        // The ring around a piece must be in sight too.
        let around = |piece| Some(self.surroundings_of(piece)?.grown(PIECE_SIZE / 20));
        let lying = |piece| {
            game.group_of(piece).zip(around(piece)).map(|(group, area)| (group.tray(), moved_with(group, area)))
        };
        let ends = match fit {
            Some((own, other)) => [lying(other), lying(own)],
            None => [lying(piece), around(piece).map(|area| (None, area))],
        };
        if let Some(tray) = ends.iter().flatten().find_map(|&(tray, _)| tray) {
            self.set_open_tray(Some(tray));
        }
        if self.panes.is_table_covered() && ends.iter().flatten().any(|(tray, _)| tray.is_none()) {
            self.set_tray_share(USUAL_TRAY_SHARE);
        }
        let glide = Motion::new(self.moment(), GLIDE_TIME);
        for surface in self.panes.surfaces() {
            let here = ends.iter().flatten().filter(|&&(tray, _)| tray == surface).map(|&(_, area)| area);
            if let Some((camera, area)) = self.panes.of_mut(surface).zip(here.reduce(Rect::union)) {
                camera.bring_into_sight(table_box(area), glide);
            }
        }
        self.choose(piece);
        if self.hint.replace(hint) != Some(hint) {
            self.hints_taken += 1;
            self.clock.start(now);
        }
    }
}
