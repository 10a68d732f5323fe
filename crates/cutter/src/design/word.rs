//! Sets a word or a name in the frame, on as few lines as it needs.

use kurbo::{Affine, Point, Rect, Shape as _, Vec2};

use super::figure;
use super::shape::Shape;
use super::space::{self, Space};
use crate::{CutterError, Progress, figures};

/// The height of a capital at full size, in pieces.
const HEIGHT: f64 = 2.2;
// These are in heights of a capital.
const BETWEEN_WORDS: f64 = 0.8;
const BETWEEN_LINES: f64 = 0.42;

/// The letters of each word. A word stands on y = 0.
pub struct Word {
    words: Vec<Vec<Shape>>,
    height: f64,
}

fn bounds<'a>(letters: impl IntoIterator<Item = &'a Shape>) -> Rect {
    letters.into_iter().map(Shape::bounds).reduce(|all, one| all.union(one)).unwrap_or_default()
}

impl Word {
    pub fn new(text: &str) -> Result<Self, CutterError> {
        // The limit is on the whole text, and a letter such as ß becomes two capitals.
        figures::letters(text)?;
        let mut words = Vec::new();
        for word in text.split_whitespace() {
            let letters = figures::letters(word)?.into_iter().map(|letter| {
                let bounds = letter.0.bounding_box();
                let place = Affine::translate(bounds.origin().to_vec2()) * Affine::scale(bounds.size().max_side());
                Ok(Shape::of_path(&letter.0)?.transformed(place))
            });
            words.push(letters.collect::<Result<Vec<_>, CutterError>>()?);
        }
        words.retain(|letters| !letters.is_empty());
        Ok(Self { words, height: 1.0 })
    }

    /// The letters as pieces, at this share of their full size.
    pub fn at_size(&self, size: f64) -> Result<Self, CutterError> {
        let sized = |letter: &Shape| figure::sturdy(&letter.transformed(Affine::scale(size * HEIGHT)));
        let words = self.words.iter().map(|letters| letters.iter().map(sized).collect());
        Ok(Self { words: words.collect::<Result<_, _>>()?, height: size * HEIGHT })
    }

    pub fn letters(&self) -> impl Iterator<Item = &Shape> {
        self.words.iter().flatten()
    }

    /// The letters in centred lines, which are broken at spaces so as to be no longer than `width`.
    fn set(&self, width: f64) -> Vec<Shape> {
        let (gap, mut lines) = (BETWEEN_WORDS * self.height, vec![Vec::<Shape>::new()]);
        for word in &self.words {
            let last = lines.len() - 1;
            let (own, left) = (bounds(word), bounds(&lines[last]).x1 + if lines[last].is_empty() { 0.0 } else { gap });
            let is_wrapped = left > 0.0 && left + own.width() > width;
            let shift = Affine::translate((if is_wrapped { 0.0 } else { left } - own.x0, 0.0));
            let moved = word.iter().map(|letter| letter.transformed(shift));
            if is_wrapped { lines.push(moved.collect()) } else { lines[last].extend(moved) }
        }
        let (mut set, mut top) = (Vec::new(), 0.0);
        for line in lines {
            let own = bounds(&line);
            let shift = Affine::translate((-own.center().x, top - own.y0));
            set.extend(line.iter().map(|letter| letter.transformed(shift)));
            top += own.height() + BETWEEN_LINES * self.height;
        }
        set
    }

    /// Puts the letters as near to the middle of the frame as they fit. `None` if they fit nowhere.
    pub fn place(&self, space: &mut Space, progress: Progress) -> Result<Option<Vec<Shape>>, CutterError> {
        if self.words.is_empty() {
            return Ok(Some(Vec::new()));
        }
        let (middle, mut width) = (space.size.to_rect().center(), space.size.width);
        // Moving up or down is less of a blemish than moving aside.
        let distance = |place: &Point| Vec2::new(3.0 * (place.x - middle.x), place.y - middle.y).hypot2();
        loop {
            progress.reach(0.0)?;
            let letters = self.set(width);
            let (own, probes) = (bounds(&letters), Vec::from_iter(letters.iter().flat_map(space::probes)));
            if own.width() > width {
                return Ok(None);
            }
            let mut best = None::<Point>;
            for &place in std::iter::once(&middle).chain(&space.places) {
                let is_nearer = best.is_none_or(|best| distance(&place) < distance(&best));
                let is_inside = space.size.to_rect().contains_rect(own + (place - own.center()));
                if is_nearer && is_inside && space.admits(&probes, place - own.center()) {
                    best = Some(place);
                }
            }
            if let Some(place) = best {
                return Ok(Some(letters.iter().map(|letter| space.take(letter, place - own.center())).collect()));
            }
            width = own.width() - 0.01;
        }
    }
}
