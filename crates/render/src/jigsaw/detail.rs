//! Draws a large picture from its tiles once the zoom goes beyond the pixels in memory. A page table says, for each tile
//! of one level, which slot of the pool holds it or a coarser tile that covers it.

use bytemuck::{Pod, Zeroable};
use piecewise_picture::{Detail, Placement, TILE_STEP, TileGrid, TileId};
use piecewise_play::units::{TableBox, TablePoint};

use super::tile_pool::{TilePool, User};
use crate::Gpu;
use crate::buffer::Uniform;
use crate::photo::SOFTNESS;
use crate::pipeline::{self, Binding};

/// If there is room, tiles are fetched for this much more than is in sight on each side, as a share of it.
const SURROUND: f64 = 0.1;
/// A level must be this much sharper than the picture that is drawn anyway to be worth its tiles.
const LEAST_GAIN: f64 = 1.05;

/// The Rust side of `Detail` in `detail.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Mapping {
    origin: [f32; 2],
    across: [f32; 2],
    down: [f32; 2],
    last: [f32; 2],
}

/// How a frame shows the picture.
#[derive(Clone, Copy)]
pub(super) struct Scales {
    /// The solved picture's far corner, in table units.
    pub(super) frame: TablePoint,
    /// Pixels on the target per table unit.
    pub(super) zoom: f64,
    /// The pixels per table unit of the level in memory that is drawn.
    pub(super) photo_per_unit: [f64; 2],
}

impl Scales {
    /// How many pixels of the full picture one of the drawn level spans.
    pub(super) fn gain(self, detail: &Detail) -> f64 {
        f64::from(detail.placement.full_size()[0]) / (self.frame.x * self.photo_per_unit[0])
    }

    /// The levels of the detail that would look better than the drawn level, the one that suits the zoom first.
    fn levels(self, detail: &Detail) -> Vec<u8> {
        let (magnification, gain) = (self.zoom / self.photo_per_unit[0], self.gain(detail));
        let suited = (SOFTNESS - (magnification / gain).log2()) as u8;
        let is_better = |&level: &u8| magnification.log2() > SOFTNESS && gain / f64::from(1 << level) > LEAST_GAIN;
        (suited.min(detail.grid.levels() - 1)..detail.grid.levels()).filter(is_better).collect()
    }
}

pub(super) fn layout(gpu: &Gpu) -> wgpu::BindGroupLayout {
    pipeline::layout(gpu, &[Binding::Uniform, Binding::Texture, Binding::TextureArray])
}

/// The tiles of `level` that these areas of the solved picture touch.
fn tiles_under(
    (grid, placement): (TileGrid, Placement),
    level: u8,
    frame: TablePoint,
    areas: impl Iterator<Item = TableBox>,
) -> impl Iterator<Item = TileId> {
    let (shape, first) = (grid.shape(level), grid.numbers(level).start);
    areas.flat_map(move |area| {
        let [one, other] = [area.min, area.max].map(|point| placement.locate([point.x / frame.x, point.y / frame.y]));
        let [columns, rows] = [0, 1].map(|axis| {
            let tile = |pixel: f64| ((pixel as u32 >> level) / TILE_STEP).min(shape[axis] - 1);
            tile(one[axis].min(other[axis]))..=tile(one[axis].max(other[axis]))
        });
        rows.flat_map(move |row| columns.clone().map(move |column| TileId(first + row * shape[0] + column)))
    })
}

struct PageTable {
    /// The table's own level, and the coarsest that may stand in for it.
    levels: [u8; 2],
    texture: wgpu::Texture,
    mapping: Uniform<Mapping>,
    /// The pool's version that the texture shows.
    version: Option<u64>,
}

impl PageTable {
    fn new(gpu: &Gpu, pool: &mut TilePool, levels: [u8; 2]) -> Self {
        let [columns, rows] = pool.detail.grid.shape(levels[0]);
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let texture = gpu.texture("pages", [columns, rows, 1], wgpu::TextureFormat::Rgba8Unorm, usage);
        let views = [&texture, pool.texture(gpu)].map(|texture| texture.create_view(&Default::default()));
        let mapping = Uniform::beside(gpu, &layout(gpu), &views.each_ref().map(wgpu::BindingResource::TextureView));
        Self { levels, texture, mapping, version: None }
    }

    /// Brings the table up to date, and returns the number of bytes sent.
    fn update(&mut self, gpu: &Gpu, pool: &TilePool, scales: Scales) -> u64 {
        let (Detail { grid, placement, .. }, [own, coarsest]) = (&pool.detail, self.levels);
        let (step, [origin, right, below]) = (f64::from(TILE_STEP << own), placement.corners);
        let towards =
            |end: [f64; 2], pixels: f64| [0, 1].map(|axis| ((end[axis] - origin[axis]) / pixels / step) as f32);
        let mapping = Mapping {
            origin: origin.map(|along| (along / step) as f32),
            across: towards(right, scales.frame.x * scales.photo_per_unit[0]),
            down: towards(below, scales.frame.y * scales.photo_per_unit[1]),
            last: grid.size(own).map(|side| (side as f32 - 0.25) / TILE_STEP as f32),
        };
        let bytes_sent = self.mapping.set(gpu, mapping);
        if self.version.replace(pool.version) == Some(pool.version) {
            return bytes_sent;
        }
        let [columns, rows] = grid.shape(own);
        let mut pages = vec![[0; 4]; (columns * rows) as usize];
        for level in (own..=coarsest.min(own + 7)).rev() {
            let (span, level_columns) = (1 << (level - own), grid.shape(level)[0]);
            for (index, number) in (0..).zip(grid.numbers(level)) {
                let Some([x, y, layer]) = pool.place_of(TileId(number)) else { continue };
                let (left, top) = (index % level_columns * span, index / level_columns * span);
                for row in top..rows.min(top + span) {
                    let covered = (row * columns + left) as usize..(row * columns + columns.min(left + span)) as usize;
                    pages[covered].fill([x, y, layer, span].map(|number| number as u8));
                }
            }
        }
        gpu.write_pixels(&self.texture, [0; 3], [columns, rows], pages.as_flattened());
        bytes_sent + size_of_val(&pages[..]) as u64
    }
}

/// The detail in one pane.
#[derive(Default)]
pub(super) struct PaneDetail {
    table: Option<PageTable>,
}

/// What a frame draws a picture's detail with.
pub(super) struct ShownDetail {
    pub(super) group: wgpu::BindGroup,
    pub(super) is_fetching: bool,
    pub(super) bytes_sent: u64,
}

impl PaneDetail {
    /// Whether the pool has changed since the pane last drew from it.
    pub(super) fn is_outdated(&self, pool: &TilePool) -> bool {
        self.table.as_ref().is_some_and(|table| table.version != Some(pool.version))
    }

    /// Fetches the tiles of the sharpest level that suits the zoom and fits the pool. `seen` gives the parts of the
    /// solved picture that are in sight, if the view is widened by this share on each side.
    pub(super) fn prepare<I: Iterator<Item = TableBox>>(
        &mut self,
        gpu: &Gpu,
        (pool, user): (&mut TilePool, User),
        scales: Scales,
        seen: impl Fn(f64) -> I,
    ) -> Option<ShownDetail> {
        let (levels, tiling) = (scales.levels(&pool.detail), (pool.detail.grid, pool.detail.placement));
        let fits = |&level: &u8| {
            [SURROUND, 0.0]
                .into_iter()
                .any(|more| pool.want(user, tiles_under(tiling, level, scales.frame, seen(more))))
        };
        let Some(levels) = levels.iter().copied().find(fits).zip(levels.last().copied()).map(<[u8; 2]>::from) else {
            self.table = None;
            pool.want(user, std::iter::empty());
            return None;
        };
        self.table.take_if(|table| table.levels != levels);
        if self.table.is_none() {
            pool.forget_missing();
        }
        let table = self.table.get_or_insert_with(|| PageTable::new(gpu, pool, levels));
        let bytes_sent = table.update(gpu, pool, scales);
        Some(ShownDetail { group: table.mapping.group.clone(), is_fetching: pool.fetch(user), bytes_sent })
    }
}
