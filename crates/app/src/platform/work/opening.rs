//! From an ID, a save or a painting's seed to something that can be played.

use piecewise_core::PictureId;
use piecewise_picture::Picture;
use piecewise_picture::painting::Painting;
use piecewise_store::{Challenge, GameId, Loaded, Played, Save, Source};

pub use crate::home::painting_title;
use crate::naming;
use crate::platform::{Opened, Terms};

impl Terms {
    /// What a restart of this game keeps.
    pub fn of(save: &Save) -> Self {
        Self { is_mystery: save.aids.mystery, is_assisted: save.is_assisted() }
    }
}

impl Opened {
    /// A new game for a view of this `shape`, and the save that it starts from.
    pub fn dealt(source: Option<Source>, id: &GameId, terms: Terms, shape: [u32; 2]) -> (Self, Save) {
        let name = source.as_ref().map_or_else(|| naming::game(id.kind()), |source| source.name.clone());
        let mut game = Played::deal(id, shape);
        let mut save = Save::new(name.clone(), &game, source.as_ref().map(|source| source.stored_hash));
        save.aids.mystery = terms.is_mystery;
        // A level is for learning, so a hint must not spoil the next try.
        if terms.is_assisted && Challenge::of(id).and_then(Challenge::level).is_none() {
            save.assist(&mut game);
        }
        let (elapsed, view, aids) = (save.elapsed, save.view, save.aids);
        (Self { name, source, game, elapsed, view, aids, recovery: None, was_under_way: false }, save)
    }

    pub fn resumed(loaded: Loaded, source: Option<Source>, was_under_way: bool) -> Self {
        let Loaded { save: Save { name, elapsed, view, aids, .. }, game, recovery, .. } = loaded;
        Self { name, source, game, elapsed, view, aids, recovery, was_under_way }
    }
}

pub fn known_painting(id: &PictureId) -> Option<(Painting, u64)> {
    let (name, seed) = id.painting()?;
    Some((Painting::from_name(name)?, seed))
}

pub fn painted(painting: Painting, seed: u64) -> Source {
    Source::painted(painting, seed, painting_title(painting))
}

/// A pasted picture as a file: its name and bytes.
pub fn pasted(picture: &Picture) -> (String, Vec<u8>) {
    (pasted_name(), picture.to_png())
}

pub fn pasted_name() -> String {
    t!("pasted-picture")
}
