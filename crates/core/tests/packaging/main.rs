//! Tests that other programs can use this crate. They need the workspace, so the package leaves them out.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "not the library")]

mod fresh_crate;
mod independence;

use std::env;
use std::path::PathBuf;
use std::process::Command;

/// The crate's folder. It is found at run time, since clones that share a target folder may share this program.
fn crate_folder() -> PathBuf {
    env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into()).into()
}

/// A cargo command. It runs offline, since the workspace's build has fetched all that the crate needs.
fn cargo(arguments: &[&str]) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| env!("CARGO").into()));
    command.arg("--offline").args(arguments).current_dir(crate_folder());
    command
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    assert!(output.status.success(), "{command:?} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
