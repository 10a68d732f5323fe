//! How long a player waits for the app, as seen from outside it.

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::process::Process;
use super::{Bench, jigsaw, median, output_of, row, row_if_known};
use crate::cargo::build_release_program;
use crate::files;
use crate::packages::{self, Purpose};

const PATIENCE: Duration = Duration::from_secs(60);
/// The app has come to rest when it draws nothing for this long.
const QUIET: Duration = Duration::from_secs(3);
/// How many games the home screen has, and how many pieces each of those.
const GAMES: [(u32, u32); 2] = [(270, 500), (30, 100_000)];

struct Launcher {
    program: PathBuf,
    home: PathBuf,
    /// An X server and its display, where there is no desktop.
    screen: Option<(Process, String)>,
}

/// A running app, and when it has shown each frame, with whether that had a game's table in it.
struct Launched {
    process: Process,
    frames: Receiver<(Duration, bool)>,
}

impl Launcher {
    fn new(home: PathBuf) -> Result<Self> {
        let has_desktop = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some());
        let screen = (cfg!(target_os = "linux") && !has_desktop).then(|| {
            packages::provide(Purpose::Test)?;
            let flags = ["-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"];
            Process::start_and_read(Command::new("Xvfb").args(flags).stderr(Stdio::null()))
        });
        Ok(Self { program: build_release_program("piecewise")?, home, screen: screen.transpose()? })
    }

    fn launch(&self, arguments: &[&OsStr]) -> Result<Launched> {
        let mut command = Command::new(&self.program);
        command.args(arguments).env("PIECEWISE_HOME", &self.home).env("PIECEWISE_DEBUG", "1").stderr(Stdio::piped());
        command.envs(self.screen.iter().map(|(_, number)| ("DISPLAY", format!(":{number}"))));
        let (started, (sender, frames)) = (Instant::now(), mpsc::channel());
        let mut process = Process::start(&mut command)?;
        let lines = BufReader::new(process.0.stderr.take().context("the app has no output")?).lines();
        let mut shown = lines.map_while(Result::ok).filter(|line| line.contains("frame at"));
        std::thread::spawn(move || {
            shown.try_for_each(|line| sender.send((started.elapsed(), line.contains("table on"))))
        });
        Ok(Launched { process, frames })
    }

    /// The milliseconds until a player without games sees a table.
    fn first_table(&self, arguments: &[&OsStr]) -> Result<f64> {
        files::remove_folder(&self.home)?;
        let app = self.launch(arguments)?;
        let table = std::iter::from_fn(|| app.frames.recv_timeout(PATIENCE).ok()).find(|&(_, has_table)| has_table);
        Ok(table.context("the app showed no table")?.0.as_secs_f64() * 1e3)
    }

    /// The milliseconds until the home screen is at rest, and those of processor time.
    fn home_screen(&self) -> Result<[Option<f64>; 2]> {
        let app = self.launch(&[])?;
        let first = app.frames.recv_timeout(PATIENCE).context("the app showed nothing")?;
        let (last, _) = std::iter::from_fn(|| app.frames.recv_timeout(QUIET).ok()).last().unwrap_or(first);
        Ok([Some(last.as_secs_f64()), app.process.processor_seconds()].map(|seconds| Some(seconds? * 1e3)))
    }
}

fn store_games(bench: &Bench, folder: &Path) -> Result<()> {
    let small = bench.small_picture()?;
    fs::create_dir_all(folder)?;
    let counts = GAMES.into_iter().flat_map(|(games, pieces)| (0..games).map(move |_| pieces));
    for (seed, pieces) in counts.enumerate() {
        let game = output_of(bench.cli(&format!("jigsaw new -o - --seed {seed} --pieces {pieces}")).arg(&small))?;
        fs::write(folder.join(format!("{seed}.piecewise")), game)?;
    }
    Ok(())
}

pub(super) fn run(bench: &Bench) -> Result<()> {
    let (launcher, photo) = (Launcher::new(bench.scratch.join("launch"))?, jigsaw::picture(bench)?);
    let flags = ["--pieces", "500", "--seed", "1"].map(OsStr::new);
    println!("\nFrom starting the app");
    for (what, picture) in [("a photo", Some(photo.as_os_str())), ("a painting", None)] {
        let arguments = Vec::from_iter(picture.into_iter().chain(flags));
        let times = (0..bench.runs).map(|_| launcher.first_table(&arguments)).collect::<Result<_>>()?;
        row(&format!("to the first table, with {what}"), median(times), "ms", None);
    }
    files::remove_folder(&launcher.home)?;
    store_games(bench, &launcher.home.join("games"))?;
    for (what, runs) in [("300 games that are new to it", 1), ("300 games, from then on", bench.runs)] {
        let times = (0..runs).map(|_| launcher.home_screen()).collect::<Result<Vec<_>>>()?;
        let [waited, worked] =
            [0, 1].map(|index| times.iter().map(|run| run[index]).collect::<Option<_>>().map(median));
        row_if_known(&format!("to {what}"), waited, "ms", None);
        row_if_known("  processor time", worked, "ms", None);
    }
    files::remove_folder(&launcher.home)
}
