//! The work for a shared table: making one of the open game, hosting it, and passing its frames.

use std::collections::HashMap;

use futures_channel::mpsc::UnboundedSender;
use futures_channel::oneshot;
use futures_util::StreamExt;
use piecewise_core::jigsaw::Locking;
use piecewise_net::transfer::{self, Shared, Socket, Upload};
use piecewise_net::{Hosting, Link, Output, ServerUrl, new_secret, new_table_name};
use piecewise_store::Seat;
use piecewise_store::detail::DetailCopy;

use crate::saving::SaveTask;
use crate::services::Services;
use crate::{Problem, Reply, Ticket};

pub enum TableRequest {
    /// Makes a table of the open game: on this server with this key, or else on the home network.
    Share { server: Option<(ServerUrl, String)>, locking: Option<Locking> },
    /// Serves a table again that was made on the home network.
    Host(Link),
    /// Does what a table's client asks of its socket.
    Socket(Link, Vec<Output>),
}

pub enum TableReply {
    /// How much of the game has been sent, from 0 to 1.
    Sent(f32),
    /// The host's seat at a new table, and the server if it is this app's.
    Shared(Result<(Seat, Option<Hosting>), Problem>),
    Hosted(Result<Hosting, Problem>),
    /// A frame from the socket with this number, or why it has closed.
    Frame(u32, Result<Vec<u8>, String>),
}

/// The way out through each open game's socket.
#[derive(Default)]
pub(crate) struct Sockets(HashMap<Ticket, UnboundedSender<Vec<u8>>>);

impl Sockets {
    pub(crate) fn carry_out(&mut self, ticket: Ticket, link: &Link, outputs: Vec<Output>, services: &Services) {
        for output in outputs {
            match output {
                Output::Connect(number) => {
                    let Socket { outgoing, mut incoming } = services.network.dial(link.socket());
                    self.0.insert(ticket, outgoing);
                    services.spawn(async move |services: Services| {
                        while let Some(frame) = incoming.next().await {
                            services.outbox.post(Reply::Table(ticket, TableReply::Frame(number, frame)));
                        }
                        Ok(())
                    });
                }
                // If the socket has closed, its last frame says so.
                Output::Send(frame) => _ = self.0.get(&ticket).map(|socket| socket.unbounded_send(frame)),
                Output::Close => self.close(ticket),
            }
        }
    }

    pub(crate) fn close(&mut self, ticket: Ticket) {
        self.0.remove(&ticket);
    }
}

pub(crate) async fn share(
    ticket: Ticket,
    server: Option<(ServerUrl, String)>,
    locking: Option<Locking>,
    services: &Services,
    saving: UnboundedSender<SaveTask>,
) -> Result<(Seat, Option<Hosting>), Problem> {
    let (Services { network, outbox, .. }, (sender, export)) = (services, oneshot::channel());
    // If the game has been closed, the sender is dropped.
    let _ = saving.unbounded_send(SaveTask::PrepareExport(ticket, sender));
    let (save, mut detail) = export.await.map_err(|_| Problem::Crashed)?.make(services).await?;
    let mut random = |bytes: &mut [u8]| network.random(bytes);
    let (table, token) = (new_table_name(&mut random), new_secret(&mut random));
    let (server, key, hosting) = match server {
        Some((server, key)) => (server, key, None),
        None => {
            network.host(&table).map(|it| (it.server.clone(), it.key.clone(), Some(it))).map_err(Problem::Hosting)?
        }
    };
    let progress = |share| outbox.post(Reply::Table(ticket, TableReply::Sent(share)));
    let upload =
        Upload { key: &key, locking, save: &save, detail_bytes: detail.as_ref().map_or(0, DetailCopy::length) };
    let next_part = async || DetailCopy::next_part_of(&mut detail).await;
    let shared = transfer::share(|| network.dial(server.socket(&table)), upload, next_part, progress).await;
    let Shared { secrets, lacks_detail } = shared.map_err(Problem::Table)?;
    if lacks_detail {
        outbox.post(Reply::Failed(Problem::DetailNotShared));
    }
    let link = Link { server, table, secret: secrets.host };
    Ok((Seat { link: link.to_string(), token, is_served_here: hosting.is_some() }, hosting))
}

/// Deletes the hosted tables whose games have been deleted, or are played alone again.
pub(crate) async fn sweep(Services { library, network, .. }: &Services) {
    let hosted = network.hosted_tables();
    if !hosted.is_empty()
        && let (games, true) = library.seated_games().await
    {
        let is_kept = |table: &&String| games.iter().any(|(_, seat)| seat.link.contains(table.as_str()));
        hosted.iter().filter(|table| !is_kept(table)).for_each(|table| network.discard(table));
    }
}
