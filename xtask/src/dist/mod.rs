//! `cargo xtask dist`.

mod archive;
mod contents;
mod debian;
mod download;
mod linux;
mod macos;
mod release;
mod site;
#[cfg(test)]
mod tests;
mod windows;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
pub use archive::gzip;

use self::contents::Contents;
use self::release::Release;
use crate::cargo::{PROGRAMS, target_folder};
use crate::desktop::{self, Profile};
use crate::packages::{self, Purpose};
use crate::summary::{Outcome, Row, Summary};
use crate::targets::{Host, Plan, Target, provide_rust_target};
use crate::{files, web};

/// Packages the `named` targets, none of which may be skipped, or else all that this host can.
pub fn run(named: &[Target]) -> Result<()> {
    let (host, folder) = (Host::survey()?, target_folder()?.join("dist"));
    let targets = Target::all().iter().filter(|target| named.is_empty() || named.contains(target));
    let mut site = None;
    let rows = targets.map(|&target| {
        let plan = Plan::best(target, &host);
        let outcome = match &plan {
            Plan::Check { reason, .. } => Outcome::Skipped { reason: (*reason).to_owned() },
            Plan::Link { triple } => match provide_rust_target(triple) {
                Ok(()) => {
                    package(target, triple, &host, &mut site, &folder).map_or_else(Outcome::Failed, Outcome::Built)
                }
                Err(lack) => Outcome::Skipped { reason: lack.to_string() },
            },
        };
        Row { target, triple: plan.triple().to_owned(), outcome }
    });
    Summary(rows.collect()).conclude(named.is_empty())
}

/// Every package has the site, which is kept in `built_site` for the next.
fn package(
    target: Target,
    triple: &str,
    host: &Host,
    built_site: &mut Option<Contents>,
    folder: &Path,
) -> Result<Vec<PathBuf>> {
    let scratch = folder.with_file_name("dist-scratch");
    files::remove_folder(&scratch)?;
    // The notices come first, so that a bad licence is found before a long build.
    let release = || Release::of(&PROGRAMS, triple);
    let programs = || desktop::link(triple, host, Profile::Release);
    let mut site = || {
        anyhow::Ok(match built_site {
            Some(site) => site.clone(),
            None => built_site.insert(site::build()?).clone(),
        })
    };
    let downloads = match target {
        Target::Linux => {
            packages::provide(Purpose::Package)?;
            ensure!(packages::device_features().is_some(), "without those packages it would have no sound or gamepads");
            linux::downloads(&release()?, &programs()?, site()?, &scratch)?
        }
        Target::Windows => vec![windows::download(&release()?, &programs()?, site()?)?],
        Target::Macos => vec![macos::download(&release()?, &programs()?, site()?, folder)?],
        Target::Web => {
            vec![site::download(&Release::of(&web::PACKAGES, triple)?, site()?, folder)?]
        }
    };
    files::remove_folder(&scratch)?;
    downloads.iter().map(|download| download.write_into(folder)).collect()
}
