//! Pixels that each belong to a region, and the edges between them.

use kurbo::Point;
use rustc_hash::FxHashMap;

use super::edges::{self, Edge, NO_SOURCE, OUTSIDE, Step};
use super::{MOST_LINES, TOO_MANY_LINES};
use crate::CutterError;

/// The label of a pixel that waits to be given to a neighbour.
const VACANT: u32 = OUTSIDE - 1;

pub(super) struct Labels {
    pub width: usize,
    pub height: usize,
    /// The region of each pixel, in rows from the top.
    pub regions: Vec<u32>,
}

impl Labels {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, regions: vec![OUTSIDE; width * height] }
    }

    /// The four pixels beside this one, which stands in for those beyond the edge.
    fn beside(&self, pixel: u32) -> [u32; 4] {
        let (width, x) = (self.width as u32, pixel % self.width as u32);
        let below = if ((pixel + width) as usize) < self.regions.len() { pixel + width } else { pixel };
        [pixel - u32::from(x > 0), pixel + u32::from(x + 1 < width), pixel.checked_sub(width).unwrap_or(pixel), below]
    }

    fn all(&self, region: u32) -> impl Iterator<Item = u32> {
        (0..).zip(&self.regions).filter(move |&(_, &own)| own == region).map(|(pixel, _)| pixel)
    }

    /// Gives the pixels of `region` to their neighbours, a layer at a time. Returns the pixels that were given.
    fn shrink(&mut self, region: u32, layers: usize) -> Vec<u32> {
        let taker = |labels: &Self, pixel: u32| {
            let mut others = labels.beside(pixel).into_iter().map(|next| labels.regions[next as usize]);
            Some((pixel, others.find(|&other| other != region)?))
        };
        let (mut layer, mut given) =
            (Vec::from_iter(self.all(region).filter_map(|pixel| taker(self, pixel))), Vec::new());
        for _ in 0..layers {
            layer.retain(|&(pixel, taker)| {
                let own = &mut self.regions[pixel as usize];
                *own == region && std::mem::replace(own, taker) == region
            });
            if layer.is_empty() {
                break;
            }
            given.extend(layer.iter().map(|&(pixel, _)| pixel));
            let next = layer.iter().flat_map(|&(pixel, taker)| self.beside(pixel).map(|next| (next, taker)));
            layer = next.filter(|&(next, _)| self.regions[next as usize] == region).collect();
        }
        given
    }

    /// Shares out the gaps between regions that are up to twice `reach` wide, and leaves the outer border in place.
    pub fn close_gaps(&mut self, reach: usize) {
        let mut given = self.shrink(OUTSIDE, reach);
        for _ in 0..reach {
            let is_exposed =
                |&pixel: &u32| self.beside(pixel).iter().any(|&next| self.regions[next as usize] == OUTSIDE);
            let exposed: Vec<u32>;
            (exposed, given) = given.into_iter().partition(is_exposed);
            exposed.into_iter().for_each(|pixel| self.regions[pixel as usize] = OUTSIDE);
        }
    }

    /// Turns the pixels that hang together with `start` into `to`, and counts them.
    pub fn flood(&mut self, start: u32, to: u32) -> usize {
        let (from, mut waiting, mut count) = (self.regions[start as usize], vec![start as usize], 0);
        while let Some(pixel) = waiting.pop() {
            if self.regions[pixel] != from || from == to {
                continue;
            }
            let row = pixel - pixel % self.width;
            let first = (row..pixel).rfind(|&at| self.regions[at] != from).map_or(row, |at| at + 1);
            let end = (pixel..row + self.width).find(|&at| self.regions[at] != from).unwrap_or(row + self.width);
            self.regions[first..end].fill(to);
            count += end - first;
            let rows = [first.checked_sub(self.width), Some(first + self.width).filter(|&at| at < self.regions.len())];
            for beside in rows.into_iter().flatten() {
                let begins_run =
                    |&at: &usize| self.regions[at] == from && (at == beside || self.regions[at - 1] != from);
                waiting.extend((beside..beside + end - first).filter(begins_run));
            }
        }
        count
    }

    /// Leaves each region its largest part, and gives its other parts to their neighbours.
    pub fn keep_largest_parts(&mut self) {
        let mut largest = FxHashMap::<u32, (usize, u32)>::default();
        let mut parts = Vec::new();
        // Each part is marked as seen by a number of its own, which is above those of all regions.
        const SEEN: u32 = 1 << 31;
        for pixel in 0..self.regions.len() as u32 {
            let (region, part) = (self.regions[pixel as usize], parts.len() as u32);
            if region < SEEN {
                let size = self.flood(pixel, SEEN + part);
                let best = largest.entry(region).or_default();
                *best = (size, part).max(*best);
                parts.push(VACANT);
            }
        }
        largest.into_iter().for_each(|(region, (_, part))| parts[part as usize] = region);
        self.regions.iter_mut().filter(|own| **own != OUTSIDE).for_each(|own| *own = parts[(*own - SEEN) as usize]);
        if parts.contains(&VACANT) {
            self.shrink(VACANT, usize::MAX);
        }
    }

    /// The edges between the regions, which run along the sides of pixels.
    pub fn edges(&self) -> Result<Vec<Edge>, CutterError> {
        let (mut points, mut steps) = (Vec::new(), Vec::new());
        let outside = vec![OUTSIDE; self.width];
        // The index of the latest point in each column of corners.
        let mut latest = vec![0; self.width + 1];
        let rows = self.regions.chunks_exact(self.width);
        let pairs = [&outside[..]].into_iter().chain(rows.clone()).zip(rows.chain([&outside[..]]));
        for (y, (above, below)) in pairs.enumerate() {
            let mut before = [OUTSIDE; 2];
            let columns = above.iter().zip(below).map(|(&upper, &lower)| [upper, lower]).chain([[OUTSIDE; 2]]);
            for (x, after) in columns.enumerate() {
                if before != after || after[0] != after[1] {
                    let point = points.len() as u32;
                    points.push(Point::new(x as f64, y as f64));
                    if before[0] != before[1] {
                        steps.push(Step { ends: [point - 1, point], sides: [before[1], before[0]], source: NO_SOURCE });
                    }
                    if before[0] != after[0] {
                        steps.push(Step { ends: [latest[x], point], sides: [before[0], after[0]], source: NO_SOURCE });
                    }
                    latest[x] = point;
                }
                before = after;
            }
            if steps.len() > MOST_LINES {
                return Err(TOO_MANY_LINES);
            }
        }
        let mut edges = edges::join(&points, &steps);
        edges.iter_mut().for_each(|edge| edge.sources = Vec::new());
        Ok(edges)
    }
}
