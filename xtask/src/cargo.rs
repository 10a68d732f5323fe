//! Cargo commands for this workspace.

use std::env;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Runs in the user's own folder. The workspace is found from there, just as the `xtask` alias was.
pub fn cargo(args: &[&str]) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.args(args);
    command
}

/// Found at run time, since clones that share a target folder may share this program.
pub fn root_manifest() -> PathBuf {
    let xtask = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into()));
    xtask.with_file_name("Cargo.toml")
}

/// Every dev build selects the same packages and targets, so that features match and nothing is built twice.
pub fn build_workspace() -> Command {
    let mut command = cargo(&["build", "--workspace", "--all-targets", "--locked"]);
    if cfg!(windows) {
        // Windows cannot replace a program while it runs.
        command.args(["--exclude", "xtask"]);
    }
    command
}

/// Builds the workspace, and gives the path of one of its programs.
pub fn build_program(name: &str) -> Result<PathBuf> {
    program_built_by(build_workspace(), name)
}

/// With the features that `cargo xtask run` builds, so that the two share their dependencies.
pub fn build_release_program(name: &str) -> Result<PathBuf> {
    let mut command = cargo(&["build", "--release", "--locked", "--bin", name, "--manifest-path"]);
    command.arg(root_manifest());
    program_built_by(command, name)
}

fn program_built_by(mut command: Command, name: &str) -> Result<PathBuf> {
    let output = command
        .arg("--message-format=json-render-diagnostics")
        .stderr(Stdio::inherit())
        .output()
        .context("cannot start cargo")?;
    ensure!(output.status.success(), "the workspace does not build");
    String::from_utf8_lossy(&output.stdout)
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line).ok())
        .filter(|message| message["target"]["name"] == name && message["profile"]["test"] == false)
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .with_context(|| format!("the workspace has no program called {name}"))
}
