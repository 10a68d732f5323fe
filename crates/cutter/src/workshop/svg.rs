//! A drawing as an SVG in millimetres. Only the lines to cut are `path` elements.

use std::io::{self, Write};

use piecewise_core::jigsaw::{Curve, Cut, Point};

use super::Sheet;
use super::marks::{self, Mark};
use super::millimetres::Mm;
use super::paths::{Path, borders, end_of, inner_paths};

/// Laser drivers cut along strokes of a thousandth of an inch or less, and engrave wider ones.
const HAIRLINE_MM: f64 = 0.025;

/// Writes the drawing. The puzzle's top left corner is the origin, also on a page with margins.
pub(super) fn write(
    cut: &Cut,
    sheet: Sheet,
    [registration, rings]: [&[Mark]; 2],
    title: &str,
    output: &mut impl Write,
) -> io::Result<()> {
    let (corner, size) =
        if registration.is_empty() { (0.0, sheet.size_mm()) } else { (-Sheet::MARGIN_MM, sheet.outer_mm()) };
    let [width, height] = size.map(Mm);
    writeln!(output, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    write!(output, r#"<svg xmlns="http://www.w3.org/2000/svg" "#)?;
    writeln!(output, r#"width="{width}mm" height="{height}mm" viewBox="{corner} {corner} {width} {height}">"#)?;
    if !title.is_empty() {
        writeln!(output, "<title>{}</title>", escaped(title))?;
    }
    write_marks(registration, "registration-marks", "#0000ff", output)?;
    write_marks(rings, "thin-necks", "#00a000", output)?;
    writeln!(output, r##"<g fill="none" stroke="#ff0000" stroke-width="{HAIRLINE_MM}">"##)?;
    write_paths(&inner_paths(cut), sheet, output)?;
    match &borders(cut)[..] {
        border @ [_] => write_paths(border, sheet, output)?,
        // Without this group, whoever reads the file could not tell a hole from a piece.
        with_holes => {
            writeln!(output, r#"<g id="border">"#)?;
            write_paths(with_holes, sheet, output)?;
            writeln!(output, "</g>")?;
        }
    }
    writeln!(output, "</g>\n</svg>")
}

fn write_paths(paths: &[Path], sheet: Sheet, output: &mut impl Write) -> io::Result<()> {
    let mm = |point: Point| [Mm(sheet.mm(point.x)), Mm(sheet.mm(point.y))];
    for path in paths {
        let start = path[0].0[0];
        let [x, y] = mm(start);
        write!(output, r#"<path d="M{x} {y}"#)?;
        for &curve @ Curve([_, a, b, end]) in path {
            let [[ax, ay], [bx, by], [x, y]] = [a, b, end].map(mm);
            match curve.is_line() {
                true => write!(output, " L{x} {y}")?,
                false => write!(output, " C{ax} {ay} {bx} {by} {x} {y}")?,
            }
        }
        writeln!(output, r#"{}"/>"#, if end_of(path) == start { " Z" } else { "" })?;
    }
    Ok(())
}

fn write_marks(marks: &[Mark], id: &str, colour: &str, output: &mut impl Write) -> io::Result<()> {
    if marks.is_empty() {
        return Ok(());
    }
    writeln!(output, r#"<g id="{id}" fill="none" stroke="{colour}" stroke-width="{}">"#, marks::STROKE_MM)?;
    for &mark in marks {
        match mark {
            Mark::Line(from, to) => {
                let [[x1, y1], [x2, y2]] = [from.map(Mm), to.map(Mm)];
                writeln!(output, r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"/>"#)?;
            }
            Mark::Ring([x, y], radius) => {
                writeln!(output, r#"<circle cx="{}" cy="{}" r="{}"/>"#, Mm(x), Mm(y), Mm(radius))?;
            }
        }
    }
    writeln!(output, "</g>")
}

/// `text` as XML's character data, with spaces for the characters that XML forbids.
fn escaped(text: &str) -> String {
    let is_forbidden = |character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}');
    text.replace(is_forbidden, " ").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
