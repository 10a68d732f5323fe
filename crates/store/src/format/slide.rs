//! A sliding puzzle in a save. The order of fields and variants is the format: never change it here.

use std::time::Duration;

use piecewise_core::slide::{Direction, Move, Params, Tally};
use serde::{Deserialize, Serialize};

use super::FormatError;
use super::wire::read_trail;
use crate::save::{SavedGame, Trail};
use crate::{ContentHash, Save};

#[derive(Serialize, Deserialize)]
pub(super) struct Snapshot {
    id: String,
    name: String,
    picture: Option<[u8; 32]>,
    embeds_picture: bool,
    elapsed_ms: u64,
    tally: WireTally,
    moves: Vec<WireMove>,
    position: u64,
}

/// The way that the tiles go, how many they are, and the milliseconds on the clock.
#[derive(Serialize, Deserialize)]
pub(super) enum WireMove {
    Up(u8, u64),
    Down(u8, u64),
    Left(u8, u64),
    Right(u8, u64),
}

#[derive(Serialize, Deserialize)]
pub(super) struct WireTally {
    moves: u32,
    is_assisted: bool,
    has_won: bool,
}

impl From<(Move, Duration)> for WireMove {
    fn from((step, time): (Move, Duration)) -> Self {
        let variant = match step.direction {
            Direction::Up => Self::Up,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
        };
        variant(step.tiles, time.as_millis() as u64)
    }
}

impl From<WireMove> for (Move, Duration) {
    fn from(step: WireMove) -> Self {
        let (direction, tiles, time) = match step {
            WireMove::Up(tiles, time) => (Direction::Up, tiles, time),
            WireMove::Down(tiles, time) => (Direction::Down, tiles, time),
            WireMove::Left(tiles, time) => (Direction::Left, tiles, time),
            WireMove::Right(tiles, time) => (Direction::Right, tiles, time),
        };
        (Move::new(direction, tiles), Duration::from_millis(time))
    }
}

impl From<Tally> for WireTally {
    fn from(Tally { moves, is_assisted, has_won, .. }: Tally) -> Self {
        Self { moves, is_assisted, has_won }
    }
}

impl From<WireTally> for Tally {
    fn from(wire: WireTally) -> Self {
        let mut tally = Self::default();
        (tally.moves, tally.is_assisted, tally.has_won) = (wire.moves, wire.is_assisted, wire.has_won);
        tally
    }
}

impl Snapshot {
    pub(super) fn of(save: &Save, trail: &Trail<(Move, Duration)>, tally: Tally, embeds_picture: bool) -> Self {
        Self {
            id: save.id().to_string(),
            name: save.name.clone(),
            picture: save.picture.map(|hash| hash.0),
            embeds_picture,
            elapsed_ms: save.elapsed.as_millis() as u64,
            tally: tally.into(),
            moves: trail.moves.iter().copied().map(WireMove::from).collect(),
            position: trail.position as u64,
        }
    }

    pub(super) fn read(self) -> Result<(Save, bool), FormatError> {
        let params: Params = self.id.parse().map_err(FormatError::damaged)?;
        if params.picture().is_some() != self.picture.is_some() {
            return Err(FormatError::damaged("its ID and its picture disagree"));
        }
        let trail = read_trail(self.moves.into_iter().map(Into::into), self.position)?;
        let game = SavedGame::Slide { params, trail, tally: self.tally.into() };
        let save = Save {
            picture: self.picture.map(ContentHash),
            ..Save::of(self.name, game, Duration::from_millis(self.elapsed_ms))
        };
        Ok((save, self.embeds_picture))
    }
}
