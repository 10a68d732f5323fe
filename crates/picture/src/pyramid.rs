use std::sync::Arc;

use crate::Picture;

/// A picture and its halvings down to one pixel, so that it can be drawn smoothly at any size. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Pyramid(Arc<[Picture]>);

impl Pyramid {
    pub fn new(picture: Picture) -> Self {
        let halve = |last: &Picture| (last.width() > 1 || last.height() > 1).then(|| last.halved());
        Self(std::iter::successors(Some(picture), halve).collect())
    }

    /// Rebuilds a pyramid from what [`Self::levels`] gave. `None` if the sizes are not those of a pyramid.
    pub fn from_levels(levels: Vec<Picture>) -> Option<Self> {
        let size = |level: &Picture| [level.width(), level.height()];
        let is_halved = |pair: &[Picture]| size(&pair[1]) == size(&pair[0]).map(|side| side.div_ceil(2));
        (size(levels.last()?) == [1, 1] && levels.windows(2).all(is_halved)).then(|| Self(levels.into()))
    }

    /// The levels, full picture first. A pixel of level `n` covers `2^n` of the full picture's pixels each way.
    pub fn levels(&self) -> &[Picture] {
        &self.0
    }

    pub fn full(&self) -> &Picture {
        &self.0[0]
    }

    /// Whether the two are clones of one pyramid.
    pub fn is_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// A copy that fits these bounds, made from the smallest level that is large enough.
    pub fn fitted_within(&self, width: u32, height: u32) -> Picture {
        let source = self.0.iter().rev().find(|level| level.width() >= width || level.height() >= height);
        source.unwrap_or(&self.0[0]).fitted_within(width, height)
    }
}
