//! Format 1's payloads, in postcard. The order of fields and variants is the format: never change it here.

use std::time::Duration;

use piecewise_core::jigsaw::{Layout, Move, PieceId, Placement, Point};
use serde::{Deserialize, Serialize};

use super::FormatError;
use crate::{ContentHash, Entry, Save, SavedView};

#[derive(Serialize, Deserialize)]
enum Snapshot {
    Jigsaw(JigsawSnapshot),
}

#[derive(Serialize, Deserialize)]
struct JigsawSnapshot {
    id: String,
    name: String,
    picture: [u8; 32],
    embeds_picture: bool,
    elapsed_ms: u64,
    view: Option<[f64; 3]>,
    start: Vec<WireGroup>,
    moves: Vec<WireMove>,
    position: u64,
}

#[derive(Serialize, Deserialize)]
struct WireGroup {
    pieces: Vec<u32>,
    /// `None` when locked in the frame.
    offset: Option<[i32; 2]>,
}

#[derive(Serialize, Deserialize)]
enum WireMove {
    Drop { piece: u32, offset: [i32; 2], joins: Vec<u32>, locks: bool },
}

#[derive(Serialize, Deserialize)]
enum WireEntry {
    Moved(WireMove),
    Undone,
    Redone,
    Viewed([f64; 3]),
    ElapsedMs(u64),
}

fn numbers(pieces: &[PieceId]) -> Vec<u32> {
    pieces.iter().map(|piece| piece.0).collect()
}

fn pieces(numbers: Vec<u32>) -> Vec<PieceId> {
    numbers.into_iter().map(PieceId).collect()
}

fn write_move(step: &Move) -> WireMove {
    match step {
        Move::Drop { piece, offset, joins, locks, .. } => {
            WireMove::Drop { piece: piece.0, offset: [offset.x, offset.y], joins: numbers(joins), locks: *locks }
        }
        _ => unreachable!("the store is released with the core, and knows all its moves"),
    }
}

fn read_move(WireMove::Drop { piece, offset: [x, y], joins, locks }: WireMove) -> Move {
    Move::drop(PieceId(piece), Point::new(x, y), pieces(joins), locks)
}

fn write_view(view: SavedView) -> [f64; 3] {
    [view.x, view.y, view.zoom]
}

fn read_view([x, y, zoom]: [f64; 3]) -> Result<SavedView, FormatError> {
    let is_sound = x.is_finite() && y.is_finite() && zoom.is_finite() && zoom > 0.0;
    is_sound.then_some(SavedView { x, y, zoom }).ok_or(FormatError::damaged("its view is impossible"))
}

fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("plain data always fits a growing vector")
}

pub(super) fn write_snapshot(save: &Save, embeds_picture: bool) -> Vec<u8> {
    let group = |group: &Placement| WireGroup {
        pieces: numbers(&group.pieces),
        offset: (!group.locked).then_some([group.offset.x, group.offset.y]),
    };
    to_bytes(&Snapshot::Jigsaw(JigsawSnapshot {
        id: save.params.to_string(),
        name: save.name.clone(),
        picture: save.picture.0,
        embeds_picture,
        elapsed_ms: save.elapsed.as_millis() as u64,
        view: save.view.map(write_view),
        start: save.start.groups.iter().map(group).collect(),
        moves: save.moves.iter().map(write_move).collect(),
        position: save.position as u64,
    }))
}

/// Also says whether the picture follows.
pub(super) fn read_snapshot(payload: &[u8]) -> Result<(Save, bool), FormatError> {
    let Snapshot::Jigsaw(snapshot) = postcard::from_bytes(payload).map_err(FormatError::damaged)?;
    if snapshot.position > snapshot.moves.len() as u64 {
        return Err(FormatError::damaged("it counts more moves than it has"));
    }
    let group = |group: WireGroup| match group.offset {
        Some([x, y]) => Placement::loose(pieces(group.pieces), Point::new(x, y)),
        None => Placement::locked(pieces(group.pieces)),
    };
    let save = Save {
        name: snapshot.name,
        params: snapshot.id.parse().map_err(FormatError::damaged)?,
        picture: ContentHash(snapshot.picture),
        start: Layout::new(snapshot.start.into_iter().map(group).collect()),
        moves: snapshot.moves.into_iter().map(read_move).collect(),
        position: snapshot.position as usize,
        elapsed: Duration::from_millis(snapshot.elapsed_ms),
        view: snapshot.view.map(read_view).transpose()?,
    };
    Ok((save, snapshot.embeds_picture))
}

pub(super) fn write_entry(entry: &Entry) -> Vec<u8> {
    to_bytes(&match entry {
        Entry::Moved(step) => WireEntry::Moved(write_move(step)),
        Entry::Undone => WireEntry::Undone,
        Entry::Redone => WireEntry::Redone,
        Entry::Viewed(view) => WireEntry::Viewed(write_view(*view)),
        Entry::Elapsed(elapsed) => WireEntry::ElapsedMs(elapsed.as_millis() as u64),
    })
}

pub(super) fn read_entry(payload: &[u8]) -> Result<Entry, FormatError> {
    Ok(match postcard::from_bytes(payload).map_err(FormatError::damaged)? {
        WireEntry::Moved(step) => Entry::Moved(read_move(step)),
        WireEntry::Undone => Entry::Undone,
        WireEntry::Redone => Entry::Redone,
        WireEntry::Viewed(view) => Entry::Viewed(read_view(view)?),
        WireEntry::ElapsedMs(elapsed) => Entry::Elapsed(Duration::from_millis(elapsed)),
    })
}
