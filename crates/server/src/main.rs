//! `piecewise-server`. Its flags are described in `docs/server.md`.

use std::io::Write;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use piecewise_server::{Limits, Options, Server};
use piecewise_store::{Folders, site};

/// Serves shared jigsaw tables, and the browser app that plays at them.
#[derive(Parser)]
#[command(name = "piecewise-server", version)]
struct Arguments {
    /// Where to listen; port 0 picks a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:7340", value_parser = address)]
    listen: SocketAddr,
    /// Where to keep the tables and the owner's key [default: "server" in the folder of your games]
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
    /// Lets anyone who can reach the server make a table, without the key
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    limits: Limits,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.trim().to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("give an address and a port, such as 127.0.0.1:7340, or 0.0.0.0:7340 for every network")
}

/// Starts listening for the signals that stop the server, and waits for one.
fn stop_signal() -> Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let [mut interrupt, mut terminate] = {
        use tokio::signal::unix::{SignalKind, signal};
        [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) = (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    Ok(async move { tokio::select!(_ = interrupt.recv() => {}, _ = terminate.recv() => {}) })
}

async fn serve(Arguments { listen, data, open, limits }: Arguments) -> Result<()> {
    let data = data.map_or_else(|| Folders::from_env().map(|folders| folders.server_folder()), Ok)?;
    let (site, stop) = (site::find(), stop_signal()?);
    let server = Server::bind(Options { listen, data: data.clone(), site: site.clone(), is_open: open, limits })?;
    tracing::info!(address = %server.address, data = %data.display(), open, "listening");
    if site.is_none() {
        tracing::warn!(
            "there is no browser app to serve; install a package, run `cargo xtask serve`, or set PIECEWISE_SITE"
        );
    }
    // Each connection is a file, and the usual limit is 1,024.
    let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(0);
    if files < u64::from(limits.max_connections) {
        tracing::warn!(files, "the system allows fewer open files than --max-connections");
    }
    // Whoever started the server may not read its output.
    let _ = writeln!(std::io::stdout(), "http://{}/", server.address);
    server.run(stop).await;
    Ok(())
}

fn main() -> ExitCode {
    piecewise_flags::run("piecewise-server", |arguments| {
        tracing_subscriber::fmt()
            .json()
            .flatten_event(true)
            .with_target(false)
            .with_writer(std::io::stderr)
            .log_internal_errors(false)
            .init();
        tokio::runtime::Runtime::new()?.block_on(serve(arguments))
    })
}
