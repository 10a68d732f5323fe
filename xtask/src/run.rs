//! `cargo xtask run`.

use std::ffi::OsString;

use anyhow::Result;

use crate::cargo::{cargo, root_manifest};
use crate::packages::{self, Purpose};
use crate::process::{exit_code, wait_for};

/// Runs the game and gives its exit code. The working folder is kept, so relative paths mean what the user meant.
pub fn run(args: &[OsString]) -> Result<i32> {
    packages::provide(Purpose::Run)?;
    let mut game = cargo(&["run", "--release", "--bin", "piecewise", "--manifest-path"]);
    game.arg(root_manifest()).args(packages::device_features()).arg("--").args(args);
    wait_for(&mut game).map(exit_code)
}
