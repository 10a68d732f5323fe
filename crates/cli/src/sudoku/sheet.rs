//! Sudokus as a page to print.

use std::fmt::{self, Write};

use piecewise_core::sudoku::Params;

pub(super) const MOST: usize = 12;
/// The area that both A4 and US Letter can print. All lengths are in millimetres.
const PAGE: [f64; 2] = [186.0, 250.0];
const HEADING: f64 = 14.0;
const CAPTION: f64 = 6.0;
const GAP: f64 = 7.0;

/// Escapes `text` for XML, with spaces in place of the characters that XML cannot hold.
fn escaped(text: &str) -> String {
    let kept = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    kept.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub(super) fn page(puzzles: &[Params], title: Option<&str>, shows_solutions: bool) -> Result<String, fmt::Error> {
    let ([width, height], mut svg) = (PAGE, String::new());
    write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" "#)?;
    writeln!(svg, r#"viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">"#)?;
    writeln!(svg, "<title>{}</title>", escaped(title.unwrap_or("Sudoku")))?;
    writeln!(svg, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
    if let Some(title) = title {
        let size = (1.7 * width / title.chars().count().max(1) as f64).min(7.0);
        writeln!(
            svg,
            r#"<text x="{}" y="8" font-size="{size:.2}" font-weight="bold">{}</text>"#,
            width / 2.0,
            escaped(title)
        )?;
    }

    let (top, columns) =
        (title.map_or(0.0, |_| HEADING), [1, 1, 1, 2, 2, 2, 2].get(puzzles.len()).copied().unwrap_or(3));
    let slot = [width / columns as f64, (height - top) / puzzles.len().div_ceil(columns).max(1) as f64];
    let side = slot[0].min(slot[1] - CAPTION) - GAP;
    for (index, puzzle) in puzzles.iter().enumerate() {
        let middle = slot[0] * ((index % columns) as f64 + 0.5);
        let upper = top + slot[1] * (index / columns) as f64 + (slot[1] - side + CAPTION) / 2.0;
        writeln!(
            svg,
            r#"<text x="{middle:.2}" y="{:.2}" font-size="3.5">{} · {}</text>"#,
            upper - 2.5,
            index + 1,
            puzzle.grade()
        )?;
        writeln!(
            svg,
            r#"<g transform="translate({:.2} {upper:.2}) scale({:.4})" font-size="6.4">"#,
            middle - side / 2.0,
            side / 90.0
        )?;
        write_grid(&mut svg, puzzle, shows_solutions)?;
        svg.push_str("</g>\n");
    }
    Ok(svg + "</svg>\n")
}

/// Draws one puzzle, with cells that are ten units across.
fn write_grid(svg: &mut String, puzzle: &Params, shows_solution: bool) -> fmt::Result {
    for (step, width) in [(10, 0.2), (30, 0.7)] {
        let lines: String = (0..=90).step_by(step).map(|at| format!("M{at} 0v90M0 {at}h90")).collect();
        writeln!(svg, r#"<path d="{lines}" stroke="black" stroke-width="{width}" stroke-linecap="square"/>"#)?;
    }
    let clues = puzzle.clues();
    for (cell, digit) in clues.solution().ok().filter(|_| shows_solution).unwrap_or(clues).filled() {
        let style = if clues.get(cell).is_some() { r#"font-weight="bold""# } else { r##"fill="#555""## };
        writeln!(svg, r#"<text x="{}" y="{}.3" {style}>{digit}</text>"#, 10 * cell.column() + 5, 10 * cell.row() + 7)?;
    }
    Ok(())
}
