//! What `-o` must not replace.

use std::fs::{self, File};
use std::time::Duration;

use piecewise_store::{Entry, format};
use piecewise_tests::{Ran, User};

/// Every command with `-o`, and a file that it can read.
const COMMANDS: [(&str, &str); 7] = [
    ("jigsaw new --pieces 6", "photo.png"),
    ("jigsaw cut --pieces 6", "photo.png"),
    ("jigsaw cut", "game"),
    ("jigsaw print", "game"),
    ("picture", "photo.png"),
    ("render --size 64x64", "game"),
    ("sudoku sheet", "puzzles.txt"),
];

fn user_with_inputs() -> User {
    let user = User::default();
    run(&user, "jigsaw new photo.png --pieces 6 -o game").text();
    fs::write(user.path("puzzles.txt"), run(&user, "sudoku new --seed 1").text()).unwrap();
    user
}

fn run(user: &User, arguments: &str) -> Ran {
    user.cli(&Vec::from_iter(arguments.split(' ')))
}

#[test]
fn an_input_is_never_replaced_under_any_name() {
    for (command, input) in COMMANDS {
        let user = user_with_inputs();
        let (before, mut names) = (fs::read(user.path(input)).unwrap(), vec![input.into(), format!("./{input}")]);
        fs::hard_link(user.path(input), user.path("hard")).unwrap();
        names.push("hard".into());
        #[cfg(unix)]
        names.extend(std::os::unix::fs::symlink(input, user.path("soft")).map(|()| "soft".into()));
        for name in names {
            run(&user, &format!("{command} {input} -o {name} --force")).assert_one_line_error(1, "also the input");
        }
        let arguments = Vec::from_iter(command.split(' ').chain(["-o", input]));
        let redirected =
            user.command("piecewise-cli", &arguments).stdin(File::open(user.path(input)).unwrap()).output();
        assert!(String::from_utf8(redirected.unwrap().stderr).unwrap().contains("also the input"), "{command}");
        assert!(fs::read(user.path(input)).unwrap() == before, "{command}");
    }
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_the_input_is_read() {
    let user = user_with_inputs();
    let mut permissions = fs::metadata(user.path("photo.png")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(user.path("photo.png"), permissions).unwrap();
    for (command, _) in COMMANDS {
        for (output, cause) in [("photo.png", "write-protected"), (".", "folder"), ("no/file", "cannot write no/file")]
        {
            run(&user, &format!("{command} missing -o {output} --force")).assert_one_line_error(1, cause);
        }
    }
}

#[test]
fn a_played_damaged_or_newer_game_is_replaced_only_by_force() {
    let user = user_with_inputs();
    let fresh = fs::read(user.path("game")).unwrap();
    let played = [fresh.clone(), format::encode_entries(&[Entry::Elapsed(Duration::from_secs(5))])].concat();
    let mut newer = fresh.clone();
    newer[12] = 200;
    for (command, input) in COMMANDS {
        for kept in [&played[..], &played[..played.len() - 1], &fresh[..100], &newer] {
            fs::write(user.path("out"), kept).unwrap();
            run(&user, &format!("{command} {input} -o out")).assert_one_line_error(1, "--force");
            assert!(fs::read(user.path("out")).unwrap() == kept, "{command}");
        }
        run(&user, &format!("{command} {input} -o out --force")).text();
        assert!(fs::read(user.path("out")).unwrap() != newer, "{command}");
        fs::write(user.path("out"), &fresh).unwrap();
        run(&user, &format!("{command} {input} -o out")).text();
    }
}

#[cfg(unix)]
#[test]
fn a_frame_follows_a_link_and_keeps_the_mode_of_what_it_replaces() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let user = user_with_inputs();
    fs::set_permissions(user.path("photo.png"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("photo.png", user.path("link")).unwrap();
    run(&user, "render game --size 64x48 -o link").text();
    assert_eq!(fs::metadata(user.path("photo.png")).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(piecewise_picture::decode(&fs::read(user.path("photo.png")).unwrap()).unwrap().height(), 48);
}

#[test]
fn a_new_game_holds_nothing_that_follows_or_describes_its_photo() {
    let (user, plain) = (User::default(), piecewise_tests::photo().to_jpeg(90).unwrap());
    fs::write(user.path("photo.jpg"), [&plain[..2], b"\xff\xfe\0\x08secret", &plain[2..], b"secret"].concat()).unwrap();
    run(&user, "jigsaw new photo.jpg --pieces 6 -o game").text();
    assert!(!String::from_utf8_lossy(&fs::read(user.path("game")).unwrap()).contains("secret"));
    run(&user, "render game --size 64x64 -o frame.png").text();
}
