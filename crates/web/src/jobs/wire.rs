//! The forms in which things cross to a worker and back. Bytes go as typed arrays, which are handed over whole.

use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use piecewise::platform::{Drawing, GameSummary, Sketch};
use piecewise_core::PictureId;
use piecewise_core::slide::Board;
use piecewise_core::sudoku::{Cell, Digit, Grid};
use piecewise_picture::{Picture, Pyramid};
use piecewise_store::{ContentHash, GameId, GameResult, Source};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::ByteBuf;

/// Anything that has a text form.
pub(crate) struct Text<T>(pub(crate) T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(D::Error::custom)
    }
}

pub(crate) struct Bytes(pub(crate) Arc<[u8]>);

impl From<Vec<u8>> for Bytes {
    fn from(bytes: Vec<u8>) -> Self {
        Self(bytes.into())
    }
}

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(ByteBuf::deserialize(deserializer)?.into_vec().into())
    }
}

pub(crate) struct Levels(pub(crate) Pyramid);

impl Serialize for Levels {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let levels = self.0.levels().iter();
        serializer
            .collect_seq(levels.map(|level| (level.width(), level.height(), serde_bytes::Bytes::new(level.rgba()))))
    }
}

impl<'de> Deserialize<'de> for Levels {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let level =
            |(width, height, rgba): (u32, u32, ByteBuf)| Picture::from_opaque_rgba(width, height, rgba.into_vec());
        let levels: Option<Vec<Picture>> = Vec::deserialize(deserializer)?.into_iter().map(level).collect();
        levels.and_then(Pyramid::from_levels).map(Self).ok_or_else(|| D::Error::custom("not a pyramid"))
    }
}

/// A whole picture.
#[derive(Serialize, Deserialize)]
pub(crate) struct SentSource(Text<PictureId>, String, Levels, Bytes, [u8; 32]);

impl From<Source> for SentSource {
    fn from(Source { id, name, picture, stored, stored_hash, .. }: Source) -> Self {
        Self(Text(id), name, Levels(picture), Bytes(stored), stored_hash.0)
    }
}

impl From<SentSource> for Source {
    fn from(SentSource(Text(id), name, Levels(picture), Bytes(stored), hash): SentSource) -> Self {
        Self { id, name, picture, stored, stored_hash: ContentHash(hash), is_cropped: false }
    }
}

#[derive(Serialize, Deserialize)]
enum SentDrawing {
    Board(Text<Board>),
    Maze(Sketch),
    /// Cell by cell, since a grid with a mistake in it is no puzzle to be read.
    Sudoku([Vec<(Cell, Digit)>; 2]),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SentSummary {
    name: String,
    id: Text<GameId>,
    level: u32,
    is_over: bool,
    is_started: bool,
    #[serde(with = "piecewise_store::format::as_in_a_save")]
    results: Vec<GameResult>,
    progress: Option<(u32, u32)>,
    drawing: Option<SentDrawing>,
    seconds: f64,
}

impl From<GameSummary> for SentSummary {
    fn from(
        GameSummary { name, id, level, is_over, is_started, results, progress, drawing, elapsed }: GameSummary,
    ) -> Self {
        let drawing = drawing.map(|drawing| match drawing {
            Drawing::Board(board) => SentDrawing::Board(Text(board)),
            Drawing::Maze(sketch) => SentDrawing::Maze(sketch),
            Drawing::Sudoku(grids) => SentDrawing::Sudoku(grids.map(|grid| grid.filled().collect())),
        });
        Self {
            name,
            id: Text(id),
            level,
            is_over,
            is_started,
            results,
            progress,
            drawing,
            seconds: elapsed.as_secs_f64(),
        }
    }
}

impl From<SentSummary> for GameSummary {
    fn from(
        SentSummary { name, id: Text(id), level, is_over, is_started, results, progress, drawing, seconds }: SentSummary,
    ) -> Self {
        let grid = |filled: Vec<(Cell, Digit)>| {
            let mut grid = Grid::EMPTY;
            filled.into_iter().for_each(|(cell, digit)| grid.set(cell, Some(digit)));
            grid
        };
        let drawing = drawing.map(|drawing| match drawing {
            SentDrawing::Board(Text(board)) => Drawing::Board(board),
            SentDrawing::Maze(sketch) => Drawing::Maze(sketch),
            SentDrawing::Sudoku(grids) => Drawing::Sudoku(Box::new(grids.map(grid))),
        });
        let elapsed = Duration::try_from_secs_f64(seconds).unwrap_or_default();
        Self { name, id, level, is_over, is_started, results, progress, drawing, elapsed }
    }
}
