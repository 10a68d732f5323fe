//! `cargo xtask web`: the static folder that plays in a browser.

mod packing;
mod scripts;
mod site;

use std::path::PathBuf;

use anyhow::{Result, ensure};
pub use scripts::check as check_scripts;

use crate::cargo::{cross_cargo, for_packages, root_manifest, target_folder};
use crate::process::run_step;
use crate::targets::{WEB_TRIPLE, provide_rust_target};

/// The main program, the cutter, and the program that unpacks those two.
pub const PACKAGES: [&str; 3] = ["piecewise-web", "piecewise-web-cutter", "piecewise-web-unpacker"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Build {
    /// What people download.
    Release,
    /// The build for tests: it has the storage tests and no link-time optimisation, and is packed less tightly.
    Quick,
}

impl Build {
    fn profile(self) -> &'static str {
        match self {
            Self::Release => "web",
            Self::Quick => "web-quick",
        }
    }

    fn flags(self) -> Vec<&'static str> {
        let features = (self == Self::Quick).then_some("--features=piecewise-web/suite");
        ["--profile", self.profile()].into_iter().chain(features).collect()
    }

    /// The build's folder, inside the target folder.
    fn folder(self) -> &'static str {
        match self {
            Self::Release => "site",
            Self::Quick => "site-quick",
        }
    }

    /// What a first visit may download, in bytes.
    fn budget(self) -> u64 {
        match self {
            Self::Release => 4_000_000,
            // This is the release's limit, scaled by the ratio of the two builds' sizes, so that the tests notice
            // growth.
            Self::Quick => 4_570_000,
        }
    }
}

/// Builds the site, and gives its folder.
pub fn build(kind: Build) -> Result<PathBuf> {
    provide_rust_target(WEB_TRIPLE)?;
    run_step(for_packages(cross_cargo("build", WEB_TRIPLE), &PACKAGES).args(kind.flags()))?;
    let target = target_folder()?;
    let (built, folder) = (target.join(WEB_TRIPLE).join(kind.profile()), target.join(kind.folder()));
    let [download, cutter] = site::assemble(&built, &folder, kind)?;
    let [size, cutter, limit] = [download, cutter, kind.budget()].map(|bytes| bytes as f64 / 1e6);
    eprintln!("A first visit to {} downloads {size:.2} MB, and the cutter is {cutter:.2} MB more.", kind.folder());
    ensure!(download <= kind.budget(), "that is over the limit of {limit} MB");
    Ok(folder)
}

fn sources() -> PathBuf {
    root_manifest().with_file_name("crates").join("web")
}
