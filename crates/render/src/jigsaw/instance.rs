//! One quad of one piece, as the shader reads it.

use bytemuck::{Pod, Zeroable};
use piecewise_core::jigsaw::{Group, Piece, PieceId, Point};

use super::shapes::Shape;

/// `Instance` in `pieces.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Instance {
    /// The middle of the piece's bounds: on the table, then in the solved picture.
    places: [i32; 4],
    /// Half its bounds, then the way from their middle to its centre.
    extents: [i16; 4],
    slot: [u16; 4],
    /// The bearings, from its centre, at which its sides change between open and joined.
    changes: [u16; 8],
    flags: u32,
    /// Not read by the shader.
    piece: u32,
}

// As in `pieces.wgsl`.
const STARTS_JOINED: u32 = 1;
const UNDERSIDE: u32 = 2;
const STAND_IN: u32 = 4;
const SELECTED: u32 = 8;
/// The twelfths of its turn are above this bit.
const TURN_SHIFT: u32 = 4;

/// Grows clockwise from the right, like an angle but without trigonometry. As `bearing` in `pieces.wgsl`.
fn bearing(ray: Point) -> u16 {
    let (x, y) = (ray.x as f32, ray.y as f32);
    let rise = y / (x.abs() + y.abs());
    let quarters = if x < 0.0 { 2.0 - rise } else { rise.rem_euclid(4.0) };
    (quarters / 4.0 * f32::from(u16::MAX)) as u16
}

impl Instance {
    pub(super) const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![0 => Sint32x4, 1 => Sint16x4, 2 => Uint16x4, 3 => Uint16x4, 4 => Uint16x4, 5 => Uint32],
    };

    /// A piece with every side open.
    pub(super) fn loose(piece: Piece, group: &Group) -> Self {
        let (home, size) = (piece.bounds().centre(), piece.bounds().size());
        let (place, hub) = (group.place_of(home), piece.centre() - home);
        Self {
            places: [place.x, place.y, home.x, home.y],
            extents: [size.x / 2 + 1, size.y / 2 + 1, hub.x, hub.y].map(|length| length as i16),
            slot: [0; 4],
            changes: [u16::MAX; 8],
            flags: u32::from(group.turn().twelfths()) << TURN_SHIFT,
            piece: piece.id().0,
        }
    }

    /// A piece that is drawn opaquely across its sides with the neighbours that `is_joined` accepts.
    pub(super) fn joined(piece: Piece, group: &Group, is_joined: impl Fn(PieceId) -> bool) -> Self {
        let mut instance = Self::loose(piece, group);
        let sides = || piece.sides().map(|side| (side, side.neighbour().is_some_and(&is_joined)));
        let mut previous = sides().last().is_some_and(|(_, joined)| joined);
        // The side that begins at the largest bearing is the one that spans bearing 0.
        let mut wrapping = (0, previous);
        let mut changes = instance.changes.iter_mut();
        for (side, joined) in sides() {
            if joined != std::mem::replace(&mut previous, joined)
                && let Some(change) = changes.next()
            {
                *change = bearing(side.start() - piece.centre());
                wrapping = wrapping.max((*change, joined));
            }
        }
        instance.changes.sort_unstable();
        instance.flags |= if wrapping.1 { STARTS_JOINED } else { 0 };
        instance
    }

    /// The piece's shadow and cardboard edge, if any side of it is open.
    pub(super) fn underside(self) -> Option<Self> {
        (self.flags & STARTS_JOINED == 0 || self.changes[0] != u16::MAX)
            .then_some(Self { flags: self.flags | UNDERSIDE, ..self })
    }

    pub(super) fn selected(self, is_selected: bool) -> Self {
        Self { flags: self.flags | if is_selected { SELECTED } else { 0 }, ..self }
    }

    pub(super) fn is_underside(self) -> bool {
        self.flags & UNDERSIDE != 0
    }

    pub(super) fn piece(self) -> PieceId {
        PieceId(self.piece)
    }

    pub(super) fn place(self) -> Point {
        Point::new(self.places[0], self.places[1])
    }

    pub(super) fn set_shape(&mut self, shape: Shape) {
        self.slot = shape.slot;
        self.flags = self.flags & !STAND_IN | if shape.is_stand_in { STAND_IN } else { 0 };
    }
}
