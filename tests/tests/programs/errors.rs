use std::fs;

use piecewise_tests::{Ran, User};

fn user_with_bad_files() -> User {
    let (user, photo) = (User::default(), piecewise_tests::photo().to_png());
    for (name, bytes) in [("empty.jpg", &b""[..]), ("words.jpg", b"Dear Sir"), ("half.png", &photo[..photo.len() / 2])]
    {
        fs::write(user.path(name), bytes).unwrap();
    }
    user
}

#[test]
fn bad_pictures_and_counts_get_one_line_from_both_programs() {
    let user = user_with_bad_files();
    for (file, pieces, code, cause) in [
        ("gone.jpg", "50", 1, "gone.jpg"),
        ("new\nline.jpg", "50", 1, "new\\nline.jpg"),
        (".", "50", 1, "cannot read ."),
        ("empty.jpg", "50", 1, "empty"),
        ("words.jpg", "50", 1, "not a picture"),
        ("photo.png", "3", 2, "from 4 to 1000000"),
        ("photo.png", "1000001", 2, "from 4 to 1000000"),
        ("photo.png", "-1", 2, "from 4 to 1000000"),
    ] {
        user.cli(&["jigsaw", "new", file, "--pieces", pieces, "-o", "game"]).assert_one_line_error(code, cause);
        Ran::of(&mut user.command("piecewise", &[file, "--pieces", pieces]), b"").assert_one_line_error(code, cause);
    }
    assert!(!user.path("game").exists());
}

#[test]
fn the_headless_frontend_names_each_cause() {
    let user = user_with_bad_files();
    user.cli(&["jigsaw", "new", "photo.png", "--pieces", "6", "-o", "game"]).text();
    for (arguments, code, cause) in [
        ("picture half.png -o out.png", 1, "truncated"),
        ("picture photo.png -o nowhere/out.png", 1, "cannot write nowhere/out.png"),
        ("info photo.png", 1, "not a Piecewise game"),
        ("render game -o out.png --size 0x10", 2, "--size"),
        ("render game -o out.png --zoom nan", 2, "--zoom"),
        ("render game -o out.png --size 900000x10", 1, "more than this graphics device can draw"),
        ("jigsaw new photo.png --pieces 9 --cut wavy -o game", 2, "classic"),
    ] {
        user.cli(&arguments.split(' ').collect::<Vec<_>>()).assert_one_line_error(code, cause);
    }
    Ran::of(&mut user.command("piecewise", &["--id", "jigsaw1_oops"]), b"").assert_one_line_error(1, "not a game ID");
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_display_or_adapter_says_what_to_install() {
    let (user, desktop) = (user_with_bad_files(), piecewise_tests::desktop::Desktop::at_scale(1.0));
    let app = |arguments| user.command("piecewise", arguments);
    Ran::of(&mut app(&[]), b"").assert_one_line_error(1, "install");
    // No Linux has this backend.
    let no_adapter = Ran::of(app(&[]).env("DISPLAY", &desktop.display).env("WGPU_BACKEND", "metal"), b"");
    no_adapter.assert_one_line_error(1, "mesa-vulkan-drivers");
    let late_failure = Ran::of(app(&["half.png", "--pieces", "9"]).env("DISPLAY", &desktop.display), b"");
    late_failure.assert_one_line_error(1, "truncated");
}
