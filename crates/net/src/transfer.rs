//! Sending a whole game to a server, and fetching one or its tiles. Each takes a connection of its own.

use std::borrow::Cow;
use std::io;

use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures_util::StreamExt;
use piecewise_core::jigsaw::Locking;

use crate::wire::{self, CHUNK};
use crate::{Failure, Farewell, Secrets, ToClient, ToServer, VERSION};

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

/// A self-contained save to make a table of.
pub struct Upload<'a> {
    pub key: &'a str,
    pub locking: Option<Locking>,
    pub save: &'a [u8],
    /// The length of the detail of its picture, or 0.
    pub detail_bytes: u64,
}

pub struct Shared {
    pub secrets: Secrets,
    /// Whether the table was made without the picture's detail, since the server had no room for that.
    pub lacks_detail: bool,
}

/// Makes a table. `detail` gives the parts of the picture's detail in turn, and `progress` is told what share has arrived.
pub async fn share(
    dial: impl Fn() -> Socket,
    upload: Upload<'_>,
    mut detail: impl AsyncFnMut() -> io::Result<Option<Vec<u8>>>,
    mut progress: impl FnMut(f32),
) -> Result<Shared, Failure> {
    let (made, lacks_detail) = match send(dial(), &upload, &mut detail, &mut progress).await {
        Err(Failure::Told(Farewell::TooLarge(_) | Farewell::StorageFull)) if upload.detail_bytes > 0 => {
            (send(dial(), &Upload { detail_bytes: 0, ..upload }, &mut detail, &mut progress).await, true)
        }
        made => (made, false),
    };
    Ok(Shared { secrets: made?, lacks_detail })
}

async fn send(
    mut socket: Socket,
    &Upload { key, locking, save, detail_bytes }: &Upload<'_>,
    detail: &mut impl AsyncFnMut() -> io::Result<Option<Vec<u8>>>,
    progress: &mut impl FnMut(f32),
) -> Result<Secrets, Failure> {
    socket.send(&ToServer::Hello { version: VERSION });
    socket.send(&ToServer::Create { key: key.trim().to_owned(), bytes: save.len() as u64, locking, detail_bytes });
    let (mut part, mut taken, mut sent, length) = (Cow::Borrowed(save), 0, 0, save.len() as u64 + detail_bytes);
    loop {
        for message in socket.receive().await? {
            let received = match message {
                ToClient::Received(bytes) => bytes,
                ToClient::Created(secrets) => return Ok(secrets),
                _ => return Err(Failure::Garbled),
            };
            progress(received as f32 / length as f32);
            while sent < received.saturating_add(WINDOW).min(length) {
                let Some(chunk) = part[taken..].chunks(CHUNK).next() else {
                    let next = detail().await.and_then(|next| next.ok_or(io::ErrorKind::UnexpectedEof.into()));
                    (part, taken) = (next.map_err(|error| Failure::Network(error.to_string()))?.into(), 0);
                    continue;
                };
                socket.send(&ToServer::Chunk(chunk.to_vec()));
                (taken, sent) = (taken + chunk.len(), sent + chunk.len() as u64);
            }
        }
    }
}

/// A table as it stands.
pub struct Fetched {
    /// A self-contained save.
    pub save: Vec<u8>,
    /// The header of the detail of its picture, if the table has any.
    pub detail: Option<Vec<u8>>,
}

/// Fetches a table. `token` is that of a seat, or empty.
pub async fn fetch(
    mut socket: Socket,
    secret: &str,
    token: &str,
    mut progress: impl FnMut(f32),
) -> Result<Fetched, Failure> {
    socket.send(&ToServer::Hello { version: VERSION });
    socket.send(&ToServer::Fetch { secret: secret.to_owned(), token: token.to_owned() });
    let (mut save, mut length, mut detail) = (Vec::new(), None, None);
    while length.is_none_or(|length| (save.len() as u64) < length) {
        for message in socket.receive().await? {
            match (message, length) {
                (ToClient::Detail(header), None) => detail = Some(header),
                (ToClient::File(bytes @ ..=LARGEST_FILE), None) => length = Some(bytes),
                (ToClient::Chunk(chunk), Some(length)) => {
                    save.extend(chunk);
                    progress(save.len() as f32 / length as f32);
                }
                _ => return Err(Failure::Garbled),
            }
        }
    }
    Ok(Fetched { save, detail })
}

/// A connection on which the tiles of a table's picture are fetched. The server closes one that is idle.
pub struct TileConnection(Socket);

impl TileConnection {
    pub fn new(socket: Socket, secret: &str, token: &str) -> Self {
        socket.send(&ToServer::Hello { version: VERSION });
        socket.send(&ToServer::FetchTiles { secret: secret.to_owned(), token: token.to_owned() });
        Self(socket)
    }

    /// The JPEG of each of these tiles. It is empty if the table lacks the tile.
    pub async fn fetch(&mut self, numbers: Vec<u32>) -> Result<Vec<Vec<u8>>, Failure> {
        let count = numbers.len();
        self.0.send(&ToServer::Tiles(numbers));
        let tile = |message| if let ToClient::Tile(jpeg) = message { Some(jpeg) } else { None };
        let tiles: Option<Vec<_>> = self.0.receive().await?.into_iter().map(tile).collect();
        tiles.filter(|tiles| tiles.len() == count).ok_or(Failure::Garbled)
    }
}
