//! A jigsaw in a save. The order of fields and variants is the format: never change it here.

use std::time::Duration;

use piecewise_core::jigsaw::{Layout, Move, Params, PieceId, Placement, Point, Spot, Tray, Turn};
use serde::{Deserialize, Serialize};

use super::FormatError;
use super::sorts::{LastPlaces, WireSort};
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
    /// An arrangement of many pieces. Only a snapshot has it, from format 3 on.
    Sort(WireSort),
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
/// An arrangement of fewer pieces is shorter when it is spelt out.
const SMALLEST_SORT: usize = 16;

impl From<Spot> for WireSpot {
    fn from(spot: Spot) -> Self {
        match spot {
            Spot::Table(offset) => Self::Table([offset.x, offset.y]),
            Spot::Tray(tray) => Self::Tray(tray),
            _ => unreachable!("{ALL_KNOWN}"),
        }
    }
}

impl From<WireSpot> for Spot {
    fn from(spot: WireSpot) -> Self {
        match spot {
            WireSpot::Table([x, y]) => Self::Table(Point::new(x, y)),
            WireSpot::Tray(tray) => Self::Tray(tray),
        }
    }
}

impl From<&Move> for WireMove {
    fn from(step: &Move) -> Self {
        let spot = |&(piece, spot): &(PieceId, Spot)| (piece.0, spot.into());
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

impl WireMove {
    /// A sort is read against the `last` places of the sorts before it.
    pub(super) fn read(self, last: &mut LastPlaces) -> Result<Move, FormatError> {
        Ok(match self {
            Self::Drop { piece, offset: [x, y], twelfths, joins, locks } => {
                Move::turned_drop(PieceId(piece), Point::new(x, y), Turn::from_twelfths(twelfths), pieces(joins), locks)
            }
            Self::Arrange(spots) => {
                Move::Arrange(spots.into_iter().map(|(piece, spot)| (PieceId(piece), spot.into())).collect())
            }
            Self::NameTray(tray, name) => Move::NameTray(tray, name),
            Self::Sort(sort) => Move::Arrange(last.unpack(sort)?),
        })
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
    pub(super) fn of(save: &Save, params: &Params, start: &Layout, trail: &Trail<Move>, embeds_picture: bool) -> Self {
        let mut last = LastPlaces::new(params.piece_count());
        let packed = |step: &Move| match step {
            Move::Arrange(spots) if spots.len() >= SMALLEST_SORT => WireMove::Sort(last.pack(spots)),
            _ => step.into(),
        };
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
            moves: trail.moves.iter().map(packed).collect(),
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
        let params: Params = self.id.parse().map_err(FormatError::damaged)?;
        let mut last = LastPlaces::new(params.piece_count());
        let moves: Vec<Move> = self.moves.into_iter().map(|step| step.read(&mut last)).collect::<Result<_, _>>()?;
        let game = SavedGame::Jigsaw {
            params,
            start: Layout::new(self.start.into_iter().map(group).collect()),
            trail: read_trail(moves.into_iter(), self.position)?,
        };
        let save = Save {
            picture: Some(ContentHash(self.picture)),
            view: self.view.map(read_view).transpose()?,
            aids: self.aids.into(),
            ..Save::of(self.name, game, Duration::from_millis(self.elapsed_ms))
        };
        Ok((save, self.embeds_picture))
    }
}
