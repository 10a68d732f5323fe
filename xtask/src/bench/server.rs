//! A real server for the benchmark.

use std::fs;
use std::io::{self, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::process::Process;

/// Dropping it kills the server, as `kill -9` does.
pub(super) struct Server {
    pub(super) process: Process,
    pub(super) address: String,
}

impl Server {
    pub(super) fn start(program: &Path, data: &Path) -> Result<Self> {
        let mut command = Command::new(program);
        command.args(["--open", "--listen", "127.0.0.1:0", "--data"]).arg(data);
        let (process, line) = Process::start_and_read(command.stderr(fs::File::create(data.with_extension("log"))?))?;
        let address = line.strip_prefix("http://").context("the server did not start")?;
        Ok(Self { process, address: address.trim_end_matches('/').to_owned() })
    }

    pub(super) fn metric(&self, name: &str) -> Result<f64> {
        let mut stream = TcpStream::connect(&self.address)?;
        stream.write_all(b"GET /metrics HTTP/1.0\r\n\r\n")?;
        let (text, start) = (io::read_to_string(stream)?, format!("piecewise_{name} "));
        Ok(text.lines().find_map(|line| line.strip_prefix(&start)).context("a metric is missing")?.parse()?)
    }
}
