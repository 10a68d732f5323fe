//! Kinds of game, and the IDs of their puzzles.

use std::any::Any;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::str::FromStr;
use std::sync::Arc;

use crate::date::Date;
use crate::{Framing, IdError, PictureId};

/// Whether a kind of game is played with a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureUse {
    /// The game has no picture.
    Never,
    /// The puzzle is the same with any picture, or none. The picture is named last in the game ID.
    Optional,
    /// The picture is the puzzle, so the solution is no secret.
    Required,
}

/// What a level's par is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParUnit {
    /// Moves, tiles or steps.
    Moves,
    /// Seconds on the clock.
    Seconds,
}

/// What is true of all the puzzles of one [`Kind`].
#[derive(Debug)]
pub struct KindRules {
    /// The kind's name, in lower case. Its IDs start with it.
    pub name: &'static str,
    /// Reads an ID of this kind. It is usually [`GameId::parse_as`].
    pub parse: fn(&str) -> Result<GameId, IdError>,
    /// The puzzle of a day, whose seed must be the date's [number](Date::number).
    pub daily: fn(Date) -> GameId,
    /// Whether the game is played with a picture.
    pub picture: PictureUse,
    /// The unit in which the game's par is counted.
    pub par: ParUnit,
}

/// A kind of game, such as [`jigsaw::KIND`](crate::jigsaw::KIND). Kinds are compared by their names.
#[derive(Clone, Copy)]
pub struct Kind(&'static KindRules);

impl Kind {
    /// The kind with these rules.
    pub const fn new(rules: &'static KindRules) -> Self {
        Self(rules)
    }

    /// The kind's name, with which its game IDs start.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The puzzle that everyone gets on this day.
    pub fn daily(self, date: Date) -> GameId {
        (self.0.daily)(date)
    }

    /// Whether this kind of game is played with a picture.
    pub fn picture(self) -> PictureUse {
        self.0.picture
    }

    /// The unit in which this kind's par is counted.
    pub fn par_unit(self) -> ParUnit {
        self.0.par
    }

    /// Whether `text` is meant as an ID of this kind, even if it is not a valid one.
    pub fn is_meant_by(self, text: &str) -> bool {
        text.trim().get(..self.name().len()).is_some_and(|start| start.eq_ignore_ascii_case(self.name()))
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Kind {}

impl PartialOrd for Kind {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Kind {
    fn cmp(&self, other: &Self) -> Ordering {
        self.name().cmp(other.name())
    }
}

impl Hash for Kind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

/// What the `Params` of every game have in common. Their text form is the game ID.
pub trait Parameters: Any + fmt::Display + Send + Sync {
    /// The kind of game that these parameters deal.
    fn kind(&self) -> Kind;

    /// The record class, such as `4x4`. Games of one kind and class compete for the same records.
    fn class(&self) -> String;

    /// The seed; `None` for a puzzle that a player supplied.
    fn dealing_seed(&self) -> Option<u64>;

    /// The picture, and the part of it that is played.
    fn played_picture(&self) -> Option<(&PictureId, Framing)> {
        None
    }
}

/// The ID of a game of any kind. Parse it from text, or make it from a game's `Params` with `into`.
#[derive(Clone)]
pub struct GameId {
    text: Arc<str>,
    params: Arc<dyn Parameters>,
}

impl GameId {
    /// The years that have daily puzzles. With all years, one random seed in 1,200 would be taken for a date.
    pub const DAILY_YEARS: Range<u16> = 2020..2120;

    /// Reads an ID whose parameters are of type `P`.
    ///
    /// # Errors
    ///
    /// As `P`'s own `from_str`.
    pub fn parse_as<P: Parameters + FromStr<Err = IdError>>(text: &str) -> Result<Self, IdError> {
        text.parse::<P>().map(Self::from)
    }

    /// Reads an ID of any of these kinds. `str::parse` does so for this crate's own.
    ///
    /// # Errors
    ///
    /// If `text` is of none of these kinds, or is not a valid ID of its kind.
    pub fn parse_among(text: &str, kinds: &[Kind]) -> Result<Self, IdError> {
        match kinds.iter().find(|kind| kind.is_meant_by(text)) {
            Some(kind) => (kind.0.parse)(text),
            None if text.contains('_') => Err(IdError::Unknown("kind")),
            None => Err(IdError::Expected("a game's name and its parameters, such as slide1_4x4_r42")),
        }
    }

    /// The game's parameters, if they are of type `P`.
    pub fn params<P: Parameters>(&self) -> Option<&P> {
        (&*self.params as &dyn Any).downcast_ref()
    }

    /// The ID as text, in its canonical form.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The kind of game.
    pub fn kind(&self) -> Kind {
        self.params.kind()
    }

    /// The game's record class: see [`Parameters::class`].
    pub fn class(&self) -> String {
        self.params.class()
    }

    /// The picture, and the part of it that is played.
    pub fn picture(&self) -> Option<(&PictureId, Framing)> {
        self.params.played_picture()
    }

    /// The part of the picture that is played, or the default framing if the game has no picture.
    pub fn framing(&self) -> Framing {
        self.picture().map(|(_, framing)| framing).unwrap_or_default()
    }

    /// Whether the game is played with `picture`.
    pub fn is_of(&self, picture: &PictureId) -> bool {
        self.picture().is_some_and(|(own, _)| own == picture)
    }

    /// Whether a player supplied the puzzle, so that it has no seed.
    pub fn is_given(&self) -> bool {
        self.params.dealing_seed().is_none()
    }

    /// The day whose puzzle this is, if it is a daily one.
    pub fn daily_date(&self) -> Option<Date> {
        let date = Date::from_number(self.params.dealing_seed()?)?;
        (Self::DAILY_YEARS.contains(&date.year()) && self.kind().daily(date) == *self).then_some(date)
    }

    /// The ID without an [optional](PictureUse::Optional) picture. Help and repeats are tracked by this ID.
    pub fn puzzle(&self) -> &str {
        let optional = self.picture().filter(|_| self.kind().picture() == PictureUse::Optional);
        let end = optional.and_then(|(picture, _)| self.text.rfind(&format!("_{picture}")));
        &self.text[..end.unwrap_or(self.text.len())]
    }

    /// Whether the canonical ID `other` names the same [puzzle](Self::puzzle).
    pub fn is_same_puzzle_as(&self, other: &str) -> bool {
        let may_add_picture = self.kind().picture() == PictureUse::Optional;
        other
            .strip_prefix(self.puzzle())
            .is_some_and(|rest| rest.is_empty() || may_add_picture && rest.starts_with('_'))
    }
}

impl<P: Parameters> From<P> for GameId {
    fn from(params: P) -> Self {
        Self { text: params.to_string().into(), params: Arc::new(params) }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl fmt::Debug for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl PartialEq for GameId {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for GameId {}

impl Hash for GameId {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}
