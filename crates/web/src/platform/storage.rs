//! The task that changes what is stored, one thing at a time.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use futures_channel::mpsc::{self, UnboundedSender};
use futures_util::StreamExt;
use futures_util::future::LocalBoxFuture;
use piecewise::platform::{GameRef, Reply, Request, Ticket};
use piecewise_store::shelf::Journal;
use piecewise_store::{Entry, StoreError};
use wasm_bindgen_futures::spawn_local;

use super::{Services, games};
use crate::scripts;
use crate::shelf::Lock;

pub(super) enum Task {
    Request(Box<Request>),
    Launch(LocalBoxFuture<'static, ()>),
    /// A game has been opened, and is saved from now on.
    Adopt(Ticket, Box<Journal>, Option<Lock>),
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

pub(super) fn start(services: Rc<Services>) -> UnboundedSender<Task> {
    let (sender, mut tasks) = mpsc::unbounded();
    let mut clerk = Clerk { lister: games::start(Rc::clone(&services)), services, open: HashMap::new() };
    spawn_local(async move {
        // What is left now will be tried again at the next visit.
        let _ = clerk.services.library.purge_abandoned().await;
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
                let bytes = match &game {
                    GameRef::Stored(path) => library.export(path).await?,
                    GameRef::Open(ticket) => self.open.get(ticket).ok_or_else(missing)?.journal.export(),
                };
                scripts::download(&to.to_string_lossy(), &bytes);
                services.post(Reply::Exported(to));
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
            Request::Scores { ticket, id, add } => {
                let scores = match add {
                    Some(score) => library.add_score(&id, score).await?,
                    None => library.scores(&id).await,
                };
                services.post(Reply::Scores(ticket, scores));
            }
            Request::AddFinish(id, finish) => library.add_finish(&id, finish).await?,
            Request::ReadProgress => services.post(Reply::Achieved(Box::new(library.progress().await))),
            Request::StoreSettings { before, after } => library.store_settings(&before, &after).await?,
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
            game.told = news;
            self.services.post(Reply::Saved(ticket, result.map_err(Into::into)));
        }
    }
}
