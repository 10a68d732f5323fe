//! Sending a whole game to a server, and fetching one. Each takes a connection of its own.

use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures_util::StreamExt;
use piecewise_core::jigsaw::Locking;

use crate::wire::{self, CHUNK};
use crate::{Failure, Secrets, ToClient, ToServer, VERSION};

/// How many bytes of an upload may be on their way, so that its progress is the network's and not a buffer's.
const WINDOW: u64 = 16 * CHUNK as u64;
/// No save that can be played is larger.
const LARGEST_FILE: u64 = 2 << 30;

/// The client's end of a WebSocket, which may still be connecting. Dropping it closes the connection.
pub struct Socket {
    pub outgoing: UnboundedSender<Vec<u8>>,
    /// The binary frames that arrive, and in the end why no more do.
    pub incoming: UnboundedReceiver<Result<Vec<u8>, String>>,
}

/// The other end of a [`Socket`], for the platform to pump.
pub struct Pump {
    pub outgoing: UnboundedReceiver<Vec<u8>>,
    pub incoming: UnboundedSender<Result<Vec<u8>, String>>,
}

impl Socket {
    pub fn new() -> (Self, Pump) {
        let ((outgoing, to_send), (arrived, incoming)) = (unbounded(), unbounded());
        (Self { outgoing, incoming }, Pump { outgoing: to_send, incoming: arrived })
    }

    pub fn send(&self, message: &ToServer) {
        // If the connection has ended, receiving tells why.
        let _ = self.outgoing.unbounded_send(wire::encode(message));
    }

    /// The messages of the next frame, unless it ends with a farewell.
    pub async fn receive(&mut self) -> Result<Vec<ToClient>, Failure> {
        let frame = self.incoming.next().await.unwrap_or(Err(String::new())).map_err(Failure::Network)?;
        let mut messages: Vec<ToClient> = wire::decode(&frame).map_err(|_| Failure::Garbled)?;
        match messages.pop_if(|last| matches!(last, ToClient::Farewell(_))) {
            Some(ToClient::Farewell(why)) => Err(why.into()),
            _ => Ok(messages),
        }
    }
}

/// Makes a table of a self-contained save. `progress` is told what share of it has arrived.
pub async fn share(
    mut socket: Socket,
    key: &str,
    locking: Option<Locking>,
    save: &[u8],
    mut progress: impl FnMut(f32),
) -> Result<Secrets, Failure> {
    socket.send(&ToServer::Hello { version: VERSION });
    socket.send(&ToServer::Create { key: key.trim().to_owned(), bytes: save.len() as u64, locking });
    let (mut chunks, mut sent) = (save.chunks(CHUNK), 0);
    loop {
        for message in socket.receive().await? {
            let received = match message {
                ToClient::Received(bytes) => bytes,
                ToClient::Created(secrets) => return Ok(secrets),
                _ => return Err(Failure::Garbled),
            };
            progress(received as f32 / save.len() as f32);
            while let Some(chunk) = (sent < received.saturating_add(WINDOW)).then(|| chunks.next()).flatten() {
                sent += chunk.len() as u64;
                socket.send(&ToServer::Chunk(chunk.to_vec()));
            }
        }
    }
}

/// The table as it stands, as a self-contained save. `token` is that of a seat, or empty.
pub async fn fetch(
    mut socket: Socket,
    secret: &str,
    token: &str,
    mut progress: impl FnMut(f32),
) -> Result<Vec<u8>, Failure> {
    socket.send(&ToServer::Hello { version: VERSION });
    socket.send(&ToServer::Fetch { secret: secret.to_owned(), token: token.to_owned() });
    let (mut save, mut length) = (Vec::new(), None);
    while length.is_none_or(|length| (save.len() as u64) < length) {
        for message in socket.receive().await? {
            match (message, length) {
                (ToClient::File(bytes @ ..=LARGEST_FILE), None) => length = Some(bytes),
                (ToClient::Chunk(chunk), Some(length)) => {
                    save.extend(chunk);
                    progress(save.len() as f32 / length as f32);
                }
                _ => return Err(Failure::Garbled),
            }
        }
    }
    Ok(save)
}
