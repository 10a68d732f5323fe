//! The contour style: junctions move onto the picture's colour boundaries, edges follow those boundaries, and knobs go
//! where they hide the least of them.

mod contrast;
mod junctions;
mod knobs;
mod tiles;
mod trace;

use std::f64::consts::TAU;

use kurbo::Point;
use piecewise_picture::Picture;
use rand::RngExt;
use rayon::prelude::*;

use self::contrast::Contrast;
use self::trace::Band;
use super::layout::Layout;
use super::map::Map;
use super::room::{NECK, Room};
use super::{Random, line};
use crate::{CutterError, Progress};

/// Where an edge looks for a boundary. It leaves room for knobs.
const WIDE: Band = Band { width: 0.26, across: 0.01, along: 0.028, steepest: 4, bending: 0.17, clearance: 0.16 };
/// How far an edge with its knob is then drawn to the details.
const NARROW: Band =
    Band { width: 0.04, across: 0.005, along: 0.022, steepest: 3, bending: 0.1, clearance: NECK * 0.85 };
/// No piece is made smaller than this.
const LEAST_AREA: f64 = 0.5;
/// The cosine of the sharpest turn from one segment of a line to the next.
const SHARPEST_TURN: f64 = 0.6;
/// How many edges are handled between two reports of progress.
const BATCH: usize = 256;

/// The frame covers `layout.frame.crop` of the picture.
pub fn map(layout: &Layout, picture: &Picture, random: &mut Random, progress: Progress) -> Result<Map, CutterError> {
    let contrast = Contrast::new(picture, &layout.frame, progress.part(0.0, 0.15))?;
    let mut map = tiles::map(layout, &contrast, random, progress.part(0.15, 0.3))?;
    junctions::attract(&mut map, &contrast, random, progress.part(0.3, 0.55))?;
    bend(&mut map, random);
    follow(&mut map, &contrast, WIDE, progress.part(0.55, 0.7))?;
    knobs::add(&mut map, &contrast, random, progress.part(0.7, 0.85))?;
    follow(&mut map, &contrast, NARROW, progress.part(0.85, 1.0))?;
    Ok(map)
}

/// Gives each free edge a gentle S, which it keeps where the picture has no boundary to follow.
fn bend(map: &mut Map, random: &mut Random) {
    for edge in map.free_edges() {
        let (base, room) = (&map.edges[edge].points, Room::around(map, edge));
        let (last, length) = (base.len() - 1, line::length(base).min(1.0));
        let height = length * random.random_range(0.035..0.075) * if random.random() { 1.0 } else { -1.0 };
        let mut points = base.clone();
        for (index, point) in points.iter_mut().enumerate().take(last).skip(1) {
            *point += line::tangent(base, index).turn_90() * height * (TAU * index as f64 / last as f64).sin();
        }
        if room.admits(&points, WIDE.clearance) {
            map.edges[edge].points = points;
        }
    }
}

/// Moves each free edge to the best line within `band`, or within a narrower one if its neighbours are in the way.
fn follow(map: &mut Map, contrast: &Contrast, band: Band, progress: Progress) -> Result<(), CutterError> {
    let mut edges = map.free_edges();
    // The edges on the clearest boundaries have the first claim to room.
    edges.sort_by_cached_key(|&edge| std::cmp::Reverse(contrast.mean(&map.edges[edge].points).to_bits()));
    for (done, batch) in edges.chunks(BATCH).enumerate() {
        progress.reach((done * BATCH) as f32 / edges.len() as f32)?;
        let best: Vec<_> = batch.par_iter().map(|&edge| band.best_line(&map.edges[edge].points, contrast)).collect();
        for (&edge, best) in batch.iter().zip(best) {
            let (room, base) = (Room::around(map, edge), &map.edges[edge].points);
            let narrower = [0.55, 0.25].map(|share| Band { width: band.width * share, ..band });
            let lines = [best].into_iter().chain(narrower.into_iter().map(|band| band.best_line(base, contrast)));
            let mut lines = lines.map(|points| line::resampled(&points, line::STEP * 0.6));
            let spare =
                map.edges[edge].owners.map(|owner| owner.map_or(0.0, |piece| (map.area(piece) - LEAST_AREA).max(0.01)));
            let keeps_areas =
                |points: &[Point]| (-spare[0]..spare[1]).contains(&(line::swept_area(points) - line::swept_area(base)));
            let is_sound =
                |points: &Vec<Point>| keeps_areas(points) && is_smooth(points) && room.admits(points, band.clearance);
            if let Some(points) = lines.find(is_sound) {
                map.edges[edge].points = points;
            }
        }
    }
    Ok(())
}

/// A line that moves inwards by more than the radius of a bend makes a cusp or a small loop there.
fn is_smooth(points: &[Point]) -> bool {
    points
        .windows(3)
        .all(|three| line::heading(three[0], three[1]).dot(line::heading(three[1], three[2])) > SHARPEST_TURN)
}
