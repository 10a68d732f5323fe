//! The lead between the panes, as a map of distances. Leads that coincide then merge, and stay smooth when enlarged.

use super::window::{COLUMNS, ROWS, Window, edges, middle_of_cell};
use crate::toolkit::Point;

/// The greatest distance from the lead that is measured.
pub const REACH: f32 = 5.0;
/// The length of the steps along a lead. One that runs under a later pane is cut off to within a step.
const STEP: f32 = 2.0;
/// The steps in each part of a long lead, which is measured in parts to keep the area around each small.
const STEPS_PER_PART: usize = 6;

/// For each cell, the distance to the edge of the nearest lead: negative inside it.
pub fn distances(window: &Window) -> Vec<f32> {
    let mut distances = vec![REACH; COLUMNS * ROWS];
    for (index, pane) in window.panes.iter().enumerate() {
        for (from, to) in edges(&pane.outline) {
            let steps = ((to - from).length() / STEP) as usize + 1;
            let at = |step: f32| from.towards(to, step / steps as f32);
            let mut start = 0;
            while start < steps {
                let ahead = start..steps.min(start + STEPS_PER_PART);
                let showing = ahead.take_while(|&step| window.lead_shows(index, at(step as f32 + 0.5))).count();
                if showing > 0 {
                    measure(&mut distances, at(start as f32), at((start + showing) as f32), pane.lead / 2.0);
                }
                start += showing.max(1);
            }
        }
    }
    distances
}

fn measure(distances: &mut [f32], from: Point, to: Point, half_width: f32) {
    let span = |one: f32, other: f32, limit: usize| {
        let margin = REACH + half_width;
        ((one.min(other) - margin) as usize).min(limit)..((one.max(other) + margin + 1.0) as usize).min(limit)
    };
    let (columns, run) = (span(from.x, to.x, COLUMNS), to - from);
    let projection = run * (1.0 / run.dot(run).max(1e-6));
    for row in span(from.y, to.y, ROWS) {
        let mut offset = middle_of_cell(columns.start, row) - from;
        for distance in &mut distances[row * COLUMNS..][columns.clone()] {
            let here = (offset - run * offset.dot(projection).clamp(0.0, 1.0)).length() - half_width;
            *distance = if here < *distance { here } else { *distance };
            offset.x += 1.0;
        }
    }
}
