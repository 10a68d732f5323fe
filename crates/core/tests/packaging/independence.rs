//! The crate knows no graphics, window, file, thread, network or system clock: not by a dependency, and not by `std`.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use crate::{cargo, crate_folder, output_of};

/// Every crate that a user builds along with this one. Add only crates that touch nothing outside the program.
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

#[test]
fn only_allowed_crates_are_depended_on_for_any_target() {
    let mut tree = cargo(&["tree", "--locked", "--package", "piecewise-core", "--all-features", "--target", "all"]);
    let tree = output_of(tree.args(["--edges", "normal,build", "--prefix", "none"]));
    let crates: BTreeSet<&str> = tree.lines().filter_map(|line| line.split(' ').next()).collect();
    assert!(crates.contains("serde"), "the tree was not understood:\n{tree}");
    let strangers: Vec<_> = crates.iter().filter(|name| !ALLOWED_CRATES.contains(name)).collect();
    assert!(strangers.is_empty(), "not allowed: {strangers:?}");
}

/// Clippy applies `clippy.toml` to the real source, in `cargo xtask test lints`.
#[test]
fn uses_of_the_system_are_found_however_they_are_written() {
    for (source, expected) in [
        (r#"let _ = std::fs::read("name");"#, "std::fs::read"),
        ("use std::{thread as other}; other::spawn(|| ());", "std::thread::spawn"),
        ("use std::{fmt::{self, Write}, net::TcpStream};", "std::net::TcpStream"),
        ("use ::std::env; env::args();", "std::env::args"),
        ("use std::time::{Duration, Instant};", "std::time::Instant"),
        ("use std::time::*; let _ = SystemTime::now();", "std::time::SystemTime"),
        ("let _ = std::time::UNIX_EPOCH.elapsed();", "std::time::SystemTime::elapsed"),
        ("use std::*; process::id();", "std::process::id"),
        ("use std as system; system::io::stdin();", "std::io::stdin"),
        (r#"println!("solved");"#, "std::println"),
    ] {
        let warnings = lint(source);
        let is_refusal = |line: &str| line.contains("use of a disallowed") && line.contains(&format!("`{expected}`"));
        assert!(warnings.lines().any(is_refusal), "{source}\n{warnings}");
    }
    // Clippy would warn here of a misspelt entry too.
    assert_eq!(lint("// Not std::fs.\nuse std::{fmt, time::Duration}; let (path, net) = (1, 2);"), "");
}

/// What Clippy says of a function with this body, under the crate's `clippy.toml`.
fn lint(body: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("sample.rs");
    fs::write(&source, format!("fn main() {{ {body} }}")).unwrap();
    let mut clippy = Command::new("clippy-driver");
    clippy.args(["--edition=2024", "--emit=metadata", "--allow=unused", "--out-dir"]).args([folder.path(), &source]);
    let output = clippy.env("CLIPPY_CONF_DIR", crate_folder()).output().expect("Clippy is installed");
    String::from_utf8(output.stderr).unwrap()
}
