//! Format 1's payloads, in postcard. The order of fields and variants is the format: never change it here.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{FormatError, jigsaw, maze, slide, sudoku};
use crate::save::{SavedGame, Trail};
use crate::{Entry, Save};

#[derive(Serialize, Deserialize)]
enum Snapshot {
    Jigsaw(jigsaw::Snapshot),
    Slide(slide::Snapshot),
    Maze(maze::Snapshot),
    Sudoku(sudoku::Snapshot),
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
    to_bytes(&match &save.game {
        SavedGame::Jigsaw { start, trail, .. } => {
            Snapshot::Jigsaw(jigsaw::Snapshot::of(save, start, trail, embeds_picture))
        }
        SavedGame::Sudoku { trail, .. } => Snapshot::Sudoku(sudoku::Snapshot::of(save, trail)),
        SavedGame::Maze { moves, .. } => Snapshot::Maze(maze::Snapshot::of(save, moves)),
        SavedGame::Slide { trail, tally, .. } => {
            Snapshot::Slide(slide::Snapshot::of(save, trail, *tally, embeds_picture))
        }
    })
}

/// Also says whether the picture follows.
pub(super) fn read_snapshot(payload: &[u8]) -> Result<(Save, bool), FormatError> {
    match postcard::from_bytes(payload).map_err(FormatError::damaged)? {
        Snapshot::Jigsaw(snapshot) => snapshot.read(),
        Snapshot::Slide(snapshot) => snapshot.read(),
        Snapshot::Maze(snapshot) => Ok((snapshot.read()?, false)),
        Snapshot::Sudoku(snapshot) => Ok((snapshot.read()?, false)),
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
        Entry::Undone => WireEntry::Undone,
        Entry::Redone => WireEntry::Redone,
        Entry::Viewed(view) => WireEntry::Viewed(jigsaw::write_view(*view)),
        Entry::Elapsed(elapsed) => WireEntry::ElapsedMs(elapsed.as_millis() as u64),
    })
}

pub(super) fn read_entry(payload: &[u8]) -> Result<Entry, FormatError> {
    Ok(match postcard::from_bytes(payload).map_err(FormatError::damaged)? {
        WireEntry::Moved(step) => Entry::Moved(step.into()),
        WireEntry::Slid(step) => {
            let (step, time) = step.into();
            Entry::Slid(step, time)
        }
        WireEntry::Tallied(tally) => Entry::Tallied(tally.into()),
        WireEntry::Raced(step) => Entry::Raced(step.into()),
        WireEntry::Aided(aids) => Entry::Aided(aids.into()),
        WireEntry::Wrote(step) => Entry::Wrote(step.into()),
        WireEntry::Undone => Entry::Undone,
        WireEntry::Redone => Entry::Redone,
        WireEntry::Viewed(view) => Entry::Viewed(jigsaw::read_view(view)?),
        WireEntry::ElapsedMs(elapsed) => Entry::Elapsed(Duration::from_millis(elapsed)),
    })
}
