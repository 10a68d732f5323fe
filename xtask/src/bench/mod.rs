//! `cargo xtask bench`: times the real programs at all four games and at shared tables, beside their peers if those are given.

mod block;
mod cuts;
mod jigsaw;
mod launch;
mod pictures;
mod process;
mod server;
mod solvers;
mod tables;

use std::fs::{self, File};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::cargo::{build_program, build_release_program};
use crate::packages::{self, Purpose};

#[derive(Debug, PartialEq, clap::Subcommand)]
pub enum Part {
    /// Measure only jigsaws in play
    Jigsaw {
        /// The folder with the peers' programs
        baseline: Option<PathBuf>,
        /// Each figure is the median of this many runs
        #[arg(long, value_name = "N", default_value = "3")]
        runs: NonZeroUsize,
    },
    /// Measure only how long the app takes to start
    Launch {
        /// The folder with the peers' programs, whose photo is opened
        baseline: Option<PathBuf>,
    },
    /// Measure importing large pictures beside vips, which the whole benchmark leaves out
    Pictures {
        /// The folder with the peers' programs, whose photo is enlarged
        baseline: Option<PathBuf>,
        /// The size of the pictures
        #[arg(long, value_name = "N", default_value = "200", value_parser = clap::value_parser!(u32).range(65..=2100))]
        megapixels: u32,
        /// Each figure is the median of this many runs
        #[arg(long, value_name = "N", default_value = "3")]
        runs: NonZeroUsize,
    },
    /// Measure only shared tables, which takes three minutes
    Tables {
        /// Try the benchmark itself, with dev builds, a tenth of the players and a fifth of the time
        #[arg(long)]
        small: bool,
    },
}

impl Part {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Jigsaw { baseline, runs } => jigsaw::run(&Bench::in_release(baseline, runs.get())?),
            Self::Launch { baseline } => launch::run(&Bench::in_release(baseline, 5)?),
            Self::Pictures { baseline, megapixels, runs } => {
                pictures::run(&Bench::in_release(baseline, runs.get())?, megapixels)
            }
            Self::Tables { small } => {
                let build = if small { build_program } else { build_release_program };
                tables::run(&Bench::new(build("piecewise-cli")?, None, 1)?, &build("piecewise-server")?, small)
            }
        }
    }
}

struct Bench {
    cli: PathBuf,
    /// The folder for inputs, which is also the programs' home.
    scratch: PathBuf,
    /// The folder with the peers' programs. Their data is beside it.
    baseline: Option<PathBuf>,
    runs: usize,
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

fn row(what: &str, own: f64, unit: &str, peer: Option<f64>) {
    let beside = peer.map(|peer| format!("{peer:>12.1} {unit:<4}{:>8.3}", own / peer)).unwrap_or_default();
    println!("{}", format!("{what:<44}{own:>12.1} {unit:<4}{beside}").trim_end());
}

/// A row of something that not every system tells.
fn row_if_known(what: &str, own: Option<f64>, unit: &str, peer: Option<f64>) {
    own.map_or_else(|| println!("{what:<44}is measured only on Linux"), |own| row(what, own, unit, peer));
}

/// Runs a command, and gives what it prints.
fn output_of(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(output.stdout)
}

/// Times a command's whole process, in milliseconds.
fn time(command: &mut Command, input: Option<&Path>) -> Result<f64> {
    command.stdin(input.map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from)).stdout(Stdio::null());
    let started = Instant::now();
    output_of(command)?;
    Ok(started.elapsed().as_secs_f64() * 1e3)
}

impl Bench {
    fn new(cli: PathBuf, baseline: Option<PathBuf>, runs: usize) -> Result<Self> {
        let scratch = cli.with_file_name("bench-home");
        fs::create_dir_all(&scratch)?;
        Ok(Self { scratch, cli, baseline, runs })
    }

    /// Builds the command line for speed, and prints the heading of the figures.
    fn in_release(baseline: Option<PathBuf>, runs: usize) -> Result<Self> {
        if let Some(baseline) = &baseline {
            let has_peers = ["peers", "canvas-jigsaw"].iter().all(|program| baseline.join(program).is_file());
            ensure!(has_peers, "{} does not hold the programs peers and canvas-jigsaw", baseline.display());
        }
        packages::provide(Purpose::Run)?;
        let bench = Self::new(build_release_program("piecewise-cli")?, baseline, runs)?;
        let peers = if bench.baseline.is_some() { format!("{:>12}{:>13}", "peer", "ratio") } else { String::new() };
        println!("{:<44}{:>12}     {peers}", format!("Medians of {runs}"), "Piecewise");
        Ok(bench)
    }

    fn cli(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.cli);
        command.args(arguments.split(' ')).env("PIECEWISE_HOME", &self.scratch);
        command
    }

    fn peer(&self, program: &str) -> Option<Command> {
        self.baseline.as_ref().map(|baseline| Command::new(baseline.join(program)))
    }

    fn data(&self, name: &str) -> Option<PathBuf> {
        self.baseline.as_ref().map(|baseline| baseline.join("../data").join(name))
    }

    /// A picture that costs next to nothing to decode and to store.
    fn small_picture(&self) -> Result<PathBuf> {
        let drawing = r#"<svg xmlns="http://www.w3.org/2000/svg" width="1500" height="1000"><circle r="900"/></svg>"#;
        self.write("disc.svg", drawing)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        fs::write(self.scratch.join(name), contents)?;
        Ok(self.scratch.join(name))
    }
}

pub fn run(baseline: Option<PathBuf>, runs: usize) -> Result<()> {
    let (server, bench) = (build_release_program("piecewise-server")?, Bench::in_release(baseline, runs)?);
    jigsaw::run(&bench)?;
    launch::run(&bench)?;
    cuts::run(&bench)?;
    solvers::run(&bench)?;
    tables::run(&bench, &server, false)
}
