//! The job that answers a large picture's requests for tiles, from the library or from a shared table.

use std::time::Duration;

use futures_util::StreamExt;
use piecewise_core::Framing;
use piecewise_net::Link;
use piecewise_net::transfer::TileConnection;
use piecewise_picture::{TileId, TileRequests};
use piecewise_store::detail::DetailFile;
use piecewise_store::storage::Lock;
use piecewise_store::{Seat, Source};
use serde_bytes::ByteBuf;

use crate::services::Services;
use crate::{Answer, Work};

/// A table that could not be reached is not asked again for this long.
const PAUSE: Duration = Duration::from_secs(5);

/// Gives `source`, which is this `part` of its stored picture, any detail that the picture has. `held` is kept for as
/// long as the detail is in use.
pub(crate) async fn attach(
    source: &mut Source,
    part: Framing,
    seat: Option<Seat>,
    held: Option<Lock>,
    services: &Services,
) {
    let Some(file) = services.library.detail(source.stored_hash).await else { return };
    let table = seat.and_then(|seat| {
        Some(Table { link: seat.link.parse().ok()?, token: seat.token, connection: None, retry_at: Duration::ZERO })
    });
    let attached = file.attach(&source.picture, part);
    let supply = if file.has_tiles() { Some(Supply::Stored(file)) } else { table.map(Box::new).map(Supply::Table) };
    if let Some(((picture, requests), supply)) = attached.zip(supply) {
        source.picture = picture;
        services.spawn(async move |services: Services| {
            answer(requests, supply, &services).await;
            drop(held);
            Ok(())
        });
    }
}

enum Supply {
    Stored(DetailFile),
    Table(Box<Table>),
}

/// A request that fails is dropped, and the picture is then drawn from the pixels in memory.
async fn answer(mut requests: TileRequests, mut supply: Supply, services: &Services) {
    let mut worker = services.runtime.worker();
    while let Some(request) = requests.next().await {
        let jpegs = match &mut supply {
            Supply::Stored(file) => file.tiles(&request.tiles).await.ok(),
            Supply::Table(table) => table.tiles(&request.tiles, services).await,
        };
        if let Some(jpegs) = jpegs
            && let Ok(Answer::DetailTiles(tiles)) =
                worker.run(Work::DecodeTiles(jpegs.into_iter().map(ByteBuf::from).collect())).await
        {
            request.answer(tiles.into_iter().map(|tile| Some(tile?.0)).collect());
        }
    }
}

struct Table {
    link: Link,
    token: String,
    connection: Option<TileConnection>,
    retry_at: Duration,
}

impl Table {
    async fn tiles(&mut self, tiles: &[TileId], Services { network, runtime, .. }: &Services) -> Option<Vec<Vec<u8>>> {
        let numbers = Vec::from_iter(tiles.iter().map(|tile| tile.0));
        // A connection that has been idle may be closed, so its failure is no reason to pause.
        while runtime.now() >= self.retry_at {
            let is_new = self.connection.is_none();
            let dial = || TileConnection::new(network.dial(self.link.socket()), &self.link.secret, &self.token);
            match self.connection.get_or_insert_with(dial).fetch(numbers.clone()).await {
                Ok(jpegs) => return Some(jpegs),
                Err(_) if is_new => self.retry_at = runtime.now() + PAUSE,
                Err(_) => {}
            }
            self.connection = None;
        }
        None
    }
}
