//! The outlines to bake into one slot, and measuring their distances without the GPU.

use std::thread;

use lyon::math::{Box2D, Size};
use piecewise_core::jigsaw::{Point, Side};
use piecewise_picture::distances::{DistanceMeter, Lines};

use super::atlas::{PAGE_SIDE, Slot, Tier};
use super::mesh::{Mesh, Window};

/// More threads than this would cost more to start than they save.
const MOST_THREADS: usize = 8;

/// What goes into one slot.
pub(super) struct Job<'a> {
    /// The sides to draw, each with its number.
    pub(super) sides: Vec<(Side<'a>, u8)>,
    /// The point of the solved picture in the slot's middle.
    pub(super) centre: Point,
    pub(super) slot: Slot,
    /// Whether the sides reach out of the slot.
    pub(super) overflows: bool,
}

impl Job<'_> {
    /// Traces the sides to the slot of the scratch page that has this `index`.
    pub(super) fn trace(&self, mesh: &mut Mesh, tier: Tier, index: usize) {
        let area =
            Box2D::from_origin_and_size(tier.corner(index).map(f32::from).into(), Size::splat(tier.side() as f32));
        mesh.window = Window { middle: self.centre, centre: area.center(), area, ..mesh.window };
        self.sides.iter().for_each(|&(side, number)| mesh.trace(&mut side.curves(), number));
    }
}

/// The top of the scratch page for these jobs, as the GPU would draw it: its size, and its texels. `window` gives the scale
/// and the reach.
pub(super) fn measure(
    jobs: &[Job],
    tier: Tier,
    window: Window,
    (lines, edge_range): (Lines, f32),
) -> ([u32; 2], Vec<u8>) {
    let side = tier.side() as usize;
    let columns = (PAGE_SIDE as usize / side).min(jobs.len());
    let (width, rows) = (columns * side, jobs.len().div_ceil(columns));
    let mut texels = vec![0; width * rows * side * 4];
    let measure_rows = |(jobs, texels): (&[Job], &mut [[u8; 4]])| {
        let (mut mesh, mut segments, mut meter) = (Mesh::default(), Vec::new(), DistanceMeter::default());
        mesh.window = window;
        for (index, job) in jobs.iter().enumerate() {
            job.trace(&mut mesh, tier, index);
            mesh.take_segments(&mut segments);
            let mut rows = texels[index / columns * side * width + index % columns * side..].chunks_mut(width);
            meter.measure((&segments, lines), (side, [edge_range, window.reach]), &mut rows);
        }
    };
    let rows_each = rows.div_ceil(thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS));
    let mut shares =
        jobs.chunks(rows_each * columns).zip(texels.as_chunks_mut().0.chunks_mut(rows_each * side * width));
    let own = shares.next();
    thread::scope(|scope| {
        shares.for_each(|share| _ = scope.spawn(|| measure_rows(share)));
        own.into_iter().for_each(measure_rows);
    });
    ([width as u32, (rows * side) as u32], texels)
}
