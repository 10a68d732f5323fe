use std::fs;

use piecewise_picture::decode;
use piecewise_tests::User;

#[test]
fn a_new_game_is_self_contained_and_the_same_every_time() {
    let (user, other) = (User::default(), User::default());
    let id = user.cli(&["jigsaw", "new", "photo.png", "--pieces", "24", "-o", "game"]).text();
    let piped =
        other.cli_with_input(&["jigsaw", "new", "--pieces", "24", "-o", "game"], &piecewise_tests::photo().to_png());
    fs::remove_file(user.path("photo.png")).unwrap();

    let info = user.info(&user.path("game"));
    assert_eq!((piped.text(), &other.info(&other.path("game"))), (id.clone(), &info));
    assert_eq!(
        (info.game.as_str(), info.id.as_str(), info.solved, info.moves, info.view),
        ("jigsaw", id.trim(), false, 0, None)
    );
    assert_eq!((info.groups, info.pieces.iter().filter(|piece| piece.border).count()), (24, 16));
    user.cli(&["render", "game", "-o", "frame.png", "--size", "320x200"]).text();
    assert_ne!(user.cli(&["jigsaw", "new", "frame.png", "--pieces", "24", "--seed", "1", "-o", "game"]).text(), id);
}

#[test]
fn a_solved_game_renders_fitted_and_centred() {
    let user = User::default();
    user.cli(&["jigsaw", "new", "photo.png", "--pieces", "24", "--solved", "-o", "game"]).text();
    let info = user.info(&user.path("game"));
    assert!(info.solved && info.pieces.iter().all(|piece| (piece.x, piece.y) == (piece.home_x, piece.home_y)));

    user.cli(&["render", "game", "-o", "frame.png", "--size", "600x400", "--zoom", "0.5", "--background", "0000ff"])
        .text();
    let frame = decode(&fs::read(user.path("frame.png")).unwrap()).unwrap();
    assert_eq!([frame.pixel(130, 200), frame.pixel(300, 80), frame.pixel(470, 320)], [[0, 0, 255]; 3]);
    assert!([frame.pixel(156, 108), frame.pixel(443, 292)].iter().all(|pixel| pixel[0] > 230));
}

#[test]
fn a_picture_is_written_as_it_would_be_cut_whatever_its_name() {
    let (user, name) = (User::default(), "Château 日本 #1 %20.JPG");
    fs::rename(user.path("photo.png"), user.path(name)).unwrap();
    let ran = user.cli(&["picture", name, "-o", "-"]);
    assert!(decode(&ran.output).unwrap() == piecewise_tests::photo());
}

#[test]
fn every_cut_makes_a_turned_game_and_a_drawing_in_millimetres() {
    let user = User::default();
    for cut in ["classic", "wild", "square", "hexagon", "organic"] {
        let order = ["photo.png", "--pieces", "54", "--cut", cut];
        let id = user.cli(&[&["jigsaw", "new", "--rotate", "-o", "game"], &order[..]].concat()).text();
        let most_turns = user.info(&user.path("game")).pieces.iter().map(|piece| piece.turns).max();
        assert!(id.starts_with(&format!("jigsaw1_{cut}-turned_")), "{id}");
        assert_eq!(most_turns, Some(if cut == "hexagon" { 5 } else { 3 }));
        let svg = user.cli(&[&["jigsaw", "cut", "--width-mm", "300", "-o", "-"], &order[..]].concat()).text();
        assert!(svg.contains(r#"width="300mm" height="200mm""#) && decode(svg.as_bytes()).is_ok(), "{svg}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let user = User::default();
    user.cli(&["jigsaw", "new", "photo.png", "--pieces", "5000", "-o", "game"]).text();
    for arguments in [&["info", "game", "--json"][..], &["render", "game", "--size", "640x480", "-o", "-"]] {
        let mut child = user.command("piecewise-cli", arguments).stdout(std::process::Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        assert!(child.wait().unwrap().success(), "{arguments:?}");
    }
}

#[test]
fn a_large_frame_is_written_band_after_band() {
    let user = User::default();
    user.cli(&["jigsaw", "new", "photo.png", "--pieces", "4", "--solved", "-o", "game"]).text();
    user.cli(&["render", "game", "-o", "frame.png", "--size", "1100x8192", "--background", "0000ff"]).text();
    let frame = decode(&fs::read(user.path("frame.png")).unwrap()).unwrap();
    assert_eq!((frame.height(), [3780, 3850].map(|y| frame.pixel(300, y)[0] > 230)), (8192, [true; 2]));
    assert!((4600..8192).all(|y| frame.pixel(300, y) == [0, 0, 255]));
}

#[test]
fn the_benchmark_plays_through_and_reports_every_figure() {
    let arguments =
        ["jigsaw", "bench", "photo.png", "--pieces", "24", "--operations", "--texture-budget", "40", "--json"];
    let figures: serde_json::Value = serde_json::from_str(&User::default().cli(&arguments).text()).unwrap();
    let number = |name: &str| figures[name].as_f64().unwrap_or_else(|| panic!("{name} is missing from {figures}"));
    assert!(figures["adapter"].is_string() && number("pieces") == 24.0);
    for name in ["ready_ms", "frame_ms", "drag_frame_ms", "cpu_frame_ms", "gpu_bytes", "join_ms", "reopen_ms"] {
        assert!(number(name) > 0.0, "{name}");
    }
    assert!(number("drag_upload_bytes") < 1024.0 && number("draw_calls") <= 8.0);
    assert!(number("move_save_bytes") < 100.0 && number("pan_save_bytes") < 100.0);
    assert!(number("pile_texture_bytes") <= f64::from(40 << 20));
}
