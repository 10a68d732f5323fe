//! A jigsaw in format 1. The order of fields and variants is the format: never change it here.

use std::time::Duration;

use piecewise_core::jigsaw::{Layout, Move, PieceId, Placement, Point, Spot, Tray, Turn};
use serde::{Deserialize, Serialize};

use super::FormatError;
use super::wire::read_trail;
use crate::save::{SavedGame, Trail};
use crate::{Aids, ContentHash, Save, SavedView};

#[derive(Serialize, Deserialize)]
pub(super) struct Snapshot {
    id: String,
    name: String,
    picture: [u8; 32],
    embeds_picture: bool,
    elapsed_ms: u64,
    view: Option<[f64; 3]>,
    start: Vec<WireGroup>,
    moves: Vec<WireMove>,
    position: u64,
    aids: WireAids,
}

#[derive(Serialize, Deserialize)]
struct WireGroup {
    pieces: Vec<u32>,
    /// `None` when locked in the frame.
    offset: Option<[i32; 2]>,
    twelfths: u8,
}

#[derive(Serialize, Deserialize)]
pub(super) struct WireAids {
    hints: u32,
    border_only: bool,
    ghost: bool,
    mystery: bool,
}

impl From<Aids> for WireAids {
    fn from(Aids { hints, border_only, ghost, mystery }: Aids) -> Self {
        Self { hints, border_only, ghost, mystery }
    }
}

impl From<WireAids> for Aids {
    fn from(WireAids { hints, border_only, ghost, mystery }: WireAids) -> Self {
        Self { hints, border_only, ghost, mystery }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) enum WireMove {
    Drop {
        piece: u32,
        offset: [i32; 2],
        twelfths: u8,
        joins: Vec<u32>,
        locks: bool,
    },
    Arrange(Vec<(u32, WireSpot)>),
    /// A tray is its number.
    NameTray(Tray, String),
}

#[derive(Serialize, Deserialize)]
pub(super) enum WireSpot {
    Table([i32; 2]),
    Tray(Tray),
}

fn numbers(pieces: &[PieceId]) -> Vec<u32> {
    pieces.iter().map(|piece| piece.0).collect()
}

fn pieces(numbers: Vec<u32>) -> Vec<PieceId> {
    numbers.into_iter().map(PieceId).collect()
}

const ALL_KNOWN: &str = "the store is released with the core, and knows all its moves";

impl From<&Move> for WireMove {
    fn from(step: &Move) -> Self {
        let spot = |&(piece, spot): &(PieceId, Spot)| match spot {
            Spot::Table(offset) => (piece.0, WireSpot::Table([offset.x, offset.y])),
            Spot::Tray(tray) => (piece.0, WireSpot::Tray(tray)),
            _ => unreachable!("{ALL_KNOWN}"),
        };
        match step {
            Move::Drop { piece, offset, turn, joins, locks, .. } => Self::Drop {
                piece: piece.0,
                offset: [offset.x, offset.y],
                twelfths: turn.twelfths(),
                joins: numbers(joins),
                locks: *locks,
            },
            Move::Arrange(spots) => Self::Arrange(spots.iter().map(spot).collect()),
            Move::NameTray(tray, name) => Self::NameTray(*tray, name.clone()),
            _ => unreachable!("{ALL_KNOWN}"),
        }
    }
}

impl From<WireMove> for Move {
    fn from(step: WireMove) -> Self {
        let spot = |(piece, spot)| match spot {
            WireSpot::Table([x, y]) => (PieceId(piece), Spot::Table(Point::new(x, y))),
            WireSpot::Tray(tray) => (PieceId(piece), Spot::Tray(tray)),
        };
        match step {
            WireMove::Drop { piece, offset: [x, y], twelfths, joins, locks } => {
                Self::turned_drop(PieceId(piece), Point::new(x, y), Turn::from_twelfths(twelfths), pieces(joins), locks)
            }
            WireMove::Arrange(spots) => Self::Arrange(spots.into_iter().map(spot).collect()),
            WireMove::NameTray(tray, name) => Self::NameTray(tray, name),
        }
    }
}

pub(super) fn write_view(view: SavedView) -> [f64; 3] {
    [view.x, view.y, view.zoom]
}

pub(super) fn read_view([x, y, zoom]: [f64; 3]) -> Result<SavedView, FormatError> {
    let is_sound = x.is_finite() && y.is_finite() && zoom.is_finite() && zoom > 0.0;
    is_sound.then_some(SavedView { x, y, zoom }).ok_or(FormatError::damaged("its view is impossible"))
}

impl Snapshot {
    pub(super) fn of(save: &Save, start: &Layout, trail: &Trail<Move>, embeds_picture: bool) -> Self {
        let group = |group: &Placement| WireGroup {
            pieces: numbers(&group.pieces),
            offset: (!group.locked).then_some([group.offset.x, group.offset.y]),
            twelfths: group.turn.twelfths(),
        };
        Self {
            id: save.id().to_string(),
            name: save.name.clone(),
            picture: save.picture.map(|hash| hash.0).unwrap_or_default(),
            embeds_picture,
            elapsed_ms: save.elapsed.as_millis() as u64,
            view: save.view.map(write_view),
            start: start.groups.iter().map(group).collect(),
            moves: trail.moves.iter().map(WireMove::from).collect(),
            position: trail.position as u64,
            aids: save.aids.into(),
        }
    }

    pub(super) fn read(self) -> Result<(Save, bool), FormatError> {
        let group = |group: WireGroup| {
            let mut placement = match group.offset {
                Some([x, y]) => Placement::loose(pieces(group.pieces), Point::new(x, y)),
                None => Placement::locked(pieces(group.pieces)),
            };
            placement.turn = Turn::from_twelfths(group.twelfths);
            placement
        };
        let save = Save {
            name: self.name,
            picture: Some(ContentHash(self.picture)),
            elapsed: Duration::from_millis(self.elapsed_ms),
            view: self.view.map(read_view).transpose()?,
            aids: self.aids.into(),
            game: SavedGame::Jigsaw {
                params: self.id.parse().map_err(FormatError::damaged)?,
                start: Layout::new(self.start.into_iter().map(group).collect()),
                trail: read_trail(self.moves.into_iter().map(Move::from), self.position)?,
            },
        };
        Ok((save, self.embeds_picture))
    }
}
