//! The thread that changes what is stored, one task at a time.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use piecewise_store::{Autosave, Deleted, Entry, Home, StoreError, files};

use super::games::Summaries;
use super::opening::Job;
use super::{Outbox, guarded};
use crate::platform::{GameRef, Opening, Reply, Request, Ticket};

/// The first sweep waits until nothing has been asked for this long, so that it does not slow the start.
const QUIET_BEFORE_SWEEP: Duration = Duration::from_secs(2);

pub(super) enum Task {
    Request(Box<Request>),
    Launch(Box<Job>, Box<Opening>),
    /// A job has opened a game, which is saved from now on.
    Adopt(Ticket, Box<Autosave>),
    Sweep,
    Finish,
}

pub(super) struct Storage {
    tasks: mpsc::Sender<Task>,
    thread: Option<JoinHandle<()>>,
}

impl Storage {
    pub(super) fn start(home: Home, outbox: Outbox) -> Self {
        let (tasks, inbox) = mpsc::channel();
        let clerk = Clerk { home, outbox, open: HashMap::new(), deleted: Vec::new(), summaries: Summaries::default() };
        Self { tasks, thread: Some(thread::spawn(move || clerk.work(&inbox))) }
    }

    pub(super) fn sender(&self) -> mpsc::Sender<Task> {
        self.tasks.clone()
    }

    pub(super) fn send(&self, task: Task) {
        // It fails only after `finish`, when nothing more is to be stored.
        let _ = self.tasks.send(task);
    }

    pub(super) fn finish(&mut self) {
        self.send(Task::Finish);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        self.finish();
    }
}

struct OpenGame {
    autosave: Autosave,
    /// What the app was last told: the path, or the error.
    told: Option<Result<PathBuf, String>>,
}

struct Clerk {
    home: Home,
    outbox: Outbox,
    open: HashMap<Ticket, OpenGame>,
    deleted: Vec<Deleted>,
    summaries: Summaries,
}

impl Clerk {
    fn work(mut self, inbox: &mpsc::Receiver<Task>) {
        let first_tasks = std::iter::from_fn(|| inbox.recv_timeout(QUIET_BEFORE_SWEEP).ok());
        for task in first_tasks.chain([Task::Sweep]).chain(inbox) {
            match task {
                // What cannot be removed now is tried again at the end, and at every start.
                Task::Sweep => drop(self.home.sweep()),
                Task::Request(request) => self.attempt(|clerk| clerk.handle(*request)),
                Task::Launch(job, opening) => self.outbox.spawn(move || job.run(*opening)),
                Task::Adopt(ticket, autosave) => {
                    drop(self.open.insert(ticket, OpenGame { autosave: *autosave, told: None }))
                }
                Task::Finish => break,
            }
        }
        for (_, game) in std::mem::take(&mut self.open) {
            self.attempt(|_| game.autosave.close());
        }
        for deleted in std::mem::take(&mut self.deleted) {
            self.attempt(|clerk| deleted.purge(&clerk.home));
        }
        let _ = self.home.sweep();
    }

    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<(), StoreError>) {
        if let Err(problem) = guarded(|| Ok(work(self)?)) {
            self.outbox.post(Reply::Failed(problem));
        }
    }

    fn handle(&mut self, request: Request) -> Result<(), StoreError> {
        match request {
            Request::Record(ticket, entries) => self.record(ticket, entries),
            Request::Close(ticket) => self.open.remove(&ticket).map_or(Ok(()), |game| game.autosave.close())?,
            Request::ListGames => {
                let (home, summaries, outbox) = (self.home.clone(), self.summaries.clone(), self.outbox.clone());
                self.outbox.spawn(move || {
                    let listed = summaries.list(&home, |first_games| outbox.post(Reply::Games(Ok(first_games))));
                    Reply::Games(listed.map_err(Into::into))
                });
            }
            Request::Rename(game, name) => self.with_game(&game, |autosave| autosave.rename(name))?,
            Request::Export { game, to } => {
                let missing = || StoreError::Write(to.clone(), std::io::ErrorKind::NotFound.into());
                let bytes = match &game {
                    GameRef::Stored(path) => self.home.export_game(path)?,
                    GameRef::Open(ticket) => self.open.get(ticket).ok_or_else(missing)?.autosave.export()?,
                };
                files::write(&to, &bytes)?;
                self.outbox.post(Reply::Exported(to));
            }
            Request::Delete(path, name) => {
                self.deleted.push(self.home.delete_game(&path)?);
                self.outbox.post(Reply::Deleted(path, name));
            }
            Request::Discard(path) => self.home.delete_game(&path)?.purge(&self.home)?,
            Request::Undelete(path) => self.take_deleted(&path).map_or(Ok(()), Deleted::restore)?,
            Request::Purge(path) => self.take_deleted(&path).map_or(Ok(()), |deleted| deleted.purge(&self.home))?,
            Request::UpdateRecords(results) => {
                // Reading takes no lock, so it works where nothing can be written.
                let records = if results.is_empty() { self.home.progress() } else { self.home.add_results(&results) };
                self.outbox.post(Reply::Records(records.map(Box::new).map_err(Into::into)));
            }
            Request::StoreSettings { before, after } => {
                self.outbox.post(Reply::SettingsStored(after.store_changes(&before, &self.home).map_err(Into::into)));
            }
            Request::SetAside(file) => self.home.set_aside(file)?,
            _ => unreachable!("the platform handles all other requests itself"),
        }
        Ok(())
    }

    fn record(&mut self, ticket: Ticket, entries: Vec<Entry>) {
        let Some(game) = self.open.get_mut(&ticket) else { return };
        let result =
            game.autosave.record(entries).map(|()| game.autosave.path().map(Path::to_owned).unwrap_or_default());
        let news = Some(result.as_ref().cloned().map_err(ToString::to_string));
        if game.told != news {
            game.told = news;
            self.outbox.post(Reply::Saved(ticket, result.map_err(Into::into)));
        }
    }

    fn with_game(
        &mut self,
        game: &GameRef,
        change: impl FnOnce(&mut Autosave) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        match game {
            GameRef::Open(ticket) => self.open.get_mut(ticket).map_or(Ok(()), |game| change(&mut game.autosave)),
            GameRef::Stored(path) => change(&mut Autosave::resume(&self.home, path)?.0),
        }
    }

    fn take_deleted(&mut self, path: &Path) -> Option<Deleted> {
        let index = self.deleted.iter().position(|deleted| deleted.path() == path)?;
        Some(self.deleted.swap_remove(index))
    }
}
