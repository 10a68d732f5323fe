//! The shapes that glass is cut to, and the motifs made straight from them.

use super::glass::{Glass, Texture, Tones};
use super::window::{Shape, Window, edges};
use crate::toolkit::{Bounds, Noise, Point, Random, pt, shapes};

/// The smooth curve inside some corners. A corner given twice stays sharp.
pub fn curve(corners: &[(f32, f32)], origin: Point, scale: Point) -> Vec<Point> {
    shapes::rounded(&shapes::rounded(&shapes::rounded(&shapes::placed(corners, origin, scale))))
}

/// An ellipse whose long radius is `reach`.
pub fn oval(centre: Point, reach: Point, plump: f32) -> Vec<Point> {
    let steps = (10.0 + reach.length() * 0.6) as usize;
    shapes::trace(steps, |turns| {
        let spoke = Point::heading(turns);
        centre + reach * spoke.x + reach.across() * (spoke.y * plump)
    })
}

/// A leaf, petal or feather.
#[derive(Clone, Copy)]
pub struct Blade {
    pub base: Point,
    pub reach: Point,
    /// Half the width, as a share of the length.
    pub plump: f32,
    /// How far the middle is bent aside, as a share of the length.
    pub bend: f32,
}

impl Blade {
    fn side(self, sign: f32, swell: fn(f32) -> f32) -> Vec<Point> {
        shapes::trace(7 + (self.reach.length() / 14.0) as usize, |step| {
            // Points crowd towards the tip, where a blunt blade turns fastest.
            let along = step * (2.0 - step);
            let aside = self.bend * 4.0 * along * (1.0 - along) + sign * self.plump * swell(along);
            self.base + self.reach * along + self.reach.across() * aside
        })
    }

    pub fn pointed(self) -> Vec<Point> {
        shapes::band(&self.side(1.0, pointed), &self.side(-1.0, pointed))
    }

    /// The blade's outline, narrow at the base and round at the tip.
    pub fn blunt(self) -> Vec<Point> {
        let swell = |along: f32| 2.6 * along * (1.0 - along).max(0.0).sqrt();
        shapes::band(&self.side(1.0, swell), &self.side(-1.0, swell))
    }

    pub fn glass(self, texture: Texture, tones: Tones, tone: f32) -> Glass {
        texture.glass(tones, tone, self.base, self.reach)
    }

    /// Lays the blade as a pointed leaf of two halves, one lighter than the other.
    pub fn lay_leaf(self, window: &mut Window, texture: Texture, tones: Tones, tone: f32) {
        for sign in [-1.0, 1.0] {
            let half = shapes::band(&self.side(sign, pointed), &self.side(0.0, pointed));
            window.pane(half, self.glass(texture, tones, tone + 0.09 * sign));
        }
    }
}

fn pointed(along: f32) -> f32 {
    4.0 * along * (1.0 - along)
}

pub fn jewel(window: &mut Window, centre: Point, radius: f32, tones: Tones, tone: f32) {
    let reach = pt(radius, 0.0);
    window.pane(oval(centre, reach, 1.0), Texture::Jewel.glass(tones, tone, centre, reach));
}

/// Lays a ring of blunt petals, the first along `reach`.
pub fn rosette(window: &mut Window, centre: Point, reach: Point, petals: usize, tones: Tones, tone: f32) {
    for petal in 0..petals {
        let blade = Blade {
            base: centre,
            reach: reach.turned(petal as f32 / petals as f32),
            plump: 2.3 / petals as f32,
            bend: 0.0,
        };
        window.pane(blade.blunt(), blade.glass(Texture::Flashed, tones, tone + 0.06 * (petal % 2) as f32));
    }
}

/// Breaks a shape into irregular panes of about `size`, each the ground nearest to one scattered point.
pub fn mosaic(
    window: &mut Window,
    random: &mut Random,
    shape: Shape,
    area: Bounds,
    size: Point,
    glass_at: impl Fn(Point, &mut Random) -> Glass,
) {
    let (jitter, sway) = (Noise::new(random), Noise::new(random));
    let site = |column: i32, row: i32| {
        let (x, y) = (column as f32, row as f32);
        pt(x + 0.5 * (row & 1) as f32, y) + pt(jitter.at(x, y), jitter.at(x + 500.0, y)) * 0.36
    };
    let place = |point: Point| {
        let swayed = point + pt(0.0, 0.7 * sway.at(point.x * 0.7, point.y * 0.25));
        pt(area.left, area.top) + swayed.stretched(size)
    };
    for row in -1..((area.bottom - area.top) / size.y) as i32 + 2 {
        for column in -1..((area.right - area.left) / size.x) as i32 + 2 {
            let own = site(column, row);
            let square =
                [pt(-2.0, -2.0), pt(2.0, -2.0), pt(2.0, 2.0), pt(-2.0, 2.0)].map(|corner| own + corner).to_vec();
            let neighbours =
                (0..25).filter(|&index| index != 12).map(|index| site(column + index % 5 - 2, row + index / 5 - 2));
            let cell = neighbours.fold(square, |cell, other| nearer_part(&cell, own, other));
            let outline =
                edges(&cell).flat_map(|(from, to)| [0.0, 0.25, 0.5, 0.75].map(|share| place(from.towards(to, share))));
            window.inlay(shape, outline.collect(), glass_at(place(own), random));
        }
    }
}

/// The part of a convex outline that is nearer to `own` than to `other`.
fn nearer_part(outline: &[Point], own: Point, other: Point) -> Vec<Point> {
    let beyond = |point: Point| (point - own.towards(other, 0.5)).dot(other - own);
    let mut part = Vec::new();
    for (from, to) in edges(outline) {
        if beyond(from) <= 0.0 {
            part.push(from);
        }
        if (beyond(from) <= 0.0) != (beyond(to) <= 0.0) {
            part.push(from.towards(to, beyond(from) / (beyond(from) - beyond(to))));
        }
    }
    part
}
