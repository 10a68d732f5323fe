//! Points, rectangles and interpolation.

use std::ops::{Add, Mul, Sub};

/// A place on the canvas, or a step across it.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn pt(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// The unit step at an angle: 0 is right and 0.25 is down.
    pub fn heading(turns: f32) -> Point {
        pt(sine(turns + 0.25), sine(turns))
    }

    pub fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Point {
        self * (1.0 / self.length().max(1e-6))
    }

    /// This step after a quarter turn clockwise.
    pub fn across(self) -> Point {
        pt(-self.y, self.x)
    }

    pub fn turned(self, turns: f32) -> Point {
        let heading = Point::heading(turns);
        self * heading.x + self.across() * heading.y
    }

    pub fn stretched(self, by: Point) -> Point {
        pt(self.x * by.x, self.y * by.y)
    }

    pub fn towards(self, other: Point, share: f32) -> Point {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Point;
    fn add(self, other: Point) -> Point {
        pt(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;
    fn sub(self, other: Point) -> Point {
        pt(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;
    fn mul(self, factor: f32) -> Point {
        pt(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

/// A sine from two parabolas: good to a thousandth, and the same on every platform.
fn sine(turns: f32) -> f32 {
    let phase = turns - whole_part(turns + 0.5) as f32;
    let rough = 8.0 * phase - 16.0 * phase * phase.abs();
    rough * (0.775 + 0.225 * rough.abs())
}

/// Rounds down, without the library call that `floor` is on plain x86-64.
pub fn whole_part(value: f32) -> i32 {
    let truncated = value as i32;
    truncated.saturating_sub(i32::from(value < truncated as f32))
}

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Eases from 0 at `from` to 1 at `to`, which may be the smaller.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The height at `x` of a line through points that run left to right. It is level beyond its ends.
pub fn profile(points: &[Point], x: f32) -> f32 {
    match points.windows(2).find(|pair| x < pair[1].x) {
        Some(&[from, to]) => lerp(from.y, to.y, ((x - from.x) / (to.x - from.x)).max(0.0)),
        _ => points.last().map_or(0.0, |last| last.y),
    }
}
