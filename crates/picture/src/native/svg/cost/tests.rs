use crate::test_files::svg;
use crate::{PictureError, decode, decode_for_play};

const SQUARE: &str = "<rect width='1000' height='1000'/>";

/// A drawing whose levels each refer ten times, through `link`, to the level before. The first level is a square.
fn multiplied(tag: &str, link: impl Fn(String) -> String) -> String {
    let level = |level| {
        format!("<{tag} id='l{level}' width='1' height='1'>{}</{tag}>", link(format!("l{}", level - 1)).repeat(10))
    };
    format!(
        "<defs><{tag} id='l0'>{SQUARE}</{tag}>{}</defs>{}",
        String::from_iter((1..=9).map(level)),
        link("l9".into())
    )
}

fn filtered(steps: &str) -> String {
    format!("<filter id='f'>{steps}</filter><g filter='url(#f)'>{SQUARE}</g>")
}

#[test]
fn a_drawing_that_would_take_too_long_is_refused_with_the_cause() {
    let nested = |opening: &str| [format!("{opening}{SQUARE}").repeat(600), "</g>".repeat(600)].concat();
    let shape_with = |property: &'static str| move |id| format!("<path d='M0 0H9V9H0' {property}='url(#{id})'/>");
    let doubled = String::from_iter((1..30).map(|level| format!("--v{level}: var(--v{0}) var(--v{0});", level - 1)));
    let tangle = String::from_iter((0..200_000).map(|index| format!(" {} {}", index * 7919 % 1000, index % 2 * 999)));
    for (content, cause) in [
        (nested("<g opacity='.9'>"), "layers"),
        (format!("<mask id='m'>{SQUARE}</mask>{}", nested("<g mask='url(#m)'>")), "layers"),
        (nested("<g filter='blur(1px)'>"), "filters"),
        (filtered("<feMorphology radius='900'/>"), "filters"),
        (filtered("<feTurbulence numOctaves='1000'/>"), "filters"),
        (filtered(&"<feGaussianBlur stdDeviation='9'/>".repeat(500)), "filters"),
        (multiplied("g", |id| format!("<use href='#{id}'/>")), "repeats"),
        (multiplied("mask", shape_with("mask")), "repeats"),
        (multiplied("pattern", shape_with("fill")), "repeats"),
        (multiplied("marker", shape_with("marker-mid")), "repeats"),
        ("<path d='M0 0L999 999' stroke='red' stroke-width='500' stroke-dasharray='.002'/>".into(), "dashes"),
        (format!("<polygon points='{tangle}'/>"), "lines"),
        (format!("<g style='--v0: a; {doubled}'/>"), "style rules"),
        (format!("<style>a {} {{ fill: red }}</style>{}", "g ".repeat(20), nested("<g>")), "style rules"),
    ] {
        let error = decode(&svg(1000, 1000, &content)).unwrap_err();
        assert!(
            matches!(error, PictureError::TooCostly { .. }) && error.to_string().contains(cause),
            "{content:.80}: {error}"
        );
    }
}

#[test]
fn entities_cannot_multiply_the_text() {
    let doctype = format!("<!DOCTYPE svg [<!ENTITY a '{}'>]>", "x".repeat(50_000));
    let file = [doctype.into(), svg(8, 8, &format!("<desc>{}</desc>", "&a;".repeat(50_000)))].concat();
    assert!(decode(&file).unwrap_err().to_string().contains("100 MB of text"));
}

#[test]
fn a_drawing_whose_layers_need_too_much_memory_is_played_smaller() {
    let steps = "<feOffset/>".repeat(20);
    let picture = decode_for_play(&svg(1000, 1000, &filtered(&steps))).unwrap();
    assert!((1000..3000).contains(&picture.width()), "{picture:?}");
}
