//! Where the app listens on its home network.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use anyhow::{Context, Result};

/// The same port is used each time if it is free, so that a link works again on another day.
const USUAL_PORT: u16 = 7341;
/// The starts of the names of networks that lead only to containers and virtual machines.
const VIRTUAL: [&str; 8] = ["docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "bridge"];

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
pub(crate) fn addresses() -> Result<Vec<SocketAddr>> {
    match std::env::var("PIECEWISE_LISTEN") {
        Ok(named) => Ok(vec![named.trim().parse().context("PIECEWISE_LISTEN is not an address with a port")?]),
        Err(_) => Ok(home_address().into_iter().flat_map(|own| [(own, USUAL_PORT).into(), (own, 0).into()]).collect()),
    }
}
