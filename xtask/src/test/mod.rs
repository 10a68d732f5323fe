//! `cargo xtask test`.

mod crates;
mod programs;
mod selection;
mod timings;

use std::env;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use self::programs::TestProgram;
use self::selection::{Selection, Stage};
use self::timings::Timings;
use crate::cargo::{cargo, check};
use crate::packages::{self, Purpose, device_features};
use crate::process::{answer_of, run_step};
use crate::targets::{WEB_TRIPLE, provide_rust_target};
use crate::web;

#[derive(Debug, PartialEq, clap::Args)]
pub struct Options {
    /// Run only this: a stage (format, lints, scripts, browser or doctests), a crate such as core, or else the tests
    /// with NAME in their names
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Leave these stages out
    #[arg(long, value_name = "STAGES", value_delimiter = ',')]
    skip: Vec<Stage>,
    /// Passed on to the test programs, such as --nocapture
    #[arg(last = true)]
    flags: Vec<String>,
}

pub fn run(options: &Options) -> Result<()> {
    let selection = Selection::new(&options.names, crates::list()?).without(&options.skip);
    packages::provide(Purpose::Test)?;
    provide_component("rustfmt", "fmt")?;
    provide_component("clippy", "clippy")?;

    let mut timings = Timings::default();
    let result = check_sources(&selection, &mut timings).and_then(|()| test(&selection, &options.flags, &mut timings));
    print!("\n{timings}");
    result
}

fn check_sources(selection: &Selection, timings: &mut Timings) -> Result<()> {
    if selection.has(Stage::Format) {
        timings.measure("format", || run_step(&mut cargo(&["fmt", "--all", "--check"])))?;
    }
    if selection.has(Stage::Lints) {
        timings.measure("lints", lint)?;
    }
    if selection.has(Stage::Scripts) {
        timings.measure("scripts", web::check_scripts)?;
    }
    Ok(())
}

fn lint() -> Result<()> {
    let clippy = |features: Option<&str>| {
        let mut clippy = cargo(&["clippy", "--workspace", "--all-targets", "--locked"]);
        run_step(clippy.args(features).args(["--", "-D", "warnings"]))
    };
    if let Some(features) = device_features() {
        clippy(Some(features))?;
    }
    // A plain `cargo build` has neither sound nor gamepads on Linux, and must be as clean. Cargo checks only the crates
    // that differ.
    clippy(None)?;
    provide_rust_target(WEB_TRIPLE)?;
    check(&web::PACKAGES, WEB_TRIPLE)
}

/// Runs the selected tests. It goes on after a failure, so that one run shows them all.
fn test(selection: &Selection, flags: &[String], timings: &mut Timings) -> Result<()> {
    let programs = if selection.needs_programs() { timings.measure("build", programs::build)? } else { Vec::new() };
    let suites = selection.suites(&programs)?;
    let mut failed = Vec::new();
    for suite in &suites {
        if suite.name == selection::BROWSER && env::var_os("PIECEWISE_SITE").is_none() {
            timings.measure("build the site", || web::build(web::Build::Quick))?;
        }
        timings.measure(&suite.name, || {
            let run = |(program, tests): &(&TestProgram, Vec<&str>)| program.run(tests, flags);
            failed.extend(suite.tests.iter().map(run).filter_map(Result::err).map(|error| format!("{error:#}")));
        });
    }
    let folders = if selection.has(Stage::Doctests) { Vec::new() } else { selection.doctest_folders() };
    if selection.has(Stage::Doctests) || !folders.is_empty() {
        let mut doctests = cargo(&["test", "--workspace", "--doc", "--locked"]);
        doctests.args(device_features()).arg("--").args(folders).args(flags);
        failed.extend(timings.measure("doctests", || run_step(&mut doctests)).err().map(|error| format!("{error:#}")));
    }
    ensure!(failed.is_empty(), "{}", failed.join("; "));
    Ok(())
}

fn provide_component(component: &str, subcommand: &str) -> Result<()> {
    if answer_of(&mut cargo(&[subcommand, "--version"])).is_some() {
        return Ok(());
    }
    run_step(Command::new("rustup").args(["component", "add", component]))
        .with_context(|| format!("{component} is missing; install it the way you installed Rust"))
}
