//! A program that the benchmark has started, and what can be seen of it from outside.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

/// Linux counts a process's time in hundredths of a second, whatever the kernel's own tick.
const TICKS_PER_SECOND: f64 = 100.0;

/// Dropping it kills the program, as `kill -9` does.
pub(super) struct Process(pub(super) Child);

impl Process {
    pub(super) fn start(command: &mut Command) -> Result<Self> {
        command.spawn().map(Self).with_context(|| format!("cannot start {command:?}"))
    }

    /// Starts a program, and waits for the line that it prints once it is ready.
    pub(super) fn start_and_read(command: &mut Command) -> Result<(Self, String)> {
        let (mut process, mut line) = (Self::start(command.stdout(Stdio::piped()))?, String::new());
        BufReader::new(process.0.stdout.take().context("the program has no output")?).read_line(&mut line)?;
        Ok((process, line.trim().to_owned()))
    }

    /// The processor time that it has used, in seconds. Only Linux tells.
    pub(super) fn processor_seconds(&self) -> Option<f64> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.0.id())).ok()?;
        let user_and_system = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
        user_and_system.map(|ticks| Some(ticks.parse::<f64>().ok()? / TICKS_PER_SECOND)).sum()
    }

    /// The most memory that it has had, in MiB. Only Linux tells.
    pub(super) fn peak_mib(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).ok()?;
        Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}
