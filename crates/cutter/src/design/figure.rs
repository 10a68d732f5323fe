//! Chooses the figures of a recipe, and makes them fit to be pieces.

use kurbo::Affine;
use rand::RngExt;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::shape::Shape;
use super::{Random, line};
use crate::{CutterError, Progress, Recipe, figures};

/// The area of a figure at full size, unless that would take its longer side out of `ACROSS`.
const AREA: f64 = 2.3;
const ACROSS: [f64; 2] = [2.2, 2.9];
/// Half the width of the thinnest part of a figure, and of the narrowest gap in one.
const RADIUS: f64 = 0.037;
/// The amounts by which a figure is thickened all round, until little of it is too thin.
const THICKENINGS: [f64; 5] = [0.0, 0.012, 0.024, 0.04, 0.07];
/// A smaller hole is filled.
const LEAST_HOLE: f64 = 0.12;
const LEAST_AREA: f64 = 0.2;
/// How far a built-in figure may lean, in radians. The player's own lean half as far.
const LEAN: f64 = 0.4;

pub struct Figures {
    /// Each drawing once, with a longer side of 1.
    shapes: Vec<Shape>,
    /// For each figure, its drawing and how it is turned or mirrored.
    uses: Vec<(usize, Affine)>,
}

impl Figures {
    pub fn choose(recipe: &Recipe, random: &mut Random, progress: Progress) -> Result<Self, CutterError> {
        let mut built_in = if recipe.figures > 0 { figures::all() } else { Vec::new() };
        built_in.shuffle(random);
        built_in.truncate(recipe.figures as usize);
        let silhouettes = recipe.own_figures.iter().chain(built_in.iter().map(|(_, silhouette)| silhouette));
        let shapes = silhouettes.map(|silhouette| progress.reach(0.0).and_then(|()| Shape::of_path(&silhouette.0)));
        let own = recipe.own_figures.len();
        // The player's own are never mirrored, as they may be lettering.
        let mut uses =
            Vec::from_iter((0..own).map(|own| (own, Affine::rotate(random.random_range(-LEAN..LEAN) / 2.0))));
        for shape in (own..own + built_in.len()).cycle().take(recipe.figures as usize) {
            let mirror = if random.random() { Affine::FLIP_X } else { Affine::IDENTITY };
            uses.push((shape, Affine::rotate(random.random_range(-LEAN..LEAN)) * mirror));
        }
        Ok(Self { shapes: shapes.collect::<Result<_, _>>()?, uses })
    }

    /// The figures at this share of their full size, the largest first.
    pub fn at_size(&self, size: f64, progress: Progress) -> Result<Vec<Shape>, CutterError> {
        let sized = |shape: &Shape| {
            progress.reach(0.0)?;
            sturdy(&shape.scaled(size * (AREA / area_with_holes(shape)).sqrt().clamp(ACROSS[0], ACROSS[1])))
        };
        let shapes = self.shapes.par_iter().map(sized).collect::<Result<Vec<_>, _>>()?;
        let mut figures = Vec::from_iter(self.uses.iter().map(|&(shape, turn)| shapes[shape].transformed(turn)));
        figures.sort_by(|one, other| other.bounds().area().total_cmp(&one.bounds().area()));
        Ok(figures)
    }
}

pub fn area_with_holes(shape: &Shape) -> f64 {
    shape.0.iter().map(|points| line::swept_area(points).max(0.0)).sum()
}

/// `shape` in one part with no thin neck. It is thickened if that saves its limbs, and trimmed otherwise.
pub fn sturdy(shape: &Shape) -> Result<Shape, CutterError> {
    let (bounds, mut best) = (shape.bounds(), None::<(f64, Shape)>);
    for thickening in THICKENINGS {
        let (found, outline) = shape.sturdy(thickening, RADIUS, LEAST_HOLE);
        if found.area() < LEAST_AREA {
            continue;
        }
        // A lost limb shows in the outline's length or in the bounds, though it may have little area.
        let reach = found.bounds().size().to_vec2().hypot() / bounds.size().to_vec2().hypot();
        let kept = (outline + 0.03).min(reach + 0.02).min(1.0);
        if best.as_ref().is_none_or(|best| kept > best.0 + 0.02) {
            best = Some((kept, found));
        }
        if kept > 0.97 {
            break;
        }
    }
    best.map(|best| best.1).ok_or(CutterError::ThinFigure)
}
