//! A rectangle of cells for each family, with aisles between them.

/// A column and a row, counted from the floor's middle.
pub(super) type Cell = [i32; 2];

/// No aisle is made wider than this many cells on request, so that a sort always has room on the floor.
const WIDEST_ASKED: u8 = 4;

/// A rectangle of cells.
#[derive(Clone, Copy)]
pub(super) struct Plot {
    pub(super) first: Cell,
    pub(super) size: Cell,
}

impl Plot {
    pub(super) fn last(self) -> Cell {
        [0, 1].map(|axis| self.first[axis] + self.size[axis] - 1)
    }

    pub(super) fn middle(self) -> Cell {
        [0, 1].map(|axis| self.first[axis] + self.size[axis] / 2)
    }

    pub(super) fn moved(self, by: Cell) -> Self {
        Self { first: [0, 1].map(|axis| self.first[axis] + by[axis]), ..self }
    }

    pub(super) fn grown(self, margin: i32) -> Self {
        Self { first: self.first.map(|along| along - margin), size: self.size.map(|side| side + 2 * margin) }
    }

    pub(super) fn between(first: Cell, last: Cell) -> Self {
        Self { first, size: [0, 1].map(|axis| last[axis] - first[axis] + 1) }
    }

    /// The smallest plot around all of these.
    pub(super) fn around(plots: impl IntoIterator<Item = Self>) -> Self {
        let union = |one: Self, other: Self| {
            Self::between(
                [0, 1].map(|axis| one.first[axis].min(other.first[axis])),
                [0, 1].map(|axis| one.last()[axis].max(other.last()[axis])),
            )
        };
        plots.into_iter().reduce(union).unwrap_or(Self { first: [0, 0], size: [1, 1] })
    }

    /// The plot's cells in reading order.
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        let (first, last) = (self.first, self.last());
        (first[1]..=last[1]).flat_map(move |row| (first[0]..=last[0]).map(move |column| [column, row]))
    }
}

/// The width of an aisle in cells. It grows with the table, so that it looks about the same in any overview.
pub(super) fn aisle(pieces: i32, least: u8) -> i32 {
    (1 + pieces.isqrt() / 32).max(least.min(WIDEST_ASKED).into())
}

fn divided_up(count: i32, by: i32) -> i32 {
    (count + by - 1) / by
}

/// Families of these sizes in a row along `axis`, as thin as fits in `length`. The row starts at 0 on both axes.
fn row(sizes: &[i32], axis: usize, length: i32, aisle: i32) -> Vec<Plot> {
    // A small family stays compact, and does not stretch across a thick row.
    let along = |size: i32, thickness: i32| divided_up(size, thickness).max(size.isqrt().min(2 * aisle));
    let fits = |thickness| sizes.iter().map(|&size| along(size, thickness) + aisle).sum::<i32>() - aisle <= length;
    let (mut thinnest, mut thickest) = (1, sizes.iter().copied().max().unwrap_or(1));
    while thinnest < thickest {
        let middle = thinnest.midpoint(thickest);
        if fits(middle) { thickest = middle } else { thinnest = middle + 1 }
    }
    let mut start = 0;
    let plot = |&size: &i32| {
        let (mut plot, along) = (Plot { first: [0, 0], size: [0, 0] }, along(size, thinnest));
        (plot.first[axis], plot.size[axis], plot.size[1 - axis]) = (start, along, divided_up(size, along));
        start += along + aisle;
        plot
    };
    sizes.iter().map(plot).collect()
}

/// How badly these plots suit a view of this `shape`: mostly how small it shows them, and a little how thin they are.
fn cost(plots: &[Plot], whole: Plot, shape: [u32; 2]) -> f64 {
    let [across, down] = [0, 1].map(|axis| f64::from(whole.size[axis]) / f64::from(shape[axis].max(1)));
    let elongation =
        |plot: &Plot| f64::from(plot.size[0].max(plot.size[1])) / f64::from(plot.size[0].min(plot.size[1]));
    let thinness = plots.iter().map(elongation).sum::<f64>() / plots.len().max(1) as f64;
    (across.max(down) + 0.1 * across.min(down)) * (1.0 + 0.03 * thinness)
}

fn cheapest(layouts: impl Iterator<Item = (f64, Vec<Plot>)>) -> Vec<Plot> {
    layouts.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, plots)| plots).unwrap_or_default()
}

/// Families of these sizes in rows, which together suit a view of this `shape`.
pub(super) fn in_rows(sizes: &[i32], aisle: i32, shape: [u32; 2]) -> Vec<Plot> {
    let all: i64 = sizes.iter().map(|&size| i64::from(size)).sum();
    let aspect = (f64::from(shape[0].max(1)) / f64::from(shape[1].max(1))).clamp(0.2, 5.0);
    let layout = |rows: i64, width: i32| {
        let (mut before, mut by_row) = (0, vec![Vec::new(); rows as usize]);
        for &size in sizes {
            by_row[((before + i64::from(size) / 2) * rows / all) as usize].push(size);
            before += i64::from(size);
        }
        let mut plots: Vec<Plot> = Vec::new();
        for sizes in by_row {
            let top = plots.iter().map(|plot| plot.last()[1] + 1 + aisle).max().unwrap_or(0);
            plots.extend(row(&sizes, 0, width, aisle).into_iter().map(|plot| plot.moved([0, top])));
        }
        (cost(&plots, Plot::around(plots.iter().copied()), shape), plots)
    };
    let widths = (8..=20).map(|tenths| ((all as f64 * aspect).sqrt() * f64::from(tenths) / 10.0).ceil() as i32);
    cheapest(widths.flat_map(|width| (1..=sizes.len() as i64).map(move |rows| layout(rows, width))))
}

/// Families of these sizes clockwise around `frame`, so that the whole suits a view of this `shape`.
pub(super) fn around(frame: Plot, sizes: &[i32], aisle: i32, shape: [u32; 2]) -> Vec<Plot> {
    let count = sizes.len();
    // Lays a row against one side of `inner`, in the middle of that side.
    let side = |sizes: &[i32], inner: Plot, axis: usize, is_after: bool| {
        // The rows on the left and below run backwards, so that neighbours in the list stay neighbours.
        let is_backwards = is_after == (axis == 0);
        let mut plots = row(sizes, axis, inner.size[axis], aisle);
        let length = Plot::around(plots.iter().copied()).size[axis];
        for Plot { first, size } in &mut plots {
            let start = if is_backwards { length - first[axis] - size[axis] } else { first[axis] };
            first[axis] = inner.first[axis] + (inner.size[axis] - length) / 2 + start;
            first[1 - axis] = if is_after {
                inner.last()[1 - axis] + 1 + aisle
            } else {
                inner.first[1 - axis] - aisle - size[1 - axis]
            };
        }
        plots
    };
    let layout = |[right, below, left]: [usize; 3]| {
        let (right_side, left_side) =
            (side(&sizes[right..below], frame, 1, true), side(&sizes[left..], frame, 1, false));
        let middle = Plot::around(right_side.iter().chain(&left_side).copied().chain([frame]));
        let (top, bottom) = (side(&sizes[..right], middle, 0, false), side(&sizes[below..left], middle, 0, true));
        let plots = [top, right_side, bottom, left_side].concat();
        (cost(&plots, Plot::around(plots.iter().copied().chain([frame])), shape), plots)
    };
    let pairs = (0..=count).flat_map(|right| (right..=count).map(move |below| (right, below)));
    cheapest(pairs.flat_map(|(right, below)| (below..=count).map(move |left| layout([right, below, left]))))
}
