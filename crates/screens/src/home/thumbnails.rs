//! The thumbnails in memory, and asking for those that are missing on screen.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use egui::Id;
use piecewise_assets::theme::Rgb;
use piecewise_jobs::{GameSummary, Request, StoredGame, Thumbnail};
use piecewise_picture::Pyramid;
use piecewise_store::storage::Stamp;

use super::game_picture::GamePicture;
use crate::frame::Frame;
use crate::info::{CardFace, CardPicture};

/// Beyond this many thumbnails, those that were seen longest ago are forgotten. Each takes about a megabyte.
const MOST_KEPT: usize = 120;
/// At most this many games' pictures are made in one frame, so that a page of tables does not hold the window up.
const MOST_MADE_AT_ONCE: u32 = 2;

pub(super) struct Made {
    /// The thumbnail, or why there is none.
    pub(super) picture: Result<Pyramid, String>,
    pub(super) arrived: Duration,
    seen_in: u64,
}

#[derive(Default)]
pub(super) struct Thumbnails {
    made: HashMap<Thumbnail, Made>,
    /// The pictures of the saved games that are on screen, each with the frame in which it was last seen.
    games: HashMap<(PathBuf, Stamp, Rgb), (GamePicture, u64)>,
    games_made: u32,
    missing: Vec<Thumbnail>,
    asked: Vec<Thumbnail>,
    frames: u64,
}

impl Thumbnails {
    pub(super) fn arrived(&mut self, thumbnail: Thumbnail, picture: Result<Pyramid, String>, now: Duration) {
        let made = Made { picture, arrived: now, seen_in: self.frames };
        self.asked.retain(|asked| *asked != thumbnail);
        self.made.insert(thumbnail, made);
    }

    /// The thumbnail, if it has been made. A missing one is asked for at the end of the frame.
    pub(super) fn get(&mut self, thumbnail: &Thumbnail) -> Option<&Made> {
        let Some(made) = self.made.get_mut(thumbnail) else {
            if !self.missing.contains(thumbnail) {
                self.missing.push(thumbnail.clone());
            }
            return None;
        };
        made.seen_in = self.frames;
        Some(made)
    }

    /// The picture of how far a game has come, made from the `thumbnail` of its picture. `None` until its turn.
    pub(super) fn of_game(
        &mut self,
        game: &StoredGame,
        summary: &GameSummary,
        thumbnail: &Pyramid,
        frame: &Frame,
    ) -> Option<&GamePicture> {
        let key = (game.path.clone(), game.stamp, frame.felt());
        if self.games_made == MOST_MADE_AT_ONCE && !self.games.contains_key(&key) {
            frame.context.request_repaint();
            return None;
        }
        let (picture, seen_in) = self.games.entry(key).or_insert_with_key(|key| {
            let make = frame.names.catalog.of(summary.id.kind()).card_picture;
            let card = make(&summary.id, &summary.card, thumbnail, frame.felt()).inspect(|_| self.games_made += 1);
            let plain = || CardPicture { face: CardFace::Picture(thumbnail.clone()), is_mystery: false };
            (GamePicture { key: Id::unique(key), card: card.unwrap_or_else(plain) }, 0)
        });
        *seen_in = self.frames;
        Some(picture)
    }

    pub(super) fn end_frame(&mut self, frame: &mut Frame) {
        self.games.retain(|_, (_, seen_in)| *seen_in == self.frames);
        let missing = std::mem::take(&mut self.missing);
        if missing != self.asked {
            self.asked.clone_from(&missing);
            frame.send(Request::Thumbnails(missing));
        }
        if self.made.len() > MOST_KEPT {
            let mut ages: Vec<u64> = self.made.values().map(|made| made.seen_in).collect();
            let oldest_kept = *ages.select_nth_unstable(self.made.len() - MOST_KEPT).1;
            self.made.retain(|_, made| made.seen_in >= oldest_kept);
        }
        (self.frames, self.games_made) = (self.frames + 1, 0);
    }
}
