//! Finds the browser app's folder, which a server serves and a gift is made from.

use std::path::{Path, PathBuf};

/// Where a package has the site, from the folder of its programs.
const PACKAGED: [&str; 3] = ["site", "../share/piecewise/site", "../Resources/site"];
/// Where `cargo xtask` leaves it, from `target/PROFILE` or `target/TRIPLE/PROFILE`.
const BUILT: [&str; 4] = ["../site", "../site-quick", "../../site", "../../site-quick"];

/// The folder that `PIECEWISE_SITE` names, or else the one that a package or a build has put near this program.
pub fn find() -> Option<PathBuf> {
    match std::env::var_os("PIECEWISE_SITE") {
        Some(named) => Some(PathBuf::from(named)).filter(|site| site.join("index.html").is_file()),
        None => near(&std::env::current_exe().ok()?),
    }
}

/// The site that belongs to this program. Of those that were built, the latest is the most likely to match it.
pub fn near(program: &Path) -> Option<PathBuf> {
    let dated = |place: &str| {
        let site = program.with_file_name(place);
        Some((site.join("index.html").metadata().ok()?.modified().ok(), site))
    };
    let is_built = |(_, site): &(_, PathBuf)| site.with_file_name("CACHEDIR.TAG").is_file();
    let latest_built = || BUILT.into_iter().filter_map(dated).filter(is_built).max();
    PACKAGED.into_iter().find_map(dated).or_else(latest_built).map(|(_, site)| site)
}
