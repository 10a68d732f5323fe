//! A platform with no window, on which whole flows can be tested. Over a library in memory it touches no disk either.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use piecewise_net::Network;
use piecewise_sound::Sound;
use piecewise_store::{Library, ResultKind, Settings};

use crate::{CardMaker, Environment, Jobs, LocalTime, Platform, Reply, Request, Threads};

/// What a test sets and reads of a [`Headless`] platform.
#[derive(Default)]
pub struct Controls {
    /// The time that the test has set, or `None` while the real clock runs.
    pub now: Cell<Option<Duration>>,
    /// The replies that the app receives next.
    pub replies: RefCell<VecDeque<Reply>>,
    /// Whether the jobs' replies are held back, as if the jobs were slow.
    pub holds_replies: Cell<bool>,
    /// The answer to the next file dialog; `None` cancels it.
    pub chosen: RefCell<Option<PathBuf>>,
    /// The folder of the site that gifts are made from. It is read when the platform is made.
    pub site: RefCell<Option<PathBuf>>,
    pub sounds: RefCell<Vec<Sound>>,
    /// How many requests to open something there have been.
    pub openings: Cell<u32>,
    scores: Cell<u64>,
}

pub struct Headless {
    jobs: Jobs,
    started: Instant,
    environment: Environment,
    controls: Rc<Controls>,
}

impl Headless {
    pub fn new(
        library: Library,
        cards: CardMaker,
        network: Arc<dyn Network>,
        environment: Environment,
        controls: Rc<Controls>,
    ) -> Self {
        let mut threads = Threads::new(library.formats.clone(), cards, None);
        threads.site = controls.site.borrow().clone();
        Self {
            jobs: Jobs::new(library, threads, network, Arc::new(|| ())),
            started: Instant::now(),
            environment,
            controls,
        }
    }
}

impl Drop for Headless {
    fn drop(&mut self) {
        self.finish();
    }
}

impl Platform for Headless {
    fn now(&self) -> Duration {
        self.controls.now.get().unwrap_or_else(|| self.started.elapsed())
    }

    /// Noon on Monday, 15 March 2027, in a zone where it is still the 14th in Greenwich.
    fn local_time(&self) -> LocalTime {
        LocalTime {
            since_1970: 1_805_065_200 + self.controls.now.get().unwrap_or_default().as_secs() as i64,
            offset: 13 * 3600,
        }
    }

    /// A seed that is the same in every run, so that a failure can be repeated, but changes after each score.
    fn fresh_seed(&self) -> u64 {
        0x1234_5678_9abc_def0 + (self.controls.scores.get() << 32)
    }

    fn settings(&self) -> Settings {
        pollster::block_on(self.jobs.settings())
    }

    fn environment(&self) -> Environment {
        self.environment
    }

    fn send(&mut self, request: Request) {
        let Controls { scores, openings, sounds, chosen, .. } = &*self.controls;
        match &request {
            Request::UpdateRecords(results) => {
                scores.update(|count| {
                    count
                        + results.iter().filter(|(_, result)| matches!(result.kind, ResultKind::Scored(_))).count()
                            as u64
                });
            }
            Request::Open(_) => openings.update(|count| count + 1),
            _ => {}
        }
        match request {
            Request::Play(sound) => sounds.borrow_mut().push(sound),
            Request::Choose(choice) => self.jobs.outbox().post(Reply::Chosen(choice, chosen.take())),
            request => self.jobs.send(request),
        }
    }

    fn receive(&mut self) -> Option<Reply> {
        let own = self.controls.replies.borrow_mut().pop_front();
        own.or_else(|| (!self.controls.holds_replies.get()).then(|| self.jobs.receive())?)
    }

    fn finish(&mut self) {
        pollster::block_on(self.jobs.finish());
    }
}
