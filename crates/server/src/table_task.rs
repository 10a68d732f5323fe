//! The task that runs one table: it feeds the room, stores its batches, and then sends them.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use piecewise_net::{Farewell, ToClient};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until};

use crate::folder::SaveFile;
use crate::frames::Encoding;
use crate::room::{Batch, Delivery, Room, VisitorId};
use crate::secure_random;
use crate::shared::{Event, Outlet, Shared};

/// A table stays in memory for this long after its last visitor has left.
const LINGER: Duration = Duration::from_secs(30);
/// A client with this many bytes waiting is told of no pointers, and one with this many is disconnected.
const SLOW_BACKLOG: usize = 4 << 10;
const MOST_BACKLOG: usize = 48 << 20;
/// A long catch-up is divided, so that a client on a slow line sees that it is coming.
const MOST_IN_A_FRAME: usize = 1000;

struct OpenTable {
    room: Room,
    /// The file is away while a batch is written.
    file: Option<SaveFile>,
    outlets: HashMap<VisitorId, Outlet>,
}

struct Task {
    shared: Arc<Shared>,
    name: String,
    started: Instant,
    table: Option<OpenTable>,
}

/// Runs the table `name` until nobody is there, or the server stops.
pub(crate) async fn run(
    shared: Arc<Shared>,
    name: String,
    mut events: mpsc::UnboundedReceiver<Event>,
    mut stopping: watch::Receiver<bool>,
) {
    let (mut task, mut waiting) = (Task { shared, name, started: Instant::now(), table: None }, Vec::new());
    let mut idle_at = Instant::now();
    loop {
        let due = task.table.as_ref().and_then(|table| table.room.due()).map(|due| task.started + due);
        if due.is_some_and(|due| due <= Instant::now()) {
            task.store_and_send().await;
            idle_at = Instant::now() + if task.table.is_some() { LINGER } else { Duration::ZERO };
            continue;
        }
        tokio::select! {
            biased;
            () = async { drop(stopping.wait_for(|&stops| stops).await) } => break,
            _ = events.recv_many(&mut waiting, usize::MAX) => {
                for event in waiting.drain(..) {
                    task.handle(event).await;
                    // Other tables share this thread.
                    tokio::task::coop::consume_budget().await;
                }
                idle_at = Instant::now() + if task.table.is_some() { LINGER } else { Duration::ZERO };
            }
            () = sleep_until(due.unwrap_or(idle_at)) => {
                // Visitors are sent here only under this lock, so none is lost.
                let mut tasks = task.shared.tasks();
                if due.is_none() && events.is_empty() {
                    task.table.take().into_iter().for_each(|table| task.unload(table, &Farewell::Stopping));
                    return drop(tasks.remove(&task.name));
                }
            }
        }
    }
    // Players hear of the moves that they have made before they are sent away.
    task.store_and_send().await;
    let now = task.started.elapsed();
    task.table.iter_mut().for_each(|table| table.room.dismiss_all(&Farewell::Stopping, now));
    task.store_and_send().await;
}

impl Task {
    /// The table, which is read from its files only for someone who may come in.
    async fn open_for(&mut self, secret: &str, token: &str) -> Result<&mut OpenTable, Farewell> {
        if self.table.is_none() {
            let access = self.shared.blocking(&self.name, |shared, name| shared.folder.read_access(name)).await?;
            let access = access.ok_or(Farewell::NoTable)?;
            access.admit(secret, token)?;
            let open = |shared: &Shared, name: &str| {
                let (save, file) = shared.folder.read_save(name)?;
                let room = Room::open(&save, access, shared.limits.max_players)?;
                Ok(OpenTable { room, file: Some(file), outlets: HashMap::new() })
            };
            self.table = Some(self.shared.blocking(&self.name, open).await?);
            self.shared.metrics.open_tables.inc();
            tracing::info!(table = self.name, "table opened");
        }
        self.table.as_mut().ok_or(Farewell::NoTable)
    }

    fn unload(&self, table: OpenTable, why: &Farewell) {
        table.outlets.into_values().for_each(|outlet| outlet.close(why.clone()));
        table.file.iter().for_each(SaveFile::touch);
        self.shared.metrics.open_tables.dec();
        tracing::info!(table = self.name, "table closed");
    }

    async fn handle(&mut self, event: Event) {
        let (started, shared) = (self.started, Arc::clone(&self.shared));
        match (event, &mut self.table) {
            (Event::Join { id, secret, token, name, mark, outlet }, _) => match self.open_for(&secret, &token).await {
                Ok(table) => match table.room.join(id, [&secret, &token, &name], mark, started.elapsed()) {
                    Ok(()) => _ = table.outlets.insert(id, outlet),
                    Err(why) => outlet.close(why),
                },
                Err(why) => outlet.close(why),
            },
            (Event::Fetch { secret, token, answer }, _) => {
                let path = shared.folder.save_path(&self.name);
                let open = |table: &mut OpenTable| {
                    table.room.access().admit(&secret, &token)?;
                    std::fs::File::open(path)
                        .ok()
                        .zip(table.file.as_ref().map(|file| file.length))
                        .ok_or(Farewell::Broken)
                };
                // The client may have gone meanwhile.
                let _ = answer.send(self.open_for(&secret, &token).await.and_then(open));
            }
            (Event::Message(from, message, _queued), Some(OpenTable { room, file, .. })) => {
                let is_long = file.as_ref().is_some_and(|file| file.length >= 2 * shared.limits.game_bytes());
                room.set_full(is_long || shared.folder.stored() >= shared.limits.stored_bytes());
                room.receive(from, message, started.elapsed(), &mut secure_random);
            }
            (Event::Left(id), Some(table)) => {
                table.outlets.remove(&id);
                table.room.leave(id, started.elapsed());
            }
            (Event::Message(..) | Event::Left(_), None) => {}
        }
    }

    async fn store_and_send(&mut self) {
        let Some(mut table) = self.table.take() else { return };
        let now = self.started.elapsed();
        for (&id, _) in table.outlets.iter().filter(|(_, outlet)| outlet.backlog() > MOST_BACKLOG) {
            table.room.dismiss(id, Farewell::TooSlow, now);
        }
        let mut batch =
            table.room.batch(now, |id| table.outlets.get(&id).is_some_and(|it| it.backlog() > SLOW_BACKLOG));
        match self.store(&mut table.file, &mut batch).await {
            // The room is ahead of its file, so it is thrown away. Its players come back to what is stored.
            Err(why) => self.unload(table, &why),
            Ok(()) if batch.is_ended => self.unload(table, &Farewell::Ended),
            Ok(()) => {
                self.shared
                    .metrics
                    .moves
                    .inc_by(batch.news.iter().filter(|it| matches!(it, ToClient::Moved { .. })).count() as u64);
                send(batch, &mut table.outlets);
                self.table = Some(table);
            }
        }
    }

    async fn store(&self, place: &mut Option<SaveFile>, batch: &mut Batch) -> Result<(), Farewell> {
        let (entries, access, is_ended) = (std::mem::take(&mut batch.entries), batch.access.take(), batch.is_ended);
        if entries.is_empty() && access.is_none() {
            return Ok(());
        }
        let (mut file, began) = (place.take().ok_or(Farewell::Broken)?, Instant::now());
        let write = move |shared: &Shared, name: &str| {
            if is_ended {
                drop(file);
                tracing::info!(table = name, "table ended by its host");
                return shared.folder.delete(name).map(|()| None);
            }
            if !entries.is_empty() {
                shared.folder.append(&mut file, &entries)?;
            }
            access.map_or(Ok(()), |access| shared.folder.write_access(name, &access)).map(|()| Some(file))
        };
        *place = self.shared.blocking(&self.name, write).await?;
        self.shared.metrics.sync_seconds.observe(began.elapsed().as_secs_f64());
        Ok(())
    }
}

fn send(Batch { news, deliveries, farewells, .. }: Batch, outlets: &mut HashMap<VisitorId, Outlet>) {
    // The news are encoded once, and all connections share those bytes.
    let mut encoded = [None, None];
    for Delivery { to, gets_news, own } in deliveries {
        let Some(outlet @ &Outlet { encoding, .. }) = outlets.get(&to) else { continue };
        let shared = &mut encoded[usize::from(encoding == Encoding::Json)];
        let news = (gets_news && !news.is_empty()).then(|| shared.get_or_insert_with(|| encoding.frame(&news)).clone());
        let frames =
            Vec::from_iter(news.into_iter().chain(own.chunks(MOST_IN_A_FRAME).map(|part| encoding.frame(part))));
        if !frames.is_empty() {
            outlet.send(frames);
        }
    }
    for (id, why) in farewells {
        outlets.remove(&id).into_iter().for_each(|outlet| outlet.close(why.clone()));
    }
}
