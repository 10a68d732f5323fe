//! What the jobs ask of the cutter.

use std::path::PathBuf;
use std::sync::Arc;

use piecewise_core::Framing;
use piecewise_core::jigsaw::Params;
use piecewise_cutter::import::Puzzle;
use piecewise_cutter::{Made, Order, ReadyCut, Task, by_percents};
use piecewise_store::Source;

use crate::{Drawing, DrawingUse, Outbox, Problem, Reply, Stage, Ticket, Worker};

/// A worker that does the cutter's tasks, and reports their progress under a ticket.
pub(crate) struct Cutter<'a> {
    pub(crate) worker: &'a mut dyn Worker,
    pub(crate) outbox: &'a Outbox,
    pub(crate) ticket: Ticket,
}

impl Cutter<'_> {
    pub(crate) async fn run(self, task: Task) -> Result<Made, Problem> {
        let (outbox, ticket) = (self.outbox.clone(), self.ticket);
        outbox.post(Reply::Progress(ticket, Stage::Shaping(0)));
        let listener = by_percents(move |percent| outbox.post(Reply::Progress(ticket, Stage::Shaping(percent))));
        self.worker.cut(task, Arc::new(listener)).await
    }

    /// The jigsaw that `order` makes of this part of the whole picture `source`.
    pub(crate) async fn params(self, order: &Order, source: &Source, framing: Framing) -> Result<Params, Problem> {
        if let Some(params) = order.params(source, framing) {
            return Ok(params?);
        }
        let Made::Design(design) = self.run(order.task(source, framing)?).await? else { return Err(Problem::Crashed) };
        Ok(order.with_design(source, framing, design)?)
    }

    pub(crate) async fn drawing(self, path: PathBuf, bytes: Vec<u8>, usage: DrawingUse) -> Result<Drawing, Problem> {
        let task = if usage == DrawingUse::Cut { Task::ReadCut } else { Task::ReadSilhouette };
        match self.read(path, task(bytes.into())).await? {
            Made::Cut(cut) => Ok(Drawing::Cut(ReadyCut(cut.into()))),
            Made::Silhouette(shape) if usage == DrawingUse::Frame => Ok(Drawing::Frame(shape)),
            Made::Silhouette(shape) => Ok(Drawing::Figure(shape)),
            _ => Err(Problem::Crashed),
        }
    }

    pub(crate) async fn puzzle(self, path: PathBuf, bytes: Vec<u8>) -> Result<Puzzle, Problem> {
        let made = self.read(path, Task::ReadPuzzle(bytes.into())).await?;
        if let Made::Puzzle(puzzle) = made { Ok(puzzle) } else { Err(Problem::Crashed) }
    }

    async fn read(self, path: PathBuf, task: Task) -> Result<Made, Problem> {
        self.run(task).await.map_err(|problem| match problem {
            Problem::Cutter(_, error) => Problem::Cutter(Some(path), error),
            other => other,
        })
    }
}
