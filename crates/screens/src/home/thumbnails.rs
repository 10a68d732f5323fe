//! The thumbnails in memory, and asking for those that are missing on screen.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use egui::epaint::RectShape;
use egui::{Color32, CornerRadius, Id, Painter, Rect};
use piecewise_jobs::{GameSummary, Request, StoredGame, Thumbnail};
use piecewise_picture::Pyramid;
use piecewise_play::units::{PhysicalSize, table_box};
use piecewise_store::storage::Stamp;
use piecewise_ui::picture;

use crate::frame::Frame;
use crate::images::{PieceImages, pixels_of, table_image};
use crate::info::CardPicture;

/// Beyond this many thumbnails, those that were seen longest ago are forgotten. Each takes about a megabyte.
const MOST_KEPT: usize = 120;
const WIDTH_STEP: f32 = 64.0;

pub(super) struct Made {
    /// The thumbnail, or why there is none.
    pub(super) picture: Result<Pyramid, String>,
    pub(super) arrived: Duration,
    seen_in: u64,
}

pub(super) struct GamePicture {
    key: Id,
    card: CardPicture,
}

impl GamePicture {
    pub(super) fn paint(
        &self,
        painter: &Painter,
        area: Rect,
        radius: CornerRadius,
        opacity: f32,
        images: &dyn PieceImages,
    ) {
        let (shown, part) = picture::paint(painter, area, &self.card.picture, radius, opacity);
        let Some((game, print)) = &self.card.pieces else { return };
        // The width goes in steps, so that the pieces are not drawn again for each pixel of a resize.
        let width = (pixels_of(painter.ctx(), shown).width as f32 / part.width() / WIDTH_STEP).ceil() * WIDTH_STEP;
        let frame = table_box(game.cut().frame());
        let size = PhysicalSize::new(
            width as u32,
            (f64::from(width) * frame.height() / frame.width()).round().max(1.0) as u32,
        );
        if let Some(texture) = table_image(self.key, game, print, frame, size, images) {
            let radius = if shown == area { radius } else { CornerRadius::ZERO };
            painter.add(
                RectShape::filled(shown, radius, Color32::WHITE.gamma_multiply(opacity)).with_texture(texture, part),
            );
        }
    }
}

#[derive(Default)]
pub(super) struct Thumbnails {
    made: HashMap<Thumbnail, Made>,
    /// The pictures of the saved games that are on screen, each with the frame in which it was last seen.
    games: HashMap<(PathBuf, Stamp), (GamePicture, u64)>,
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

    /// The picture of how far a game has come, made from the `thumbnail` of its picture.
    pub(super) fn of_game(
        &mut self,
        game: &StoredGame,
        summary: &GameSummary,
        thumbnail: &Pyramid,
        frame: &Frame,
    ) -> &GamePicture {
        let key = (game.path.clone(), game.stamp);
        let (picture, seen_in) = self.games.entry(key).or_insert_with_key(|key| {
            let card = (frame.names.catalog.of(summary.id.kind()).card_picture)(&summary.id, &summary.card, thumbnail);
            (
                GamePicture {
                    key: Id::unique(key),
                    card: card.unwrap_or_else(|| CardPicture { picture: thumbnail.clone(), pieces: None }),
                },
                0,
            )
        });
        *seen_in = self.frames;
        picture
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
        self.frames += 1;
    }
}
