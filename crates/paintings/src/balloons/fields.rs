//! How the land is divided: a warped grid of fields, some of them split into strips.

use super::scene::{FAR, NEAR, Scene};
use crate::toolkit::{Noise, Point, Random, lerp, pt};

/// The side of a field that is not split.
const SIZE: f32 = 225.0;

#[derive(Clone, Copy)]
struct Grid {
    turn: f32,
    warp: Noise,
}

impl Grid {
    fn place(self, cell: Point) -> Point {
        let stray = |layer: f32| self.warp.at(cell.x * 0.42 + layer, cell.y * 0.42) * 0.55;
        (cell + pt(stray(0.0), stray(40.0))).turned(self.turn) * SIZE
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Crop {
    Pasture,
    Orchard,
    Wood,
    Wheat,
    Hay,
    Rape,
    Plough,
    Lavender,
    Vines,
    Poppies,
    Sunflowers,
    Tulips,
}

impl Crop {
    /// Picks a crop. Fields that are `near` enough to be looked into get more than their share of flowers.
    pub fn choose(random: &mut Random, near: bool) -> Crop {
        use Crop::*;
        if random.bool(if near { 0.55 } else { 0.3 }) {
            random.pick(&[Lavender, Lavender, Tulips, Tulips, Poppies, Sunflowers, Vines, Orchard])
        } else {
            random.pick(&[Pasture, Pasture, Pasture, Wood, Wheat, Wheat, Hay, Rape, Plough, Vines])
        }
    }
}

#[derive(Clone, Copy)]
pub struct Field {
    grid: Grid,
    /// Two opposite corners of the field, in cells of the grid.
    corners: [Point; 2],
    /// Whether the rows run along the grid's x axis, rather than its y axis.
    crosswise: bool,
    pub crop: Crop,
}

impl Field {
    /// The place on the ground at shares of the way along and across the rows.
    pub fn at(&self, along: f32, across: f32) -> Point {
        let (x, y) = if self.crosswise { (along, across) } else { (across, along) };
        let [from, to] = self.corners;
        self.grid.place(pt(lerp(from.x, to.x, x), lerp(from.y, to.y, y)))
    }

    pub fn middle(&self) -> Point {
        self.at(0.5, 0.5)
    }

    /// The distance across the rows.
    pub fn breadth(&self) -> f32 {
        (self.at(0.5, 1.0) - self.at(0.5, 0.0)).length()
    }
}

/// The fields in view, farthest first.
pub fn divide_land(random: &mut Random, scene: &Scene) -> Vec<Field> {
    let grid = Grid { turn: random.between(0.05, 0.2), warp: Noise::new(random) };
    let mut fields = Vec::new();
    for cell in (-42..42).flat_map(|row| (-42..42).map(move |column| pt(column as f32, row as f32))) {
        let middle = grid.place(cell + pt(0.5, 0.5));
        if middle.y < NEAR * 0.68 || middle.y > FAR || middle.x.abs() > middle.y * 0.76 + SIZE {
            continue;
        }
        let crosswise = random.bool(0.5);
        let strips = if middle.y < 3000.0 && random.bool(0.35) { 2 } else { 1 };
        for strip in 0..strips {
            let [from, to] = [strip, strip + 1].map(|edge| edge as f32 / strips as f32);
            let corners = if crosswise { [pt(0.0, from), pt(1.0, to)] } else { [pt(from, 0.0), pt(to, 1.0)] };
            let settled = [(scene.village, 350.0), (scene.castle, 230.0), (scene.windmill + pt(0.0, 40.0), 135.0)];
            let is_green = settled.iter().any(|&(centre, reach)| (middle - centre).length() < reach);
            let crop = if is_green { Crop::Pasture } else { Crop::choose(random, middle.y < 1350.0) };
            fields.push(Field { grid, corners: corners.map(|corner| cell + corner), crosswise, crop });
        }
    }
    fields.sort_by(|one, other| other.middle().y.total_cmp(&one.middle().y));
    fields
}
