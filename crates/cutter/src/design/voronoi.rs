//! Tiles the layout with relaxed Voronoi cells.

use kurbo::{Point, Vec2};
use rand::RngExt;
use rustc_hash::FxHashMap;
use spade::{DelaunayTriangulation, Point2, Triangulation};

use super::balance::{self, Aim};
use super::layout::Layout;
use super::map::Map;
use super::mask::{CELL, Mask};
use super::split::Stroke;
use super::{Random, clip, line};
use crate::{CutterError, Progress};

const RELAXATIONS: usize = 7;
/// How far from its site a cell is looked for.
const REACH: f64 = 1.15;
/// The two ends of a shorter edge become one junction.
const SHORTEST: f64 = 0.14;

/// A map with the layout's count of sound pieces, whose free edges are straight.
pub fn map(layout: &Layout, random: &mut Random, progress: Progress) -> Result<Map, CutterError> {
    let sites = sites(layout, random, progress.part(0.0, 0.4))?;
    let mut map = clip::map(layout, &lines(layout, &sites), progress.part(0.4, 0.6))?;
    balance::mend(&mut map, progress.part(0.6, 0.9))?;
    let aim = Aim { count: layout.count, slack: 0, stroke: Stroke::Straight };
    balance::balance(map, aim, random, progress.part(0.9, 1.0))
}

fn sites(layout: &Layout, random: &mut Random, progress: Progress) -> Result<Vec<Point>, CutterError> {
    let (mask, bounds) = (layout.free_part(), layout.frame.size.to_rect());
    let mut cells = Vec::from_iter(mask.set_cells());
    // One site in each equal run of a Hilbert curve spreads them evenly over any shape.
    cells.sort_by_cached_key(|&cell| line::hilbert_index(mask.middle(cell), bounds));
    let count = layout.tile_count().min(cells.len());
    let mut sites = Vec::from_iter((0..count).map(|site| {
        let cell = cells[random.random_range(site * cells.len() / count..(site + 1) * cells.len() / count)];
        mask.middle(cell) + Vec2::new(random.random(), random.random()) * CELL / 2.0
    }));
    let mut nearest = vec![(f32::INFINITY, 0); mask.cells.len()];
    for round in 0..RELAXATIONS {
        progress.reach(round as f32 / RELAXATIONS as f32)?;
        relax(&mut sites, &mask, &cells, &mut nearest);
    }
    // Sites in exact rows would make junctions that are all but the same.
    Ok(sites.into_iter().map(|site| site + Vec2::new(random.random(), random.random()) * 0.01).collect())
}

/// Moves each site to the middle of the cells that are nearest to it.
fn relax(sites: &mut [Point], mask: &Mask, cells: &[usize], nearest: &mut [(f32, u32)]) {
    cells.iter().for_each(|&cell| nearest[cell].0 = f32::INFINITY);
    for (site, &point) in (0..).zip(&*sites) {
        mask.around(point, REACH, |cell, squared| {
            if (squared as f32) < nearest[cell].0 {
                nearest[cell] = (squared as f32, site);
            }
        });
    }
    let mut sums = vec![(Vec2::ZERO, 0.0); sites.len()];
    for &cell in cells.iter().filter(|&&cell| nearest[cell].0.is_finite()) {
        let (sum, count) = &mut sums[nearest[cell].1 as usize];
        (*sum, *count) = (*sum + mask.middle(cell).to_vec2(), *count + 1.0);
    }
    for (site, (sum, count)) in sites.iter_mut().zip(sums).filter(|(_, (_, count))| *count > 0.0) {
        *site = (sum / count).to_point();
    }
}

fn lines(layout: &Layout, sites: &[Point]) -> Vec<Vec<Point>> {
    // A ring of sites outside the frame closes the outer cells.
    let around = layout.frame.size.to_rect().inflate(4.0, 4.0);
    let ring = line::subdivided(&super::frame::rectangle(around).0[0], 4.0);
    let all = sites.iter().chain(&ring[1..]).map(|site| Point2::new(site.x, site.y));
    let Ok(triangles) = DelaunayTriangulation::<Point2<f64>>::bulk_load(all.collect()) else { return Vec::new() };
    let ends = triangles.undirected_edges().filter_map(|edge| {
        let faces = [edge.as_directed().face().as_inner()?, edge.as_directed().rev().face().as_inner()?];
        Some(faces.map(|face| (face.fix().index(), Point::new(face.circumcenter().x, face.circumcenter().y))))
    });
    let ends = Vec::from_iter(ends.filter(|ends| ends.iter().all(|end| around.inflate(4.0, 4.0).contains(end.1))));
    let mut moved = FxHashMap::default();
    for &[(one, from), (other, to)] in &ends {
        if line::distance(from, to) < SHORTEST && !moved.contains_key(&one) && !moved.contains_key(&other) {
            moved.extend([one, other].map(|face| (face, from.midpoint(to))));
        }
    }
    let lines = ends.iter().map(|ends| ends.map(|(face, point)| *moved.get(&face).unwrap_or(&point)));
    lines.filter(|[from, to]| from != to).map(|ends| line::subdivided(&ends, 1.0)).collect()
}
