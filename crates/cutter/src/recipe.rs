//! What a player asks of a cut.

use piecewise_core::jigsaw::{CutStyle, MAX_PIECES};
use serde::{Deserialize, Serialize};

use crate::Silhouette;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Style {
    #[default]
    Classic,
    Wild,
    Square,
    Hexagon,
    Organic,
    /// Flowing lines with earlets, scrolls and hooks.
    Wooden,
    /// Branching pieces, like coral.
    Grown,
    /// Edges that follow the picture's colour boundaries.
    Contour,
}

impl Style {
    pub const ALL: [Self; 8] = [
        Self::Classic,
        Self::Wild,
        Self::Square,
        Self::Hexagon,
        Self::Organic,
        Self::Wooden,
        Self::Grown,
        Self::Contour,
    ];

    /// The style's name in game IDs and on command lines.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Wild => "wild",
            Self::Square => "square",
            Self::Hexagon => "hexagon",
            Self::Organic => "organic",
            Self::Wooden => "wooden",
            Self::Grown => "grown",
            Self::Contour => "contour",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|style| style.name() == name)
    }

    /// The same style in the core, if the core deals it from a seed.
    pub fn seeded(self) -> Option<CutStyle> {
        CutStyle::from_name(self.name())
    }
}

/// The outline of the whole puzzle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum FrameShape {
    #[default]
    Rectangle,
    Circle,
    Oval,
    Heart,
    /// The outline of the picture's opaque part.
    Picture,
    Own(Silhouette),
}

impl FrameShape {
    /// The shapes that have names.
    pub const NAMED: [Self; 5] = [Self::Rectangle, Self::Circle, Self::Oval, Self::Heart, Self::Picture];

    pub fn name(&self) -> &'static str {
        match self {
            Self::Rectangle => "rectangle",
            Self::Circle => "circle",
            Self::Oval => "oval",
            Self::Heart => "heart",
            Self::Picture => "picture",
            Self::Own(_) => "own",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::NAMED.into_iter().find(|shape| shape.name() == name)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    /// The wanted count, figures and letters included.
    pub pieces: u32,
    pub seed: u64,
    pub style: Style,
    /// Whether a wooden cut has false straight edges inside, and split corners.
    pub tricks: bool,
    pub frame: FrameShape,
    /// How many of the built-in figures there are.
    pub figures: u32,
    /// The player's own figures, each of which is there once.
    pub own_figures: Vec<Silhouette>,
    /// A word or a name, whose letters are pieces.
    pub word: String,
}

impl Recipe {
    /// The largest count of any cut that the cutter designs.
    pub const MOST_PIECES: u32 = 10_000;
    pub const MOST_FIGURES: u32 = 500;
    pub const MOST_LETTERS: u32 = 40;

    /// The core's style, if the recipe asks for no more than the core deals from a seed.
    pub fn seeded(&self) -> Option<CutStyle> {
        let has_figures = self.figures > 0 || !self.own_figures.is_empty() || !self.word.trim().is_empty();
        self.style.seeded().filter(|_| self.frame == FrameShape::Rectangle && !has_figures)
    }

    /// The largest count for these choices.
    pub fn most_pieces(&self) -> u32 {
        if self.seeded().is_some() { MAX_PIECES } else { Self::MOST_PIECES }
    }
}
