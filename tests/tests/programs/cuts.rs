//! Designed cuts, and cuts from elsewhere, on the command line.

use std::fs;

use piecewise_tests::{Info, User};

pub const QUARTERS: &[u8] = include_bytes!("../fixtures/quarters.puzzle");

fn new(user: &User, flags: &[&str]) -> Info {
    user.cli(&[&["jigsaw", "new", "photo.png", "-o", "game"], flags].concat()).text();
    user.info(&user.path("game"))
}

fn sorted_areas(info: &Info) -> Vec<f64> {
    let mut areas = Vec::from_iter(info.pieces.iter().map(|piece| piece.area));
    areas.sort_by(f64::total_cmp);
    let all: f64 = areas.iter().sum();
    areas.into_iter().map(|area| area / all).collect()
}

#[test]
fn a_designed_cut_is_the_same_every_time_and_comes_back_from_its_cutting_file() {
    let user = User::default();
    for style in ["wooden", "grown", "contour", "classic"] {
        let flags = ["--pieces", "80", "--cut", style, "--frame", "Oval", "--figures", "2", "--word", "Hi"];
        let designed = new(&user, &flags);
        assert!(designed.id.starts_with(&format!("jigsaw1_{style}_")) && designed == new(&user, &flags), "{style}");
        let figures = designed.pieces.iter().filter(|piece| piece.figure).count();
        assert!(figures == 4 && (72..=88).contains(&designed.pieces.len()), "{style}");

        user.cli(&["jigsaw", "cut", "game", "-o", "cut.svg"]).text();
        let [before, after] = [designed, new(&user, &["--cut-file", "cut.svg"])].map(|info| sorted_areas(&info));
        assert_eq!(before.len(), after.len(), "{style}");
        assert!(before.iter().zip(after).all(|(before, after)| (after / before - 1.0).abs() < 0.02), "{style}");
    }
}

#[test]
fn a_palapeli_puzzle_keeps_its_title_and_author() {
    let user = User::default();
    user.cli_with_input(&["jigsaw", "new", "-o", "game"], QUARTERS).text();
    let summary = user.cli(&["info", "game"]).text();
    assert!(
        summary.contains("name    Four quarters\nauthor  A. Painter\n") && summary.contains("pieces  4\n"),
        "{summary}"
    );
}

#[test]
fn flags_that_make_no_cut_are_refused_with_the_cause() {
    let user = User::default();
    fs::write(user.path("four.puzzle"), QUARTERS).unwrap();
    fs::write(user.path("empty.svg"), r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#).unwrap();
    for (flags, cause) in [
        ("photo.png --pieces 50 --frame star", "the frames are: rectangle, circle"),
        ("photo.png --pieces 50 --frame picture", "no transparent part"),
        ("photo.png --pieces 50 --figure gone.svg", "cannot read gone.svg"),
        ("photo.png --pieces 12 --figures 40", "need a puzzle of about"),
        ("photo.png --pieces 50 --cut grown --tricks", "only the wooden cut"),
        ("photo.png --pieces 20000 --cut wooden", "at most 10000 pieces"),
        ("photo.png --cut-file empty.svg", "empty.svg: it has no lines"),
        ("four.puzzle --pieces 50", "has a cut of its own"),
    ] {
        let arguments = Vec::from_iter(["jigsaw", "new", "-o", "game"].into_iter().chain(flags.split(' ')));
        user.cli(&arguments).assert_one_line_error(1, cause);
        assert!(!user.path("game").exists());
    }
}

#[test]
fn a_frame_with_a_hole_comes_back_from_its_cutting_file_and_no_drawing_is_written_over() {
    let user = User::default();
    let ring = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 90"><path fill-rule="evenodd" d="M45 0L90 45L45 90L0 45ZM40 40H50V50H40Z"/></svg>"#;
    fs::write(user.path("ring.svg"), ring).unwrap();
    let designed = new(&user, &["--pieces", "60", "--cut", "wooden", "--frame", "ring.svg"]);
    user.cli(&["jigsaw", "cut", "game", "-o", "cut.svg"]).text();
    assert!(fs::read_to_string(user.path("cut.svg")).unwrap().contains(r#"<g id="border">"#));
    assert_eq!(new(&user, &["--cut-file", "cut.svg"]).pieces.len(), designed.pieces.len());

    for (command, flag) in [("new", "--frame"), ("cut", "--figure")] {
        let ran = user.cli(&["jigsaw", command, "photo.png", "--pieces", "60", flag, "ring.svg", "-o", "ring.svg"]);
        ran.assert_one_line_error(1, "it is also the input");
    }
    assert_eq!(fs::read_to_string(user.path("ring.svg")).unwrap(), ring);
}

#[cfg(target_os = "linux")]
#[test]
fn a_design_shows_its_progress_only_on_a_terminal() {
    let (user, flags) = (User::default(), "jigsaw new photo.png --pieces 30 --cut wooden --force -o game");
    let program = user.command("piecewise-cli", &[]).get_program().to_owned();
    let said = |redirection: &str| {
        // `script` gives a command a terminal.
        let mut script = std::process::Command::new("script");
        script.args(["-qec", &format!("\"$PROGRAM\" {flags} {redirection}"), "/dev/null"]).env("PROGRAM", &program);
        let ran = script.env("TERM", "xterm").current_dir(user.path("")).output().unwrap();
        assert!(ran.status.success(), "{ran:?}");
        String::from_utf8(ran.stdout).unwrap()
    };
    assert_eq!(["", "2>&1 | cat"].map(|redirection| said(redirection).contains("Cutting ")), [true, false]);
}
