//! The small pictures on cards.

use std::collections::{HashSet, VecDeque};

use piecewise_core::Framing;
use piecewise_paintings::Painting;
use piecewise_picture::{Picture, PictureError};
use piecewise_store::{Loaded, Played, framed};

use crate::jigsaw::sketch;
use crate::platform::Thumbnail;
use crate::slide;

/// Sharp on a card at a scale factor of 2.
const WIDTH: u32 = 540;
const HEIGHT: u32 = 540;
const BANNER_PAINTING_WIDTH: u32 = 1500;
/// Stands for the picture of a mystery.
const BLANK_CARDBOARD: [u8; 3] = [196, 178, 148];

/// The thumbnails that are on screen, and how many workers are making them.
#[derive(Default)]
pub struct Queue {
    waiting: VecDeque<Thumbnail>,
    in_hand: HashSet<Thumbnail>,
    workers: usize,
}

impl Queue {
    /// In place of any that are still waiting. `start` says whether it could start one more worker.
    pub fn want(&mut self, wanted: Vec<Thumbnail>, most_workers: usize, mut start: impl FnMut() -> bool) {
        self.waiting = wanted.into_iter().filter(|thumbnail| !self.in_hand.contains(thumbnail)).collect();
        for _ in self.workers..most_workers.min(self.workers + self.waiting.len()) {
            self.workers += usize::from(start());
        }
    }

    /// The worker must end if there is none.
    pub fn take(&mut self) -> Option<Thumbnail> {
        let next = self.waiting.pop_front();
        self.in_hand.extend(next.clone());
        self.workers -= usize::from(next.is_none());
        next
    }

    pub fn finish(&mut self, thumbnail: &Thumbnail) {
        self.in_hand.remove(thumbnail);
    }
}

pub fn of_painting(painting: Painting, seed: u64) -> Picture {
    // Drawn larger and then reduced, as fine lines look better so.
    painting.paint(seed, WIDTH * 3 / 2).fitted_within(WIDTH, HEIGHT)
}

pub fn banner() -> Picture {
    sketch::banner(&Painting::ALL[0].paint(Painting::ALL[0].showcase_seed(), BANNER_PAINTING_WIDTH))
}

/// Of the part that is played of the picture in `bytes`.
pub fn of_picture(bytes: &[u8], framing: Framing) -> Result<Picture, PictureError> {
    // Larger at first, to leave something to crop.
    let times = if framing == Framing::default() { 1 } else { 4 };
    let whole = piecewise_picture::thumbnail(bytes, WIDTH * times, HEIGHT * times)?;
    Ok(framed(&whole, framing).unwrap_or(whole).fitted_within(WIDTH, HEIGHT))
}

/// How far a game has come, drawn over what [`of_picture`] gave.
pub fn of_game(loaded: &Loaded, picture: Picture) -> Picture {
    match &loaded.game {
        Played::Jigsaw(history) if loaded.save.aids.mystery && !loaded.game.is_over() => sketch::progress(
            history.game(),
            &Picture::from_fn(picture.width(), picture.height(), |_, _| BLANK_CARDBOARD),
        ),
        Played::Jigsaw(history) => sketch::progress(history.game(), &picture),
        Played::Slide(attempt, _) => slide::sketch::shuffled(attempt.board(), &picture),
        Played::Maze(_) | Played::Sudoku(_) => picture,
    }
}
