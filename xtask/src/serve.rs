//! `cargo xtask serve`, which is also how `cargo xtask web --serve` serves.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::cargo::build_release_program;
use crate::web;

/// Builds the site and the server, and runs that with `flags`. Gives its exit code.
pub fn run(kind: web::Build, flags: &[OsString]) -> Result<i32> {
    start(&web::build(kind)?, flags)
}

/// Builds the site and prints its folder. Serves it to this machine too, if there is a `port`.
pub fn site(kind: web::Build, port: Option<u16>) -> Result<i32> {
    let folder = web::build(kind)?;
    println!("{}", folder.display());
    port.map_or(Ok(0), |port| start(&folder, &[format!("--listen=127.0.0.1:{port}").into()]))
}

fn start(site: &Path, flags: &[OsString]) -> Result<i32> {
    let mut server = Command::new(build_release_program("piecewise-server")?);
    server.args(flags).env("PIECEWISE_SITE", site);
    eprintln!("Open the server's address in a browser. Ctrl+C stops the server.");
    // The server takes this program's place, so that a signal to either reaches it.
    #[cfg(unix)]
    return Err(
        anyhow::Error::new(std::os::unix::process::CommandExt::exec(&mut server)).context("cannot start the server")
    );
    #[cfg(not(unix))]
    crate::process::wait_for(&mut server).map(crate::process::exit_code)
}
