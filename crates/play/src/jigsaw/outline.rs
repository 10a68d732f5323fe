//! Which cells of a grid a piece or a frame covers, whatever its shape.

use piecewise_core::jigsaw::{Curve, Group, PIECE_SIZE, Params, Piece, Point, Rect};
use rustc_hash::FxHashMap;

use crate::units::{TableBox, TablePoint, TableVector, table_point};

/// Rounding may leave a border this far from the frame's rectangle, and it still counts as that rectangle.
const ROUNDING: u32 = PIECE_SIZE as u32 / 256;

/// The border of a jigsaw as closed loops of curves, one after another, unless it is just the frame's rectangle.
pub fn shaped_border(params: &Params) -> Option<Vec<Curve>> {
    let cut = params.given_cut()?;
    let sides = Vec::from_iter(cut.pieces().flat_map(Piece::sides).filter(|side| side.neighbour().is_none()));
    let Rect { min, max } = cut.frame();
    let is_on_rectangle = |Curve(hull): Curve| {
        [min, max].iter().any(|corner| {
            hull.iter().all(|point| point.x.abs_diff(corner.x) <= ROUNDING)
                || hull.iter().all(|point| point.y.abs_diff(corner.y) <= ROUNDING)
        })
    };
    if sides.iter().flat_map(|side| side.curves()).all(is_on_rectangle) {
        return None;
    }
    let mut starting_at = FxHashMap::<Point, Vec<usize>>::default();
    sides.iter().enumerate().for_each(|(index, side)| starting_at.entry(side.start()).or_default().push(index));
    let mut curves = Vec::new();
    for mut corner in sides.iter().map(|side| side.start()) {
        while let Some(next) = starting_at.get_mut(&corner).and_then(Vec::pop) {
            curves.extend(sides[next].curves());
            corner = sides[next].end();
        }
    }
    Some(curves)
}

/// Equal cells in columns and rows.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The top left corner of the first cell.
    pub origin: TablePoint,
    pub cell: TableVector,
    /// The numbers of columns and of rows.
    pub size: [usize; 2],
}

impl Grid {
    /// Divides `area` into this many columns and rows.
    pub fn over(area: TableBox, size: [usize; 2]) -> Self {
        let cell = TableVector::new(area.width() / size[0] as f64, area.height() / size[1] as f64);
        Self { origin: area.min, cell, size }
    }

    pub fn middle_of(self, [column, row]: [usize; 2]) -> TablePoint {
        self.origin + TableVector::new(column as f64 + 0.5, row as f64 + 0.5).component_mul(self.cell)
    }

    /// How many cells to the right of the origin a point is, and how many below it.
    fn place_of(self, point: TablePoint) -> [f64; 2] {
        (point - self.origin).component_div(self.cell).to_array()
    }

    /// The columns or the rows whose middles lie between two places.
    fn between(self, axis: usize, from: f64, to: f64) -> std::ops::Range<usize> {
        let [from, to] = [from, to].map(|place| ((place - 0.5).ceil() as usize).min(self.size[axis]));
        from..to
    }
}

/// Curves as straight segments.
pub struct Outline(Vec<[Point; 2]>);

impl Outline {
    /// Follows `curves`, but takes any that spans less than `finest` table units as straight.
    pub fn new(curves: &mut dyn Iterator<Item = Curve>, finest: u32) -> Self {
        let mut segments = Vec::new();
        for curve in curves {
            let Curve([mut from, .., end]) = curve;
            if curve.0.iter().all(|point| point.x.abs_diff(from.x).max(point.y.abs_diff(from.y)) < finest) {
                segments.push([from, end]);
            } else {
                segments.extend(curve.polyline().map(|to| [std::mem::replace(&mut from, to), to]));
            }
        }
        Self(segments)
    }

    /// The outline of `piece` where its `group` lies, as fine as the cells of `grid` need.
    pub fn lying(piece: Piece, group: &Group, grid: Grid) -> Self {
        let mut curves = piece.outline().map(|curve| Curve(curve.0.map(|point| group.place_of(point))));
        Self::new(&mut curves, (2.0 * grid.cell.x) as u32)
    }

    /// The stretches of each row's middle line that lie within a closed outline: the row, and their ends in cells.
    pub fn stretches(&self, grid: Grid) -> Vec<(usize, [f64; 2])> {
        let mut crossings = Vec::new();
        for segment in &self.0 {
            let [[from_x, from_y], [to_x, to_y]] = segment.map(|end| grid.place_of(table_point(end)));
            for row in grid.between(1, from_y.min(to_y), from_y.max(to_y)) {
                crossings.push((row, from_x + (to_x - from_x) * (row as f64 + 0.5 - from_y) / (to_y - from_y)));
            }
        }
        crossings.sort_unstable_by(|one, other| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1)));
        crossings.as_chunks().0.iter().map(|&[(row, from), (_, to)]| (row, [from, to])).collect()
    }

    /// The column and row of each cell whose middle lies within a closed outline.
    pub fn cells_inside(&self, grid: Grid) -> impl Iterator<Item = [usize; 2]> + use<> {
        let cells = move |(row, [from, to]): (usize, [f64; 2])| grid.between(0, from, to).map(move |x| [x, row]);
        self.stretches(grid).into_iter().flat_map(cells)
    }

    /// The cells that lie within `reach` table units of the lines themselves, and a few more. Some come several times.
    pub fn cells_near(&self, grid: Grid, reach: f64) -> Vec<[usize; 2]> {
        let (mut cells, mut last) = (Vec::new(), [0..0, 0..0]);
        let around = TableVector::splat(reach) + grid.cell / 2.0;
        for [from, to] in self.0.iter().map(|segment| segment.map(table_point)) {
            let steps = (4.0 * (to - from).length() / grid.cell.x.min(grid.cell.y)) as u32 + 1;
            for step in 0..steps {
                let part =
                    TableBox::from_points([step, step + 1].map(|n| from.lerp(to, f64::from(n) / f64::from(steps))));
                let (min, max) = (grid.place_of(part.min - around), grid.place_of(part.max + around));
                let near = [0, 1].map(|axis| grid.between(axis, min[axis], max[axis]));
                if near != last {
                    last = near;
                    cells.extend(last[1].clone().flat_map(|row| last[0].clone().map(move |column| [column, row])));
                }
            }
        }
        cells
    }
}
