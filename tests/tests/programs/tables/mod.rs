//! `piecewise-server` and the `table` commands.

mod commands;
mod files;
mod limits;
mod operating;
mod protocol;
#[cfg(target_os = "linux")]
mod proxy;
mod restarts;
mod visitor;

use std::path::PathBuf;

use piecewise_tests::{Info, Links, Ran, Server, User};
use serde_json::Value;

const GAME: &str = "game.piecewise";

fn user_with_game(pieces: &str) -> User {
    let user = User::default();
    user.cli(&["jigsaw", "new", "photo.png", "--pieces", pieces, "--seed", "7", "-o", GAME]).text();
    user
}

/// A server with these flags, and one table of 96 pieces.
fn one_table(flags: &[&str]) -> (User, Server, Links) {
    let user = user_with_game("100");
    let server = Server::start(&user, "data", flags);
    let links = server.share(&user, GAME);
    (user, server, links)
}

fn try_sharing(user: &User, server: &Server, game: &str) -> Ran {
    user.cli(&["table", "share", game, "--server", &server.url(), "--key", &server.key()])
}

fn try_fetching(user: &User, link: &str) -> Ran {
    user.cli(&["table", "fetch", link, "-o", "fetched.piecewise", "--force"])
}

#[track_caller]
fn fetched(user: &User, link: &str) -> Info {
    try_fetching(user, link).text();
    user.info(&user.path("fetched.piecewise"))
}

fn bots(user: &User, link: &str, players: &str, seconds: &str) -> (Ran, Value) {
    let ran = user.cli(&["table", "bots", link, "--players", players, "--seconds", seconds, "--seed", "1", "--json"]);
    let report = serde_json::from_slice(&ran.output).unwrap_or_else(|_| panic!("{ran:?}"));
    (ran, report)
}

/// The table's name and the secret in a link.
fn parts(link: &str) -> (&str, &str) {
    link.split_once("#table-").unwrap().1.split_once('-').unwrap()
}

fn file_of(server: &Server, link: &str, extension: &str) -> PathBuf {
    server.data.join(parts(link).0).with_extension(extension)
}

/// The text of the first block in this language.
fn block_in<'a>(page: &'a str, language: &str) -> &'a str {
    page.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
}
