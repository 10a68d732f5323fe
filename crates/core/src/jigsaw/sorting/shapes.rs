//! Families of pieces that have the same shape.

use std::collections::BTreeMap;

use crate::jigsaw::{Group, Jigsaw, Piece, PieceId, Side, SideShape};

/// A kind of shape. Families are listed in the order of their keys.
type Key = [u32; 3];

/// Corners, other border pieces, inner pieces by their knobs, and figures.
fn kind(piece: Piece, _: &Group) -> Key {
    match (piece.is_corner(), piece.is_border()) {
        _ if piece.is_figure() => [3, 0, 0],
        (true, _) => [0, 0, 0],
        (_, true) => [1, 0, 0],
        _ => [2, knobs(piece)[0], knobs(piece)[1]],
    }
}

/// How many knobs a piece has, and whether a four-sided one has two of them opposite each other and no more.
pub(super) fn knobs(piece: Piece) -> [u32; 2] {
    let pattern = piece.sides().fold(0_u64, |pattern, side| pattern << 1 | u64::from(side.shape() == SideShape::Knob));
    [pattern.count_ones(), u32::from(piece.sides().len() == 4 && matches!(pattern, 0b0101 | 0b1010))]
}

/// A bit for each of the four ways in which one of these sides faces, as the piece lies.
fn ways(piece: Piece, group: &Group, counts: impl Fn(Side) -> bool) -> u32 {
    let way = |side: Side| {
        let facing = group.turn().of_point(side.start().midpoint(side.end()) - piece.centre());
        if facing.y.abs() > facing.x.abs() { 2 * u32::from(facing.y > 0) } else { 1 + 2 * u32::from(facing.x < 0) }
    };
    piece.sides().filter(|&side| counts(side)).fold(0, |ways, side| ways | 1 << way(side))
}

fn border_ways(piece: Piece, group: &Group) -> Key {
    [ways(piece, group, |side| side.neighbour().is_none()), 0, 0]
}

fn knob_ways(piece: Piece, group: &Group) -> Key {
    [knobs(piece)[0], ways(piece, group, |side| side.shape() == SideShape::Knob), 0]
}

impl Jigsaw {
    /// Divides those of `pieces` that are single into corners, other border pieces, inner pieces by their knobs, and figures.
    /// Pieces that are all of one such kind are divided by the way that their flat sides face, or else their knobs.
    pub fn families_by_shape(&self, pieces: &[PieceId]) -> Vec<Vec<PieceId>> {
        let singles = self.singles_among(pieces);
        let mut families = BTreeMap::<Key, Vec<PieceId>>::new();
        for key_of in [kind, border_ways, knob_ways] {
            if families.len() < 2 {
                families.clear();
                for group in &singles {
                    families.entry(key_of(self.cut().known_piece(group.id()), group)).or_default().push(group.id());
                }
            }
        }
        families.into_values().collect()
    }
}
