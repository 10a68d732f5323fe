//! The machine that builds, and its Rust toolchain.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::Target;
use crate::cargo::cross_toolchain;
use crate::process::{answer_of, run_step};

pub struct Host {
    pub triple: String,
    /// Whether the host has MinGW's linker, which makes Windows programs on other systems.
    pub has_mingw: bool,
}

impl Host {
    pub fn survey() -> Result<Self> {
        Ok(Self {
            triple: rustc_prints(&["host-tuple"])?,
            has_mingw: answer_of(Command::new("x86_64-w64-mingw32-gcc").arg("--version")).is_some(),
        })
    }

    pub fn sysroot() -> Result<PathBuf> {
        rustc_prints(&["sysroot"]).map(PathBuf::from)
    }

    pub fn target(&self) -> Option<Target> {
        [("-linux-", Target::Linux), ("-windows-", Target::Windows), ("-darwin", Target::Macos)]
            .into_iter()
            .find_map(|(system, target)| self.triple.contains(system).then_some(target))
    }
}

/// Adds the standard library for `triple` through rustup, unless the toolchain has it.
pub fn provide_rust_target(triple: &str) -> Result<()> {
    if cross_toolchain().is_some_and(|prefix| prefix.join("lib/rustlib").join(triple).is_dir()) {
        return Ok(());
    }
    let library = rustc_prints(&["target-libdir", "--target", triple])?;
    if !Path::new(&library).is_dir() {
        let advice = || format!("Rust's {triple} target is missing; install it with `rustup target add {triple}`");
        run_step(Command::new("rustup").args(["target", "add", triple])).with_context(advice)?;
        ensure!(Path::new(&library).is_dir(), "the Rust in use is not rustup's, and lacks the {triple} target");
    }
    Ok(())
}

fn rustc_prints(query: &[&str]) -> Result<String> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    answer_of(rustc.arg("--print").args(query)).with_context(|| format!("`rustc --print {}` failed", query.join(" ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_host_is_the_system_that_runs_this_test() {
        let host = Host::survey().unwrap();
        assert_eq!(host.target().unwrap().to_string().to_lowercase(), env::consts::OS);
        provide_rust_target(&host.triple).unwrap();
    }

    #[test]
    fn a_target_that_rust_does_not_know_is_named() {
        assert!(provide_rust_target("abacus").unwrap_err().to_string().contains("--target abacus"));
    }
}
