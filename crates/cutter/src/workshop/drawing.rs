use std::io::{self, BufWriter, Write};

use piecewise_core::jigsaw::Cut;
use serde::{Deserialize, Serialize};

use super::marks::{self, Mark};
use super::{Neck, Sheet, dxf, svg};

const NECK_RING_MM: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DrawingFormat {
    Svg,
    Dxf,
}

/// A cut at a real size, for a laser cutter.
#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    pub cut: &'a Cut,
    pub width_mm: f64,
    /// Whether the page has the print's margins and registration marks. If not, it is as large as the puzzle.
    pub is_registered: bool,
    /// The necks that get a ring.
    pub ringed: &'a [Neck],
    pub title: &'a str,
}

impl Drawing<'_> {
    pub fn write(self, format: DrawingFormat, output: &mut dyn Write) -> io::Result<()> {
        let sheet = Sheet { frame: self.cut.frame().size(), width_mm: self.width_mm };
        let registration = if self.is_registered { marks::registration_marks(sheet) } else { Vec::new() };
        let radius = NECK_RING_MM.min(sheet.piece_mm() / 5.0).max(Sheet::LEAST_NECK_MM / 2.0);
        let ring = |neck: &Neck| Mark::Ring([sheet.mm(neck.at.x), sheet.mm(neck.at.y)], radius);
        let (rings, mut output) = (Vec::from_iter(self.ringed.iter().map(ring)), BufWriter::new(output));
        match format {
            DrawingFormat::Svg => svg::write(self.cut, sheet, [&registration, &rings], self.title, &mut output)?,
            DrawingFormat::Dxf => dxf::write(self.cut, sheet, [&registration, &rings], &mut output)?,
        }
        output.flush()
    }
}
