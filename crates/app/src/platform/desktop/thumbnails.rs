//! Makes the thumbnails that are on screen now, on a few threads, and keeps them on disk.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use piecewise_core::Framing;
use piecewise_picture::{Picture, Pyramid};
use piecewise_store::{Home, Loaded, Owner, StoreError, files};

use super::{Outbox, guarded};
use crate::platform::work::thumbnails::{self, Queue};
use crate::platform::{Problem, Reply, Thumbnail};

/// Each may be decoding a very large picture.
const MOST_THREADS: usize = 4;

#[derive(Clone)]
pub(super) struct Thumbnailer {
    home: Home,
    outbox: Outbox,
    queue: Arc<Mutex<Queue>>,
    has_trimmed_cache: Arc<AtomicBool>,
}

impl Thumbnailer {
    pub(super) fn new(home: Home, outbox: Outbox) -> Self {
        Self { home, outbox, queue: Arc::default(), has_trimmed_cache: Arc::default() }
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn want(&self, wanted: Vec<Thumbnail>) {
        // One core is left for drawing.
        let cores = thread::available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(1, MOST_THREADS);
        self.queue().want(wanted, cores, || {
            let worker = self.clone();
            thread::Builder::new().spawn(move || worker.work()).is_ok()
        });
    }

    fn work(&self) {
        while let Some(thumbnail) = self.next() {
            let picture = guarded(|| self.make(&thumbnail)).map(Pyramid::new);
            self.queue().finish(&thumbnail);
            self.outbox.post(Reply::Thumbnail(thumbnail, picture));
        }
        if !self.has_trimmed_cache.swap(true, Ordering::Relaxed) {
            self.home.trim_cache();
        }
    }

    /// Apart from the loop, which would otherwise hold the queue while it works.
    fn next(&self) -> Option<Thumbnail> {
        self.queue().take()
    }

    fn make(&self, thumbnail: &Thumbnail) -> Result<Picture, Problem> {
        let key = format!("{} {thumbnail:?}", env!("CARGO_PKG_VERSION"));
        let owner = if let Thumbnail::Game(path, _) = thumbnail { Owner::Game(path) } else { Owner::Outside };
        self.home.cached(owner, key.as_bytes(), || match thumbnail {
            Thumbnail::Painting(painting, seed) => Ok(thumbnails::of_painting(*painting, *seed)),
            Thumbnail::File(file) => reduced(&file.path, &files::read(&file.path)?, Framing::default()),
            Thumbnail::Game(path, _) => self.progress_of(path),
            Thumbnail::Banner => Ok(thumbnails::banner()),
        })
    }

    fn progress_of(&self, path: &Path) -> Result<Picture, Problem> {
        let loaded = Loaded::read(path)?;
        let (framing, hash) = (loaded.save.framing(), loaded.save.picture.ok_or(Problem::UnknownPicture)?);
        let picture = self.home.cached(Owner::Picture(hash), framing.to_string().as_bytes(), || {
            reduced(path, &loaded.picture(Some(&self.home))?.unwrap_or_default(), framing)
        })?;
        Ok(thumbnails::of_game(&loaded, picture))
    }
}

fn reduced(path: &Path, bytes: &[u8], framing: Framing) -> Result<Picture, Problem> {
    Ok(thumbnails::of_picture(bytes, framing).map_err(|error| StoreError::Picture(path.to_owned(), error))?)
}
