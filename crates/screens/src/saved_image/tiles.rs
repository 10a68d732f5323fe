//! The finished picture, drawn in tiles so that no step takes long and no device's limit on textures matters.

use euclid::{Point2D, vec2};
use piecewise_core::jigsaw::{Jigsaw, Params};
use piecewise_jobs::ImagePart;
use piecewise_picture::Picture;
use piecewise_play::View;
use piecewise_play::jigsaw::Scene;
use piecewise_play::units::{Physical, PhysicalSize, TableBox, Zoom, table_box};

use super::Script;

const TILE: u32 = 1024;
/// The picture keeps its own resolution, unless that leaves a piece too few pixels for its seams, or the whole too few.
const LEAST_PER_PIECE: f64 = 56.0 * 56.0;
const LEAST_PIXELS: f64 = 3e6;
const MOST_PIXELS: f64 = if cfg!(target_family = "wasm") { 16e6 } else { 36e6 };
/// Many viewers refuse a side that is longer than this.
const LONGEST_SIDE: f64 = 16_000.0;
/// The strip of table that is left around the puzzle, as a share of its shorter side.
const MARGIN: f64 = 0.025;

/// The solved puzzle, with a strip of table around it.
pub(super) fn with_margin(solved: &Jigsaw) -> TableBox {
    let frame = table_box(solved.cut().frame());
    let margin = MARGIN * frame.width().min(frame.height());
    frame.inflate(margin, margin)
}

pub(super) struct Tiles {
    solved: Jigsaw,
    seen: TableBox,
    zoom: f64,
    size: PhysicalSize,
}

impl Tiles {
    pub(super) fn new(params: &Params, [width, height]: [u32; 2]) -> Self {
        // The player's own puzzle may have been finished upside down.
        let solved = Jigsaw::solved(params);
        let (seen, frame) = (with_margin(&solved), table_box(solved.cut().frame()));
        let own = f64::from(width) * f64::from(height);
        let wanted = own.max(LEAST_PER_PIECE * f64::from(params.piece_count())).max(LEAST_PIXELS);
        let zoom = (wanted / frame.area())
            .min(MOST_PIXELS / seen.area())
            .sqrt()
            .min(LONGEST_SIDE / seen.width().max(seen.height()));
        Self { size: (seen.size() * zoom).ceil().to_u32().cast_unit(), solved, seen, zoom }
    }

    fn corner(&self, index: usize) -> Point2D<u32, Physical> {
        let columns = self.size.width.div_ceil(TILE);
        Point2D::new(index as u32 % columns, index as u32 / columns) * TILE
    }
}

impl Script for Tiles {
    fn sizes(&self) -> [PhysicalSize; 2] {
        [self.size, PhysicalSize::splat(TILE)]
    }

    fn count(&self) -> usize {
        (self.size.width.div_ceil(TILE) * self.size.height.div_ceil(TILE)) as usize
    }

    fn scene(&self, index: usize) -> Scene<'_> {
        let [x, y] = self.corner(index).to_array().map(|pixels| f64::from(pixels + TILE / 2) / self.zoom);
        let view = View { centre: self.seen.min + vec2(x, y), zoom: Zoom::new(self.zoom) };
        Scene { finish: 1.0, ..Scene::still(&self.solved, view) }
    }

    fn take(&mut self, index: usize, picture: Picture) -> ImagePart {
        ImagePart::Tile(picture, self.corner(index).to_array())
    }
}
