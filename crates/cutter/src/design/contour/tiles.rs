//! Tiles the layout with smaller pieces where the picture has detail, and larger ones where it is flat.

use super::contrast::Contrast;
use crate::design::balance::{self, Aim};
use crate::design::frame::Frame;
use crate::design::layout::Layout;
use crate::design::map::Map;
use crate::design::split::{self, Stroke};
use crate::design::{Random, line, voronoi};
use crate::{CutterError, Progress};

/// One in this many tiles is made by halving a larger one.
const HALVED: usize = 4;
/// A smaller tile is left whole.
const LEAST_HALVED: f64 = 1.1;

pub fn map(layout: &Layout, contrast: &Contrast, random: &mut Random, progress: Progress) -> Result<Map, CutterError> {
    let fewer = Layout {
        frame: Frame { shape: layout.frame.shape.clone(), ..layout.frame },
        figures: layout.figures.clone(),
        count: layout.count - layout.tile_count() / HALVED,
    };
    let mut map = voronoi::map(&fewer, random, progress.part(0.0, 0.7))?;
    let is_large = |&piece: &usize| !map.pieces[piece].is_figure && map.area(piece) > LEAST_HALVED;
    let mut waiting = Vec::from_iter((0..map.pieces.len()).filter(is_large));
    waiting.sort_by_cached_key(|&piece| detail(&map, piece, contrast).to_bits());
    while let Some(piece) = waiting.pop().filter(|_| map.pieces.len() < layout.count) {
        let done = map.pieces.len().saturating_sub(fewer.count) as f32 / (layout.count - fewer.count).max(1) as f32;
        progress.part(0.7, 1.0).reach(done)?;
        split::split(&mut map, piece, Stroke::Straight, None, random);
    }
    let aim = Aim { count: layout.count, slack: 0, stroke: Stroke::Straight };
    balance::balance(map, aim, random, progress.part(1.0, 1.0))
}

/// About how much contrast a piece holds in all.
fn detail(map: &Map, piece: usize, contrast: &Contrast) -> f64 {
    let outline = Vec::from_iter(map.pieces[piece].ways.iter().flat_map(|&way| map.points(way)));
    let middle = line::bounds(&outline).center();
    let within = (0..).zip(outline).map(|(index, point)| middle.lerp(point, (f64::from(index % 5) / 5.0 + 0.1).sqrt()));
    f64::from(contrast.mean(&Vec::from_iter(within))) * map.area(piece)
}
