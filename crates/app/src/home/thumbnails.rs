//! The thumbnails in memory, and asking for those that are missing on screen.

use std::collections::HashMap;
use std::time::Duration;

use piecewise_picture::Pyramid;

use crate::frame::Frame;
use crate::platform::{Problem, Request, Thumbnail};

/// Beyond this many, those that were seen longest ago are forgotten. Each takes about a megabyte.
const MOST_KEPT: usize = 120;

pub(super) struct Made {
    /// Or why there is none.
    pub(super) picture: Result<Pyramid, String>,
    pub(super) arrived: Duration,
    seen_in: u64,
}

#[derive(Default)]
pub(super) struct Thumbnails {
    made: HashMap<Thumbnail, Made>,
    missing: Vec<Thumbnail>,
    asked: Vec<Thumbnail>,
    frames: u64,
}

impl Thumbnails {
    pub(super) fn arrived(&mut self, thumbnail: Thumbnail, picture: Result<Pyramid, Problem>, now: Duration) {
        let made = Made { picture: picture.map_err(|problem| problem.explain()), arrived: now, seen_in: self.frames };
        self.asked.retain(|asked| *asked != thumbnail);
        self.made.insert(thumbnail, made);
    }

    /// If it is not there yet, it is asked for at the end of the frame.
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

    pub(super) fn end_frame(&mut self, frame: &mut Frame) {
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
        self.frames += 1;
    }
}
