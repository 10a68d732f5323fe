//! The frame and the figures in it, around which a style lays its pieces.

use super::Random;
use super::figure::{self, Figures};
use super::frame::{Frame, Outline};
use super::mask::Mask;
use super::shape::Shape;
use super::space::Space;
use super::word::Word;
use crate::{CutterError, Progress, Recipe};

/// The sizes at which figures and letters are tried, and the least gap around them at each.
const SIZES: [(f64, f64); 3] = [(1.0, 0.7), (0.87, 0.56), (0.74, 0.44)];
/// The largest share of the frame that figures and letters may cover.
const MOST_COVERED: f64 = 0.4;

/// Its scale gives each ordinary piece an area of 1.
pub struct Layout {
    pub frame: Frame,
    /// The figures and letters, in their places.
    pub figures: Vec<Shape>,
    /// The wanted number of pieces, figures included.
    pub count: usize,
}

/// The figures and letters at one size.
struct Contents {
    figures: Vec<Shape>,
    word: Word,
    gap: f64,
}

impl Layout {
    pub fn new(
        recipe: &Recipe,
        outline: &Outline,
        random: &mut Random,
        progress: Progress,
    ) -> Result<Self, CutterError> {
        let (figures, word) = (Figures::choose(recipe, random, progress.part(0.0, 0.1))?, Word::new(&recipe.word)?);
        let mut sizes = Vec::new();
        for (size, gap) in SIZES {
            let (figures, word) = (figures.at_size(size, progress.part(0.1, 0.1))?, word.at_size(size)?);
            let contents = Contents { figures, word, gap };
            if let Some(layout) = contents.lay_out(recipe.pieces, outline, random.clone(), progress.part(0.1, 0.1))? {
                return Ok(layout);
            }
            sizes.push(contents);
        }
        // Each trial has the same random numbers, so the count that is found is one that works with this seed.
        let mut count = recipe.pieces;
        loop {
            count = next_round_number(count);
            if count > Recipe::MOST_PIECES {
                return Err(CutterError::NeverRoom);
            }
            if sizes[SIZES.len() - 1].lay_out(count, outline, random.clone(), progress.part(0.1, 0.1))?.is_some() {
                return Err(CutterError::NoRoom(count));
            }
        }
    }

    /// The wanted number of pieces that are neither figures nor the holes in them.
    pub fn tile_count(&self) -> usize {
        self.count.saturating_sub(self.figures.iter().map(|figure| figure.0.len()).sum())
    }

    /// The part of the frame that lies outside the figures.
    pub fn free_part(&self) -> Mask {
        Mask::new(self.frame.size, self.frame.shape.0.iter().chain(self.figures.iter().map(|figure| &figure.0[0])))
    }
}

/// A number that is about a fifth larger, and reads well.
fn next_round_number(count: u32) -> u32 {
    let unit = 10_u32.pow(count.ilog10());
    let steps = [12, 15, 20, 25, 30, 35, 40, 50, 60, 70, 80].map(|tenths| tenths * unit / 10);
    steps.into_iter().find(|&step| step > count).unwrap_or(10 * unit)
}

impl Contents {
    fn lay_out(
        &self,
        count: u32,
        outline: &Outline,
        mut random: Random,
        progress: Progress,
    ) -> Result<Option<Layout>, CutterError> {
        progress.reach(0.0)?;
        let all = || self.figures.iter().chain(self.word.letters());
        let covered = all().map(figure::area_with_holes).sum::<f64>();
        let area = f64::from(count) - all().map(|shape| shape.0.len() as f64).sum::<f64>() + covered;
        if covered > MOST_COVERED * area {
            return Ok(None);
        }
        let (frame, count) = (outline.with_area(area)?, count as usize);
        if covered == 0.0 {
            return Ok(Some(Layout { frame, figures: Vec::new(), count }));
        }
        let mut space = Space::new(&frame, self.gap);
        let Some(mut figures) = self.word.place(&mut space, progress)? else { return Ok(None) };
        for figure in &self.figures {
            progress.reach(0.0)?;
            let Some(placed) = space.scatter(figure, &mut random) else { return Ok(None) };
            figures.push(placed);
        }
        Ok(Some(Layout { frame, figures, count }))
    }
}
