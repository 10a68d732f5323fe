//! A save's payloads, in postcard. The order of fields and variants is the format: never change it here.

use std::time::Duration;

use piecewise_core::sudoku::{Cell, Digit};
use serde::{Deserialize, Serialize};

use super::results::{WireResult, as_in_a_save};
use super::sorts::LastPlaces;
use super::{FormatError, jigsaw, maze, slide, sudoku};
use crate::save::{SavedGame, Trail};
use crate::{ContentHash, Entry, GameResult, Save};

#[derive(Serialize, Deserialize)]
enum Snapshot {
    Jigsaw(jigsaw::Snapshot),
    Slide(slide::Snapshot),
    Maze(maze::Snapshot),
    Sudoku(sudoku::Snapshot),
}

/// The fields with which each kind of [`Snapshot`] starts, as far as its picture.
#[derive(Deserialize)]
enum SnapshotStart {
    Jigsaw { _id: String, _name: String, picture: [u8; 32] },
    Slide { _id: String, _name: String, picture: Option<[u8; 32]> },
    Maze,
    Sudoku,
}

/// Follows the snapshot in its part, from format 3 on.
#[derive(Serialize, Deserialize)]
struct Extras {
    picture_is_cropped: bool,
    exposed: Vec<(Cell, Digit)>,
    #[serde(with = "as_in_a_save")]
    results: Vec<GameResult>,
}

#[derive(Serialize, Deserialize)]
enum WireEntry {
    Moved(jigsaw::WireMove),
    Undone,
    Redone,
    Viewed([f64; 3]),
    ElapsedMs(u64),
    Slid(slide::WireMove),
    Tallied(slide::WireTally),
    Raced(maze::WireMove),
    Aided(jigsaw::WireAids),
    Wrote(sudoku::WireMove),
    Exposed(Cell, Digit),
    Resulted(WireResult),
}

fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("plain data always fits a growing vector")
}

pub(super) fn read_trail<M>(moves: impl Iterator<Item = M>, position: u64) -> Result<Trail<M>, FormatError> {
    let moves: Vec<M> = moves.collect();
    let position = usize::try_from(position).ok().filter(|&position| position <= moves.len());
    Ok(Trail { position: position.ok_or(FormatError::damaged("it counts more moves than it has"))?, moves })
}

pub(super) fn write_snapshot(save: &Save, embeds_picture: bool) -> Vec<u8> {
    let snapshot = match &save.game {
        SavedGame::Jigsaw { params, start, trail } => {
            Snapshot::Jigsaw(jigsaw::Snapshot::of(save, params, start, trail, embeds_picture))
        }
        SavedGame::Sudoku { trail, .. } => Snapshot::Sudoku(sudoku::Snapshot::of(save, trail)),
        SavedGame::Maze { moves, .. } => Snapshot::Maze(maze::Snapshot::of(save, moves)),
        SavedGame::Slide { trail, tally, .. } => {
            Snapshot::Slide(slide::Snapshot::of(save, trail, *tally, embeds_picture))
        }
    };
    let (exposed, results) = (save.exposed.clone(), save.results.clone());
    to_bytes(&(snapshot, Extras { picture_is_cropped: save.picture_is_cropped, exposed, results }))
}

/// Also says whether the picture follows.
pub(super) fn read_snapshot(payload: &[u8], version: u32) -> Result<(Save, bool), FormatError> {
    let (snapshot, rest) = postcard::take_from_bytes(payload).map_err(FormatError::damaged)?;
    let (save, embeds_picture) = match snapshot {
        Snapshot::Jigsaw(snapshot) => snapshot.read()?,
        Snapshot::Slide(snapshot) => snapshot.read()?,
        Snapshot::Maze(snapshot) => (snapshot.read()?, false),
        Snapshot::Sudoku(snapshot) => (snapshot.read()?, false),
    };
    if version < 3 {
        // The version has no checksum, and one that is damaged must not drop the extras in silence.
        return rest.is_empty().then_some((save, embeds_picture)).ok_or(FormatError::damaged("its version is wrong"));
    }
    let Extras { picture_is_cropped, exposed, results } = postcard::from_bytes(rest).map_err(FormatError::damaged)?;
    Ok((Save { picture_is_cropped, exposed, results, ..save }, embeds_picture))
}

/// The picture that a snapshot names, from as much of its start as is there.
pub(super) fn picture_named_in(payload: &[u8]) -> Option<ContentHash> {
    match postcard::from_bytes(payload).ok()? {
        SnapshotStart::Jigsaw { picture, .. } => Some(ContentHash(picture)),
        SnapshotStart::Slide { picture, .. } => picture.map(ContentHash),
        SnapshotStart::Maze | SnapshotStart::Sudoku => None,
    }
}

pub(super) fn write_entry(entry: &Entry) -> Vec<u8> {
    to_bytes(&match entry {
        Entry::Moved(step) => WireEntry::Moved(step.into()),
        Entry::Slid(step, time) => WireEntry::Slid((*step, *time).into()),
        Entry::Tallied(tally) => WireEntry::Tallied((*tally).into()),
        Entry::Raced(step) => WireEntry::Raced((*step).into()),
        Entry::Aided(aids) => WireEntry::Aided((*aids).into()),
        Entry::Wrote(step) => WireEntry::Wrote(step.into()),
        Entry::Exposed(cell, digit) => WireEntry::Exposed(*cell, *digit),
        Entry::Resulted(result) => WireEntry::Resulted((*result).into()),
        Entry::Undone => WireEntry::Undone,
        Entry::Redone => WireEntry::Redone,
        Entry::Viewed(view) => WireEntry::Viewed(jigsaw::write_view(*view)),
        Entry::Elapsed(elapsed) => WireEntry::ElapsedMs(elapsed.as_millis() as u64),
    })
}

pub(super) fn read_entry(payload: &[u8]) -> Result<Entry, FormatError> {
    Ok(match postcard::from_bytes(payload).map_err(FormatError::damaged)? {
        WireEntry::Moved(step) => Entry::Moved(step.read(&mut LastPlaces::new(0))?),
        WireEntry::Slid(step) => {
            let (step, time) = step.into();
            Entry::Slid(step, time)
        }
        WireEntry::Tallied(tally) => Entry::Tallied(tally.into()),
        WireEntry::Raced(step) => Entry::Raced(step.into()),
        WireEntry::Aided(aids) => Entry::Aided(aids.into()),
        WireEntry::Wrote(step) => Entry::Wrote(step.into()),
        WireEntry::Exposed(cell, digit) => Entry::Exposed(cell, digit),
        WireEntry::Resulted(result) => Entry::Resulted(result.try_into()?),
        WireEntry::Undone => Entry::Undone,
        WireEntry::Redone => Entry::Redone,
        WireEntry::Viewed(view) => Entry::Viewed(jigsaw::read_view(view)?),
        WireEntry::ElapsedMs(elapsed) => Entry::Elapsed(Duration::from_millis(elapsed)),
    })
}
