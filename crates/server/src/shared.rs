//! What all of a server's tasks can reach.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::extract::ws::Message;
use piecewise_net::{Farewell, Mark, ToServer};
use tokio::sync::{Semaphore, mpsc, oneshot, watch};

use crate::Limits;
use crate::folder::Folder;
use crate::frames::{Encoding, length_of};
use crate::metrics::Metrics;
use crate::room::VisitorId;

pub(crate) struct Shared {
    pub(crate) folder: Folder,
    /// The key that making a table needs, unless the server is open to all.
    pub(crate) key: Option<String>,
    pub(crate) limits: Limits,
    pub(crate) metrics: Metrics,
    /// The way to each table that has a task.
    pub(crate) tasks: Mutex<HashMap<String, mpsc::UnboundedSender<Event>>>,
    /// A permit for each MiB of uploads that may be in memory at once.
    pub(crate) upload_room: Semaphore,
    /// Held while a game is checked and stored, since that takes a processor and decodes a picture.
    pub(crate) creating: tokio::sync::Mutex<()>,
    /// Becomes true when the server is to stop. It has stopped once nothing listens to this any more.
    pub(crate) stopping: watch::Sender<bool>,
}

impl Shared {
    pub(crate) fn tasks(&self) -> MutexGuard<'_, HashMap<String, mpsc::UnboundedSender<Event>>> {
        self.tasks.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Does slow work on a thread of its own. A failure is logged, and a client is told only that there was one.
    pub(crate) async fn blocking<T: Send + 'static>(
        self: &Arc<Self>,
        table: &str,
        work: impl FnOnce(&Self, &str) -> anyhow::Result<T> + Send + 'static,
    ) -> Result<T, Farewell> {
        let (shared, name) = (Arc::clone(self), table.to_owned());
        let done = tokio::task::spawn_blocking(move || work(&shared, &name)).await;
        done.unwrap_or_else(|panic| Err(panic.into())).map_err(|error| {
            tracing::error!(table, error = format!("{error:#}"), "a table's files failed");
            Farewell::Broken
        })
    }
}

/// What a connection tells a table's task.
pub(crate) enum Event {
    Join {
        id: VisitorId,
        secret: String,
        token: String,
        name: String,
        mark: Option<Mark>,
        outlet: Outlet,
    },
    /// Asks for the table's save, and how much of it is safely stored.
    Fetch {
        secret: String,
        token: String,
        answer: oneshot::Sender<Result<(std::fs::File, u64), Farewell>>,
    },
    Message(VisitorId, ToServer),
    Left(VisitorId),
}

pub(crate) enum Outgoing {
    Frames(Vec<Message>),
    Farewell(Farewell),
}

/// The way from a table's task to one connection. Sending never waits, so a slow client holds up nobody.
pub(crate) struct Outlet {
    pub(crate) encoding: Encoding,
    pub(crate) sender: mpsc::UnboundedSender<Outgoing>,
    /// How many bytes wait to be written.
    pub(crate) backlog: Arc<AtomicUsize>,
}

impl Outlet {
    pub(crate) fn backlog(&self) -> usize {
        self.backlog.load(Ordering::Relaxed)
    }

    pub(crate) fn send(&self, frames: Vec<Message>) {
        self.backlog.fetch_add(frames.iter().map(length_of).sum(), Ordering::Relaxed);
        // If the connection has ended, the table is about to hear of it.
        let _ = self.sender.send(Outgoing::Frames(frames));
    }

    pub(crate) fn close(self, why: Farewell) {
        let _ = self.sender.send(Outgoing::Farewell(why));
    }
}
