//! One quad of one piece or slab, as the shader reads it.

use bytemuck::{Pod, Zeroable};
use piecewise_core::jigsaw::{Group, Piece, PieceId, Point, Rect};

use super::shapes::Shape;
use super::slabs::Tile;

/// The Rust side of `Instance` in `pieces.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Instance {
    /// The middle of the piece's bounds: on the table, then in the solved picture.
    places: [i32; 4],
    /// The left, top, right and bottom of what is drawn, from the middle of the piece's bounds.
    extents: [i16; 4],
    slot: [u16; 4],
    /// The bearings, from the piece's centre, at which its sides change between open and joined.
    changes: [u16; 8],
    flags: u32,
    /// The offset from the middle of the piece's bounds to its centre.
    hub: [i16; 2],
    /// The number of the piece or slab. Not read by the shader.
    key: u32,
}

// These flags must equal those in `pieces.wgsl`.
const STARTS_JOINED: u32 = 1;
const UNDERSIDE: u32 = 2;
const STAND_IN: u32 = 4;
const SELECTED: u32 = 8;
const SLAB: u32 = 16;
/// The flags hold the piece's turn, in twelfths, from this bit up.
const TURN_SHIFT: u32 = 5;

/// The direction of `ray`, growing clockwise from the right, without trigonometry. It must match `pieces.wgsl`.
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
        attributes: &wgpu::vertex_attr_array![0 => Sint32x4, 1 => Sint16x4, 2 => Uint16x4, 3 => Uint16x4, 4 => Uint16x4, 5 => Uint32, 6 => Sint16x2],
    };

    fn new(key: u32, home: Point, group: &Group) -> Self {
        let (place, flags) = (group.place_of(home), u32::from(group.turn().twelfths()) << TURN_SHIFT);
        Self { places: [place.x, place.y, home.x, home.y], changes: [u16::MAX; 8], flags, key, ..Self::zeroed() }
    }

    /// Crops the instance to this part of the solved picture.
    pub(super) fn cropped(self, Rect { min, max }: Rect) -> Self {
        let [.., x, y] = self.places;
        Self { extents: [min.x - x, min.y - y, max.x - x, max.y - y].map(|length| length as i16), ..self }
    }

    pub(super) fn slab(tile: &Tile, group: &Group) -> Self {
        let whole = Self::new(tile.slab, tile.centre, group);
        Self { flags: whole.flags | SLAB, ..whole.cropped(tile.area) }
    }

    /// A piece with every side open.
    pub(super) fn loose(piece: Piece, group: &Group) -> Self {
        let (home, bounds) = (piece.bounds().centre(), piece.bounds());
        let hub = piece.centre() - home;
        Self { hub: [hub.x as i16, hub.y as i16], ..Self::new(piece.id().0, home, group).cropped(bounds) }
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

    pub(super) fn is_slab(self) -> bool {
        self.flags & SLAB != 0
    }

    pub(super) fn key(self) -> u32 {
        self.key
    }

    pub(super) fn place(self) -> Point {
        Point::new(self.places[0], self.places[1])
    }

    pub(super) fn set_shape(&mut self, shape: Shape) {
        self.slot = shape.slot;
        self.flags = self.flags & !STAND_IN | if shape.is_stand_in { STAND_IN } else { 0 };
    }
}
