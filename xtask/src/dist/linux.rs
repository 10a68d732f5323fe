//! What is installed on Linux, and the archive of it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use piecewise_assets::icon;

use super::contents::Contents;
use super::download::Download;
use super::release::Release;
use super::{archive, debian};
use crate::cargo::PROGRAMS;
use crate::files;
use crate::packages::run_time_libraries;
use crate::process::{output_of, run_step};

const DESKTOP_ENTRY: &str = include_str!("../../packaging/piecewise.desktop");
const FILE_TYPE: &str = include_str!("../../packaging/mime.xml");
const APPSTREAM: &str = include_str!("../../packaging/metainfo.xml");
const SERVICE: &str = include_str!("../../packaging/piecewise-server.service");
const README: &str = include_str!("../../packaging/readme-linux.txt");

pub fn downloads(release: &Release, programs: &[PathBuf], site: Contents, scratch: &Path) -> Result<Vec<Download>> {
    let mut prefix = desktop_files(release);
    prefix.extend(site.inside("share/piecewise/site"));
    prefix.add("lib/systemd/system/piecewise-server.service", SERVICE);
    for (name, program) in PROGRAMS.into_iter().zip(programs) {
        prefix.extend(manuals(name, program, scratch)?);
        let stripped = scratch.join(name);
        run_step(Command::new("strip").arg("-o").arg(&stripped).arg(program))?;
        prefix.add_program(&format!("bin/{name}"), files::read(&stripped)?);
    }
    Ok(vec![tarball(release, prefix.clone())?, debian::package(release, prefix)?])
}

/// The files that tell a desktop of the app, by their paths under a prefix such as `/usr` or `~/.local`.
fn desktop_files(release: &Release) -> Contents {
    let mut share = Contents::default();
    share.add("applications/piecewise.desktop", DESKTOP_ENTRY);
    share.add("mime/packages/piecewise.xml", FILE_TYPE);
    let appstream = release.fill(APPSTREAM, &[("DATE", &release.date.strftime("%F").to_string())]);
    share.add("metainfo/invalid.piecewise.piecewise.metainfo.xml", appstream);
    for (side, png) in icon::PNGS {
        share.add(&format!("icons/hicolor/{side}x{side}/apps/piecewise.png"), png);
    }
    share.inside("share")
}

/// A program's manual pages and shell completions. They come from the program itself, which alone knows its flags.
fn manuals(name: &str, program: &Path, scratch: &Path) -> Result<Contents> {
    let mut share = Contents::default();
    for (shell, path) in [
        ("bash", format!("bash-completion/completions/{name}")),
        ("fish", format!("fish/vendor_completions.d/{name}.fish")),
        ("zsh", format!("zsh/vendor-completions/_{name}")),
    ] {
        share.add(&path, output_of(Command::new(program).args(["--completions", shell]))?);
    }
    let pages = scratch.join(format!("{name}-pages"));
    output_of(Command::new(program).arg("--man-pages").arg(&pages))?;
    for (page, file) in Contents::read(&pages)?.files() {
        share.add(&format!("man/man1/{page}.gz"), archive::gzip(&file.bytes)?);
    }
    Ok(share.inside("share"))
}

fn tarball(release: &Release, mut prefix: Contents) -> Result<Download> {
    let packages = [run_time_libraries(), vec!["mesa-vulkan-drivers"]].concat();
    let lines = Vec::from_iter(packages.chunks(4).map(|line| line.join(" ")));
    prefix.add("README.txt", release.fill(README, &[("PACKAGES", &lines.join("\n    "))]));
    prefix.extend(release.licences().inside("share/doc/piecewise"));
    let name = release.name("linux");
    Ok(Download { bytes: archive::tar_gz(&prefix.inside(&name), release.date)?, name: format!("{name}.tar.gz") })
}
