use std::collections::HashSet;

use kurbo::{BezPath, ParamCurveNearest, PathSeg, Shape};
use piecewise_core::jigsaw::{Curve, Cut, CutStyle, Piece, Point};
use piecewise_cutter::workshop::{Drawing, DrawingFormat, Sheet, necks, preview};
use piecewise_cutter::{Progress, import};
use piecewise_picture::Picture;

use super::{seeded, shaped};

fn bare(cut: &Cut, width_mm: f64) -> Drawing<'_> {
    Drawing { cut, width_mm, is_registered: false, ringed: &[], title: "" }
}

fn text(drawing: Drawing, format: DrawingFormat) -> String {
    let mut bytes = Vec::new();
    drawing.write(format, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn svg_paths(drawing: Drawing) -> Vec<BezPath> {
    let svg = text(drawing, DrawingFormat::Svg);
    let data = svg.lines().filter_map(|line| line.strip_prefix("<path d=\"")?.strip_suffix("\"/>"));
    data.map(|data| BezPath::from_svg(data).unwrap()).collect()
}

fn every_cut() -> impl Iterator<Item = Cut> {
    CutStyle::ALL.iter().map(|&style| seeded(style)).chain([shaped()])
}

#[test]
fn every_edge_is_cut_exactly_once() {
    for cut in every_cut() {
        // At this width a millimetre is a table unit.
        let paths = svg_paths(bare(&cut, cut.frame().size().x.into()));
        let whole = |point: kurbo::Point| Point::new(point.x as i32, point.y as i32);
        let mut done = HashSet::new();
        for segment in paths.iter().flat_map(BezPath::segments) {
            let curve = match segment {
                PathSeg::Cubic(own) => Curve([own.p0, own.p1, own.p2, own.p3].map(whole)),
                other => Curve::line(whole(other.to_cubic().p0), whole(other.to_cubic().p3)),
            };
            assert!(done.insert(curve) && done.insert(curve.reversed()), "{curve:?}");
        }
        assert_eq!(done, cut.pieces().flat_map(Piece::outline).flat_map(|curve| [curve, curve.reversed()]).collect());
    }
}

#[test]
fn paths_are_as_few_as_the_corners_allow() {
    for style in [CutStyle::Classic, CutStyle::Wild, CutStyle::Square] {
        assert_eq!(svg_paths(bare(&seeded(style), 300.0)).len(), 11 + 7 + 1, "{style:?}");
    }
    // Three edges meet at each corner, so a path ends at each, and there are two corners to a piece.
    for cut in [CutStyle::Hexagon, CutStyle::Organic].map(seeded) {
        assert_eq!(svg_paths(bare(&cut, 300.0)).len(), cut.piece_count() as usize);
    }
}

#[test]
fn a_bare_drawing_is_as_large_as_the_puzzle_and_ends_with_the_border() {
    let svg = text(bare(&seeded(CutStyle::Classic), 300.0), DrawingFormat::Svg);
    let lines = Vec::from_iter(svg.lines());
    assert!(lines[1].ends_with(r#"width="300mm" height="200mm" viewBox="0 0 300 200">"#));
    assert_eq!(lines[2], r##"<g fill="none" stroke="#ff0000" stroke-width="0.025">"##);
    let border = lines[lines.len() - 3];
    assert!(border.contains("L300 200 ") && border.ends_with(r#" Z"/>"#), "{border}");
}

#[test]
fn holes_are_cut_after_the_inner_lines_and_before_the_border() {
    let bounds = Vec::from_iter(svg_paths(bare(&shaped(), 24.0)).iter().map(Shape::bounding_box));
    assert_eq!(
        bounds[bounds.len() - 2..],
        [(3.0, 9.0, 6.0, 11.0), (0.0, 0.0, 24.0, 16.0)].map(|(a, b, c, d)| kurbo::Rect::new(a, b, c, d))
    );
}

#[test]
fn marks_have_groups_of_their_own_and_leave_the_lines_where_they_were() {
    let cut = shaped();
    let thin = necks(&cut, 600.0, Progress::UNWATCHED).unwrap();
    let title = "</title><script>&\u{0}\u{ffff} Château 日本";
    let marked = Drawing { is_registered: true, ringed: &thin, title, ..bare(&cut, 24.0) };
    let svg = text(marked, DrawingFormat::Svg);
    assert!(svg.contains(r#"width="44mm" height="36mm" viewBox="-10 -10 44 36""#));
    assert!(svg.contains("<title>&lt;/title&gt;&lt;script&gt;&amp;   Château 日本</title>"));
    assert_eq!(svg_paths(marked), svg_paths(bare(&cut, 24.0)));

    let tree = usvg::Tree::from_str(&svg, &Default::default()).unwrap();
    let count = |id| match tree.node_by_id(id) {
        Some(usvg::Node::Group(group)) => group.children().len(),
        _ => 0,
    };
    assert_eq!([count("registration-marks"), count("thin-necks")], [13, thin.len()]);
    assert_eq!(svg.matches("#ff0000").count(), 1);
}

#[test]
fn a_drawing_with_its_marks_comes_back_as_the_same_pieces() {
    let shares = |cut: &Cut| {
        let size = cut.frame().size();
        let mut shares =
            Vec::from_iter(cut.pieces().map(|piece| piece.area() as f64 / f64::from(size.x) / f64::from(size.y)));
        shares.sort_by(f64::total_cmp);
        shares
    };
    for cut in CutStyle::ALL.iter().map(|&style| seeded(style)) {
        let thin = necks(&cut, 600.0, Progress::UNWATCHED).unwrap();
        let svg = text(Drawing { is_registered: true, ringed: &thin, ..bare(&cut, 100.0) }, DrawingFormat::Svg);
        let back = import::cut_from_svg(svg.as_bytes(), Progress::UNWATCHED).unwrap();
        assert_eq!(back.piece_count(), cut.piece_count());
        assert!(shares(&back).into_iter().zip(shares(&cut)).all(|(new, old)| (new / old - 1.0).abs() < 0.01));
    }
}

/// A DXF's entities, each as its pairs of a code and a value.
fn entities(dxf: &str) -> Vec<Vec<(&str, &str)>> {
    let lines = Vec::from_iter(dxf.split_once("ENTITIES\n").unwrap().1.lines());
    let pairs = Vec::from_iter(lines.chunks(2).map(|pair| (pair[0], pair[1])));
    pairs.chunk_by(|_, next| next.0 != "0").map(Vec::from).collect()
}

fn number(entity: &[(&str, &str)], code: &str) -> f64 {
    entity.iter().find(|pair| pair.0 == code).unwrap().1.parse().unwrap()
}

#[test]
fn the_dxf_follows_the_same_paths_the_same_way_up() {
    for cut in every_cut() {
        let sheet = Sheet::usual(cut.frame().size());
        let drawing = Drawing { is_registered: true, ..bare(&cut, sheet.width_mm) };
        let dxf = text(drawing, DrawingFormat::Dxf);
        assert!(dxf.contains("$INSUNITS\n70\n4\n") && dxf.ends_with("0\nEOF\n"));
        let entities = entities(&dxf);
        assert!(entities[..13].iter().all(|mark| mark[1] == ("8", "REGISTRATION-MARKS")));

        let polylines = Vec::from_iter(entities[13..entities.len() - 2].split_inclusive(|own| own[0].1 == "SEQEND"));
        let paths = svg_paths(drawing);
        assert_eq!(polylines.len(), paths.len());
        for (polyline, path) in polylines.into_iter().zip(paths) {
            let place = |own: &Vec<_>| kurbo::Point::new(number(own, "10"), sheet.size_mm()[1] - number(own, "20"));
            let mut corners = Vec::from_iter(polyline[1..polyline.len() - 1].iter().map(place));
            corners.extend((number(&polyline[0], "70") == 1.0).then_some(corners[0]));
            let length = corners.windows(2).map(|pair| pair[0].distance(pair[1])).sum::<f64>();
            assert!((length / path.perimeter(1e-4) - 1.0).abs() < 0.01);
            for middle in corners.windows(2).step_by(7).map(|pair| pair[0].midpoint(pair[1])) {
                let near = path.segments().filter(|own| own.bounding_box().inflate(0.1, 0.1).contains(middle));
                assert!(near.map(|own| own.nearest(middle, 1e-4).distance_sq).any(|gap| gap.sqrt() < 0.03));
            }
        }
    }
}

#[test]
fn the_preview_shows_the_lines_and_fades_what_is_cut_away() {
    let (cut, blue) = (shaped(), Picture::from_fn(300, 200, |_, _| [0, 0, 200]));
    let shown = preview(&cut, Some(&blue));
    assert_eq!((shown.width(), shown.height(), shown.pixel(200, 200)), (1200, 800, [0, 0, 200]));
    assert!([shown.pixel(40, 20), shown.pixel(220, 500)].iter().all(|faded| faded[0] > 180));
    assert!(shown.pixel(549, 600)[0] > 200);
    let wood = preview(&cut, None);
    assert!(wood.pixel(200, 200)[0] > 200 && wood.pixel(549, 600)[0] < 100);
}
