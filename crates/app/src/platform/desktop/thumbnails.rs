//! Makes the thumbnails that are on screen now, on a few threads, and keeps them on disk.

use std::collections::{HashSet, VecDeque};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use piecewise_picture::painting::Painting;
use piecewise_picture::{Picture, Pyramid};
use piecewise_store::{Home, Loaded, Played, StoreError, files, framed};

use super::{Outbox, guarded};
use crate::jigsaw::sketch;
use crate::platform::{Problem, Reply, Thumbnail};
use crate::slide;

/// Sharp on a card at a scale factor of 2.
const WIDTH: u32 = 540;
const HEIGHT: u32 = 540;
const BANNER_PAINTING_WIDTH: u32 = 1500;
/// Stands for the picture of a mystery.
const BLANK_CARDBOARD: [u8; 3] = [196, 178, 148];
/// Each may be decoding a very large picture.
const MOST_THREADS: usize = 4;

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Thumbnail>,
    in_hand: HashSet<Thumbnail>,
    threads: usize,
    has_trimmed_cache: bool,
}

#[derive(Clone)]
pub(super) struct Thumbnailer {
    home: Home,
    outbox: Outbox,
    queue: Arc<Mutex<Queue>>,
}

impl Thumbnailer {
    pub(super) fn new(home: Home, outbox: Outbox) -> Self {
        Self { home, outbox, queue: Arc::default() }
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn want(&self, wanted: Vec<Thumbnail>) {
        // One core is left for drawing.
        let cores = thread::available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(1, MOST_THREADS);
        let mut queue = self.queue();
        queue.waiting = wanted.into_iter().filter(|thumbnail| !queue.in_hand.contains(thumbnail)).collect();
        for _ in queue.threads..cores.min(queue.threads + queue.waiting.len()) {
            let worker = self.clone();
            queue.threads += usize::from(thread::Builder::new().spawn(move || worker.work()).is_ok());
        }
    }

    fn work(&self) {
        while let Some(thumbnail) = self.next() {
            let picture = guarded(|| self.make(&thumbnail)).map(Pyramid::new);
            self.queue().in_hand.remove(&thumbnail);
            self.outbox.post(Reply::Thumbnail(thumbnail, picture));
        }
        if !std::mem::replace(&mut self.queue().has_trimmed_cache, true) {
            self.home.trim_cache();
        }
    }

    /// The thread must end if there is none.
    fn next(&self) -> Option<Thumbnail> {
        let mut queue = self.queue();
        let next = queue.waiting.pop_front();
        queue.in_hand.extend(next.clone());
        queue.threads -= usize::from(next.is_none());
        next
    }

    fn make(&self, thumbnail: &Thumbnail) -> Result<Picture, Problem> {
        let key = format!("{} {thumbnail:?}", env!("CARGO_PKG_VERSION"));
        self.home.cached(key.as_bytes(), || match thumbnail {
            // Drawn larger and then reduced, as fine lines look better so.
            Thumbnail::Painting(painting, seed) => {
                Ok(painting.paint(*seed, WIDTH * 3 / 2).fitted_within(WIDTH, HEIGHT))
            }
            Thumbnail::File(file) => reduced(&file.path, &files::read(&file.path)?, 1),
            Thumbnail::Game(path, _) => self.progress_of(path),
            Thumbnail::Banner => {
                Ok(sketch::banner(&Painting::ALL[0].paint(Painting::ALL[0].showcase_seed(), BANNER_PAINTING_WIDTH)))
            }
        })
    }

    fn progress_of(&self, path: &Path) -> Result<Picture, Problem> {
        let loaded = Loaded::read(path)?;
        let (framing, hash) = (loaded.save.id().framing(), loaded.save.picture.ok_or(Problem::UnknownPicture)?);
        let picture = self.home.cached(format!("{hash} {framing}").as_bytes(), || {
            // Larger at first, to leave something to crop.
            let whole = reduced(path, &loaded.picture(Some(&self.home))?.unwrap_or_default(), 4)?;
            Ok::<_, Problem>(framed(&whole, framing).unwrap_or(whole).fitted_within(WIDTH, HEIGHT))
        })?;
        Ok(match &loaded.game {
            Played::Jigsaw(history) if loaded.save.aids.mystery && !loaded.game.is_over() => sketch::progress(
                history.game(),
                &Picture::from_fn(picture.width(), picture.height(), |_, _| BLANK_CARDBOARD),
            ),
            Played::Jigsaw(history) => sketch::progress(history.game(), &picture),
            Played::Slide(attempt, _) => slide::sketch::shuffled(attempt.board(), &picture),
            Played::Maze(_) | Played::Sudoku(_) => picture,
        })
    }
}

fn reduced(path: &Path, bytes: &[u8], times: u32) -> Result<Picture, Problem> {
    Ok(piecewise_picture::thumbnail(bytes, WIDTH * times, HEIGHT * times)
        .map_err(|error| StoreError::Picture(path.to_owned(), error))?)
}
