//! One WebSocket, from its greeting to its farewell.

mod transfers;

use std::io::ErrorKind;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use futures_util::SinkExt;
use piecewise_net::wire::LARGEST_MESSAGE;
use piecewise_net::{Farewell, ToClient, ToServer, VERSION, is_table_name};
use tokio::sync::{Semaphore, mpsc};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, timeout};

use crate::frames::{Encoding, decode_message, length_of};
use crate::rate::Rate;
use crate::room::VisitorId;
use crate::shared::{Event, Outgoing, Outlet, Shared};
use crate::sockets::{LONGEST_SILENCE, ReadLimit, STRANGERS_BYTES};
use crate::tables;

const PING_INTERVAL: Duration = Duration::from_secs(4);
/// The longest wait for one chunk of an upload, and for a client to take one frame.
const LONGEST_STALL: Duration = Duration::from_secs(60);
/// A client is not read while this many bytes of its messages wait for its table.
const MOST_QUEUED: usize = LARGEST_MESSAGE + size_of::<Event>();

/// How a connection ends: with a reason that the client is told, or because it is done or broken.
type End = Option<Farewell>;

struct Connection {
    socket: WebSocket,
    shared: Arc<Shared>,
    encoding: Option<Encoding>,
    rate: Rate,
    limit: ReadLimit,
    is_uploading: bool,
}

pub(crate) async fn serve(socket: WebSocket, limit: ReadLimit, shared: Arc<Shared>, table: String) {
    let (mut stopping, others) = (shared.stopping.subscribe(), shared.metrics.connections.inc());
    let mut connection = Connection {
        socket,
        shared: Arc::clone(&shared),
        encoding: None,
        rate: Rate::new(),
        limit,
        is_uploading: false,
    };
    // A table's task sends its players away itself, once their moves are stored.
    let stopped = async {
        drop(stopping.wait_for(|&stops| stops).await);
        sleep(Duration::from_secs(2)).await;
    };
    let end = tokio::select! {
        end = connection.run(&table, others) => end.err().flatten(),
        () = stopped => Some(Farewell::Stopping),
    };
    // The farewell may be cut off by a client that has gone or does not read.
    let _ = timeout(Duration::from_secs(2), connection.close(end)).await;
    shared.metrics.connections.dec();
}

fn unexpected(what: &str) -> End {
    Some(Farewell::BadMessage(format!("it is not {what}")))
}

impl Connection {
    async fn run(&mut self, table: &str, others: i64) -> Result<(), End> {
        match self.next_within(LONGEST_SILENCE).await? {
            ToServer::Hello { version: VERSION } => {}
            ToServer::Hello { .. } => return Err(Some(Farewell::Version(VERSION))),
            _ => return Err(unexpected("the Hello with which a connection starts")),
        }
        let (request, most) = (self.next_within(LONGEST_SILENCE).await?, self.shared.limits.max_connections);
        match request {
            _ if others >= most.into() => Err(Some(Farewell::ServerFull(most))),
            _ if !is_table_name(table) => Err(Some(Farewell::NoTable)),
            ToServer::Create { key, bytes, locking, detail_bytes } => {
                self.create(table, &key, [bytes, detail_bytes], locking).await
            }
            ToServer::FetchTiles { secret, token } => self.serve_tiles(table, secret, token).await,
            ToServer::Fetch { secret, token } => self.fetch(table, secret, token).await,
            ToServer::Join { secret, token, name, mark } => {
                static LAST: AtomicU64 = AtomicU64::new(0);
                let (id, backlog) = (VisitorId(LAST.fetch_add(1, Ordering::Relaxed)), Arc::default());
                let (sender, outgoing) = mpsc::unbounded_channel();
                let outlet =
                    Outlet { encoding: self.encoding.unwrap_or_default(), sender, backlog: Arc::clone(&backlog) };
                let events = tables::call(&self.shared, table, Event::Join { id, secret, token, name, mark, outlet });
                let end = self.sit(id, &events, outgoing, &backlog).await;
                // The table may have closed already.
                let _ = events.send(Event::Left(id));
                end
            }
            _ => Err(unexpected("a Create, a Fetch, a FetchTiles or a Join")),
        }
    }

    /// The message of the next frame and its length, if that frame has one.
    async fn next_frame(&mut self) -> Result<Option<(ToServer, usize)>, End> {
        let frame = self.socket.recv().await.ok_or(None)?.map_err(|error| match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => Some(Farewell::TooLarge(LARGEST_MESSAGE as u64)),
            Some(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::QuotaExceeded => {
                Some(Farewell::TooLarge(STRANGERS_BYTES))
            }
            _ => None,
        })?;
        let (bytes, is_text) = (length_of(&frame), matches!(frame, Message::Text(_)));
        self.shared.metrics.received_bytes.inc_by(bytes as u64);
        let message = match frame {
            Message::Close(_) => return Err(None),
            Message::Ping(_) | Message::Pong(_) => None,
            Message::Text(_) | Message::Binary(_) => {
                self.encoding.get_or_insert(if is_text { Encoding::Json } else { Encoding::Postcard });
                Some(decode_message(&frame.into_data(), is_text)?)
            }
        };
        // An upload's size has been agreed, so it may come at any speed.
        let is_agreed = self.is_uploading && matches!(message, Some(ToServer::Chunk(_)));
        let is_in_time = is_agreed || self.rate.admits(message.as_ref(), bytes);
        if is_in_time { Ok(message.map(|message| (message, bytes))) } else { Err(Some(Farewell::TooFast)) }
    }

    async fn next_within(&mut self, time: Duration) -> Result<ToServer, End> {
        let next = async {
            loop {
                if let Some((message, _)) = self.next_frame().await? {
                    return Ok(message);
                }
            }
        };
        timeout(time, next).await.unwrap_or(Err(None))
    }

    async fn write(&mut self, frames: Vec<Message>) -> Result<(), End> {
        for frame in frames {
            self.shared.metrics.sent_bytes.inc_by(length_of(&frame) as u64);
            timeout(LONGEST_STALL, self.socket.feed(frame)).await.ok().and_then(Result::ok).ok_or(None)?;
        }
        timeout(LONGEST_STALL, self.socket.flush()).await.ok().and_then(Result::ok).ok_or(None)
    }

    async fn say(&mut self, message: ToClient) -> Result<(), End> {
        self.write(vec![self.encoding.unwrap_or_default().frame(&[message])]).await
    }

    async fn close(&mut self, end: End) -> Result<(), End> {
        let is_unread = matches!(end, Some(Farewell::TooLarge(_)));
        if let Some(why) = end {
            // Only the variant's name is used, since its text may quote what the client sent.
            let reason = String::from_iter(format!("{why:?}").chars().take_while(char::is_ascii_alphabetic));
            tracing::info!(reason, "connection ended");
            self.shared.metrics.farewells.get_or_create(&[("reason", reason)]).inc();
            self.say(ToClient::Farewell(why)).await?;
        }
        self.write(vec![Message::Close(None)]).await?;
        // Closing a socket with unread bytes would reset it, and the client could lose the farewell.
        while let Some(Ok(_)) = self.socket.recv().await {}
        if is_unread {
            sleep(Duration::from_secs(1)).await;
        }
        Ok(())
    }

    /// Passes messages between the client and its table.
    async fn sit(
        &mut self,
        id: VisitorId,
        events: &mpsc::UnboundedSender<Event>,
        mut outgoing: mpsc::UnboundedReceiver<Outgoing>,
        backlog: &AtomicUsize,
    ) -> Result<(), End> {
        let (mut pings, mut heard_at) = (interval(PING_INTERVAL), Instant::now());
        let queue = Arc::new(Semaphore::new(MOST_QUEUED));
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                next = outgoing.recv() => match next {
                    None if *self.shared.stopping.borrow() => return Err(Some(Farewell::Stopping)),
                    None => return Err(Some(Farewell::Broken)),
                    Some(Outgoing::Farewell(why)) => return Err(Some(why)),
                    Some(Outgoing::Frames(frames)) => {
                        self.limit.lift();
                        let (bytes, began) = (frames.iter().map(length_of).sum(), Instant::now());
                        self.write(frames).await?;
                        backlog.fetch_sub(bytes, Ordering::Relaxed);
                        // Nothing is read while a write waits.
                        heard_at += began.elapsed();
                    }
                },
                message = self.next_frame() => {
                    if let Some((message, bytes)) = message? {
                        let place = Arc::clone(&queue).acquire_many_owned((bytes + size_of::<Event>()) as u32);
                        // If the table has closed, its farewell is on its way.
                        let _ = events.send(Event::Message(id, message, place.await.map_err(|_| None)?));
                    }
                    heard_at = Instant::now();
                }
                _ = pings.tick() => match heard_at.elapsed() {
                    silence if silence > LONGEST_SILENCE => return Err(None),
                    silence if silence > PING_INTERVAL / 2 => self.write(vec![Message::Ping(Default::default())]).await?,
                    _ => {}
                },
            }
        }
    }
}
