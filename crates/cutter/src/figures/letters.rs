//! Sets a word in bold capitals, each of which can be a piece.

use kurbo::{Affine, BezPath, Shape};
use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, MetadataProvider};

use super::{accents, bridges};
use crate::{CutterError, Limit, Recipe, Silhouette};

const WEIGHT: f32 = 700.0;
// These are in heights of a capital.
const BETWEEN_LETTERS: f64 = 0.3;
const BETWEEN_WORDS: f64 = 0.8;

/// A silhouette in one part for each letter of `word`, set in a line as they are read. A capital is 1 high, and stands
/// on y = 0. Spaces leave a gap, and so does punctuation that is too small to be a piece.
pub fn letters(word: &str) -> Result<Vec<Silhouette>, CutterError> {
    let (mut set, mut left) = (Vec::new(), 0.0);
    for Capital { sign, follows_gap } in capitals(word)? {
        let mut path = bridges::in_one_part(&glyph(sign).ok_or(CutterError::UnknownLetter(sign))?);
        if !set.is_empty() {
            left += if follows_gap { BETWEEN_WORDS } else { BETWEEN_LETTERS };
        }
        let bounds = path.bounding_box();
        path.apply_affine(Affine::translate((left - bounds.x0, 0.0)));
        left += bounds.width();
        set.push(Silhouette(path));
    }
    Ok(set)
}

struct Capital {
    sign: char,
    follows_gap: bool,
}

fn capitals(word: &str) -> Result<Vec<Capital>, CutterError> {
    let (mut capitals, mut follows_gap) = (Vec::<Capital>::new(), false);
    for typed in word.chars() {
        if let Some(last) = capitals.last_mut().filter(|_| !follows_gap)
            && let Some(accented) = accents::compose(last.sign, typed)
        {
            last.sign = accented;
        } else if typed.is_whitespace() || "-‐‑–'’,.".contains(typed) {
            follows_gap = true;
        } else if !matches!(typed, '\u{fe0e}' | '\u{fe0f}') {
            // Those two only choose between a plain heart and a coloured one.
            for sign in typed.to_uppercase().map(|sign| if "❤♡".contains(sign) { '♥' } else { sign }) {
                if !can_be_piece(sign) || glyph(sign).is_none() {
                    return Err(CutterError::UnknownLetter(typed));
                }
                capitals.push(Capital { sign, follows_gap: std::mem::take(&mut follows_gap) });
            }
        }
        if capitals.len() > Recipe::MOST_LETTERS as usize {
            return Err(CutterError::Limit(Limit::Letters, Recipe::MOST_LETTERS));
        }
    }
    Ok(capitals)
}

/// Whether `sign` is a Latin, Greek or Cyrillic capital, a digit, or one of a few other signs of that size.
fn can_be_piece(sign: char) -> bool {
    let is_of_alphabets = matches!(sign, 'A'..='ſ' | 'Ș' | 'Ț' | 'ẞ' | 'Ά'..='Ϋ' | 'Ѐ'..='Я' | 'Ґ');
    (is_of_alphabets && sign.is_uppercase()) || matches!(sign, '0'..='9' | '&' | '!' | '?' | '♥')
}

/// The font's outline for `sign`, in heights of a capital.
fn glyph(sign: char) -> Option<BezPath> {
    let font = FontRef::new(piecewise_assets::FONT).ok()?;
    let location = font.axes().location([("wght", WEIGHT)]);
    let mut pen = Pen(BezPath::new());
    let outline = font.outline_glyphs().get(font.charmap().map(sign)?)?;
    outline.draw(DrawSettings::unhinted(Size::unscaled(), &location), &mut pen).ok()?;
    let scale = f64::from(font.metrics(Size::unscaled(), &location).cap_height?).recip();
    Some(Affine::scale_non_uniform(scale, -scale) * pen.0)
}

struct Pen(BezPath);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to((cx, cy), (x, y));
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.curve_to((cx0, cy0), (cx1, cy1), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}
