//! The app bundle for macOS, and the zip of it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use piecewise_assets::icon::PNGS;

use super::archive;
use super::contents::Contents;
use super::download::Download;
use super::release::Release;
use crate::cargo::PROGRAMS;
use crate::files;
use crate::process::run_step;

const BUNDLE: &str = "Piecewise.app";
const PROPERTIES: &str = include_str!("../../packaging/Info.plist");

/// The slots of an ICNS file that take a PNG, with their sides in pixels. The last four are for Retina screens.
const ICON_SLOTS: [(&[u8; 4], u32); 7] =
    [(b"ic07", 128), (b"ic08", 256), (b"ic09", 512), (b"ic11", 32), (b"ic12", 64), (b"ic13", 256), (b"ic14", 512)];

/// Makes the signed bundle's zip, and leaves the bundle itself in `folder` too.
pub fn download(release: &Release, programs: &[PathBuf], site: Contents, folder: &Path) -> Result<Download> {
    let path = folder.join(BUNDLE);
    bundle(release, programs, site)?.write(&path)?;
    // An ad hoc signature needs no certificate. Without one, macOS calls a downloaded bundle damaged.
    run_step(Command::new("codesign").args(["--force", "--deep", "--sign", "-"]).arg(&path))?;
    zip(release, &path)
}

pub fn bundle(release: &Release, programs: &[PathBuf], site: Contents) -> Result<Contents> {
    let mut contents = release.licences().inside("Resources");
    contents.extend(site.inside("Resources/site"));
    contents.add("Resources/piecewise.icns", icns());
    contents.add("Info.plist", release.fill(PROPERTIES, &[]));
    for (name, path) in PROGRAMS.into_iter().zip(programs) {
        contents.add_program(&format!("MacOS/{name}"), files::read(path)?);
    }
    Ok(contents.inside("Contents"))
}

/// Zips the bundle as it is on disk, since signing changes it.
pub fn zip(release: &Release, bundle: &Path) -> Result<Download> {
    let mut contents = Contents::read(bundle)?;
    for path in PROGRAMS.map(|name| format!("Contents/MacOS/{name}")) {
        contents.add_program(&path, files::read(&bundle.join(&path))?);
    }
    let bytes = archive::zip(&contents.inside(BUNDLE), release.date)?;
    Ok(Download { name: format!("{}.zip", release.name("macos")), bytes })
}

fn icns() -> Vec<u8> {
    let chunk = |kind: &[u8; 4], body: &[u8]| [kind, &(body.len() as u32 + 8).to_be_bytes(), body].concat();
    let slot = |(kind, side)| PNGS.iter().find(|png| png.0 == side).map(|(_, png)| chunk(kind, png));
    chunk(b"icns", &Vec::from_iter(ICON_SLOTS.into_iter().filter_map(slot).flatten()))
}
