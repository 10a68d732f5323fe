//! Reading formats 1 and 2, in which each kind of game had a snapshot and entries of its own.

use std::time::Duration;

use piecewise_core::jigsaw::{self, Jigsaw, Layout, PieceId, Placement, Point, Turn};
use piecewise_core::maze::{self, Race};
use piecewise_core::slide::{self, Slide, Tally};
use piecewise_core::sudoku::{self, Sudoku};
use piecewise_core::{Kind, LogEvent};
use serde::Deserialize;

use crate::games::slide::{Note, Notes};
use crate::save::{Play, StartAndMoves, from_bytes};
use crate::{Aids, ContentHash, Entry, FormatError, Save, SavedView, Stored};

/// A game's snapshot in formats 1 and 2. `position` is how many of the moves stand.
#[derive(Deserialize)]
enum Snapshot {
    Jigsaw {
        id: jigsaw::Params,
        name: String,
        picture: ContentHash,
        embeds_picture: bool,
        elapsed_ms: u64,
        view: Option<SavedView>,
        start: Vec<Group>,
        moves: Vec<jigsaw::Move>,
        position: usize,
        aids: Aids,
    },
    Slide {
        id: slide::Params,
        name: String,
        picture: Option<ContentHash>,
        embeds_picture: bool,
        elapsed_ms: u64,
        tally: Tally,
        moves_and_ms: Vec<(slide::Move, u64)>,
        position: usize,
    },
    Maze {
        id: maze::Params,
        name: String,
        elapsed_ms: u64,
        moves: Vec<maze::Move>,
    },
    Sudoku {
        id: sudoku::Params,
        name: String,
        elapsed_ms: u64,
        hints: u32,
        moves: Vec<sudoku::Move>,
        position: usize,
    },
}

/// The ID, the name and the picture, with which each kind of [`Snapshot`] starts.
#[derive(Deserialize)]
enum SnapshotStart {
    Jigsaw(String, String, ContentHash),
    Slide(String, String, Option<ContentHash>),
    Maze(String, String),
    Sudoku(String, String),
}

#[derive(Deserialize)]
struct Group {
    pieces: Vec<PieceId>,
    /// The group's offset, or `None` when it is locked in the frame.
    offset: Option<Point>,
    turn: Turn,
}

#[derive(Deserialize)]
enum EarlierEntry {
    Moved(jigsaw::Move),
    Undone,
    Redone,
    Viewed(SavedView),
    ElapsedMs(u64),
    Slid(slide::Move, u64),
    Tallied(Tally),
    Raced(maze::Move),
    Aided(Aids),
    Wrote(sudoku::Move),
}

fn placement(Group { pieces, offset, turn }: Group) -> Placement {
    let mut placement = Placement::loose(pieces, offset.unwrap_or(Point::ZERO));
    (placement.turn, placement.locked) = (turn, offset.is_none());
    placement
}

fn save_of<G: Stored>(
    id: G::Params,
    name: String,
    elapsed_ms: u64,
    play: StartAndMoves<G>,
    position: usize,
    notes: G::Notes,
) -> Result<Save, FormatError> {
    let undone = play.1.len().checked_sub(position).ok_or(FormatError::damaged("it counts more moves than it has"))?;
    Ok(Save::of(name, Box::new(Play::<G>::new(id, play, undone, notes)), Duration::from_millis(elapsed_ms)))
}

/// Reads a snapshot, and says whether the picture follows it.
pub(super) fn read_snapshot(payload: &[u8]) -> Result<(Save, bool), FormatError> {
    Ok(match from_bytes(payload)? {
        Snapshot::Jigsaw { id, name, picture, embeds_picture, elapsed_ms, view, start, moves, position, aids } => {
            let start = Layout::new(start.into_iter().map(placement).collect());
            let save = save_of::<Jigsaw>(id, name, elapsed_ms, (Some(start), moves), position, ())?;
            (Save { picture: Some(picture), view, aids, ..save }, embeds_picture)
        }
        Snapshot::Slide { id, name, picture, embeds_picture, elapsed_ms, tally, moves_and_ms, position } => {
            let (moves, times) = moves_and_ms.into_iter().map(|(step, ms)| (step, Duration::from_millis(ms))).unzip();
            let save = save_of::<Slide>(id, name, elapsed_ms, (None, moves), position, Notes { tally, times })?;
            (Save { picture, ..save }, embeds_picture)
        }
        Snapshot::Maze { id, name, elapsed_ms, moves } => {
            let position = moves.len();
            (save_of::<Race>(id, name, elapsed_ms, (None, moves), position, ())?, false)
        }
        Snapshot::Sudoku { id, name, elapsed_ms, hints, moves, position } => {
            let save = save_of::<Sudoku>(id, name, elapsed_ms, (None, moves), position, Vec::new())?;
            (Save { aids: Aids { hints, ..Aids::default() }, ..save }, false)
        }
    })
}

/// The ID, the name and the picture, from as much of a snapshot's start as is there.
pub(super) fn read_start(payload: &[u8]) -> Result<(String, String, Option<ContentHash>), FormatError> {
    Ok(match postcard::from_bytes(payload).map_err(FormatError::damaged)? {
        SnapshotStart::Jigsaw(id, name, picture) => (id, name, Some(picture)),
        SnapshotStart::Slide(id, name, picture) => (id, name, picture),
        SnapshotStart::Maze(id, name) | SnapshotStart::Sudoku(id, name) => (id, name, None),
    })
}

/// An entry in a game of this `kind`, as the entries that say the same today.
pub(super) fn read_entry(payload: &[u8], kind: Kind) -> Result<Vec<Entry>, FormatError> {
    fn moved<G: Stored>(step: G::Move, kind: Kind) -> Result<Entry, FormatError> {
        let entry = (kind == G::KIND).then(|| Entry::logged::<G>(&LogEvent::Moved(step)));
        entry.ok_or(FormatError::damaged("it has a move of another game"))
    }
    Ok(match from_bytes(payload)? {
        EarlierEntry::Moved(step) => vec![moved::<Jigsaw>(step, kind)?],
        EarlierEntry::Raced(step) => vec![moved::<Race>(step, kind)?],
        EarlierEntry::Wrote(step) => vec![moved::<Sudoku>(step, kind)?],
        EarlierEntry::Slid(step, ms) => {
            vec![moved::<Slide>(step, kind)?, Entry::noted::<Slide>(&Note::Timed(vec![Duration::from_millis(ms)]))]
        }
        // Undo and redo have no move in them, so they are the same bytes in every kind of game.
        EarlierEntry::Undone => vec![Entry::logged::<Jigsaw>(&LogEvent::Undone)],
        EarlierEntry::Redone => vec![Entry::logged::<Jigsaw>(&LogEvent::Redone)],
        EarlierEntry::Tallied(tally) => vec![Entry::noted::<Slide>(&Note::Tallied(tally))],
        EarlierEntry::Viewed(view) => vec![Entry::Viewed(view)],
        EarlierEntry::ElapsedMs(ms) => vec![Entry::Elapsed(Duration::from_millis(ms))],
        EarlierEntry::Aided(aids) => vec![Entry::Aided(aids)],
    })
}
