//! From a player's choices and a picture to the parameters of a jigsaw.

use std::sync::Arc;

use piecewise_core::Framing;
use piecewise_core::jigsaw::{Cut, CutOptions, Params, ParamsError};
use piecewise_picture::Picture;
use piecewise_store::{Source, framed};

use crate::likeness::recipe_like;
use crate::{Design, FrameShape, Pixels, Recipe, Style, Task};

/// The name, in game IDs, of a cut that was made elsewhere.
const IMPORTED: &str = "imported";
/// A picture is stretched by up to this share to fit a ready cut. Beyond that, it is cropped.
const UNSEEN_STRETCH: f64 = 0.005;
/// A design is given at least this many pixels, which fix the picture's shape closely enough.
const LEAST_PIXELS: u32 = 500_000;
/// A cut that follows the picture is given this many pixels for each piece, up to a limit.
const PIXELS_FOR_A_PIECE: u32 = 48 * 48;
const MOST_PIXELS: u32 = 4_000_000;

/// A cut that was made elsewhere, and suits any picture.
#[derive(Clone, Debug)]
pub struct ReadyCut(pub Arc<Cut>);

impl PartialEq for ReadyCut {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// All that a player chooses for a jigsaw, beside its picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Order {
    /// The wanted cut. Its own seed is not read.
    pub recipe: Recipe,
    /// A cut that takes the recipe's place.
    pub ready: Option<ReadyCut>,
    /// `None` for the seed that comes from the picture and the count.
    pub seed: Option<u64>,
    pub rotates: bool,
}

impl Order {
    /// The classic cut, with about this many pieces.
    pub fn of_count(pieces: u32) -> Self {
        Self { recipe: Recipe { pieces, ..Recipe::default() }, ..Self::default() }
    }

    /// The choices that come closest to those that made `params`.
    pub fn like(params: &Params) -> Self {
        let (style, given) = (Style::from_name(params.cut_name()), params.given_cut());
        let (pieces, ready) = (params.piece_count(), given.filter(|_| style.is_none()).cloned().map(ReadyCut));
        let designed = given.filter(|_| style.is_some()).map(|cut| recipe_like(cut)).unwrap_or_default();
        Self {
            recipe: Recipe { pieces, style: style.unwrap_or_default(), ..designed },
            ready,
            seed: Some(params.seed()),
            rotates: params.options().rotates,
        }
    }

    /// The wanted count, or that of the ready cut.
    pub fn piece_count(&self) -> u32 {
        self.ready.as_ref().map_or(self.recipe.pieces, |ready| ready.0.piece_count())
    }

    /// Whether the core deals this jigsaw from a seed, which takes no time.
    pub fn is_seeded(&self) -> bool {
        self.ready.is_none() && self.recipe.seeded().is_some()
    }

    /// The jigsaw of this part of the picture, or `None` if its cut must first be [designed](Self::task).
    pub fn params(&self, source: &Source, framing: Framing) -> Option<Result<Params, ParamsError>> {
        if let Some(ReadyCut(cut)) = &self.ready {
            let crop = crop_for(cut, source.nominal_size(framing));
            return Some(self.with_cut(source, part_of(framing, crop), IMPORTED, cut.clone()));
        }
        let options = CutOptions { seed: self.seed, style: self.recipe.seeded()?, rotates: self.rotates };
        Some(source.params(framing, self.recipe.pieces).map(|params| params.with_options(options)))
    }

    /// The task that designs the cut for this part of the picture.
    pub fn task(&self, source: &Source, framing: Framing) -> Result<Task, ParamsError> {
        let seed = self.seed.unwrap_or(source.params(framing, self.recipe.pieces)?.seed());
        let wanted = match self.recipe.style {
            Style::Contour => self.recipe.pieces.saturating_mul(PIXELS_FOR_A_PIECE).clamp(LEAST_PIXELS, MOST_PIXELS),
            _ => LEAST_PIXELS,
        };
        let is_enough = |level: &&Picture| {
            let [.., width, height] = framing.pixels(level.width(), level.height());
            u64::from(width) * u64::from(height) >= u64::from(wanted)
        };
        let level = source.picture.levels().iter().rfind(is_enough).unwrap_or(source.picture.full());
        let part = |whole: &Picture| Pixels(framed(whole, framing).unwrap_or_else(|| whole.clone()));
        let opacity = source.opacity.as_deref().filter(|_| self.recipe.frame == FrameShape::Picture).map(part);
        Ok(Task::Design { recipe: Recipe { seed, ..self.recipe.clone() }, picture: part(level), opacity })
    }

    /// The jigsaw with the design that [`Self::task`] gave. It plays only as much of the picture as its frame covers.
    pub fn with_design(&self, source: &Source, framing: Framing, design: Design) -> Result<Params, ParamsError> {
        self.with_cut(source, part_of(framing, design.crop), self.recipe.style.name(), design.cut.into())
    }

    /// The jigsaw with a cut that came with this very picture.
    pub fn with_own_cut(&self, source: &Source, cut: Cut) -> Result<Params, ParamsError> {
        self.with_cut(source, Framing::default(), IMPORTED, cut.into())
    }

    fn with_cut(&self, source: &Source, framing: Framing, name: &str, cut: Arc<Cut>) -> Result<Params, ParamsError> {
        let [width, height] = source.nominal_size(framing);
        let params = Params::given(source.id.clone(), width, height, name, cut)?.with_framing(framing);
        let seed = self.seed.unwrap_or(params.seed());
        Ok(params.with_seed(seed).with_rotation(self.rotates))
    }
}

/// The largest centred crop of a picture of this size that has the shape of the cut's frame.
fn crop_for(cut: &Cut, [width, height]: [u32; 2]) -> [u16; 4] {
    let frame = cut.frame().size();
    let wider = f64::from(frame.x) * f64::from(height) / (f64::from(frame.y) * f64::from(width));
    let margin = |share: f64| match 1.0 - share {
        ..UNSEEN_STRETCH => 0,
        spare => ((spare * f64::from(Framing::WHOLE / 2)) as u16).min(Framing::WHOLE / 2 - 1),
    };
    let (left, top) = (margin(wider), margin(1.0 / wider));
    [left, top, Framing::WHOLE - left, Framing::WHOLE - top]
}

/// The framing that selects `crop` of what `framing` selects.
fn part_of(framing: Framing, crop: [u16; 4]) -> Framing {
    let outer = framing.crop().map(u32::from);
    let edge = |side: usize| {
        let (from, to) = (outer[side % 2], outer[side % 2 + 2]);
        (from + (to - from) * u32::from(crop[side]) / u32::from(Framing::WHOLE)) as u16
    };
    Framing::new(framing.turns(), std::array::from_fn(edge)).unwrap_or(framing)
}
