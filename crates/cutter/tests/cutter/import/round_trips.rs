//! Known cuts, drawn in each of the ways that other programs draw them, come back as the same pieces.

use kurbo::{BezPath, Point, Vec2};
use piecewise_core::jigsaw::{self, Curve, Cut, CutStyle, PIECE_SIZE};
use piecewise_cutter::workshop::{Drawing, DrawingFormat};
use piecewise_cutter::{FrameShape, Progress, Recipe, Style, design};
use piecewise_picture::Picture;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{assert_same_pieces, curve_count, read, seeded, svg};

const PERCENT: f64 = PIECE_SIZE as f64 / 100.0;

fn point(point: jigsaw::Point) -> Point {
    Point::new(point.x.into(), point.y.into())
}

pub(super) fn path(curves: impl IntoIterator<Item = Curve>) -> BezPath {
    let mut path = BezPath::new();
    for Curve(points) in curves {
        let [start, first, second, end] = points.map(point);
        if path.elements().is_empty() {
            path.move_to(start);
        }
        path.curve_to(first, second, end);
    }
    path
}

fn corners(curves: impl IntoIterator<Item = Curve>) -> Vec<Point> {
    let points = curves.into_iter().flat_map(|curve| [curve.0[0]].into_iter().chain(curve.polyline()));
    let mut corners = Vec::from_iter(points.map(point));
    corners.dedup();
    corners
}

fn element(path: &BezPath, more: &str) -> String {
    format!(r#"<path d="{}" {more}/>"#, path.to_svg())
}

fn polyline(points: &[Point]) -> String {
    format!(
        r#"<polyline points="{}"/>"#,
        String::from_iter(points.iter().map(|at| format!("{:.1},{:.1} ", at.x, at.y)))
    )
}

/// Draws a cut of each style, and checks its pieces and that it has at most `growth` times as many curves.
fn check(what: &str, share: f64, growth: usize, draw: impl Fn(&Cut, &mut Pcg32) -> String) {
    for (&style, seed) in CutStyle::ALL.iter().zip(1..) {
        let (cut, what) = (seeded(style, 24, seed), format!("{what}, {style:?}"));
        let file = svg([cut.frame().max.x, cut.frame().max.y], &draw(&cut, &mut Pcg32::seed_from_u64(seed)));
        let found = read(file).unwrap_or_else(|error| panic!("{what}: {error}"));
        assert_same_pieces(&cut, &found, share, &what);
        assert!(
            curve_count(&found) <= growth * curve_count(&cut),
            "{what}: {} curves for {}",
            curve_count(&found),
            curve_count(&cut)
        );
    }
}

fn each_edge(cut: &Cut) -> String {
    cut.edges().map(|edge| element(&path(edge.curves), "")).collect()
}

fn shift(random: &mut Pcg32, distance: f64) -> String {
    let step = Vec2::from_angle(random.random_range(0.0..6.3)) * distance;
    format!(r#"transform="translate({} {})""#, step.x, step.y)
}

#[test]
fn our_own_cutting_files_come_back() {
    let picture = Picture::from_fn(150, 100, |x, y| [x as u8, (2 * y) as u8, ((x / 23 + y / 31) % 2 * 200) as u8]);
    for (style, seed) in Style::ALL.into_iter().zip(0..) {
        let frame = if seed % 2 == 1 { FrameShape::Oval } else { FrameShape::Rectangle };
        let recipe =
            Recipe { style, seed, frame, pieces: 50, figures: seed as u32 % 3, tricks: true, ..Recipe::default() };
        let cut = match recipe.seeded() {
            Some(style) => seeded(style, 50, seed),
            None => design(&recipe, &picture, None, Progress::UNWATCHED).unwrap().cut,
        };
        let mut file = Vec::new();
        let drawing = Drawing { cut: &cut, width_mm: 180.0, is_registered: seed < 4, ringed: &[], title: "<svg>" };
        drawing.write(DrawingFormat::Svg, &mut file).unwrap();
        assert!(piecewise_picture::looks_like_cut(&file), "{style:?}");
        assert_same_pieces(&cut, &read(file).unwrap(), 0.005, style.name());
    }
}

#[test]
fn edges_keep_their_curves() {
    check("edges", 0.001, 1, |cut, _| each_edge(cut));
}

#[test]
fn the_page_is_the_border_where_there_is_no_other() {
    check("no border", 0.001, 1, |cut, _| {
        let inner = cut.edges().filter(|edge| edge.left.is_some() && edge.right.is_some());
        inner.map(|edge| element(&path(edge.curves), "")).collect()
    });
}

#[test]
fn polylines_become_curves() {
    check("polylines", 0.005, 2, |cut, _| cut.edges().map(|edge| polyline(&corners(edge.curves))).collect());
}

#[test]
fn pieces_may_be_closed_or_filled() {
    for more in ["", r#"fill="tan" stroke="none""#] {
        check(&format!("closed {}", more.len()), 0.001, 1, |cut, _| {
            cut.pieces().map(|piece| element(&path(piece.outline()), more)).collect()
        });
    }
}

#[test]
fn lines_may_be_drawn_twice_and_a_little_apart() {
    for apart in [0.1, 0.25, 1.5] {
        check(&format!("twice, {apart}% apart"), 0.04, 4, |cut, random| {
            let again =
                cut.edges().map(|edge| element(&path(edge.curves).reverse_subpaths(), &shift(random, apart * PERCENT)));
            each_edge(cut) + &String::from_iter(again)
        });
    }
}

#[test]
fn pieces_need_not_quite_fit() {
    for apart in [0.1, 1.0] {
        check(&format!("moved by {apart}%"), 0.04, 4, |cut, random| {
            cut.pieces().map(|piece| element(&path(piece.outline()), &shift(random, apart * PERCENT))).collect()
        });
    }
}

#[test]
fn a_kerf_is_shared_out() {
    for (kerf, has_frame) in [(1.0, true), (4.0, false), (-1.0, false)] {
        check(&format!("a kerf of {kerf}%"), 0.08, 4, |cut, _| {
            let inset = |piece: jigsaw::Piece| {
                let corners = &corners(piece.outline())[1..];
                let at = |index: usize| corners[index % corners.len()];
                let moved = |index: usize| {
                    let [before, after] =
                        [at(index + 1) - at(index), at(index + 2) - at(index + 1)].map(Vec2::normalize);
                    at(index + 1)
                        + (before + after).turn_90() / (1.0 + before.dot(after)).max(0.5) * kerf * PERCENT / 2.0
                };
                polyline(&Vec::from_iter((0..=corners.len()).map(moved)))
            };
            let size = cut.frame().max;
            let frame = has_frame.then(|| format!(r#"<rect width="{}" height="{}"/>"#, size.x, size.y));
            cut.pieces().map(inset).chain(frame).collect()
        });
    }
}

#[test]
fn lines_may_fall_short_or_overshoot() {
    for (least, most) in [(0.0, 0.3), (-2.0, 2.0)] {
        check(&format!("ends off by {most}%"), 0.03, 3, |cut, random| {
            let draw = |edge: jigsaw::CutEdge| {
                let mut curves = edge.curves;
                for _ in 0..2 {
                    let [start, handle, ..] = curves[0].0.map(point);
                    let aside = Vec2::from_angle(random.random_range(0.0..6.3)) * most / 3.0;
                    let moved =
                        start + ((handle - start).normalize() * random.random_range(least..most) + aside) * PERCENT;
                    curves[0].0[0] = jigsaw::Point::new(moved.x as i32, moved.y as i32);
                    curves = curves.into_iter().rev().map(Curve::reversed).collect();
                }
                element(&path(curves), "")
            };
            cut.edges().map(draw).collect()
        });
    }
}

#[test]
fn close_numbers_lie_close_together() {
    let cut = seeded(CutStyle::Organic, 600, 3);
    let found = read(svg([cut.frame().max.x, cut.frame().max.y], &each_edge(&cut))).unwrap();
    assert_same_pieces(&cut, &found, 0.001, "600 pieces");
    let centres = Vec::from_iter(found.pieces().map(|piece| point(piece.centre())));
    let walk = centres.windows(2).map(|pair| pair[0].distance(pair[1])).sum::<f64>();
    assert!(walk < 600.0 * 250.0 * PERCENT, "{walk}");
}
