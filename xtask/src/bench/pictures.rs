//! Importing large pictures, beside `vips dzsave`, which also cuts a picture into a pyramid of tiles.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::process::Process;
use super::{Bench, jigsaw, median, output_of, row, row_if_known};
use crate::files;

/// The megapixels of the benchmark's photo.
const PHOTO: f64 = 20.4;
/// Each kind of file, with how vips is to write it.
const KINDS: [(&str, &str); 3] = [("jpg", "[Q=90]"), ("png", ""), ("tif", "[tile,bigtiff,compression=jpeg,Q=90]")];

/// Runs a command, and gives its milliseconds and its most memory in MiB.
fn watch(command: &mut Command) -> Result<(f64, Option<f64>)> {
    let (started, mut peak) = (Instant::now(), None);
    let mut process = Process::start(command.stdout(Stdio::null()).stderr(Stdio::null()))?;
    loop {
        peak = process.peak_mib().or(peak);
        if let Some(status) = process.0.try_wait()? {
            ensure!(status.success(), "{command:?} failed");
            return Ok((started.elapsed().as_secs_f64() * 1e3, peak));
        }
        std::thread::sleep(Duration::from_millis(10));
    }
}

fn compare(bench: &Bench, picture: &Path, what: &str) -> Result<()> {
    let (mut own, mut peaks, mut peer) = (Vec::new(), Vec::new(), Vec::new());
    let folder = picture.with_file_name("tiles");
    for _ in 0..bench.runs {
        files::remove_folder(&folder)?;
        std::fs::create_dir(&folder)?;
        let (time, peak) =
            watch(bench.cli("jigsaw new --pieces 500 -o").arg(folder.join("game.piecewise")).arg(picture))?;
        own.push(time);
        peaks.push(peak);
        peer.push(watch(Command::new("vips").arg("dzsave").arg(picture).arg(folder.join("vips")))?.0);
    }
    row(what, median(own), "ms", Some(median(peer)));
    row_if_known(&format!("{what}: memory"), peaks.into_iter().collect::<Option<_>>().map(median), "MiB", None);
    Ok(())
}

pub(super) fn run(bench: &Bench, megapixels: u32) -> Result<()> {
    output_of(Command::new("vips").arg("--version")).context("this needs vips, which Debian has in libvips-tools")?;
    let (photo, folder) = (jigsaw::picture(bench)?, bench.scratch.join("large"));
    let scale = (f64::from(megapixels) / PHOTO).sqrt().to_string();
    for (extension, options) in KINDS {
        std::fs::create_dir_all(&folder)?;
        let picture = folder.join("picture").with_extension(extension);
        let with_options = format!("{}{options}", picture.display());
        output_of(Command::new("vips").arg("resize").arg(&photo).args([&with_options, &scale]))?;
        compare(bench, &picture, &format!("Importing {megapixels} megapixels as .{extension}"))?;
        files::remove_folder(&folder)?;
    }
    Ok(())
}
