//! The workspace's test programs. They are started from here, since `cargo test --package` would choose other features
//! for the dependencies, and build them again.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::crates::folder_of;
use crate::cargo::{artifacts_of, build_workspace, root_manifest};
use crate::process::{output_of, wait_for};

pub struct TestProgram {
    pub path: PathBuf,
    /// The folder of the program's crate, relative to the workspace's root.
    pub folder: PathBuf,
    pub tests: Vec<String>,
}

pub fn build() -> Result<Vec<TestProgram>> {
    let mut programs = Vec::new();
    for artifact in artifacts_of(build_workspace())?.iter().filter(|artifact| artifact["profile"]["test"] == true) {
        let path = PathBuf::from(artifact["executable"].as_str().context("Cargo names no program for a test")?);
        let folder = folder_of(artifact).with_context(|| format!("{} is from no crate here", path.display()))?;
        let list = String::from_utf8(output_of(Command::new(&path).args(["--list", "--format=terse"]))?)?;
        let tests = list.lines().filter_map(|line| line.strip_suffix(": test")).map(str::to_owned).collect();
        programs.push(TestProgram { path, folder, tests });
    }
    programs.sort_by_key(|program| (program.folder.clone(), program.path.clone()));
    Ok(programs)
}

impl TestProgram {
    /// Runs these tests in their crate's folder, as Cargo would.
    pub fn run(&self, tests: &[&str], flags: &[String]) -> Result<()> {
        let (mut command, folder) = (Command::new(&self.path), root_manifest().with_file_name(&self.folder));
        command.current_dir(&folder).env("CARGO_MANIFEST_DIR", &folder).args(flags);
        if tests.len() < self.tests.len() {
            command.arg("--exact").args(tests);
        }
        eprintln!("Running {}", self.path.display());
        let status = wait_for(&mut command)?;
        ensure!(status.success(), "tests failed in {} ({status})", self.folder.display());
        Ok(())
    }
}
