//! The task that changes what is stored, one thing at a time.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use futures_channel::mpsc::{self, UnboundedSender};
use futures_util::future::LocalBoxFuture;
use futures_util::{StreamExt, stream};
use piecewise::platform::{GameRef, Problem, Reply, Request, Ticket};
use piecewise_store::shelf::Journal;
use piecewise_store::{Entry, StoreError, format};
use wasm_bindgen_futures::spawn_local;

use super::{Services, games};
use crate::jobs::{Bytes, Job};
use crate::scripts;
use crate::shelf::{self, Lock};

pub(super) enum Task {
    Request(Box<Request>),
    Launch(LocalBoxFuture<'static, ()>),
    /// A game has been opened, and is saved from now on.
    Adopt(Ticket, Box<Journal>, Option<Lock>),
}

impl Task {
    /// What it adds to a game, if that is all that it does.
    fn entries(&mut self) -> Option<(Ticket, &mut Vec<Entry>)> {
        let Self::Request(request) = self else { return None };
        if let Request::Record(ticket, entries) = &mut **request { Some((*ticket, entries)) } else { None }
    }

    /// Whether a game's entries can be written before it just as well as after.
    fn leaves_games_alone(&self) -> bool {
        matches!(self, Self::Request(request) if matches!(**request, Request::UpdateRecords(_) | Request::StoreSettings { .. }))
    }
}

struct OpenGame {
    journal: Journal,
    lock: Option<Lock>,
    /// What the app was last told: the path, or the error.
    told: Option<Result<PathBuf, String>>,
}

struct Clerk {
    services: Rc<Services>,
    open: HashMap<Ticket, OpenGame>,
    lister: UnboundedSender<()>,
}

/// Joins the entries that wait for one game, so that a page whose frames are slow needs one transaction for them all.
fn merged(waiting: Vec<Task>) -> Vec<Task> {
    let mut tasks: Vec<Task> = Vec::new();
    for mut task in waiting {
        let earlier = tasks.iter_mut().rev().find(|earlier| !earlier.leaves_games_alone()).and_then(Task::entries);
        match (earlier, task.entries()) {
            (Some((game, entries)), Some((same, more))) if game == same => entries.append(more),
            _ => tasks.push(task),
        }
    }
    tasks
}

pub(super) fn start(services: Rc<Services>) -> UnboundedSender<Task> {
    let (sender, tasks) = mpsc::unbounded();
    let mut clerk = Clerk { lister: games::start(Rc::clone(&services)), services, open: HashMap::new() };
    spawn_local(async move {
        // What is left now will be tried again at the next visit.
        let _ = clerk.services.library.purge_abandoned().await;
        let mut tasks = tasks.ready_chunks(usize::from(u16::MAX)).flat_map(|waiting| stream::iter(merged(waiting)));
        while let Some(task) = tasks.next().await {
            match task {
                Task::Request(request) => {
                    if let Err(error) = clerk.handle(*request).await {
                        clerk.services.post(Reply::Failed(error.into()));
                    }
                }
                Task::Launch(work) => spawn_local(work),
                Task::Adopt(ticket, journal, lock) => {
                    clerk.open.insert(ticket, OpenGame { journal: *journal, lock, told: None });
                }
            }
        }
    });
    sender
}

async fn download(services: &Services, export: Job, to: PathBuf) -> Result<Reply, Problem> {
    let Bytes(bytes) = services.helper().run(export).await?;
    scripts::download(&to.to_string_lossy(), &bytes);
    Ok(Reply::Exported(to))
}

impl Clerk {
    async fn handle(&mut self, request: Request) -> Result<(), StoreError> {
        let services = Rc::clone(&self.services);
        let library = &services.library;
        match request {
            Request::Record(ticket, entries) => self.record(ticket, entries).await,
            Request::Close(ticket) => {
                if let Some(OpenGame { journal, lock: _until_closed, .. }) = self.open.remove(&ticket) {
                    journal.close(library).await?;
                }
            }
            Request::ListGames => _ = self.lister.unbounded_send(()),
            Request::Rename(GameRef::Open(ticket), name) => {
                if let Some(game) = self.open.get_mut(&ticket) {
                    game.journal.rename(library, name).await?;
                }
            }
            Request::Rename(GameRef::Stored(path), name) => {
                let _lock = Lock::take(&path).await?;
                Journal::resume(library, &path).await?.0.rename(library, name).await?;
            }
            Request::Export { game, to } => {
                let missing = || StoreError::Write(to.clone(), std::io::ErrorKind::NotFound.into());
                let (save, picture) = match &game {
                    GameRef::Stored(path) => {
                        library.load(path).await.map(|(loaded, picture)| (loaded.save, picture))?
                    }
                    GameRef::Open(ticket) => {
                        let journal = &self.open.get(ticket).ok_or_else(missing)?.journal;
                        (journal.save().clone(), journal.picture())
                    }
                };
                let job = Job::Export { save: format::encode(&save, None).into(), picture: picture.map(Bytes) };
                spawn_local(
                    async move { services.post(download(&services, job, to).await.unwrap_or_else(Reply::Failed)) },
                );
            }
            Request::Delete(path, name) => {
                self.delete(&path).await?;
                services.post(Reply::Deleted(path, name));
            }
            Request::Discard(path) => {
                self.delete(&path).await?;
                library.purge(&path).await?;
            }
            Request::Undelete(path) => library.set_deleted(&path, false).await?,
            Request::Purge(path) => library.purge(&path).await?,
            Request::UpdateRecords(results) => {
                services.post(Reply::Records(library.add_results(&results).await.map(Box::new).map_err(Into::into)));
            }
            Request::StoreSettings { before, after } => {
                services.post(Reply::SettingsStored(library.store_settings(&before, &after).await.map_err(Into::into)));
            }
            Request::SetAside(file) => library.set_aside(file).await?,
            _ => unreachable!("the platform handles all other requests itself"),
        }
        Ok(())
    }

    async fn delete(&self, path: &Path) -> Result<(), StoreError> {
        let _lock = Lock::take(path).await?;
        self.services.library.set_deleted(path, true).await
    }

    async fn record(&mut self, ticket: Ticket, entries: Vec<Entry>) {
        let Some(game) = self.open.get_mut(&ticket) else { return };
        let before = game.journal.path().map(Path::to_owned);
        let written = game.journal.record(&self.services.library, entries).await;
        if let Some(path) = game.journal.path().filter(|&path| Some(path) != before.as_deref()) {
            game.lock = Lock::take(path).await.ok();
        }
        let result = written.map(|()| game.journal.path().map(Path::to_owned).unwrap_or_default());
        let news = Some(result.as_ref().cloned().map_err(ToString::to_string));
        if game.told != news {
            game.journal.path().into_iter().for_each(shelf::set_last_game_of_tab);
            game.told = news;
            self.services.post(Reply::Saved(ticket, result.map_err(Into::into)));
        }
    }
}
