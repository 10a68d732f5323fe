//! The crate knows no graphics, window, file, thread, network or system clock: not by a dependency, and not by `std`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::{cargo, crate_folder, output_of};

/// All that a user of the crate builds with it. Add only what touches nothing outside the program.
const ALLOWED_CRATES: &[&str] = &[
    "cfg-if",
    "crc32fast",
    "piecewise-core",
    "proc-macro2",
    "quote",
    "rand",
    "rand_core",
    "rand_pcg",
    "serde",
    "serde_core",
    "serde_derive",
    "syn",
    "thiserror",
    "thiserror-impl",
    "unicode-ident",
];
const FORBIDDEN_MODULES: &[&str] = &["env", "fs", "io", "net", "os", "path", "process", "thread"];
const FORBIDDEN_NAMES: &[&str] = &["Instant", "SystemTime", "UNIX_EPOCH", "print", "println", "eprint", "eprintln"];

#[test]
fn only_allowed_crates_are_depended_on_for_any_target() {
    let mut tree = cargo(&["tree", "--locked", "--package", "piecewise-core", "--all-features", "--target", "all"]);
    let tree = output_of(tree.args(["--edges", "normal,build", "--prefix", "none"]));
    let crates: BTreeSet<&str> = tree.lines().filter_map(|line| line.split(' ').next()).collect();
    assert!(crates.contains("serde"), "the tree was not understood:\n{tree}");
    let strangers: Vec<_> = crates.iter().filter(|name| !ALLOWED_CRATES.contains(name)).collect();
    assert!(strangers.is_empty(), "not allowed: {strangers:?}");
}

#[test]
fn the_source_never_reaches_for_the_system() {
    let files = files_under(&crate_folder().join("src"));
    assert!(files.iter().any(|file| file.ends_with("maze/race.rs")));
    for file in files {
        let uses = system_uses(&fs::read_to_string(&file).unwrap());
        assert!(uses.is_empty(), "{} uses {uses:?}", file.display());
    }
}

#[test]
fn uses_of_the_system_are_found_however_they_are_written() {
    for (source, expected) in [
        ("let text = std::fs::read(name);", &["fs"][..]),
        ("use std::{\n    fmt::{self, Write},\n    thread as other,\n    net::TcpStream,\n};", &["thread", "net"]),
        ("use ::std::env;", &["env"]),
        ("use std::time::{Duration, Instant};", &["Instant"]),
        ("use std::time::*; let now = SystemTime::now();", &["SystemTime"]),
        ("use std::*;", &["*"]),
        ("use std as system;", &["as"]),
        ("// Not std::fs.\nuse std::{fmt, time::Duration}; let (path, net) = std::mem::take(thread);", &[]),
    ] {
        assert_eq!(system_uses(source), expected, "{source}");
    }
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// A module's name counts only straight after `std::`, or in braces there, since `path` is a fine name elsewhere.
fn system_uses(source: &str) -> Vec<String> {
    let tokens = tokens_of(source);
    let (mut uses, mut depth_in_std) = (Vec::new(), 0);
    for (index, &token) in tokens.iter().enumerate() {
        let is_in_std = depth_in_std > 0 || tokens[..index].ends_with(&["std", ":", ":"]);
        match token {
            "{" if is_in_std => depth_in_std += 1,
            "}" if is_in_std => depth_in_std -= 1,
            "*" if is_in_std => uses.push(token),
            "as" if tokens[..index].ends_with(&["std"]) => uses.push(token),
            _ if FORBIDDEN_NAMES.contains(&token) || is_in_std && FORBIDDEN_MODULES.contains(&token) => {
                uses.push(token)
            }
            _ => {}
        }
    }
    uses.into_iter().map(str::to_owned).collect()
}

/// Words and single marks, without the lines that are comments.
fn tokens_of(source: &str) -> Vec<&str> {
    let is_mark = |character: char| !character.is_alphanumeric() && character != '_';
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let words_and_marks = code.flat_map(|line| line.split_inclusive(is_mark));
    let split = words_and_marks.map(|part| part.split_at(part.trim_end_matches(is_mark).len()));
    split.flat_map(<[&str; 2]>::from).filter(|token| !token.trim().is_empty()).collect()
}
