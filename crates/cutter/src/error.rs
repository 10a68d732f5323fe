use std::fmt;

use kurbo::{Point, Rect};
use serde::{Deserialize, Serialize};

/// A place in a drawing or a picture, in hundredths of its width and its height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub across: u8,
    pub down: u8,
}

impl Place {
    pub(crate) fn of(point: Point, page: Rect) -> Self {
        let hundredths = |share: f64| (share * 100.0).round().clamp(0.0, 100.0) as u8;
        Self {
            across: hundredths((point.x - page.x0) / page.width()),
            down: hundredths((point.y - page.y0) / page.height()),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}% across and {}% down", self.across, self.down)
    }
}

/// What there can be too much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Pieces,
    Figures,
    Letters,
    /// The bytes of a file, or of all that an archive holds, in MiB.
    Mebibytes,
    /// The lines and curves of a drawing, and their crossings.
    Lines,
    /// How deep a drawing's elements lie within each other.
    Nesting,
    Megapixels,
    Pages,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Pieces => "pieces",
            Self::Figures => "figures",
            Self::Letters => "letters",
            Self::Mebibytes => "MiB",
            Self::Lines => "lines and crossings",
            Self::Nesting => "levels of nesting",
            Self::Megapixels => "megapixels",
            Self::Pages => "pages",
        })
    }
}

/// Why the cutter gave no result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum CutterError {
    #[error("it was cancelled")]
    Cancelled,
    #[error("it passes the limit of {1} {0}")]
    Limit(Limit, u32),
    /// The file is damaged or of another kind. The text gives the cause and the place, in English.
    #[error("it cannot be read: {0}")]
    Unreadable(String),
    #[error("it has no lines or shapes")]
    Empty,
    #[error("its lines enclose no pieces: one ends in the open at {0}")]
    OpenLine(Place),
    #[error("a jigsaw needs at least 4 pieces, and it has {0}")]
    TooFewPieces(u32),
    #[error("the piece at {0} touches no other, so the puzzle could not be finished")]
    Disconnected(Place),
    #[error("its lines cannot be told apart at {0}")]
    Tangled(Place),
    #[error("the picture has no transparent part to take a frame from")]
    NoTransparency,
    #[error("the frame is too thin for this number of pieces")]
    ThinFrame,
    #[error("a figure is too thin to be a piece")]
    ThinFigure,
    /// The figures and letters need about this many pieces around them.
    #[error("the figures and letters need a puzzle of about {0} pieces")]
    NoRoom(u32),
    #[error("the figures and letters do not fit this frame at any count; choose fewer")]
    NeverRoom,
    #[error("there is no letter piece for {0:?}")]
    UnknownLetter(char),
}
