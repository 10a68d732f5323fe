//! One WebSocket, from its greeting to its farewell.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use futures_util::SinkExt;
use piecewise_core::jigsaw::Locking;
use piecewise_net::wire::{CHUNK, LARGEST_MESSAGE};
use piecewise_net::{Farewell, ToClient, ToServer, VERSION, is_table_name};
use tokio::io::AsyncReadExt;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, timeout};

use crate::frames::{Encoding, decode_message, length_of};
use crate::rate::Rate;
use crate::room::VisitorId;
use crate::shared::{Event, Outgoing, Outlet, Shared};
use crate::{tables, upload};

const PING_INTERVAL: Duration = Duration::from_secs(4);
/// A client that sends nothing for this long, not even the answer to a ping, is gone.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);
/// The longest wait for one chunk of an upload, and for a client to take one frame.
const LONGEST_STALL: Duration = Duration::from_secs(60);
/// The longest that a whole upload may take, since it holds memory meanwhile.
const LONGEST_UPLOAD: Duration = Duration::from_secs(3600);

/// How a connection ends: with a reason that the client is told, or because it is done or broken.
type End = Option<Farewell>;

struct Connection {
    socket: WebSocket,
    shared: Arc<Shared>,
    encoding: Option<Encoding>,
    rate: Rate,
}

pub(crate) async fn serve(socket: WebSocket, shared: Arc<Shared>, table: String) {
    let (mut stopping, others) = (shared.stopping.subscribe(), shared.metrics.connections.inc());
    let mut connection = Connection { socket, shared: Arc::clone(&shared), encoding: None, rate: Rate::new() };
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
            ToServer::Create { key, bytes, locking } => {
                timeout(LONGEST_UPLOAD, self.create(table, &key, bytes, locking))
                    .await
                    .unwrap_or(Err(Some(Farewell::TooSlow)))
            }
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
            _ => Err(unexpected("a Create, a Fetch or a Join")),
        }
    }

    /// The message of the next frame, if that frame has one.
    async fn next_frame(&mut self) -> Result<Option<ToServer>, End> {
        let frame = self.socket.recv().await.ok_or(None)?.map_err(|error| {
            let is_too_large = matches!(error.into_inner().downcast_ref(), Some(tungstenite::Error::Capacity(_)));
            is_too_large.then_some(Farewell::TooLarge(LARGEST_MESSAGE as u64))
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
        let is_in_time = matches!(message, Some(ToServer::Chunk(_))) || self.rate.admits(message.as_ref(), bytes);
        if is_in_time { Ok(message) } else { Err(Some(Farewell::TooFast)) }
    }

    async fn next_within(&mut self, time: Duration) -> Result<ToServer, End> {
        let next = async {
            loop {
                if let Some(message) = self.next_frame().await? {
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

    async fn create(&mut self, table: &str, key: &str, bytes: u64, locking: Option<Locking>) -> Result<(), End> {
        let shared = Arc::clone(&self.shared);
        upload::check_key(&shared, key)?;
        shared.blocking(table, move |shared, name| Ok(upload::check_room(shared, name, bytes))).await??;
        let _memory = shared.upload_room.acquire_many(bytes.div_ceil(1 << 20) as u32).await.map_err(|_| None)?;
        let mut save = Vec::new();
        while (save.len() as u64) < bytes {
            self.say(ToClient::Received(save.len() as u64)).await?;
            match self.next_within(LONGEST_STALL).await? {
                ToServer::Chunk(chunk) if (1..=bytes - save.len() as u64).contains(&(chunk.len() as u64)) => {
                    save.extend(chunk)
                }
                _ => return Err(unexpected("the next chunk of the game")),
            }
        }
        self.say(ToClient::Received(bytes)).await?;
        let _alone = shared.creating.lock().await;
        let secrets =
            shared.blocking(table, move |shared, name| upload::create(shared, name, &save, locking)).await??;
        self.say(ToClient::Created(secrets)).await
    }

    async fn fetch(&mut self, table: &str, secret: String, token: String) -> Result<(), End> {
        let (answer, answered) = oneshot::channel();
        tables::call(&self.shared, table, Event::Fetch { secret, token, answer });
        let (file, mut left) = answered.await.unwrap_or(Err(Farewell::Stopping))?;
        let mut file = tokio::fs::File::from_std(file);
        self.say(ToClient::File(left)).await?;
        while left > 0 {
            let mut chunk = vec![0; left.min(CHUNK as u64) as usize];
            left -= file.read_exact(&mut chunk).await.map_err(|_| Farewell::Broken)? as u64;
            self.say(ToClient::Chunk(chunk)).await?;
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
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                next = outgoing.recv() => match next.unwrap_or(Outgoing::Farewell(Farewell::Broken)) {
                    Outgoing::Farewell(why) => return Err(Some(why)),
                    Outgoing::Frames(frames) => {
                        let (bytes, began) = (frames.iter().map(length_of).sum(), Instant::now());
                        self.write(frames).await?;
                        backlog.fetch_sub(bytes, Ordering::Relaxed);
                        // Nothing is read while a write waits.
                        heard_at += began.elapsed();
                    }
                },
                message = self.next_frame() => {
                    heard_at = Instant::now();
                    // If the table has closed, its farewell is on its way.
                    message?.into_iter().for_each(|message| _ = events.send(Event::Message(id, message)));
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
