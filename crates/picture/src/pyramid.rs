use std::sync::Arc;

use crate::{Detail, Picture};

/// A picture and its halvings down to one pixel, so that it can be drawn smoothly at any size. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Pyramid {
    levels: Arc<[Picture]>,
    detail: Option<Arc<Detail>>,
}

impl Pyramid {
    pub fn new(picture: Picture) -> Self {
        let halve = |last: &Picture| (last.width() > 1 || last.height() > 1).then(|| last.halved());
        Self { levels: std::iter::successors(Some(picture), halve).collect(), detail: None }
    }

    /// Rebuilds a pyramid from what [`Self::levels`] gave. `None` if the sizes are not those of a pyramid.
    pub fn from_levels(levels: Vec<Picture>) -> Option<Self> {
        let size = |level: &Picture| [level.width(), level.height()];
        let is_halved = |pair: &[Picture]| size(&pair[1]) == size(&pair[0]).map(|side| side.div_ceil(2));
        (size(levels.last()?) == [1, 1] && levels.windows(2).all(is_halved))
            .then(|| Self { levels: levels.into(), detail: None })
    }

    /// The levels, full picture first. A pixel of level `n` covers `2^n` of the full picture's pixels each way.
    pub fn levels(&self) -> &[Picture] {
        &self.levels
    }

    pub fn full(&self) -> &Picture {
        &self.levels[0]
    }

    /// The same pixels, with this detail beyond them.
    pub fn with_detail(self, detail: Detail) -> Self {
        Self { detail: Some(Arc::new(detail)), ..self }
    }

    pub fn detail(&self) -> Option<&Detail> {
        self.detail.as_deref()
    }

    /// The width and height of the picture with all of its detail.
    pub fn detailed_size(&self) -> [u32; 2] {
        self.detail().map_or([self.full().width(), self.full().height()], |detail| detail.placement.full_size())
    }

    /// Whether the two are clones of one pyramid.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let has_same_detail = match (self.detail(), other.detail()) {
            (Some(own), Some(other)) => own.is_same_as(other),
            (own, other) => own.is_none() && other.is_none(),
        };
        has_same_detail && Arc::ptr_eq(&self.levels, &other.levels)
    }

    /// A copy that fits these bounds, made from the smallest level that is large enough.
    pub fn fitted_within(&self, width: u32, height: u32) -> Picture {
        let source = self.levels.iter().rev().find(|level| level.width() >= width || level.height() >= height);
        source.unwrap_or(&self.levels[0]).fitted_within(width, height)
    }
}
