//! The site, for a web server and for the desktop packages.

use std::path::Path;

use anyhow::Result;

use super::archive;
use super::contents::Contents;
use super::download::Download;
use super::release::Release;
use crate::targets::WEB_TRIPLE;
use crate::web;

/// The site as it is shipped, with the licences of its own programs.
pub fn build() -> Result<Contents> {
    let mut contents = Release::of(&web::PACKAGES, WEB_TRIPLE)?.licences();
    contents.extend(Contents::read(&web::build(web::Build::Release)?)?);
    Ok(contents)
}

/// Gives the zip, and leaves what it holds in `folder` too, ready to be served.
pub fn download(release: &Release, contents: Contents, folder: &Path) -> Result<Download> {
    let name = format!("piecewise-{}-web", release.version);
    contents.write(&folder.join(&name))?;
    Ok(Download { bytes: archive::zip(&contents.inside(&name), release.date)?, name: format!("{name}.zip") })
}
