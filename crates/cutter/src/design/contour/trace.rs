//! Finds the smooth line with the most contrast in a band around another, by dynamic programming.

use kurbo::Point;

use super::contrast::Contrast;
use crate::design::line;

/// How quickly a band widens from the ends of its line.
const FLARE: f64 = 1.1;
/// The contrast that is added to a line's own to price its bends, so that lines stay calm where the picture is flat.
const CALM: f32 = 0.6;
/// The cost of a slant, as a share of that of a bend.
const SLANTING: f32 = 0.04;
/// The contrast at which a line gains nothing by being longer.
const FAIR: f32 = 1.4;

/// The lines among which to choose. Each passes a row of places at every step along the line that it replaces.
#[derive(Clone, Copy)]
pub struct Band {
    /// How far to either side the line may stray.
    pub width: f64,
    /// The distance between the places of a row.
    pub across: f64,
    /// The distance between rows.
    pub along: f64,
    /// How many places the line may move sideways from one row to the next. That slope changes by at most one a row.
    pub steepest: usize,
    /// The cost of a change of slope.
    pub bending: f32,
    /// How far the line must keep from others.
    pub clearance: f64,
}

impl Band {
    pub fn best_line(self, base: &[Point], contrast: &Contrast) -> Vec<Point> {
        let base = line::resampled(base, self.along);
        let (last, widest) = (base.len() - 1, (self.width / self.across) as usize);
        // Unreachable places on either side, and an unreachable slope at either extreme, spare the loops any checks.
        let (middle, slopes) = (widest + self.steepest, 2 * self.steepest + 3);
        let places = 2 * middle + 1;
        let index = |row: usize, slope: usize, place: usize| (row * slopes + slope) * places + place;
        let sideways = Vec::from_iter((0..=last).map(|row| line::tangent(&base, row).turn_90() * self.across));
        let point = |row: usize, place: usize| base[row] + sideways[row] * (place as f64 - middle as f64);
        let place_before = |slope: usize, place: usize| place + self.steepest + 1 - slope;
        let bend = self.bending * (CALM + contrast.mean(&base));

        // The most that a line can have gained when it comes to a place at a slope.
        let mut gains = vec![f32::NEG_INFINITY; index(last + 1, 0, 0)];
        (1..slopes - 1).for_each(|slope| gains[index(0, slope, middle)] = 0.0);
        for row in 1..=last {
            let half = widest.min((row.min(last - row) as f64 * self.along * FLARE / self.across) as usize);
            let first = middle - half;
            let here = Vec::from_iter((first..=middle + half).map(|place| contrast.at(point(row, place))));
            let (earlier, gains) = gains.split_at_mut(index(row, 0, 0));
            for slope in 1..slopes - 1 {
                let from = |own: usize| &earlier[index(row - 1, own, place_before(slope, first))..][..here.len()];
                let slant = SLANTING * bend * slope.abs_diff(self.steepest + 1).pow(2) as f32;
                let sidestep = (slope.abs_diff(self.steepest + 1) as f64 * self.across / self.along) as f32;
                let length = (1.0 + sidestep * sidestep).sqrt();
                let cost = slant + FAIR * (length - 1.0);
                let ways = from(slope).iter().zip(from(slope - 1).iter().zip(from(slope + 1)));
                for ((gain, here), (&straight, (&one, &other))) in
                    gains[index(0, slope, first)..].iter_mut().zip(&here).zip(ways)
                {
                    *gain = straight.max(one.max(other) - bend) + here * length - cost;
                }
            }
        }

        let (mut points, mut place, mut next_slope) = (base.clone(), middle, None);
        for row in (1..=last).rev() {
            let choices = next_slope.map_or(1..=slopes - 2, |next: usize| next - 1..=next + 1);
            let gain = |slope| {
                gains[index(row, slope, place)] - next_slope.map_or(0.0, |next| next.abs_diff(slope) as f32 * bend)
            };
            let slope = choices.max_by(|&one, &other| gain(one).total_cmp(&gain(other))).unwrap_or(self.steepest + 1);
            points[row] = point(row, place);
            (place, next_slope) = (place_before(slope, place), Some(slope));
        }
        // Halving the steps before smoothing rounds the corners without leaving the boundary.
        let mut points = line::subdivided(&points, self.along * 0.55);
        line::smooth(&mut points, 3);
        points
    }
}
