use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::grid::Grid;
use super::{MAX_PIECES, MIN_PIECES, Point, Turn};
use crate::chance::mix;
use crate::text::{pair, serde_as_text};
use crate::{Framing, IdError, PictureId};

/// The game and its generator's version. A change to any cut needs a new version, beside this one.
const ID_PREFIX: &str = "jigsaw1";
/// The suffix of the style in a game ID, if pieces can be turned.
const TURNED: &str = "-turned";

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
}

impl CutStyle {
    /// Every style.
    pub const ALL: &[Self] = &[Self::Classic, Self::Wild, Self::Square, Self::Hexagon, Self::Organic];

    /// The style's name in game IDs and on command lines.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Wild => "wild",
            Self::Square => "square",
            Self::Hexagon => "hexagon",
            Self::Organic => "organic",
        }
    }

    /// The style with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|style| style.name() == name)
    }
}

/// Why no jigsaw can be cut.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParamsError {
    /// The wanted count is out of range.
    #[error("a jigsaw has {MIN_PIECES} to {MAX_PIECES} pieces, not {0}")]
    Count(u32),
    /// The picture, of this width and height, is empty or too thin to cut.
    #[error("a picture of {0}×{1} pixels is too thin to cut")]
    TooThin(u32, u32),
}

/// All that decides a cut. Its text form, which serde uses too, is the game ID:
/// `jigsaw1_STYLE_COLUMNSxROWS_WIDTHxHEIGHT_SEED_PICTURE`, then `_FRAMING` if the picture is turned or cropped.
/// `STYLE` ends in `-turned` if the pieces rotate.
#[derive(Clone, Debug)]
pub struct Params {
    picture: PictureId,
    framing: Framing,
    width: u32,
    height: u32,
    grid: Grid,
    /// The grid that every style but the hexagon has. It is no part of the ID.
    plain_grid: Grid,
    style: CutStyle,
    rotates: bool,
    seed: u64,
}

serde_as_text!(Params);

impl PartialEq for Params {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Params {}

impl Hash for Params {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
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

impl Params {
    /// A classic cut of about `pieces` pieces, for a picture of `width` by `height` pixels as it is played.
    ///
    /// Cells are never longer than 1.35:1, so the real count is [`Params::piece_count`]. The seed comes from the
    /// picture and that count.
    ///
    /// # Errors
    ///
    /// If `pieces` is not from [`MIN_PIECES`] to [`MAX_PIECES`], or the picture is too thin for any such count.
    pub fn new(picture: PictureId, width: u32, height: u32, pieces: u32) -> Result<Self, ParamsError> {
        if !(MIN_PIECES..=MAX_PIECES).contains(&pieces) {
            return Err(ParamsError::Count(pieces));
        }
        let grid = (width > 0 && height > 0).then(|| Grid::choose(width, height, pieces)).flatten();
        let grid = grid.ok_or(ParamsError::TooThin(width, height))?;
        // 32 bits keep the ID short.
        let seed = mix(picture.digest() ^ u64::from(grid.count())) >> 32;
        Ok(Self {
            picture,
            framing: Framing::default(),
            width,
            height,
            grid,
            plain_grid: grid,
            style: CutStyle::default(),
            rotates: false,
            seed,
        })
    }

    /// These parameters with another seed, which gives a different cut.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// These parameters with another style. Rows of hexagons lie closer, so for them the count can differ a little.
    pub fn with_style(self, style: CutStyle) -> Self {
        let narrowed = (u64::from(self.width) * 866).div_ceil(1000) as u32;
        let regular = || {
            Grid::choose(narrowed, self.height, self.plain_grid.count())
                .filter(|grid| grid.suits(self.width, self.height))
        };
        let grid = match style {
            _ if style == self.style => self.grid,
            CutStyle::Hexagon => regular().unwrap_or(self.plain_grid),
            _ => self.plain_grid,
        };
        Self { style, grid, ..self }
    }

    /// These parameters with rotation on or off. With rotation, pieces start turned and can be turned.
    pub fn with_rotation(self, rotates: bool) -> Self {
        Self { rotates, ..self }
    }

    /// These parameters with the given seed, style and rotation.
    pub fn with_options(self, CutOptions { seed, style, rotates }: CutOptions) -> Self {
        Self { seed: seed.unwrap_or(self.seed), rotates, ..self.with_style(style) }
    }

    /// The choices that were made for this cut.
    pub fn options(&self) -> CutOptions {
        CutOptions { seed: Some(self.seed), style: self.style, rotates: self.rotates }
    }

    /// The step by which pieces turn: a quarter, or a sixth for hexagons. `None` if they stay upright.
    pub fn turn_step(&self) -> Option<Turn> {
        self.rotates.then_some(if self.style == CutStyle::Hexagon { Turn::SIXTH } else { Turn::QUARTER })
    }

    /// Records that the width and height are those of this part of the picture.
    pub fn with_framing(self, framing: Framing) -> Self {
        Self { framing, ..self }
    }

    /// Which part of the picture is cut, and which way up.
    pub fn framing(&self) -> Framing {
        self.framing
    }

    /// The picture that is cut.
    pub fn picture(&self) -> &PictureId {
        &self.picture
    }

    /// The real number of pieces.
    pub fn piece_count(&self) -> u32 {
        self.grid.count()
    }

    /// The style of the cut.
    pub fn style(&self) -> CutStyle {
        self.style
    }

    /// The seed of the cut and the scatter.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    fn identity(&self) -> (&PictureId, Framing, [u32; 2], Grid, CutOptions) {
        (&self.picture, self.framing, [self.width, self.height], self.grid, self.options())
    }

    pub(crate) fn allows(&self, turn: Turn) -> bool {
        turn.twelfths().is_multiple_of(self.turn_step().map_or(12, Turn::twelfths))
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid
    }

    pub(crate) fn frame_size(&self) -> Point {
        self.grid.frame_size(self.width, self.height)
    }
}

impl fmt::Display for Params {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { picture, framing, width, height, grid: Grid { columns, rows }, style, rotates, seed, .. } = self;
        let turned = if *rotates { TURNED } else { "" };
        write!(f, "{ID_PREFIX}_{}{turned}_{columns}x{rows}_{width}x{height}_{seed}_{picture}", style.name())?;
        if *framing == Framing::default() { Ok(()) } else { write!(f, "_{framing}") }
    }
}

impl FromStr for Params {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let text = text.trim().to_ascii_lowercase();
        let parts: Vec<&str> = text.splitn(6, '_').collect();
        let [prefix, style, grid, size, seed, picture] = parts[..] else {
            return Err(IdError::Expected("jigsaw1_STYLE_COLUMNSxROWS_WIDTHxHEIGHT_SEED_PICTURE"));
        };
        if prefix != ID_PREFIX {
            return Err(IdError::Unknown("kind"));
        }
        let rotates = style.ends_with(TURNED);
        let style = CutStyle::from_name(style.strip_suffix(TURNED).unwrap_or(style)).ok_or(IdError::Unknown("cut"))?;
        let (columns, rows) = pair(grid).ok_or(IdError::Expected("a grid such as 28x18"))?;
        let (width, height) = pair(size).ok_or(IdError::Expected("a picture size such as 2700x1800"))?;
        let seed = seed.parse().map_err(|_| IdError::Expected("a whole number as the seed"))?;
        let grid = Grid { columns, rows };
        if !grid.suits(width, height) {
            return Err(IdError::Impossible("its grid does not suit its picture"));
        }
        let (picture, framing) = match picture.split_once('_') {
            Some((picture, framing)) => (picture, framing.parse()?),
            None => (picture, Framing::default()),
        };
        Ok(Self { picture: picture.parse()?, framing, width, height, grid, plain_grid: grid, style, rotates, seed })
    }
}
