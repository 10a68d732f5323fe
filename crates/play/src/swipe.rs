//! What counts as a swipe, in every game.

use crate::Direction;
use crate::units::LogicalVector;

/// A press that travels less than this, in logical pixels, is a tap.
pub(crate) const SWIPE: f64 = 24.0;

pub(crate) fn direction_of(travel: LogicalVector) -> Direction {
    match travel.x.abs() > travel.y.abs() {
        true if travel.x > 0.0 => Direction::Right,
        true => Direction::Left,
        false if travel.y > 0.0 => Direction::Down,
        false => Direction::Up,
    }
}
