//! A drawing as a DXF of release 12 with plain polylines, the form that the most laser programs read.

use std::io::{self, Write};

use kurbo::PathEl;
use piecewise_core::jigsaw::{Curve, Cut, Point};

use super::Sheet;
use super::marks::Mark;
use super::millimetres::Mm;
use super::paths::{end_of, paths};

/// How far a polyline may stray from its curve: a tenth of what a laser burns away.
const TOLERANCE_MM: f64 = 0.02;
/// Each layer's name, and the number of its colour: blue, green and red.
const LAYERS: [(&str, u8); 3] = [("REGISTRATION-MARKS", 5), ("THIN-NECKS", 3), ("CUT", 1)];

/// Writes the drawing. In a DXF y points up, so the origin is the puzzle's bottom left corner.
pub(super) fn write(cut: &Cut, sheet: Sheet, marks: [&[Mark]; 2], output: &mut impl Write) -> io::Result<()> {
    write_tables(sheet, if marks[0].is_empty() { 0.0 } else { Sheet::MARGIN_MM }, output)?;
    writeln!(output, "0\nSECTION\n2\nENTITIES")?;
    let height = sheet.size_mm()[1];
    let upright = |[x, y]: [f64; 2]| [Mm(x), Mm(height - y)];
    for (marks, (layer, _)) in marks.into_iter().zip(LAYERS) {
        for &mark in marks {
            match mark {
                Mark::Line(from, to) => {
                    let [[x1, y1], [x2, y2]] = [from, to].map(upright);
                    writeln!(output, "0\nLINE\n8\n{layer}\n10\n{x1}\n20\n{y1}\n11\n{x2}\n21\n{y2}")?;
                }
                Mark::Ring(centre, radius) => {
                    let [x, y] = upright(centre);
                    writeln!(output, "0\nCIRCLE\n8\n{layer}\n10\n{x}\n20\n{y}\n40\n{}", Mm(radius))?;
                }
            }
        }
    }
    let (layer, _) = LAYERS[2];
    for path in paths(cut) {
        let is_closed = end_of(&path) == path[0].0[0];
        let corners = flattened(&path, sheet);
        writeln!(output, "0\nPOLYLINE\n8\n{layer}\n66\n1\n10\n0\n20\n0\n30\n0\n70\n{}", u8::from(is_closed))?;
        for &corner in &corners[..corners.len() - usize::from(is_closed)] {
            let [x, y] = upright(corner);
            writeln!(output, "0\nVERTEX\n8\n{layer}\n10\n{x}\n20\n{y}")?;
        }
        writeln!(output, "0\nSEQEND\n8\n{layer}")?;
    }
    writeln!(output, "0\nENDSEC\n0\nEOF")
}

fn write_tables(sheet: Sheet, margin: f64, output: &mut impl Write) -> io::Result<()> {
    let (least, [right, top]) = (Mm(-margin), sheet.size_mm().map(|side| Mm(side + margin)));
    writeln!(output, "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009")?;
    // These two say "millimetres". They came after release 12, but readers look for them in any.
    writeln!(output, "9\n$INSUNITS\n70\n4\n9\n$MEASUREMENT\n70\n1")?;
    writeln!(output, "9\n$EXTMIN\n10\n{least}\n20\n{least}\n30\n0\n9\n$EXTMAX\n10\n{right}\n20\n{top}\n30\n0")?;
    writeln!(output, "0\nENDSEC\n0\nSECTION\n2\nTABLES\n0\nTABLE\n2\nLTYPE\n70\n1")?;
    writeln!(output, "0\nLTYPE\n2\nCONTINUOUS\n70\n0\n3\nSolid line\n72\n65\n73\n0\n40\n0\n0\nENDTAB")?;
    writeln!(output, "0\nTABLE\n2\nLAYER\n70\n{}", LAYERS.len())?;
    for (name, colour) in LAYERS {
        writeln!(output, "0\nLAYER\n2\n{name}\n70\n0\n62\n{colour}\n6\nCONTINUOUS")?;
    }
    writeln!(output, "0\nENDTAB\n0\nENDSEC")
}

/// The corners of a polyline along `path`, in millimetres.
fn flattened(path: &[Curve], sheet: Sheet) -> Vec<[f64; 2]> {
    // Tiny pieces keep their shapes, and giant ones do not swell the file.
    let tolerance = TOLERANCE_MM.clamp(sheet.piece_mm() / 2000.0, sheet.piece_mm() / 500.0).max(0.001);
    let mm = |point: Point| kurbo::Point::new(sheet.mm(point.x), sheet.mm(point.y));
    let elements = path.iter().map(|&curve @ Curve([_, a, b, end])| match curve.is_line() {
        true => PathEl::LineTo(mm(end)),
        false => PathEl::CurveTo(mm(a), mm(b), mm(end)),
    });
    let mut corners = Vec::new();
    kurbo::flatten([PathEl::MoveTo(mm(path[0].0[0]))].into_iter().chain(elements), tolerance, |element| {
        corners.extend(element.end_point().map(|point| [point.x, point.y]));
    });
    corners
}
