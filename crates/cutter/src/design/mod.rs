//! Designs a cut from a recipe: it lays out the frame and the figures, lets the style make a map of the rest, and fits
//! curves to that map.

mod balance;
mod clip;
mod contour;
mod ends;
mod figure;
mod finish;
mod fit;
mod frame;
mod grown;
mod knobs;
mod lattice;
mod layout;
mod line;
mod map;
mod mask;
mod merge;
mod necks;
mod opaque;
mod room;
mod shape;
mod space;
mod split;
mod voronoi;
mod wooden;
mod word;

use piecewise_core::jigsaw::{Cut, MIN_PIECES};
use piecewise_picture::Picture;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use self::frame::Outline;
use self::knobs::Knobs;
use self::layout::Layout;
use crate::workshop::{Sheet, necks};
use crate::{CutterError, Limit, Progress, Recipe, Style};

type Random = rand_pcg::Pcg32;

/// How often a design is begun anew if it comes out tangled, or misses its count.
const ATTEMPTS: usize = 8;
/// A design of up to this many pieces is also begun anew for a thin neck. For a larger one that would take too long.
const MOST_REDONE: u32 = 600;

/// A cut, and the part of the picture that its frame covers.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Design {
    pub cut: Cut,
    /// The left, top, right and bottom of that part, in ten-thousandths of the picture. It has the shape of the frame.
    pub crop: [u16; 4],
}

/// Cuts `picture`, which may have any resolution. `opacity` is the same picture's alpha in shades of grey, at any
/// resolution, if it has transparent parts.
pub fn design(
    recipe: &Recipe,
    picture: &Picture,
    opacity: Option<&Picture>,
    progress: Progress,
) -> Result<Design, CutterError> {
    check_limits(recipe)?;
    progress.reach(0.0)?;
    let outline = Outline::new(&recipe.frame, picture, opacity)?;
    let mut random = Random::seed_from_u64(recipe.seed);
    let mut layout = Layout::new(recipe, &outline, &mut random, progress.part(0.0, 0.1))?;
    let mut failure = CutterError::ThinFrame;
    for attempt in 1..=ATTEMPTS {
        match cut(recipe, &layout, picture, &mut random, progress.part(0.1, 1.0)) {
            Ok(cut) if attempt < ATTEMPTS && recipe.pieces <= MOST_REDONE && has_thin_neck(&cut) => {}
            Ok(cut) => {
                let crop = layout.frame.crop;
                let crop =
                    [crop.x0, crop.y0, crop.x1, crop.y1].map(|share| (share.clamp(0.0, 1.0) * 1e4).round() as u16);
                return progress.reach(1.0).map(|()| Design { cut, crop });
            }
            Err(CutterError::Cancelled) => return Err(CutterError::Cancelled),
            Err(error) => failure = error,
        }
        // A style without chance in it would fail again around the same figures.
        match Layout::new(recipe, &outline, &mut random, progress.part(0.1, 0.1)) {
            Ok(other) => layout = other,
            Err(CutterError::Cancelled) => return Err(CutterError::Cancelled),
            Err(_) => (),
        }
    }
    Err(failure)
}

/// Whether the workshop would find a neck too thin at the usual size.
fn has_thin_neck(cut: &Cut) -> bool {
    necks(cut, Sheet::usual(cut.frame().size()).least_neck(), Progress::UNWATCHED).is_ok_and(|thin| !thin.is_empty())
}

fn check_limits(recipe: &Recipe) -> Result<(), CutterError> {
    let letters = recipe.word.chars().filter(|letter| !letter.is_whitespace()).count();
    let limits = [
        (Limit::Pieces, recipe.pieces as usize, Recipe::MOST_PIECES),
        (Limit::Figures, recipe.own_figures.len().saturating_add(recipe.figures as usize), Recipe::MOST_FIGURES),
        (Limit::Letters, letters, Recipe::MOST_LETTERS),
    ];
    match limits.into_iter().find(|&(_, count, most)| count > most as usize) {
        Some((limit, _, most)) => Err(CutterError::Limit(limit, most)),
        None if recipe.pieces < MIN_PIECES => Err(CutterError::TooFewPieces(recipe.pieces)),
        None => Ok(()),
    }
}

fn cut(
    recipe: &Recipe,
    layout: &Layout,
    picture: &Picture,
    random: &mut Random,
    progress: Progress,
) -> Result<Cut, CutterError> {
    let styling = progress.part(0.0, 0.65);
    let map = match recipe.style {
        Style::Grown => grown::map(layout, random, styling)?,
        Style::Contour => contour::map(layout, picture, random, styling)?,
        Style::Classic | Style::Wild | Style::Square | Style::Hexagon => {
            lattice::map(layout, recipe.style, random, styling)?
        }
        Style::Wooden => wooden::map(layout, recipe.tricks, random, styling)?,
        Style::Organic => {
            let mut map = voronoi::map(layout, random, styling.part(0.0, 0.5))?;
            Knobs::ORGANIC.add(&mut map, random, styling.part(0.5, 1.0))?;
            map
        }
    };
    let map = necks::remove(map, progress.part(0.65, 0.72))?;
    if map.pieces.len().abs_diff(layout.count) > layout.count / 10 {
        return Err(CutterError::ThinFrame);
    }
    finish::cut(&map, layout.frame.size, progress.part(0.72, 1.0))
}
