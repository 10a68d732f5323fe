//! A jigsaw keeps where its pieces started, since that depends on the window, and packs its sorts. It also
//! keeps a cut that its ID cannot deal.

mod sorts;

use std::borrow::Cow;

use piecewise_core::Snapshot;
use piecewise_core::jigsaw::{Cut, Jigsaw, Laying, Layout, Move, Params, ParamsWithoutCut, Spot};
use serde::{Deserialize, Serialize};

use self::sorts::{LastPlaces, PackedSort};
use crate::save::{StartAndMoves, from_bytes, to_bytes};
use crate::{FormatError, Stored};

/// An arrangement of fewer pieces is shorter when it is spelt out.
const SMALLEST_SORT: usize = 16;

#[derive(Serialize, Deserialize)]
enum PackedMove<'a> {
    Plain(Cow<'a, Move>),
    Sort(PackedSort),
    /// A laying's offsets, and the rest of it.
    Lay(PackedSort, Laying),
}

impl Stored for Jigsaw {
    type Notes = ();
    type Note = ();

    fn write_params(params: &Params) -> Vec<u8> {
        params.given_cut().map(to_bytes).unwrap_or_default()
    }

    fn read_params<'a>(id: &str, bytes: &'a [u8]) -> Result<(Params, &'a [u8]), FormatError> {
        let Ok(named) = id.parse::<ParamsWithoutCut>() else {
            return Ok((id.parse().map_err(FormatError::damaged)?, bytes));
        };
        let (cut, rest) = postcard::take_from_bytes::<Cut>(bytes).map_err(FormatError::damaged)?;
        Ok((named.with_cut(cut).map_err(FormatError::damaged)?, rest))
    }

    fn write_moves(snapshot: &Snapshot<Self>) -> Vec<u8> {
        let mut last = LastPlaces::new(snapshot.params.piece_count());
        let moves = snapshot.log.moves().iter().map(|step| match step {
            Move::Arrange(spots) if spots.len() >= SMALLEST_SORT => PackedMove::Sort(last.pack(spots)),
            Move::Lay(Laying { tray, turn, offsets, joins, families }) if offsets.len() >= SMALLEST_SORT => {
                let spots = Vec::from_iter(offsets.iter().map(|&(piece, offset)| (piece, Spot::Table(offset))));
                let (joins, families) = (joins.clone(), families.clone());
                PackedMove::Lay(
                    last.pack(&spots),
                    Laying { tray: *tray, turn: *turn, offsets: Vec::new(), joins, families },
                )
            }
            _ => PackedMove::Plain(Cow::Borrowed(step)),
        });
        to_bytes(&(&snapshot.start, Vec::from_iter(moves)))
    }

    fn read_moves(params: &Params, bytes: &[u8]) -> Result<StartAndMoves<Self>, FormatError> {
        let (start, moves): (Option<Layout>, Vec<PackedMove>) = from_bytes(bytes)?;
        let mut last = LastPlaces::new(params.piece_count());
        let unpack = |step| match step {
            PackedMove::Plain(step) => Ok(step.into_owned()),
            PackedMove::Sort(sort) => last.unpack(sort).map(Move::Arrange),
            PackedMove::Lay(sort, rest) => {
                let offset = |(piece, spot)| match spot {
                    Spot::Table(offset) => Ok((piece, offset)),
                    Spot::Tray(_) => Err(FormatError::damaged("one of its sorts is impossible")),
                };
                Ok(Move::Lay(Laying {
                    offsets: last.unpack(sort)?.into_iter().map(offset).collect::<Result<_, _>>()?,
                    ..rest
                }))
            }
        };
        Ok((start, moves.into_iter().map(unpack).collect::<Result<_, _>>()?))
    }

    fn fingerprint(&self) -> Vec<u8> {
        to_bytes(&Vec::from_iter(self.cut().pieces().flat_map(|piece| piece.outline()).map(|curve| curve.0)))
    }
}
