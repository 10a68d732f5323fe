//! The shape that a drawing shows.

use std::f64::consts::PI;

use kurbo::Shape;
use piecewise_cutter::{CutterError, Limit, Silhouette, import};

fn silhouette(content: &str) -> Result<Silhouette, CutterError> {
    let file = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{content}</svg>"#);
    import::silhouette_from_svg(file.as_bytes())
}

#[test]
fn the_silhouette_is_what_shows() {
    let disc = |radius: u32, more: &str| format!(r#"<circle cx="50" cy="50" r="{radius}" {more}/>"#);
    let paper = |colour: &str| format!(r#"<rect width="100" height="100" fill="{colour}"/>"#);
    let squares = |rule: &str| format!(r#"<path d="M10 10H90V90H10ZM30 30H70V70H30Z" fill-rule="{rule}"/>"#);
    let (whole, ring) = (PI * 900.0, PI * 800.0);
    for (content, area, has_middle) in [
        (disc(30, ""), whole, true),
        (disc(30, r#"fill="white""#), whole, true),
        (disc(30, r#"fill="url(#shade)""#) + &disc(10, r#"fill="red""#), whole, true),
        (disc(30, "") + &disc(10, r#"fill="white""#), ring, false),
        (paper("white") + &disc(30, ""), whole, true),
        (paper("black") + &disc(30, r#"fill="white""#) + &disc(10, ""), ring, false),
        (paper("black"), 10_000.0, true),
        (disc(29, r#"fill="none" stroke="red" stroke-width="2""#), whole, true),
        (disc(29, r#"fill="white" stroke="red" stroke-width="2""#), whole, true),
        (disc(20, r#"fill="none" stroke="red" stroke-width="20""#), ring, false),
        (r#"<path d="M20 50H80" stroke="red" stroke-width="20"/>"#.into(), 1200.0 + PI * 100.0, true),
        (squares("nonzero"), 6400.0, true),
        (squares("evenodd"), 4800.0, false),
    ] {
        let Silhouette(path) = silhouette(&content).unwrap();
        assert!((path.area() / area - 1.0).abs() < 0.01, "{content}: {}", path.area());
        assert_eq!(path.winding((50.0, 50.0).into()) != 0, has_middle, "{content}");
        assert!(path.elements().len() < 60, "{content}: {}", path.elements().len());
    }
}

#[test]
fn too_intricate_a_drawing_is_refused() {
    let zigzag = |count: usize| silhouette(&format!(r#"<path d="M0 0{}"/>"#, "L99 99 0 1".repeat(count)));
    assert_eq!(zigzag(100_001), Err(CutterError::Limit(Limit::Lines, 200_000)));
}

#[test]
fn a_drawing_that_shows_nothing_is_refused() {
    for content in ["", r#"<circle r="9" fill="none"/>"#, r#"<circle cx="500" r="9"/>"#, r#"<path d="M0 0L50 0"/>"#] {
        assert_eq!(silhouette(content), Err(CutterError::Empty), "{content}");
    }
}
