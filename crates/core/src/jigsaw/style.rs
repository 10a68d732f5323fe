/// The family of shapes that a picture is cut into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CutStyle {
    /// Rows and columns of four-sided pieces, as from a cardboard die.
    #[default]
    Classic,
    /// Rows and columns, with strongly varied knobs and wandering corners.
    Wild,
    /// Rows and columns, with straight edges.
    Square,
    /// Hexagons with knobs, which turn in sixths.
    Hexagon,
    /// Irregular pieces with knobs and no rows or columns, like a hand-cut wooden puzzle.
    Organic,
    /// A cut that was [given](super::Params::given) as data. It cannot be chosen, so it is not among [`Self::ALL`].
    Given,
}

impl CutStyle {
    /// Every style that is dealt from a seed.
    pub const ALL: &[Self] = &[Self::Classic, Self::Wild, Self::Square, Self::Hexagon, Self::Organic];

    /// The style's name in game IDs and on command lines.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Wild => "wild",
            Self::Square => "square",
            Self::Hexagon => "hexagon",
            Self::Organic => "organic",
            Self::Given => "given",
        }
    }

    /// The style with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|style| style.name() == name)
    }
}

/// A player's choices for a cut, beside its picture and its count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CutOptions {
    /// The seed of the cut; `None` for the one that comes from the picture and the count.
    pub seed: Option<u64>,
    /// The shape of the pieces.
    pub style: CutStyle,
    /// Whether pieces start turned.
    pub rotates: bool,
}
