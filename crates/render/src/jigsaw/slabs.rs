//! The inside of a large block is drawn in slabs: squares of the solved picture, some pieces across, whose cached
//! texture holds all the cuts within. Pieces' own quads overlap, so they would shade each pixel twice.

use piecewise_core::jigsaw::{Curve, Cut, PIECE_SIZE, PieceId, Point, Rect, Side};
use piecewise_play::jigsaw::{Grid, Outline};
use piecewise_play::units::{TablePoint, TableVector};

use super::bake::SlotScale;

/// A slab is this many cells across. Where a block ends within one, it is drawn in halves and quarters.
const CELLS: i32 = 4;
/// Where no cuts are drawn, a tile may be this many cells across.
const WIDEST_TILE: i32 = 32;
/// The share of its slot that a slab fills. The rest holds the cuts just beyond, which shade it too.
const FILL: f32 = 0.94;
/// The most that slabs keep from a block's edge.
const WIDEST_MARGIN: i32 = PIECE_SIZE;

pub(super) struct Slabs {
    pub(super) scale: SlotScale,
    frame: Rect,
    /// The side of a cell, in table units.
    cell: i32,
    columns: i32,
    /// Each piece's colour on a chessboard, as far as the cut allows. A slab's distances are positive in dark pieces, so
    /// that they seldom change their sign but at a cut.
    is_dark: Vec<bool>,
    /// Whether each cell lies well within the border, row by row, unless the border is the frame's rectangle.
    is_within: Option<Vec<bool>>,
}

/// Part of a slab.
pub(super) struct Tile {
    pub(super) slab: u32,
    pub(super) centre: Point,
    pub(super) area: Rect,
    /// Whether the tile spans several slabs, and so shows no cuts.
    pub(super) is_wide: bool,
}

impl Slabs {
    /// The slabs of `cut`, whose `border` is given unless it is a rectangle.
    pub(super) fn of(cut: &Cut, border: Option<&[Curve]>, pieces: SlotScale) -> Self {
        let mut is_dark: Vec<bool> = Vec::with_capacity(cut.piece_count() as usize);
        for piece in cut.pieces() {
            let earlier = piece.neighbours().find_map(|neighbour| is_dark.get(neighbour.id().index()).copied());
            is_dark.push(earlier != Some(true));
        }
        let (frame, cell) = (cut.frame(), (pieces.extent * FILL) as i32);
        let [columns, rows] = [frame.max.x, frame.max.y].map(|length| length / (cell * CELLS) + 1);
        let is_within = border.map(|border| {
            let size = [columns, rows].map(|slabs| (slabs * CELLS) as usize);
            let grid = Grid { origin: TablePoint::zero(), cell: TableVector::splat(cell.into()), size };
            let (border, mut is_within) =
                (Outline::new(&mut border.iter().copied(), 0), vec![false; size[0] * size[1]]);
            border.cells_inside(grid).for_each(|[x, y]| is_within[y * size[0] + x] = true);
            border.cells_near(grid, WIDEST_MARGIN.into()).iter().for_each(|[x, y]| is_within[y * size[0] + x] = false);
            is_within
        });
        Self { scale: SlotScale { extent: pieces.extent * CELLS as f32 }, frame, cell, columns, is_dark, is_within }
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

    /// The cuts to bake into a slab, each once.
    pub(super) fn cuts<'a>(&self, cut: &'a Cut, slab: u32) -> Vec<(Side<'a>, u8)> {
        let area = Rect { min: self.centre(slab), max: self.centre(slab) }.grown(self.scale.extent as i32 / 2);
        let rank = |piece: PieceId| (self.is_dark[piece.index()], piece);
        let sides = cut.pieces_meeting(area).flat_map(|piece| piece.sides().map(move |side| (piece.id(), side)));
        let cuts = sides.filter(|&(piece, side)| side.neighbour().is_some_and(|other| rank(other) < rank(piece)));
        cuts.map(|(_, side)| (side, 0)).collect()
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
        let inner = self.frame.grown(-margin.min(self.frame.max.x.min(self.frame.max.y) / 2));
        let mut cover = Cover { slabs: self, first, size, inner, is_solid: Vec::new() };
        let cells = (first.y..first.y + size.y).flat_map(|y| (first.x..first.x + size.x).map(move |x| (x, y)));
        let is_within =
            |x, y| self.is_within.as_ref().is_none_or(|cells| cells[(y * self.columns * CELLS + x) as usize]);
        let is_solid = |(x, y)| is_within(x, y) && is_usable((y / CELLS * self.columns + x / CELLS) as u32);
        cover.is_solid = cells.map(is_solid).collect();
        for stranger in
            cut.pieces_meeting(cover.area_of(Point::ZERO, size).grown(margin)).filter(|piece| !is_its(piece.id()))
        {
            cover.cells_under(stranger.bounds().grown(margin)).for_each(|cell| cover.is_solid[cell] = false);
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

    /// The tiles that draw the solid cells, which are fewer and larger unless they `show_cuts`.
    pub(super) fn tiles(&self, show_cuts: bool) -> Vec<Tile> {
        let (mut tiles, side) = (Vec::new(), if show_cuts { CELLS } else { WIDEST_TILE });
        let starts = |length: i32| (0..length).step_by(side as usize);
        for corner in starts(self.size.y).flat_map(|y| starts(self.size.x).map(move |x| Point::new(x, y))) {
            self.add_tiles(corner, side, &mut tiles);
        }
        tiles
    }

    fn add_tiles(&self, corner: Point, side: i32, tiles: &mut Vec<Tile>) {
        let (size, half) = (Point::new(side, side), side / 2);
        let mut cells = self.cells_between(corner, corner + size).map(|cell| self.is_solid[cell]);
        let Some(is_solid) = cells.next() else { return };
        if corner.x + side > self.size.x || corner.y + side > self.size.y || cells.any(|other| other != is_solid) {
            for (x, y) in [(0, 0), (half, 0), (0, half), (half, half)] {
                self.add_tiles(corner + Point::new(x, y), half, tiles);
            }
        } else if let Some(area) = self.area_of(corner, size).intersection(self.inner).filter(|_| is_solid) {
            let (cell, is_wide) = (self.first + corner, side > CELLS);
            let slab = (cell.y / CELLS * self.slabs.columns + cell.x / CELLS) as u32;
            tiles.push(Tile {
                slab,
                centre: if is_wide { area.centre() } else { self.slabs.centre(slab) },
                area,
                is_wide,
            });
        }
    }
}

/// How far slabs keep from a block's edge at this many texels per table unit: beyond its bevel and its smoothing.
pub(super) fn margin(texels_per_unit: Option<f32>) -> i32 {
    texels_per_unit.map_or(WIDEST_MARGIN, |scale| (3.5 / scale) as i32).clamp(PIECE_SIZE / 10, WIDEST_MARGIN)
}
