//! The platform in a browser: workers, IndexedDB, and files that are handed to the page.

mod files;
mod games;
mod opening;
mod storage;
mod thumbnails;

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;
use std::time::Duration;

use futures_channel::mpsc::UnboundedSender;
use futures_util::future::{AbortHandle, Abortable};
use piecewise::platform::{
    LocalTime, Needs, PadState, Platform, Preview, Problem, Reply, Request, Surroundings, Ticket, Waker,
};
use piecewise_assets::languages;
use piecewise_core::Framing;
use piecewise_core::jigsaw::{Jigsaw, Params};
use piecewise_core::slide::{Board, Solution};
use piecewise_picture::Pyramid;
use piecewise_play::slide::Wish;
use piecewise_store::shelf::Library;
use piecewise_store::{Settings, Source};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use self::opening::Opener;
use self::storage::Task;
use self::thumbnails::Thumbnailer;
use crate::jobs::{Helper, Job, Text};
use crate::scripts::{self, listener};
use crate::shelf::Storage;

/// What every task can reach.
struct Services {
    library: Library<Storage>,
    module: JsValue,
    replies: RefCell<VecDeque<Reply>>,
    waker: Waker,
}

impl Services {
    fn post(&self, reply: Reply) {
        self.replies.borrow_mut().push_back(reply);
        (self.waker)();
    }

    fn helper(&self) -> Helper {
        Helper::new(&self.module)
    }
}

pub(crate) struct Browser {
    services: Rc<Services>,
    surroundings: Surroundings,
    settings: Settings,
    storage: UnboundedSender<Task>,
    thumbnailer: Thumbnailer,
    /// The loadings and searches that can be cancelled.
    under_way: HashMap<Ticket, AbortHandle>,
    /// While it is not searching.
    solver: Rc<RefCell<Option<Helper>>>,
}

impl Browser {
    pub(crate) async fn open(module: JsValue, waker: Waker) -> Self {
        let storage = Storage::open().await;
        let surroundings = Surroundings {
            page: Some(scripts::page_address().leak()),
            is_touched: scripts::is_touched(),
            forgets: matches!(storage, Storage::Memory(_)),
            language: scripts::languages().iter().find_map(|tag| languages::named(tag)),
            ..Surroundings::default()
        };
        let library = Library::new(storage, || Duration::from_millis(js_sys::Date::now() as u64));
        let services = Rc::new(Services { library, module, replies: RefCell::default(), waker });
        files::receive(&services);
        listen(&services);
        let (settings, error) = services.library.settings().await;
        error.into_iter().for_each(|error| services.post(Reply::SettingsUnread(error.into())));
        Self {
            surroundings,
            settings,
            storage: storage::start(Rc::clone(&services)),
            thumbnailer: Thumbnailer::new(Rc::clone(&services)),
            under_way: HashMap::new(),
            solver: Rc::default(),
            services,
        }
    }

    fn cancel(&mut self, ticket: Ticket) {
        self.under_way.remove(&ticket).inspect(|work| work.abort());
    }

    /// Posts the reply, unless it is cancelled first. Whatever was under way for this ticket is cancelled.
    fn cancellable<F: Future<Output = Reply>>(&mut self, ticket: Ticket, work: F) -> impl Future<Output = ()> + use<F> {
        self.cancel(ticket);
        let ((handle, registration), services) = (AbortHandle::new_pair(), Rc::clone(&self.services));
        self.under_way.insert(ticket, handle);
        async move {
            if let Ok(reply) = Abortable::new(work, registration).await {
                services.post(reply);
            }
        }
    }

    fn solve(&mut self, ticket: Ticket, board: Board, wish: Wish) {
        let (idle, mut helper) =
            (Rc::clone(&self.solver), self.solver.take().unwrap_or_else(|| self.services.helper()));
        spawn_local(self.cancellable(ticket, async move {
            let job = Job::Solve { board: Text(board.clone()), is_hint: wish == Wish::Hint };
            let found = helper.run::<Option<Text<Solution>>>(job).await;
            idle.replace(Some(helper));
            found.map_or_else(Reply::Failed, |found| Reply::Solved(board, found.map(|Text(solution)| solution)))
        }));
    }

    fn store(&self, task: Task) {
        // The other end lasts as long as the page.
        let _ = self.storage.unbounded_send(task);
    }
}

fn listen(services: &Rc<Services>) {
    let [for_links, for_needs, for_gamepads] = [(); 3].map(|()| Rc::clone(services));
    scripts::on_link(&listener(Closure::<dyn Fn(String)>::new(move |link| for_links.post(Reply::Linked(link)))));
    scripts::on_needs(&listener(Closure::<dyn Fn(bool, bool)>::new(move |less_motion, more_contrast| {
        for_needs.post(Reply::Needs(Needs { less_motion, more_contrast }));
    })));
    scripts::on_gamepads(&listener(Closure::<dyn Fn(u16, Vec<f32>)>::new(move |buttons, axes: Vec<f32>| {
        let sticks = axes.as_chunks().0.try_into().unwrap_or_default();
        for_gamepads.post(Reply::Gamepad(PadState { buttons, sticks }));
    })));
}

async fn preview(
    mut helper: Helper,
    source: Source,
    (framing, framed): (Framing, Option<Pyramid>),
    jigsaw: Option<Params>,
) -> Result<Preview, Problem> {
    let picture_id = source.id.clone();
    let picture = match framed {
        Some(picture) => picture,
        None => opening::framed(&mut helper, source, framing).await?.picture,
    };
    Ok(Preview { picture_id, framing, picture, jigsaw: jigsaw.map(|params| Box::new(Jigsaw::solved(&params))) })
}

impl Platform for Browser {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(scripts::now() / 1e3)
    }

    fn local_time(&self) -> LocalTime {
        let now = js_sys::Date::new_0();
        LocalTime { since_1970: (now.get_time() / 1e3) as i64, offset: (now.get_timezone_offset() * -60.0) as i32 }
    }

    fn fresh_seed(&self) -> u64 {
        let half = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
        half() << 32 | half()
    }

    fn settings(&self) -> Settings {
        self.settings.clone()
    }

    fn surroundings(&self) -> Surroundings {
        self.surroundings
    }

    fn lend_fonts(&self, context: &egui::Context) {
        context.add_glyph_rasterizer(crate::glyphs::rasterizer());
    }

    fn send(&mut self, request: Request) {
        let services = Rc::clone(&self.services);
        match request {
            Request::Open { ticket, opening, shape } => {
                let opener =
                    Opener { ticket, shape, helper: services.helper(), services, storage: self.storage.clone() };
                let work = self.cancellable(ticket, opener.run(*opening));
                // By way of the storage task, so that a game which was just closed is stored and unlocked first.
                self.store(Task::Launch(Box::pin(work)));
            }
            Request::Play(sound) => scripts::play(&sound.samples(scripts::sample_rate())),
            Request::Cancel(ticket) => self.cancel(ticket),
            Request::Solve { ticket, board, wish } => self.solve(ticket, board, wish),
            Request::Preview { source, framing, framed, jigsaw } => spawn_local(async move {
                let preview = preview(services.helper(), source, (framing, framed), jigsaw).await;
                services.post(preview.map_or_else(Reply::Failed, Reply::Preview));
            }),
            Request::List(place) => services.post(Reply::Listed(place, None, Ok(Default::default()))),
            Request::Thumbnails(wanted) => self.thumbnailer.want(wanted),
            Request::Choose(choice) => files::choose(choice, &services),
            request => self.store(Task::Request(Box::new(request))),
        }
    }

    fn receive(&mut self) -> Option<Reply> {
        self.services.replies.borrow_mut().pop_front()
    }

    /// A page cannot wait, but its tasks go on after the app has ended.
    fn finish(&mut self) {}
}
