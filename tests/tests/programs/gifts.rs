//! `jigsaw gift`.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use piecewise_store::{Formats, format};
use piecewise_tests::{Ran, User};

fn give(user: &User, site: &Path, arguments: &[&str]) -> Ran {
    let mut command = user.command("piecewise-cli", &[&["jigsaw", "gift"], arguments].concat());
    Ran::of(command.env("PIECEWISE_SITE", site), b"")
}

#[test]
fn a_solved_game_is_given_unsolved_with_its_designed_cut() {
    let user = User::default();
    let cut = ["jigsaw", "new", "photo.png", "--pieces", "20", "--cut", "wooden", "--solved", "-o", "game.piecewise"];
    let id = user.cli(&cut).text();
    let words = ["game.piecewise", "--greeting", "Hi </script>", "--message", "- Love, B.", "--mystery", "-o", "-"];
    let page = give(&user, &user.stand_in_site(), &words).text();
    let (greeting, game) = page.split_once('\n').unwrap();
    assert_eq!(greeting, "Hi &#60;/script&#62;");

    let game = BASE64.decode(game).unwrap();
    let save = format::decode(&game, &Formats::default()).unwrap().save;
    assert_eq!((&*save.name, &*save.gift.unwrap().message), ("A mystery", "- Love, B."));
    std::fs::write(user.path("given.piecewise"), game).unwrap();
    let given = user.info(&user.path("given.piecewise"));
    assert_eq!((&*given.id, given.groups), (id.trim(), given.pieces.len()));

    for (flags, remark) in [(&[][..], "pieces as a mystery,"), (&["--no-mystery"], "pieces,")] {
        let ran = give(&user, &user.stand_in_site(), &[&["given.piecewise", "-o", "again.html"], flags].concat());
        assert!(ran.messages.contains(remark), "{}", ran.messages);
    }
}

#[test]
fn what_cannot_be_given_is_refused_in_one_line() {
    let user = User::default();
    let (site, long) = (user.stand_in_site(), "é".repeat(2001));
    user.cli(&["jigsaw", "new", "photo.png", "--pieces", "6", "-o", "game.piecewise"]).text();
    let plain = ["game.piecewise", "-o", "gift.html"];
    give(&user, &site, &["photo.png", "-o", "gift.html"]).assert_one_line_error(1, "not a Piecewise game");
    give(&user, &site, &["game.piecewise", "-o", "game.piecewise"]).assert_one_line_error(1, "also the input");
    give(&user, &site, &[&plain[..], &["--message", &long]].concat()).assert_one_line_error(2, "the limit is 2000");
    give(&user, &user.path("nowhere"), &plain).assert_one_line_error(1, "not a built site");
    std::fs::remove_file(site.join("app-1/gift.html")).unwrap();
    give(&user, &site, &plain).assert_one_line_error(1, "cargo xtask web");
    assert!(!user.path("gift.html").exists());
}
