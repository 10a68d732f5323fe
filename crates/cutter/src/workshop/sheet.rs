//! The measurements of a real puzzle. They are plain sums, which the app's own program does as the player types.

use piecewise_core::jigsaw::{PIECE_SIZE, Point};
use serde::{Deserialize, Serialize};

/// A cut's frame at a real size. Places on it are in millimetres from the puzzle's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    /// The size of the frame, in table units.
    pub frame: Point,
    pub width_mm: f64,
}

/// What a print is made on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paper {
    /// One page of the sheet's own size.
    #[default]
    Whole,
    A4,
    Letter,
}

/// How a sheet is shared out among pages, each of which holds an equal part of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tiling {
    pub page_mm: [f64; 2],
    /// The numbers of columns and rows.
    pub counts: [u32; 2],
    /// How far one page's part lies from the next. A part is larger than this by the overlap.
    pub step_mm: [f64; 2],
}

impl Sheet {
    pub const MM_PER_INCH: f64 = 25.4;
    /// How far the picture goes on beyond the cut.
    pub const BLEED_MM: f64 = 3.0;
    /// The room around the puzzle, for the bleed and the registration marks.
    pub const MARGIN_MM: f64 = 10.0;
    /// How far a registration mark's centre lies beyond its corner, each way. That keeps it clear of the bleed.
    pub const MARK_OFFSET_MM: f64 = 6.5;
    /// A laser burns up to 0.2 mm of a neck away, and plywood much thinner than what is left of this one snaps.
    pub const LEAST_NECK_MM: f64 = 1.0;
    /// A finer picture is reduced for the print.
    pub const MOST_DPI: f64 = 1200.0;
    /// From this resolution a print looks sharp at arm's length.
    pub const SHARP_DPI: u32 = 200;
    /// Below this resolution a print is plainly blurred.
    pub const SOFT_DPI: u32 = 120;
    const USUAL_PIECE_MM: f64 = 20.0;

    /// The sheet on which a piece is about 20 mm across.
    pub fn usual(frame: Point) -> Self {
        let width_mm = (Self::USUAL_PIECE_MM * f64::from(frame.x) / f64::from(PIECE_SIZE)).round();
        Self { frame, width_mm: width_mm.max(1.0) }
    }

    /// A length in table units, to the micrometre.
    pub fn mm(self, units: i32) -> f64 {
        (f64::from(units) * self.width_mm / f64::from(self.frame.x) * 1000.0).round() / 1000.0
    }

    pub fn size_mm(self) -> [f64; 2] {
        [self.mm(self.frame.x), self.mm(self.frame.y)]
    }

    /// The size with the margins.
    pub fn outer_mm(self) -> [f64; 2] {
        self.size_mm().map(|side| side + 2.0 * Self::MARGIN_MM)
    }

    /// The width of an average piece.
    pub fn piece_mm(self) -> f64 {
        self.mm(PIECE_SIZE)
    }

    /// The resolution at which a picture of this many pixels is printed.
    pub fn dpi(self, pixels: [u32; 2]) -> u32 {
        let [across, down] = [0, 1].map(|axis| f64::from(pixels[axis]) * Self::MM_PER_INCH / self.size_mm()[axis]);
        across.min(down).min(Self::MOST_DPI).round() as u32
    }

    /// The width, in table units, under which a neck is too thin.
    pub fn least_neck(self) -> f32 {
        (Self::LEAST_NECK_MM * f64::from(self.frame.x) / self.width_mm) as f32
    }

    /// The least width, in whole millimetres, at which a neck of this many table units is thick enough.
    pub fn width_for_neck(self, neck: f32) -> f64 {
        (Self::LEAST_NECK_MM * f64::from(self.frame.x) / f64::from(neck)).floor() + 1.0
    }

    /// The pages of this paper that the sheet takes, upright or on their side, whichever needs fewer.
    pub fn tiling(self, paper: Paper) -> Option<Tiling> {
        let [short, long] = match paper {
            Paper::Whole => return None,
            Paper::A4 => [210.0, 297.0],
            Paper::Letter => [215.9, 279.4],
        };
        let [upright, turned] = [[short, long], [long, short]].map(|page_mm| {
            let spans = self.outer_mm().map(|side| side - Tiling::OVERLAP_MM);
            let room = page_mm.map(|side| side - 2.0 * Tiling::EDGE_MM - Tiling::OVERLAP_MM);
            let counts = [0, 1].map(|axis| (spans[axis] / room[axis]).ceil() as u32);
            Tiling { page_mm, counts, step_mm: [0, 1].map(|axis| spans[axis] / f64::from(counts[axis])) }
        });
        Some(if turned.pages() < upright.pages() { turned } else { upright })
    }
}

impl Tiling {
    pub const MOST_PAGES: u32 = 200;
    /// The strip that two neighbouring pages both show.
    pub const OVERLAP_MM: f64 = 10.0;
    /// The least room between the picture and the paper's edge, for the label and for what a printer cannot reach.
    pub const EDGE_MM: f64 = 12.0;

    pub fn pages(self) -> u32 {
        self.counts[0].saturating_mul(self.counts[1])
    }

    /// Where the part of page number `index` along this axis begins on the sheet.
    pub fn start_mm(self, axis: usize, index: u32) -> f64 {
        f64::from(index) * self.step_mm[axis] - Sheet::MARGIN_MM
    }
}
