//! Compiles the desktop programs for any target.

use std::path::PathBuf;

use anyhow::Result;

use crate::cargo::{PROGRAMS, build_workspace, cargo, cross_cargo, for_packages, programs_built_by};
use crate::packages::device_features;
use crate::targets::Host;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Dev,
    Release,
}

/// Gives the paths of [`PROGRAMS`], in order. The host's builds are shared with `cargo xtask test` and `run`.
pub fn link(triple: &str, host: &Host, profile: Profile) -> Result<Vec<PathBuf>> {
    let is_native = triple == host.triple;
    let mut command = match (is_native, profile) {
        (true, Profile::Dev) => build_workspace(),
        (true, Profile::Release) => for_packages(cargo(&["build"]), &PROGRAMS),
        (false, _) => for_packages(cross_cargo("build", triple), &PROGRAMS),
    };
    command.args(device_features().filter(|_| is_native && profile == Profile::Release));
    command.args((profile == Profile::Release).then_some("--release"));
    programs_built_by(command, PROGRAMS).map(Vec::from)
}
