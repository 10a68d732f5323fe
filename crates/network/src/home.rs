//! The desktop app as a server on its home network.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;
use std::thread::JoinHandle;

use anyhow::{Context, Result};
use piecewise_server::{Limits, Options, Server};
use piecewise_store::site;
use tokio::sync::oneshot;

/// The same port is used each time if it is free, so that a link works again on another day.
const USUAL_PORT: u16 = 7341;
/// The starts of the names of networks that lead only to containers and virtual machines.
const VIRTUAL: [&str; 8] = ["docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "bridge"];

/// Listens until it is dropped.
pub struct HomeServer {
    pub address: SocketAddr,
    pub key: String,
    pub has_site: bool,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

/// This machine's address on the network that most likely is the home's.
fn home_address() -> Option<IpAddr> {
    let rank = |interface: &if_addrs::Interface| {
        let IpAddr::V4(address) = interface.ip() else { return None };
        let is_virtual = VIRTUAL.iter().any(|start| interface.name.to_lowercase().starts_with(start));
        let is_usable = interface.is_oper_up() && (address.is_private() || address.is_documentation());
        is_usable.then_some((is_virtual || interface.is_p2p(), address.octets()[0] != 192, address))
    };
    let best: (_, _, Ipv4Addr) = if_addrs::get_if_addrs().ok()?.iter().filter_map(rank).min()?;
    Some(best.2.into())
}

/// Where to try to listen, in order. Only a private address is taken, unless `PIECEWISE_LISTEN` names another.
fn addresses() -> Result<Vec<SocketAddr>> {
    match std::env::var("PIECEWISE_LISTEN") {
        Ok(named) => Ok(vec![named.trim().parse().context("PIECEWISE_LISTEN is not an address with a port")?]),
        Err(_) => Ok(home_address().into_iter().flat_map(|own| [(own, USUAL_PORT).into(), (own, 0).into()]).collect()),
    }
}

impl HomeServer {
    /// Starts serving the tables in `data`. `None` if this machine is on no home network.
    pub fn start(data: &Path) -> Result<Option<Self>> {
        Self::start_at(&addresses()?, data)
    }

    /// Starts serving at the first of these addresses that is free.
    pub fn start_at(addresses: &[SocketAddr], data: &Path) -> Result<Option<Self>> {
        let (runtime, site) = (tokio::runtime::Builder::new_current_thread().enable_all().build()?, site::find());
        let bind = |&listen: &SocketAddr| {
            let _inside = runtime.enter();
            Server::bind(Options {
                listen,
                data: data.to_owned(),
                site: site.clone(),
                is_open: false,
                limits: Limits::USUAL,
            })
        };
        let Some((last, others)) = addresses.split_last() else { return Ok(None) };
        let server = others.iter().find_map(|address| bind(address).ok()).map_or_else(|| bind(last), Ok)?;
        let (address, key, (stop, stopped)) = (server.address, server.key.clone(), oneshot::channel());
        let serve = move || runtime.block_on(server.run(async { _ = stopped.await }));
        let thread = std::thread::Builder::new().name("server".into()).spawn(serve)?;
        Ok(Some(Self { address, key, has_site: site.is_some(), running: Some((stop, thread)) }))
    }
}

impl Drop for HomeServer {
    /// Waits until the guests' last moves are stored.
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}
