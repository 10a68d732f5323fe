//! A cut as a list of small whole numbers, for storing and hashing. The order of the numbers is a stored format.
//!
//! First come the frame's width and height, the number of figures and their IDs. Each edge then has its right and its
//! left piece, or -1 for none, the number of its curves, and the x and y of its start and of three points for each
//! curve. Each point is given as the step from the one before.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{CutEdge, CutError};
use crate::jigsaw::{Curve, Cut, PieceId, Point};

impl Cut {
    pub(crate) fn to_numbers(&self) -> Vec<i32> {
        let figures = Vec::from_iter(self.pieces().filter(|piece| piece.is_figure()).map(|piece| piece.id().0 as i32));
        let mut numbers = [vec![self.frame.max.x, self.frame.max.y, figures.len() as i32], figures].concat();
        let mut last = Point::ZERO;
        for CutEdge { curves, right, left } in self.edges() {
            numbers.extend([right, left].map(|owner| owner.map_or(-1, |piece| piece.0 as i32)));
            numbers.push(curves.len() as i32);
            for &point in curves[0].0[..1].iter().chain(curves.iter().flat_map(|curve| &curve.0[1..])) {
                let step = point - std::mem::replace(&mut last, point);
                numbers.extend([step.x, step.y]);
            }
        }
        numbers
    }

    pub(crate) fn from_numbers(numbers: &[i32]) -> Result<Self, CutError> {
        let (size, figures, edges) = read(numbers).ok_or(CutError::Malformed)?;
        Ok(Self::from_edges(size, &edges)?.with_figures(figures.iter().map(|&id| PieceId(id as u32))))
    }
}

fn read(numbers: &[i32]) -> Option<(Point, &[i32], Vec<CutEdge>)> {
    let (&[width, height, figures], rest) = numbers.split_first_chunk()?;
    let (figures, mut rest) = rest.split_at_checked(figures.try_into().ok()?)?;
    let (mut edges, mut last) = (Vec::new(), Point::ZERO);
    while !rest.is_empty() {
        let (&[right, left, curves, x, y], after) = rest.split_first_chunk()?;
        let steps;
        (steps, rest) = after.split_at_checked(usize::try_from(curves).ok()?.checked_mul(6)?)?;
        let mut go = |x: i32, y: i32| {
            last = last + Point::new(x, y);
            last
        };
        go(x, y);
        let curves =
            steps.chunks_exact(6).map(|by| Curve([go(0, 0), go(by[0], by[1]), go(by[2], by[3]), go(by[4], by[5])]));
        let [right, left] = [right, left].map(|owner| owner.try_into().ok().map(PieceId));
        edges.push(CutEdge { curves: curves.collect(), right, left });
    }
    Some((Point::new(width, height), figures, edges))
}

/// A cut is written as a list of numbers.
impl Serialize for Cut {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_numbers().serialize(serializer)
    }
}

/// A cut that is read is checked as [`Cut::from_edges`] checks it.
impl<'de> Deserialize<'de> for Cut {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_numbers(&Vec::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
