use std::path::Path;

use anyhow::{Context, Result};
use piecewise_core::History;
use piecewise_core::jigsaw::Jigsaw;
use piecewise_net::{Link, transfer};
use piecewise_network::dial;
use piecewise_store::{Formats, SaveFile};
use tokio::runtime::Handle;

/// A table's save, and its game, which the rules have checked. `token` is that of a seat, or empty.
pub async fn fetch(link: &Link, token: &str) -> Result<(Vec<u8>, History<Jigsaw>)> {
    let socket = dial(&Handle::current(), link.socket());
    let bytes =
        transfer::fetch(socket, &link.secret, token, |_| {}).await.with_context(|| link.server.to_string())?.save;
    let loaded = SaveFile::decode(Path::new("the table"), &bytes, &Formats::default())?.check()?;
    Ok((bytes, loaded.game.take().context("the table is not a jigsaw")?.0))
}
