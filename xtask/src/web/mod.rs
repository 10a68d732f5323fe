//! `cargo xtask web`: the static folder that plays in a browser.

mod scripts;
mod serve;
mod site;

use std::path::PathBuf;

use anyhow::{Result, ensure};
pub use scripts::check as check_scripts;

use crate::cargo::{cross_cargo, for_packages, root_manifest, target_folder};
use crate::process::run_step;
use crate::targets::provide_rust_target;

pub const TRIPLE: &str = "wasm32-unknown-unknown";
pub const PACKAGE: &str = "piecewise-web";
const PROFILE: &str = "web";
/// What a first visit may download, in bytes.
const BUDGET: u64 = 4_000_000;

/// Serves the folder too, if there is a `port`.
pub fn run(port: Option<u16>) -> Result<()> {
    let folder = build()?;
    println!("{}", folder.display());
    port.map_or(Ok(()), |port| serve::run(&folder, port))
}

/// Gives the folder.
pub fn build() -> Result<PathBuf> {
    provide_rust_target(TRIPLE)?;
    run_step(for_packages(cross_cargo("build", TRIPLE), &[PACKAGE]).args(["--profile", PROFILE]))?;
    let target = target_folder()?;
    let folder = target.join("site");
    let download = site::assemble(&target.join(TRIPLE).join(PROFILE).join("piecewise_web.wasm"), &folder)?;
    eprintln!("A first visit downloads {:.2} MB.", download as f64 / 1e6);
    ensure!(download <= BUDGET, "that is over the limit of {} MB", BUDGET / 1_000_000);
    Ok(folder)
}

fn sources() -> PathBuf {
    root_manifest().with_file_name("crates").join("web")
}
