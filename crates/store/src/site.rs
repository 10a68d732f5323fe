//! Finds the browser app's folder, which a server serves and a gift is made from.

use std::path::PathBuf;

/// The folder that `PIECEWISE_SITE` names, or else the one that a package or a build has put near this program.
pub fn find() -> Option<PathBuf> {
    if let Some(named) = std::env::var_os("PIECEWISE_SITE") {
        return Some(PathBuf::from(named)).filter(|site| site.join("index.html").is_file());
    }
    let program = std::env::current_exe().ok()?;
    let places = ["site", "../share/piecewise/site", "../Resources/site", "../site"];
    places.into_iter().map(|place| program.with_file_name(place)).find(|site| site.join("index.html").is_file())
}
