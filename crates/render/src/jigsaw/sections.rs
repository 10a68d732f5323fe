//! A piece is drawn in *sections*, each from one slot. Most pieces are a single section. One that is too large for a
//! slot is divided by a grid, so that it is as sharp as the others, and only the part of it that is in sight is baked.

use std::ops::Range;

use piecewise_core::jigsaw::{Jigsaw, PIECE_SIZE, Piece, PieceId, Point, Rect, Side};
use piecewise_play::jigsaw::{Grid, Outline};
use piecewise_play::units::{table_point, table_vector};

use super::bake::{BLUR, SlotScale};

/// The least and the most that a slot of a given cut holds of a piece.
const SLOT_SIZES: [i32; 2] = [PIECE_SIZE * 3 / 2, PIECE_SIZE * 5 / 2];
/// How much of the next section a slot holds too. A wooden side, and the baking, both look that far.
const OVERLAP: i32 = PIECE_SIZE / 7;
/// How far from its outline a piece's side and shadow can reach.
const SHADOW_REACH: f64 = PIECE_SIZE as f64 / 5.0;
/// How many neighbours a section tells apart. If it has more, those with close IDs share a number.
pub(super) const MOST_NEIGHBOURS: usize = 128;

/// What lies across a side; `None` on the border.
type Neighbour = Option<PieceId>;

/// Part of a piece. Its key is its place in the list of all sections.
pub(super) struct Section {
    pub(super) piece: PieceId,
    /// What the section shows of the solved picture.
    pub(super) area: Rect,
    /// Whether the section is all of its piece.
    pub(super) is_whole: bool,
    /// The neighbours that come near, as a range of `Sections::neighbours`. A seeded cut lists none.
    neighbours: Range<u32>,
}

pub(super) struct Sections {
    pub(super) scale: SlotScale,
    all: Vec<Section>,
    /// The key of each piece's first section, and then the number of sections.
    firsts: Vec<u32>,
    /// The neighbours of one section after another, each section's in order.
    neighbours: Vec<Neighbour>,
}

impl Sections {
    pub(super) fn of(game: &Jigsaw) -> Self {
        let length = |piece: Piece| piece.bounds().size().x.max(piece.bounds().size().y);
        let mut lengths = Vec::from_iter(game.cut().pieces().map(length));
        let (is_given, mut limit) = (game.params().given_cut().is_some(), i32::MAX);
        if is_given {
            lengths.sort_unstable();
            limit = lengths[lengths.len() * 9 / 10].clamp(SLOT_SIZES[0], SLOT_SIZES[1]);
        }
        let longest = lengths.into_iter().fold(0, i32::max).min(limit);
        let scale = SlotScale { extent: longest as f32 + 2.0 * BLUR };
        let mut sections = Self { scale, all: Vec::new(), firsts: vec![0], neighbours: Vec::new() };
        for piece in game.cut().pieces() {
            if length(piece) > longest {
                sections.divide(piece, longest);
            } else {
                let neighbours = piece.sides().take_while(|_| is_given).map(Side::neighbour);
                sections.add(piece, piece.bounds(), neighbours.collect());
            }
            sections.firsts.push(sections.count());
        }
        sections
    }

    fn add(&mut self, piece: Piece, area: Rect, mut neighbours: Vec<Neighbour>) {
        neighbours.sort_unstable();
        neighbours.dedup();
        let first = self.neighbours.len() as u32;
        self.neighbours.extend(neighbours);
        let neighbours = first..self.neighbours.len() as u32;
        self.all.push(Section { piece: piece.id(), area, is_whole: area == piece.bounds(), neighbours });
    }

    /// Adds the cells of a grid over `piece` in which anything of it shows.
    fn divide(&mut self, piece: Piece, longest: i32) {
        let (bounds, step) = (piece.bounds(), self.scale.extent as i32 - 2 * OVERLAP);
        let size = bounds.size();
        let counts = [size.x, size.y].map(|length| if length <= longest { 1 } else { length / step + 1 });
        let cell = Point::new(size.x / counts[0] + 1, size.y / counts[1] + 1);
        let grid = Grid { origin: table_point(bounds.min), cell: table_vector(cell), size: counts.map(|n| n as usize) };

        let finest = PIECE_SIZE as u32 / 32;
        let inside = Outline::new(&mut piece.outline(), finest).cells_inside(grid);
        let mut found = Vec::from_iter(inside.map(|cell| (cell, None)));
        for side in piece.sides() {
            let near = Outline::new(&mut side.curves(), finest).cells_near(grid, SHADOW_REACH);
            found.extend(near.into_iter().map(|cell| (cell, Some(side.neighbour()))));
        }
        found.sort_unstable_by_key(|&(cell, _)| cell);
        for in_cell in found.chunk_by(|one, other| one.0 == other.0) {
            let [column, row] = in_cell[0].0;
            let min = bounds.min + Point::new(column as i32 * cell.x, row as i32 * cell.y);
            if let Some(area) = (Rect { min, max: min + cell }).intersection(bounds) {
                self.add(piece, area, in_cell.iter().filter_map(|&(_, neighbour)| neighbour).collect());
            }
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

    /// The neighbours that come near a section.
    pub(super) fn neighbours_of(&self, key: u32) -> &[Neighbour] {
        let Range { start, end } = self.get(key).neighbours;
        &self.neighbours[start as usize..end as usize]
    }

    /// The number that a section gives to its sides with this neighbour.
    pub(super) fn number_of(&self, key: u32, neighbour: Neighbour) -> u8 {
        let all = self.neighbours_of(key);
        (all.binary_search(&neighbour).unwrap_or(0) * MOST_NEIGHBOURS / all.len().max(MOST_NEIGHBOURS)) as u8
    }
}
