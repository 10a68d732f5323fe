//! The site for a web server.

use std::path::Path;

use anyhow::Result;

use super::archive;
use super::contents::Contents;
use super::download::Download;
use super::release::Release;

/// Gives the zip, and leaves what it holds in `folder` too, ready to be served.
pub fn download(release: &Release, site: &Path, folder: &Path) -> Result<Download> {
    let (mut contents, name) = (Contents::read(site)?, format!("piecewise-{}-web", release.version));
    contents.extend(release.licences());
    contents.write(&folder.join(&name))?;
    Ok(Download { bytes: archive::zip(&contents.inside(&name), release.date)?, name: format!("{name}.zip") })
}
