//! Starting a server, and stopping it cleanly.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use axum::serve::ListenerExt;
use piecewise_store::reason;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::{Semaphore, watch};

use crate::folder::Folder;
use crate::shared::Shared;
use crate::{Limits, routes, tables};

const EXPIRY_INTERVAL: Duration = Duration::from_secs(3600);
/// A whole table's players may come at once, as they do after a restart.
const MOST_WAITING: u32 = 4096;

pub struct Options {
    pub listen: SocketAddr,
    pub data: PathBuf,
    /// The folder of the browser app, if there is one.
    pub site: Option<PathBuf>,
    /// Whether anyone may make a table.
    pub is_open: bool,
    pub limits: Limits,
}

/// A server that has its address and its folder, and does not answer yet.
pub struct Server {
    listener: TcpListener,
    site: Option<PathBuf>,
    shared: Arc<Shared>,
    pub address: SocketAddr,
    pub key: String,
}

fn listen_on(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows, this option would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(MOST_WAITING)
}

impl Server {
    /// Must be called inside a tokio runtime.
    pub fn bind(Options { listen, data, site, is_open, limits }: Options) -> Result<Self> {
        let listener = listen_on(listen).map_err(|error| anyhow!("cannot listen on {listen}: {}", reason(&error)))?;
        let folder = Folder::open(&data)?;
        let key = folder.key()?;
        let shared = Shared {
            folder,
            key: (!is_open).then(|| key.clone()),
            limits,
            metrics: Default::default(),
            tasks: Default::default(),
            upload_room: Semaphore::new(2 * limits.max_game_mib as usize),
            creating: Default::default(),
            stopping: watch::Sender::new(false),
        };
        Ok(Self { address: listener.local_addr()?, listener, site, shared: Arc::new(shared), key })
    }

    /// Serves until `stop` is done. It then stores all that has been asked, and tells every client.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Self { listener, site, shared, .. } = self;
        // Without this option, a small frame can wait 40 ms for the one before it to be acknowledged.
        let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
        let expiring = async {
            loop {
                // A failure is logged, and it is tried again later.
                let _ = shared.blocking("", |shared, _| tables::expire(shared)).await;
                tokio::time::sleep(EXPIRY_INTERVAL).await;
            }
        };
        tokio::select! {
            _ = axum::serve(listener, routes::router(Arc::clone(&shared), site)) => {}
            () = expiring => {}
            () = stop => {}
        }
        shared.stopping.send_replace(true);
        shared.stopping.closed().await;
        tracing::info!("stopped");
    }
}
