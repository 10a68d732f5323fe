//! `cargo xtask test`.

use std::process::Command;

use anyhow::{Context, Result};

use crate::cargo::{build_workspace, cargo, check};
use crate::packages::{self, Purpose};
use crate::process::{answer_of, run_step};
use crate::targets::provide_rust_target;
use crate::web;

pub fn run() -> Result<()> {
    packages::provide(Purpose::Test)?;
    provide_component("rustfmt", "fmt")?;
    provide_component("clippy", "clippy")?;

    run_step(&mut cargo(&["fmt", "--all", "--check"]))?;
    // A plain `cargo build` has neither sound nor gamepads on Linux, and must be as clean.
    for features in [packages::device_features(), None] {
        let mut clippy = cargo(&["clippy", "--workspace", "--all-targets", "--locked"]);
        run_step(clippy.args(features).args(["--", "-D", "warnings"]))?;
    }
    provide_rust_target(web::TRIPLE)?;
    check(&[web::PACKAGE], web::TRIPLE)?;
    web::check_scripts()?;
    web::build()?;
    // End-to-end tests start the programs of other packages, which `cargo test` alone does not build.
    run_step(&mut build_workspace())?;
    run_step(cargo(&["test", "--workspace", "--locked"]).args(packages::device_features()))
}

fn provide_component(component: &str, subcommand: &str) -> Result<()> {
    if answer_of(&mut cargo(&[subcommand, "--version"])).is_some() {
        return Ok(());
    }
    run_step(Command::new("rustup").args(["component", "add", component]))
        .with_context(|| format!("{component} is missing; install it the way you installed Rust"))
}
