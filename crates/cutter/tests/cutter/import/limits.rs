//! Small files that stand for too much are refused.

use piecewise_cutter::{CutterError, Limit, import};

use super::{gzipped, read, svg};

fn refusal(content: &str) -> String {
    read(svg([1000, 1000], content)).expect_err("a refusal").to_string()
}

#[test]
fn deep_nesting_is_refused() {
    let too_deep = CutterError::Limit(Limit::Nesting, 100).to_string();
    for open in ["<g>", r#"<g a="/>">"#, "<g><!-- </g> -->"] {
        assert_eq!(refusal(&(open.repeat(100_000) + &"</g>".repeat(100_000))), too_deep);
    }
    assert_eq!(refusal(r##"<g id="a"><use href="#b"/></g><g id="b"><use href="#a"/></g>"##), too_deep);
}

#[test]
fn uses_count_as_copies() {
    let doubled = |first: &str, levels: u32| {
        let level = |at: u32| format!(r##"<g id="n{}"><use href="#n{at}"/><use href="#n{at}"/></g>"##, at + 1);
        format!(r#"<path id="n0" d="M0 0{first}"/>{}"#, String::from_iter((0..levels).map(level)))
    };
    assert!(refusal(&doubled("h1", 40)).contains("more than 900000 elements"));
    assert!(refusal(&doubled(&"h1v1".repeat(10_000), 12)).contains("lines and crossings"));
}

#[test]
fn too_many_crossings_or_pieces_are_refused() {
    let grid = |lines: u32| {
        let line = |at: u32| format!("M0 {0}H1000M{0} 0V1000", f64::from(at) * 1000.0 / f64::from(lines));
        format!(r#"<path d="{}"/>"#, String::from_iter((0..=lines).map(line)))
    };
    assert!(refusal(&grid(5000)).contains("lines and crossings"));
    assert_eq!(refusal(&grid(320)), CutterError::Limit(Limit::Pieces, 100_000).to_string());
}

#[test]
fn costly_text_is_refused() {
    let attributes = String::from_iter((0..300).map(|number| format!(r#" a{number}="""#)));
    assert!(refusal(&format!("\n<g{attributes}/>")).contains("on line 2 has more than 200 attributes"));
    let nested = "<g>".repeat(60) + &"</g>".repeat(60);
    assert!(refusal(&format!("<style>a {}{{fill:red}}</style>{nested}", "g ".repeat(20))).contains("style sheet"));
    let entities = format!(r#"<!DOCTYPE svg [<!ENTITY a "{}">]><svg>{}</svg>"#, "x".repeat(50_000), "&a;".repeat(4000));
    assert_eq!(
        import::silhouette_from_svg(&gzipped(entities.as_bytes())),
        Err(CutterError::Limit(Limit::Mebibytes, 128))
    );
}

#[test]
fn vast_arcs_and_pages_are_refused() {
    let arc = r#"<path d="M0 0A1e60 1e60 0 1 1 1e50 0"/>"#;
    assert!(refusal(arc).contains("vast size"));
    assert!(piecewise_picture::decode(svg([100, 100], arc).as_bytes()).unwrap_err().to_string().contains("vast size"));
    let lines =
        String::from_iter((1..6).map(|at| format!(r#"<path d="M{at}0 0V50M0 {at}0H50" fill="none" stroke="red"/>"#)));
    let page = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="1e30" height="1e30">{lines}</svg>"#);
    assert!(read(page).unwrap_err().to_string().contains("lines and crossings"));
}
