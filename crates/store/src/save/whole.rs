use std::fmt;
use std::time::Duration;

use piecewise_core::{Framing, GameId};

use super::{Aids, AnyPlay, Desk, Entry, GameResult, Played, SavedView};
use crate::{ContentHash, FormatError};

/// All of a game but its picture's bytes. The rules have not checked it until it is replayed.
pub struct Save {
    pub id: GameId,
    pub name: String,
    /// Who made the picture, if the game came with a credit. Otherwise it is empty.
    pub author: String,
    /// The hash of the stored picture, if the game has one.
    pub picture: Option<ContentHash>,
    /// Whether the stored picture is only the part that is played, already turned, as in a game that was exported.
    pub picture_is_cropped: bool,
    /// The last view. It is `None` until a window has shown the game, and in a game that has no view.
    pub view: Option<SavedView>,
    pub aids: Aids,
    /// How a jigsaw's trays and box picture were left, once a window has shown it.
    pub desk: Option<Desk>,
    /// The results that the game adds to the records, which can be restored from here if writing them failed.
    pub results: Vec<GameResult>,
    pub(crate) play: Box<dyn AnyPlay>,
}

impl Save {
    pub fn new(name: String, game: &Played, picture: Option<ContentHash>) -> Self {
        Self { picture, ..Self::of(name, game.play(), Duration::ZERO) }
    }

    pub(crate) fn of(name: String, mut play: Box<dyn AnyPlay>, elapsed: Duration) -> Self {
        play.set_elapsed(elapsed);
        let (id, author, aids, results) = (play.id(), String::new(), Aids::default(), Vec::new());
        Self { id, name, author, picture: None, picture_is_cropped: false, view: None, desk: None, aids, results, play }
    }

    /// The time played.
    pub fn elapsed(&self) -> Duration {
        self.play.elapsed()
    }

    /// The part of the stored picture that is played.
    pub fn framing(&self) -> Framing {
        if self.picture_is_cropped { Framing::default() } else { self.id.framing() }
    }

    /// Whether both saves have the same ID, start and moves.
    pub fn has_the_play_of(&self, other: &Self) -> bool {
        self.id == other.id && self.play.encode() == other.play.encode()
    }

    /// Applies `entry` to the save. Fails if the entry is of another kind of game.
    pub(crate) fn record(&mut self, entry: Entry) -> Result<(), FormatError> {
        match entry {
            Entry::Logged(event) => self.play.add_event(&event)?,
            Entry::Noted(note) => self.play.add_note(&note)?,
            Entry::Aided(aids) => self.aids = aids,
            Entry::SetOut(desk) => self.desk = Some(desk),
            Entry::Viewed(view) => self.view = Some(view),
            Entry::Elapsed(elapsed) => self.play.set_elapsed(elapsed),
            Entry::Resulted(result) => self.results.push(result),
        }
        Ok(())
    }

    /// Rebuilds the game and its history, checking every move, the undone ones too.
    pub fn replay(&self) -> Result<Played, FormatError> {
        self.play.replay()
    }

    fn facts(&self) -> impl PartialEq + fmt::Debug + use<> {
        let picture = (self.picture, self.picture_is_cropped);
        (
            self.id.clone(),
            (self.name.clone(), self.author.clone()),
            picture,
            self.elapsed(),
            self.view,
            self.desk,
            self.aids,
            self.results.clone(),
        )
    }
}

impl Clone for Save {
    fn clone(&self) -> Self {
        Self {
            id: self.id.clone(),
            name: self.name.clone(),
            author: self.author.clone(),
            results: self.results.clone(),
            play: self.play.copy(),
            ..*self
        }
    }
}

impl PartialEq for Save {
    fn eq(&self, other: &Self) -> bool {
        self.facts() == other.facts() && self.has_the_play_of(other)
    }
}

impl fmt::Debug for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.facts().fmt(f)
    }
}
