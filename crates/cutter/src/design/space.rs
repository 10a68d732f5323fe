//! Finds places for figures within the frame.

use kurbo::{Affine, Point, Size, Vec2};
use rand::RngExt;

use super::frame::Frame;
use super::mask::{CELL, Mask};
use super::shape::Shape;
use super::{Random, line};

/// How many places are tried for a figure, and among how many that fit the loneliest is chosen.
const TRIES: usize = 1500;
const CHOICES: usize = 12;

pub struct Space {
    pub size: Size,
    /// The cells that a figure may cover.
    open: Mask,
    /// The cells that were open at first.
    pub places: Vec<Point>,
    gap: f64,
    border: Vec<Point>,
    taken: Vec<Point>,
}

/// Points along a shape's outline and all over its inside.
pub fn probes(shape: &Shape) -> Vec<Point> {
    let (bounds, moved) = (shape.bounds(), shape.scaled(1.0));
    let inside = Mask::new(bounds.size(), &moved.0[..1]);
    let mut probes = line::resampled(&shape.0[0], CELL / 2.0);
    probes.extend(inside.set_cells().map(|cell| inside.middle(cell) + bounds.origin().to_vec2()));
    // Distant points come early, so that a bad place is soon given up.
    (0..8).flat_map(|first| probes.iter().skip(first * 3 % 8).step_by(8)).copied().collect()
}

impl Space {
    /// Figures keep `gap` away from the border and from each other.
    pub fn new(frame: &Frame, gap: f64) -> Self {
        let mut open = Mask::new(frame.size, &frame.shape.0);
        frame.shape.0.iter().for_each(|points| open.clear_along(&line::subdivided(points, CELL), gap));
        let places = open.set_cells().map(|cell| open.middle(cell)).collect();
        let border = frame.shape.0.iter().flat_map(|points| line::resampled(points, 0.7)).collect();
        Self { size: frame.size, open, places, gap, border, taken: Vec::new() }
    }

    pub fn admits(&self, probes: &[Point], offset: Vec2) -> bool {
        probes.iter().all(|&probe| self.open.contains(probe + offset))
    }

    /// Gives `shape` moved by `offset`, and keeps later figures away from it.
    pub fn take(&mut self, shape: &Shape, offset: Vec2) -> Shape {
        let placed = shape.transformed(Affine::translate(offset));
        self.open.fill(&placed.0[..1], false);
        self.open.clear_along(&placed.0[0], self.gap);
        self.taken.push(placed.bounds().center());
        placed
    }

    /// Puts a figure far from the others, if there is room for it.
    pub fn scatter(&mut self, shape: &Shape, random: &mut Random) -> Option<Shape> {
        let (probes, middle) = (probes(shape), shape.bounds().center());
        let places = (0..TRIES).take_while(|_| !self.places.is_empty()).map(|_| {
            self.places[random.random_range(0..self.places.len())] + Vec2::new(random.random(), random.random()) * CELL
        });
        let loneliness = |place: Point| {
            let nearest = |all: &[Point]| all.iter().map(|at| at.distance_squared(place)).fold(f64::MAX, f64::min);
            nearest(&self.taken).min(5.0 * nearest(&self.border))
        };
        let fitting = places.filter(|&place| self.admits(&probes, place - middle)).take(CHOICES);
        let (place, _) = fitting.map(|place| (place, loneliness(place))).max_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(self.take(shape, place - middle))
    }
}
