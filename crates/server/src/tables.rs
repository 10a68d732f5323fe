//! Reaching a table's task, and deleting the tables that nobody comes to.

use std::sync::Arc;

use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use crate::shared::{Event, Shared};
use crate::table_task;

/// Sends a connection's first event to the table `name`, whose task is started if need be. Returns the way to that task.
pub(crate) fn call(shared: &Arc<Shared>, name: &str, event: Event) -> UnboundedSender<Event> {
    let mut tasks = shared.tasks();
    // A task that has crashed is started anew from its files.
    let sender = tasks.get(name).filter(|sender| !sender.is_closed()).cloned().unwrap_or_else(|| {
        let (sender, events) = unbounded_channel();
        tokio::spawn(table_task::run(Arc::clone(shared), name.to_owned(), events, shared.stopping.subscribe()));
        tasks.insert(name.to_owned(), sender.clone());
        sender
    });
    // If this fails, the event is dropped, which its connection notices.
    let _ = sender.send(event);
    sender
}

pub(crate) fn expire(shared: &Shared) -> anyhow::Result<()> {
    for name in shared.folder.tables() {
        let tasks = shared.tasks();
        let idle = shared.folder.last_visit(&name).and_then(|visit| visit.elapsed().ok());
        if !tasks.contains_key(&name) && idle.is_some_and(|idle| idle > shared.limits.expiry()) {
            shared.folder.delete(&name)?;
            tracing::info!(table = name, "table expired");
        }
    }
    Ok(())
}
