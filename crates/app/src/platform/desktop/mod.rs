//! The platform on a desktop: threads, files and native dialogs.

mod dialogs;
mod fonts;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod gamepads;
mod games;
mod opening;
mod storage;
mod system;
mod thumbnails;

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use piecewise_assets::languages::Language;
use piecewise_core::jigsaw::Jigsaw;
use piecewise_sound::Speaker;
use piecewise_store::{Home, Settings, gallery};

pub(crate) use self::dialogs::set_dialog_parent;
use self::opening::Job;
use self::storage::{Storage, Task};
use self::thumbnails::Thumbnailer;
use super::{LocalTime, Place, Platform, Preview, Problem, Reply, Request, Surroundings, Ticket, Waker, work};
use crate::words;

/// The way back to the app, from any thread.
#[derive(Clone)]
struct Outbox {
    replies: mpsc::Sender<Reply>,
    waker: Waker,
    /// The app's, in which a job names what it makes.
    language: Arc<Mutex<&'static Language>>,
}

impl Outbox {
    fn post(&self, reply: Reply) {
        if self.replies.send(reply).is_ok() {
            (self.waker)();
        }
    }

    /// Runs `work` on a thread of its own, and posts its reply.
    fn spawn(&self, work: impl FnOnce() -> Reply + Send + 'static) {
        let (outbox, language) = (self.clone(), *self.language.lock().unwrap_or_else(PoisonError::into_inner));
        let run = move || {
            words::speak(language);
            outbox.post(guarded(|| Ok(work())).unwrap_or_else(Reply::Failed));
        };
        if thread::Builder::new().spawn(run).is_err() {
            self.post(Reply::Failed(Problem::Crashed));
        }
    }
}

/// A job that panics must not leave the app waiting for it.
fn guarded<T>(work: impl FnOnce() -> Result<T, Problem>) -> Result<T, Problem> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Problem::Crashed))
}

pub struct Desktop {
    home: Home,
    started: Instant,
    outbox: Outbox,
    replies: mpsc::Receiver<Reply>,
    storage: Storage,
    thumbnailer: Thumbnailer,
    /// Set to cancel a loading or a search.
    cancel_flags: HashMap<Ticket, Arc<AtomicBool>>,
    dialog_is_open: Arc<AtomicBool>,
    speaker: Speaker,
    /// Kept, so that they go on being reported.
    _needs: Option<mundy::Subscription>,
}

impl Desktop {
    pub fn new(home: Home, waker: Waker) -> Self {
        let (sender, replies) = mpsc::channel();
        let outbox = Outbox { replies: sender, waker, language: Arc::new(Mutex::new(words::language())) };
        Self {
            storage: Storage::start(home.clone(), outbox.clone()),
            thumbnailer: Thumbnailer::new(home.clone(), outbox.clone()),
            home,
            started: Instant::now(),
            outbox,
            replies,
            cancel_flags: HashMap::new(),
            dialog_is_open: Arc::default(),
            speaker: Speaker::default(),
            _needs: None,
        }
    }

    /// Also reports gamepads, and the player's needs. Only on the main thread, once there is an event loop.
    pub fn listening(self) -> Self {
        #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
        gamepads::listen(self.outbox.clone());
        Self { _needs: Some(system::follow_needs(self.outbox.clone())), ..self }
    }

    fn cancel(&mut self, ticket: Ticket) {
        if let Some(flag) = self.cancel_flags.remove(&ticket) {
            flag.store(true, Ordering::Relaxed);
        }
    }

    /// Whatever was under way for this ticket is cancelled.
    fn new_cancel_flag(&mut self, ticket: Ticket) -> Arc<AtomicBool> {
        self.cancel(ticket);
        self.cancel_flags.retain(|_, flag| Arc::strong_count(flag) > 1);
        Arc::clone(self.cancel_flags.entry(ticket).or_default())
    }
}

fn list(place: Place) -> Reply {
    let (folder, listing) = match &place {
        Place::Pictures => (Some(gallery::pictures_folder()), Ok(gallery::search(vec![gallery::pictures_folder()]))),
        Place::Wallpapers => (None, Ok(gallery::wallpapers())),
        Place::Files(paths) => (None, Ok(gallery::existing(paths.clone()))),
        Place::Tree(root) => (Some(root.clone()), Ok(gallery::search(vec![root.clone()]))),
        Place::Folder(folder) => {
            let folder = folder.clone().unwrap_or_else(gallery::home_folder);
            (Some(folder.clone()), gallery::browse(&folder).map_err(Problem::from))
        }
    };
    Reply::Listed(place, folder, listing)
}

impl Platform for Desktop {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn local_time(&self) -> LocalTime {
        system::local_time()
    }

    fn fresh_seed(&self) -> u64 {
        piecewise_flags::fresh_seed()
    }

    fn settings(&self) -> Settings {
        let (settings, error) = Settings::load(&self.home);
        error.into_iter().for_each(|error| self.outbox.post(Reply::SettingsUnread(error.into())));
        settings
    }

    fn surroundings(&self) -> Surroundings {
        Surroundings {
            language: system::language(),
            lacks_sound: !Speaker::IS_BUILT_IN,
            lacks_gamepads: cfg!(all(target_os = "linux", not(feature = "gamepad"))),
            ..Surroundings::default()
        }
    }

    fn lend_fonts(&self, context: &egui::Context) {
        context.add_font_provider(Arc::new(fonts::SystemFonts::default()));
    }

    fn send(&mut self, request: Request) {
        *self.outbox.language.lock().unwrap_or_else(PoisonError::into_inner) = words::language();
        match request {
            Request::Play(sound) => self.speaker.play(sound),
            Request::Open { ticket, opening, shape } => {
                let cancel = self.new_cancel_flag(ticket).into();
                let (home, outbox, storage) = (self.home.clone(), self.outbox.clone(), self.storage.sender());
                // By way of the storage thread, so that a game which was just closed is unlocked first.
                self.storage
                    .send(Task::Launch(Box::new(Job { ticket, shape, cancel, home, outbox, storage }), opening));
            }
            Request::Cancel(ticket) => self.cancel(ticket),
            Request::Solve { ticket, board, wish } => {
                let (home, cancelled) = (self.home.clone(), self.new_cancel_flag(ticket));
                self.outbox.spawn(move || {
                    let is_cancelled = || cancelled.load(Ordering::Relaxed);
                    let tables = || piecewise_store::slide_tables(Some(&home), is_cancelled);
                    Reply::Solved(board.clone(), work::solving::search(&board, wish, tables, is_cancelled))
                });
            }
            Request::Preview { source, framing, framed, jigsaw } => self.outbox.spawn(move || {
                let (picture_id, jigsaw) = (source.id.clone(), jigsaw.map(|params| Box::new(Jigsaw::solved(&params))));
                Reply::Preview(Preview {
                    picture_id,
                    framing,
                    picture: framed.unwrap_or_else(|| source.framed(framing).picture),
                    jigsaw,
                })
            }),
            Request::List(place) => self.outbox.spawn(move || list(place)),
            Request::Thumbnails(wanted) => self.thumbnailer.want(wanted),
            Request::Choose(choice) => dialogs::choose(choice, &self.outbox, &self.dialog_is_open),
            request => self.storage.send(Task::Request(Box::new(request))),
        }
    }

    fn receive(&mut self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }

    fn finish(&mut self) {
        self.storage.finish();
    }
}
