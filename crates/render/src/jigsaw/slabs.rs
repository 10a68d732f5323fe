//! The inside of a large block is drawn in slabs: squares of the solved picture, some pieces across, whose cached
//! texture holds all the cuts within. Pieces' own quads overlap, so they would shade each pixel twice.

use piecewise_core::jigsaw::{Cut, PIECE_SIZE, Piece, PieceId, Point, Rect};

use super::bake::SlotScale;

/// A slab is this many cells across. Where a block ends within one, it is drawn in halves and quarters.
const CELLS: i32 = 4;
/// The share of its slot that a slab fills. The rest holds the cuts just beyond, which shade it too.
const FILL: f32 = 0.94;

pub(super) struct Slabs {
    pub(super) scale: SlotScale,
    frame: Rect,
    /// The side of a cell, in table units.
    cell: i32,
    columns: i32,
    /// Each piece's colour on a chessboard. The dark pieces' outlines are all the cuts, each with just one inside.
    is_dark: Vec<bool>,
}

/// Part of a slab.
pub(super) struct Tile {
    pub(super) slab: u32,
    pub(super) centre: Point,
    pub(super) area: Rect,
}

fn grown(area: Rect, by: i32) -> Rect {
    Rect { min: area.min - Point::new(by, by), max: area.max + Point::new(by, by) }
}

impl Slabs {
    /// The slabs of `cut`, or `None` if three pieces meet at a corner, and so cannot be coloured like a chessboard.
    pub(super) fn of(cut: &Cut, pieces: SlotScale) -> Option<Self> {
        let mut is_dark: Vec<bool> = Vec::with_capacity(cut.piece_count() as usize);
        for piece in cut.pieces() {
            let mut earlier = piece.neighbours().filter_map(|neighbour| is_dark.get(neighbour.id().index()).copied());
            let first = earlier.next().unwrap_or(false);
            earlier.all(|other| other == first).then_some(())?;
            is_dark.push(!first);
        }
        let (frame, cell) = (cut.frame(), (pieces.extent * FILL) as i32);
        let scale = SlotScale { extent: pieces.extent * CELLS as f32 };
        Some(Self { scale, frame, cell, columns: frame.max.x / (cell * CELLS) + 1, is_dark })
    }

    pub(super) fn count(&self) -> u32 {
        (self.columns * (self.frame.max.y / (self.cell * CELLS) + 1)) as u32
    }

    /// The slab that stands in for the others: one that is cut all over, if any is.
    pub(super) fn model(&self) -> u32 {
        (self.frame.max.y / (self.cell * CELLS) / 2 * self.columns + (self.columns - 1) / 2) as u32
    }

    pub(super) fn centre(&self, slab: u32) -> Point {
        let middle = |index: i32| (2 * index + 1) * self.cell * CELLS / 2;
        Point::new(middle(slab as i32 % self.columns), middle(slab as i32 / self.columns))
    }

    /// The pieces to bake into a slab.
    pub(super) fn pieces<'a>(&self, cut: &'a Cut, slab: u32) -> Vec<Piece<'a>> {
        let area = grown(Rect { min: self.centre(slab), max: self.centre(slab) }, self.scale.extent as i32 / 2);
        cut.pieces_meeting(area).filter(|piece| self.is_dark[piece.id().index()]).collect()
    }

    /// Finds what slabs can draw of `area`, for the block whose pieces `is_its` accepts. They keep `margin` from its
    /// edge, which only pieces can draw. Those that `is_usable` refuses draw nothing.
    pub(super) fn cover(
        &self,
        cut: &Cut,
        area: Rect,
        margin: i32,
        is_its: impl Fn(PieceId) -> bool,
        is_usable: impl Fn(u32) -> bool,
    ) -> Cover<'_> {
        let (area, side) = (area.intersection(self.frame).unwrap_or(self.frame), self.cell * CELLS);
        let first = Point::new(area.min.x / side * CELLS, area.min.y / side * CELLS);
        let end = Point::new((area.max.x / side + 1) * CELLS, (area.max.y / side + 1) * CELLS);
        let size = Point::new((end.x - first.x).max(0), (end.y - first.y).max(0));
        // A picture that is one piece high has no inside.
        let inner = grown(self.frame, -margin.min(self.frame.max.x.min(self.frame.max.y) / 2));
        let mut cover = Cover { slabs: self, first, size, inner, is_solid: Vec::new() };
        let cells = (first.y..first.y + size.y).flat_map(|y| (first.x..first.x + size.x).map(move |x| (x, y)));
        cover.is_solid = cells.map(|(x, y)| is_usable((y / CELLS * self.columns + x / CELLS) as u32)).collect();
        for stranger in
            cut.pieces_meeting(grown(cover.area_of(Point::ZERO, size), margin)).filter(|piece| !is_its(piece.id()))
        {
            cover.cells_under(grown(stranger.bounds(), margin)).for_each(|cell| cover.is_solid[cell] = false);
        }
        cover
    }
}

/// Which cells lie wholly within one block.
pub(super) struct Cover<'a> {
    slabs: &'a Slabs,
    /// Where the grid starts, and its size. Both are in cells, and multiples of a slab.
    first: Point,
    size: Point,
    /// The picture without its rim.
    inner: Rect,
    is_solid: Vec<bool>,
}

impl Cover<'_> {
    fn area_of(&self, corner: Point, size: Point) -> Rect {
        let in_units = |cell: Point| Point::new(cell.x * self.slabs.cell, cell.y * self.slabs.cell);
        Rect { min: in_units(self.first + corner), max: in_units(self.first + corner + size) }
    }

    fn cells_under(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        let cell =
            |point: Point| Point::new(point.x.max(0) / self.slabs.cell, point.y.max(0) / self.slabs.cell) - self.first;
        self.cells_between(cell(area.min), cell(area.max) + Point::new(1, 1))
    }

    fn cells_between(&self, from: Point, to: Point) -> impl Iterator<Item = usize> + use<> {
        let (columns, width) = (from.x.max(0)..to.x.min(self.size.x), self.size.x);
        (from.y.max(0)..to.y.min(self.size.y)).flat_map(move |y| columns.clone().map(move |x| (y * width + x) as usize))
    }

    /// The part of `bounds` that slabs leave to be drawn.
    pub(super) fn left_of(&self, bounds: Rect) -> Option<Rect> {
        if !self.cells_under(bounds).all(|cell| self.is_solid[cell]) {
            return Some(bounds);
        }
        let (Rect { min, max }, inner) = (bounds, self.inner);
        let rims = [
            (min.x < inner.min.x, Rect { min, max: Point::new(inner.min.x, max.y) }),
            (min.y < inner.min.y, Rect { min, max: Point::new(max.x, inner.min.y) }),
            (max.x > inner.max.x, Rect { min: Point::new(inner.max.x, min.y), max }),
            (max.y > inner.max.y, Rect { min: Point::new(min.x, inner.max.y), max }),
        ];
        rims.into_iter().filter_map(|(sticks_out, rim)| sticks_out.then_some(rim)).reduce(Rect::union)
    }

    /// The area that slabs alone hide, if there is no gap in them.
    pub(super) fn unbroken(&self) -> Option<Rect> {
        self.area_of(Point::ZERO, self.size).intersection(self.inner).filter(|_| !self.is_solid.contains(&false))
    }

    pub(super) fn tiles(&self) -> Vec<Tile> {
        let mut tiles = Vec::new();
        for (x, y) in (0..self.size.y / CELLS).flat_map(|y| (0..self.size.x / CELLS).map(move |x| (x, y))) {
            let slab = (self.first.y / CELLS + y) * self.slabs.columns + self.first.x / CELLS + x;
            self.add_tiles(slab as u32, Point::new(x * CELLS, y * CELLS), CELLS, &mut tiles);
        }
        tiles
    }

    fn add_tiles(&self, slab: u32, corner: Point, side: i32, tiles: &mut Vec<Tile>) {
        let (size, half) = (Point::new(side, side), side / 2);
        if self.cells_between(corner, corner + size).all(|cell| self.is_solid[cell]) {
            let area = self.area_of(corner, size).intersection(self.inner);
            tiles.extend(area.map(|area| Tile { slab, centre: self.slabs.centre(slab), area }));
        } else if half > 0 {
            for (x, y) in [(0, 0), (half, 0), (0, half), (half, half)] {
                self.add_tiles(slab, corner + Point::new(x, y), half, tiles);
            }
        }
    }
}

/// How far slabs keep from a block's edge at this many texels per table unit: beyond its bevel and its smoothing.
pub(super) fn margin(texels_per_unit: Option<f32>) -> i32 {
    texels_per_unit.map_or(PIECE_SIZE, |scale| (3.5 / scale) as i32).clamp(PIECE_SIZE / 10, PIECE_SIZE)
}
