use piecewise_core::Status;
use roxmltree::{Document, Node};

use super::*;

fn arguments(words: &[&str]) -> Result<Arguments, clap::Error> {
    Arguments::try_parse_from(["jigsaw_svg"].iter().chain(words))
}

fn svg(words: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("jigsaw.svg");
    run(&arguments(&[words, &["-o", path.to_str().unwrap()]].concat()).unwrap()).unwrap();
    std::fs::read_to_string(path).unwrap()
}

fn texts<'a>(document: &'a Document, tag: &str) -> Vec<&'a str> {
    document.descendants().filter(|node| node.has_tag_name(tag)).filter_map(|node| node.text()).collect()
}

/// Each group's transform, and how many closed outlines it has.
fn groups<'a>(document: &'a Document) -> Vec<(&'a str, usize)> {
    let outlines = |group: Node| {
        group.descendants().filter_map(|node| node.attribute("d")).map(|path| path.matches('Z').count()).sum()
    };
    let groups = document.descendants().filter(|node| node.attribute("class") == Some("group"));
    groups.map(|group| (group.attribute("transform").unwrap(), outlines(group))).collect()
}

fn params_of(document: &Document) -> Params {
    texts(document, "desc")[0].parse().unwrap()
}

#[test]
fn every_cut_is_solved_with_one_move_a_piece() {
    for (&style, rotates) in CutStyle::ALL.iter().flat_map(|style| [(style, false), (style, true)]) {
        let params = Params::new(PictureId::from_sha256([1; 32]), 300, 200, 200).unwrap();
        let mut game = Jigsaw::generate(&params.with_style(style).with_rotation(rotates));
        assert_eq!(solver::play(&mut game, usize::MAX), Ok(game.cut().piece_count() as usize));
        assert_eq!(game.status(), Status::Solved);
    }
}

#[test]
fn a_solved_jigsaw_is_one_group_in_the_frame_with_every_outline() {
    for (pieces, cut) in [("4", "classic"), ("60", "organic"), ("2500", "hexagon")] {
        let text = svg(&["--pieces", pieces, "--cut", cut, "--seed", "9", "--rotate"]);
        let document = Document::parse(&text).unwrap();
        let (params, caption) = (params_of(&document), texts(&document, "text")[1]);
        let count = params.piece_count() as usize;
        assert_eq!((params.style().name(), params.seed()), (cut, 9));
        assert_eq!(groups(&document), [("translate(0 0) rotate(0)", count)]);
        assert_eq!(caption, format!("{count} pieces · {cut} cut · solved in {count} moves"));

        let has_id = |id| document.descendants().any(|node| node.attribute("id") == Some(id));
        assert!(document.descendants().filter_map(|node| node.attribute("href")).all(|link| has_id(&link[1..])));
    }
}

#[test]
fn stopping_early_leaves_the_other_pieces_where_they_were_dealt() {
    let text = svg(&["--pieces", "24", "--moves", "10", "--rotate"]);
    let document = Document::parse(&text).unwrap();
    let (groups, dealt) = (groups(&document), Jigsaw::generate(&params_of(&document)));
    assert_eq!((groups.len(), groups[0].1), (15, 10));
    let last = dealt.groups().next_back().unwrap();
    let (offset, degrees) = (last.offset(), 30 * u32::from(last.turn().twelfths()));
    assert_eq!(groups[14].0, format!("translate({} {}) rotate({degrees})", offset.x, offset.y));
}

#[test]
fn the_seed_decides_the_file() {
    assert_eq!(svg(&["--seed", "5"]), svg(&["--seed", "5"]));
    assert_ne!(svg(&["--seed", "5"]), svg(&["--seed", "6"]));
}

#[test]
fn a_title_stays_text() {
    let markup = "</text><b a='\"'>Tom &amp; Jerry]]> 湖";
    for (title, shown) in [(markup, markup), ("bell\u{7}\nrings\u{ffff}", "bell\u{fffd} rings\u{fffd}")] {
        let text = svg(&["--title", title]);
        let document = Document::parse(&text).unwrap();
        assert_eq!([texts(&document, "title")[0], texts(&document, "text")[0]], [shown; 2]);
    }
}

#[test]
fn mistakes_are_explained() {
    for (words, complaint) in [(["--pieces", "3"], "4..=1000000"), (["--cut", "wobbly"], "classic, wild")] {
        let error = arguments(&words).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
    let folder = tempfile::tempdir().unwrap();
    let error = run(&arguments(&["-o", folder.path().to_str().unwrap()]).unwrap()).unwrap_err();
    assert!(error.to_string().starts_with("cannot write"), "{error}");
}
