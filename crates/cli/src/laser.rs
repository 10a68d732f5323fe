//! A cut as an SVG for a laser cutter: real millimetres, every edge exactly once, joined into long paths.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

use piecewise_core::jigsaw::{Curve, Cut, Point, Side};

/// Laser drivers cut along strokes of a thousandth of an inch or less, and engrave wider ones.
const HAIRLINE_MM: f64 = 0.025;

/// Curves that each begin where the last one ended.
type Path = Vec<Curve>;

/// Writes the cut for a picture that is `width_mm` wide. The border comes last, so the sheet holds until the end.
pub fn write_svg(cut: &Cut, width_mm: f64, output: &mut dyn Write) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    let frame = cut.frame().size();
    let mm = |units: i32| (f64::from(units) * width_mm / f64::from(frame.x) * 1000.0).round() / 1000.0;
    let (width, height) = (mm(frame.x), mm(frame.y));
    writeln!(output, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    write!(output, r#"<svg xmlns="http://www.w3.org/2000/svg" "#)?;
    writeln!(output, r#"width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">"#)?;
    writeln!(output, r##"<g fill="none" stroke="#ff0000" stroke-width="{HAIRLINE_MM}">"##)?;
    for path in paths(cut) {
        let start = path[0].0[0];
        write!(output, r#"<path d="M{} {}"#, mm(start.x), mm(start.y))?;
        for &Curve([_, a, b, end]) in &path {
            // Only a straight edge has both control points in one place.
            if a == b {
                write!(output, " L{} {}", mm(end.x), mm(end.y))?;
            } else {
                write!(output, " C{} {} {} {} {} {}", mm(a.x), mm(a.y), mm(b.x), mm(b.y), mm(end.x), mm(end.y))?;
            }
        }
        writeln!(output, r#"{}"/>"#, if end_of(&path) == start { " Z" } else { "" })?;
    }
    writeln!(output, "</g>\n</svg>")?;
    output.flush()
}

fn paths(cut: &Cut) -> Vec<Path> {
    let inner = cut.pieces().flat_map(|piece| piece.sides().filter(move |side| side.neighbour() > Some(piece.id())));
    let border = cut.pieces().flat_map(|piece| piece.sides().filter(|side| side.neighbour().is_none()));
    let mut paths = Network::new(inner).into_paths();
    paths.extend(Network::new(border).into_paths());
    paths
}

fn end_of(path: &[Curve]) -> Point {
    path[path.len() - 1].0[3]
}

/// Edges, and the corners where they meet.
struct Network {
    edges: Vec<Path>,
    /// The edges at each corner that are in no path yet.
    waiting: HashMap<Point, Vec<usize>>,
}

impl Network {
    fn new<'a>(sides: impl Iterator<Item = Side<'a>>) -> Self {
        let mut network = Self { edges: sides.map(|side| side.curves().collect()).collect(), waiting: HashMap::new() };
        for edge in 0..network.edges.len() {
            for corner in network.ends(edge) {
                network.waiting.entry(corner).or_default().push(edge);
            }
        }
        network
    }

    fn ends(&self, edge: usize) -> [Point; 2] {
        [self.edges[edge][0].0[0], end_of(&self.edges[edge])]
    }

    /// Joins the edges into few paths, starting where an odd number meet, since a path must end there. Loops come last.
    fn into_paths(mut self) -> Vec<Path> {
        let corners: Vec<Point> = (0..self.edges.len()).flat_map(|edge| self.ends(edge)).collect();
        let mut paths = Vec::new();
        for &corner in &corners {
            if self.waiting[&corner].len() % 2 == 1 {
                paths.push(self.walk(corner));
            }
        }
        for &corner in &corners {
            if !self.waiting[&corner].is_empty() {
                paths.push(self.walk(corner));
            }
        }
        paths
    }

    /// Takes edges until none is left to take, going as straight as it can, since the head slows down to turn.
    fn walk(&mut self, start: Point) -> Path {
        let mut path = Path::new();
        let (mut here, mut heading) = (start, Point::ZERO);
        loop {
            let onward = |&edge: &usize| {
                let [from, to] = self.ends(edge);
                (edge, if from == here { to } else { from })
            };
            let straightness = |&(_, next): &(usize, Point)| {
                let step = next - here;
                i64::from(step.x) * i64::from(heading.x) + i64::from(step.y) * i64::from(heading.y)
            };
            let Some((edge, next)) = self.waiting[&here].iter().map(onward).max_by_key(straightness) else {
                return path;
            };
            for corner in [here, next] {
                self.waiting.entry(corner).or_default().retain(|&other| other != edge);
            }
            if self.ends(edge)[0] == here {
                path.extend(&self.edges[edge]);
            } else {
                path.extend(self.edges[edge].iter().rev().copied().map(reversed));
            }
            (here, heading) = (next, next - here);
        }
    }
}

fn reversed(Curve([a, b, c, d]): Curve) -> Curve {
    Curve([d, c, b, a])
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use piecewise_core::PictureId;
    use piecewise_core::jigsaw::{CutStyle, Params, Piece};

    use super::*;

    /// A cut of twelve columns and eight rows, unless its pieces are hexagons.
    fn cut(style: CutStyle) -> Cut {
        Cut::new(&Params::new(PictureId::from_sha256([7; 32]), 3000, 2000, 96).unwrap().with_style(style))
    }

    #[test]
    fn every_edge_is_cut_exactly_once() {
        for &style in CutStyle::ALL {
            let cut = cut(style);
            let mut done = HashSet::new();
            for path in paths(&cut) {
                assert!(path.windows(2).all(|pair| pair[0].0[3] == pair[1].0[0]), "{style:?}");
                assert!(path.into_iter().all(|curve| done.insert(curve) && done.insert(reversed(curve))), "{style:?}");
            }
            let both_ways = cut.pieces().flat_map(Piece::outline).flat_map(|curve| [curve, reversed(curve)]);
            assert_eq!(done, both_ways.collect(), "{style:?}");
        }
    }

    #[test]
    fn paths_are_as_few_as_the_corners_allow() {
        for style in [CutStyle::Classic, CutStyle::Wild, CutStyle::Square] {
            assert_eq!(paths(&cut(style)).len(), 11 + 7 + 1, "{style:?}");
        }
        // Three edges meet at each corner, so a path ends at each, and there are two corners to a piece.
        for cut in [CutStyle::Hexagon, CutStyle::Organic].map(cut) {
            assert_eq!(paths(&cut).len(), cut.piece_count() as usize);
        }
    }

    #[test]
    fn the_drawing_is_in_millimetres_and_ends_with_the_border() {
        let mut bytes = Vec::new();
        write_svg(&cut(CutStyle::Classic), 300.0, &mut bytes).unwrap();
        let svg = String::from_utf8(bytes).unwrap();
        assert!(svg.contains(r#"width="300mm" height="200mm" viewBox="0 0 300 200""#));
        assert!(svg.contains(r##"fill="none" stroke="#ff0000" stroke-width="0.025""##));
        let border = svg.lines().rfind(|line| line.starts_with("<path")).unwrap();
        assert!(border.contains("L300 200 ") && border.ends_with(r#" Z"/>"#), "{border}");
    }
}
