//! Compiles the two desktop programs for any target.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::cargo::{build_workspace, cargo, programs_built_by};
use crate::process::{answer_of, run_step};
use crate::targets::Host;

/// Each is the name of a package too.
pub const PROGRAMS: [&str; 2] = ["piecewise", "piecewise-cli"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Dev,
    Release,
}

/// Gives the paths of [`PROGRAMS`], in order. The host's builds are shared with `cargo xtask test` and `run`.
pub fn link(triple: &str, host: &Host, profile: Profile) -> Result<Vec<PathBuf>> {
    let is_native = triple == host.triple;
    let mut command = if is_native && profile == Profile::Dev { build_workspace() } else { for_programs("build") };
    command.args((profile == Profile::Release).then_some("--release"));
    if !is_native {
        command.args(["--target", triple]);
    }
    programs_built_by(command, PROGRAMS).map(Vec::from)
}

/// Clippy costs no more than a type check, and nothing else lints the code that is only for another system.
pub fn check(triple: &str) -> Result<()> {
    if answer_of(&mut cargo(&["clippy", "--version"])).is_some() {
        return run_step(for_programs("clippy").args(["--target", triple, "--", "-D", "warnings"]));
    }
    eprintln!("Clippy is not installed, so {triple} is checked without its lints.");
    run_step(for_programs("check").args(["--target", triple]))
}

fn for_programs(subcommand: &str) -> Command {
    let mut command = cargo(&[subcommand, "--locked"]);
    command.args(PROGRAMS.into_iter().flat_map(|package| ["--package", package]));
    command
}
