//! A piece is drawn in *sections*, each from one slot. Most pieces are a single section. One that is too large for a
//! slot is divided by a grid, so that it is as sharp as the others, and only the part of it that is in sight is baked.

use std::ops::Range;

use piecewise_core::jigsaw::{Jigsaw, PIECE_SIZE, Piece, PieceId, Point, Rect};
use piecewise_play::jigsaw::{Grid, Outline};
use piecewise_play::units::{table_point, table_vector};

use super::bake::{BLUR, SlotScale};

/// The least and the most that a slot of a given cut holds of a piece.
const SLOT_SIZES: [i32; 2] = [PIECE_SIZE * 3 / 2, PIECE_SIZE * 5 / 2];
/// How much of the next section a slot holds too. A wooden side, and the baking, both look that far.
const OVERLAP: i32 = PIECE_SIZE / 7;
/// How far from its outline a piece's side and shadow can reach.
const SHADOW_REACH: f64 = PIECE_SIZE as f64 / 5.0;
/// How many sides a section tells apart. If it has more, those that follow each other share a number.
pub(super) const MOST_SIDES: usize = 128;

/// Part of a piece. Its key is its place in the list of all sections.
pub(super) struct Section {
    pub(super) piece: PieceId,
    /// What the section shows of the solved picture.
    pub(super) area: Rect,
    /// The sides that come near, as a range of `Sections::near`; `None` if the section is the whole piece.
    near: Option<Range<u32>>,
}

impl Section {
    pub(super) fn is_whole(&self) -> bool {
        self.near.is_none()
    }
}

pub(super) struct Sections {
    pub(super) scale: SlotScale,
    all: Vec<Section>,
    /// The key of each piece's first section, and then the number of sections.
    firsts: Vec<u32>,
    near: Vec<u32>,
}

impl Sections {
    pub(super) fn of(game: &Jigsaw) -> Self {
        let length = |piece: Piece| piece.bounds().size().x.max(piece.bounds().size().y);
        let mut lengths = Vec::from_iter(game.cut().pieces().map(length));
        let mut limit = i32::MAX;
        if game.params().given_cut().is_some() {
            lengths.sort_unstable();
            limit = lengths[lengths.len() * 9 / 10].clamp(SLOT_SIZES[0], SLOT_SIZES[1]);
        }
        let longest = lengths.into_iter().fold(0, i32::max).min(limit);
        let scale = SlotScale { extent: longest as f32 + 2.0 * BLUR };
        let mut sections = Self { scale, all: Vec::new(), firsts: vec![0], near: Vec::new() };
        for piece in game.cut().pieces() {
            match length(piece) <= longest {
                true => sections.all.push(Section { piece: piece.id(), area: piece.bounds(), near: None }),
                false => sections.divide(piece, longest),
            }
            sections.firsts.push(sections.count());
        }
        sections
    }

    /// Adds the cells of a grid over `piece` in which anything of it shows.
    fn divide(&mut self, piece: Piece, longest: i32) {
        /// Stands for a side in the cells that lie within the piece.
        const INSIDE: u32 = u32::MAX;
        let (bounds, step) = (piece.bounds(), self.scale.extent as i32 - 2 * OVERLAP);
        let size = bounds.size();
        let counts = [size.x, size.y].map(|length| if length <= longest { 1 } else { length / step + 1 });
        let cell = Point::new(size.x / counts[0] + 1, size.y / counts[1] + 1);
        let grid = Grid { origin: table_point(bounds.min), cell: table_vector(cell), size: counts.map(|n| n as usize) };

        let finest = PIECE_SIZE as u32 / 32;
        let inside = Outline::new(&mut piece.outline(), finest).cells_inside(grid);
        let mut found = Vec::from_iter(inside.map(|cell| (cell, INSIDE)));
        for (index, side) in (0..).zip(piece.sides()) {
            let near = Outline::new(&mut side.curves(), finest).cells_near(grid, SHADOW_REACH);
            found.extend(near.into_iter().map(|cell| (cell, index)));
        }
        found.sort_unstable();
        found.dedup();
        for sides in found.chunk_by(|one, other| one.0 == other.0) {
            let ([column, row], first) = (sides[0].0, self.near.len() as u32);
            self.near.extend(sides.iter().map(|&(_, side)| side).filter(|&side| side != INSIDE));
            let min = bounds.min + Point::new(column as i32 * cell.x, row as i32 * cell.y);
            let (area, near) = (Rect { min, max: min + cell }.intersection(bounds), first..self.near.len() as u32);
            self.all.extend(area.map(|area| Section { piece: piece.id(), area, near: Some(near) }));
        }
    }

    pub(super) fn count(&self) -> u32 {
        self.all.len() as u32
    }

    pub(super) fn get(&self, key: u32) -> &Section {
        &self.all[key as usize]
    }

    pub(super) fn keys_of(&self, piece: PieceId) -> Range<u32> {
        self.firsts[piece.index()]..self.firsts[piece.index() + 1]
    }

    /// Which of a piece's `count` sides bear on one of its sections, each with the number that the section gives it.
    pub(super) fn sides_of(&self, key: u32, count: usize) -> impl Iterator<Item = (usize, u8)> {
        let near = self.get(key).near.as_ref().map(|near| &self.near[near.start as usize..near.end as usize]);
        let count = near.map_or(count, <[u32]>::len);
        let number = move |index: usize| (index * MOST_SIDES / count.max(MOST_SIDES)) as u8;
        (0..count).map(move |index| (near.map_or(index, |near| near[index] as usize), number(index)))
    }
}
