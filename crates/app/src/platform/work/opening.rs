//! From an ID, a save or a painting's seed to something that can be played.

use piecewise_core::PictureId;
use piecewise_paintings::Painting;
use piecewise_picture::Picture;
use piecewise_store::{GameId, Loaded, Played, Save, Source};

pub use crate::home::painting_title;
use crate::naming;
use crate::platform::{Opened, Resume, Terms};

impl Terms {
    /// What a restart of this game keeps.
    pub fn of(save: &Save) -> Self {
        Self { is_mystery: save.aids.mystery, name: Some(save.name.clone()) }
    }
}

impl Resume {
    pub fn if_under_way(resumes: bool) -> Self {
        if resumes { Self::IfUnderWay } else { Self::Never }
    }

    /// Whether this stored game is taken up when `id` is asked for.
    pub fn accepts(self, id: &GameId, loaded: &Loaded) -> bool {
        loaded.save.id() == *id && (self == Self::Always || self == Self::IfUnderWay && !loaded.game.is_over())
    }
}

impl Opened {
    /// A new game for a view of this `shape`, and the save that it starts from.
    pub fn dealt(source: Option<Source>, id: &GameId, terms: Terms, shape: [u32; 2]) -> (Self, Save) {
        let name = terms.name.or(source.as_ref().map(|source| source.name.clone()));
        let (name, game) = (name.unwrap_or_else(|| naming::game(id.kind())), Played::deal(id, shape));
        let mut save = Save::new(name.clone(), &game, source.as_ref().map(|source| source.stored_hash));
        save.picture_is_cropped = source.as_ref().is_some_and(|source| source.is_cropped);
        save.aids.mystery = terms.is_mystery;
        let opened = Self {
            name,
            source,
            game,
            elapsed: save.elapsed,
            view: save.view,
            aids: save.aids,
            exposed: Vec::new(),
            results: Vec::new(),
            is_new: true,
            recovery: None,
            was_under_way: false,
        };
        (opened, save)
    }

    pub fn resumed(loaded: Loaded, source: Option<Source>, was_under_way: bool) -> Self {
        let results = loaded.save.all_results();
        let Loaded { save: Save { name, elapsed, view, aids, exposed, .. }, game, recovery, .. } = loaded;
        Self { name, source, game, elapsed, view, aids, exposed, results, is_new: false, recovery, was_under_way }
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
