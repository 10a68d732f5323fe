//! Formatting, lints and types of the page's scripts.

use std::process::Command;

use anyhow::Result;

use crate::process::run_step;

pub fn check() -> Result<()> {
    let npm = |args: &[&str]| {
        let mut command = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
        run_step(command.args(args).current_dir(super::sources()))
    };
    npm(&["ci", "--ignore-scripts", "--no-audit", "--no-fund"])?;
    npm(&["run", "check"])
}
