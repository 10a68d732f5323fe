//! Makes the thumbnails that are on screen now, on a few workers, and keeps those that will be wanted again.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use piecewise::platform::work::thumbnails::Queue;
use piecewise::platform::{Problem, Reply, Thumbnail};
use piecewise_picture::Pyramid;
use piecewise_store::StoreError;

use super::Services;
use crate::jobs::{Bytes, Helper, Job, Levels, Subject, Text};
use crate::scripts;

/// Each may be decoding a very large picture.
const MOST_WORKERS: usize = 3;

#[derive(Clone)]
pub(super) struct Thumbnailer {
    services: Rc<Services>,
    queue: Rc<RefCell<Queue>>,
}

impl Thumbnailer {
    pub(super) fn new(services: Rc<Services>) -> Self {
        Self { services, queue: Rc::default() }
    }

    pub(super) fn want(&self, wanted: Vec<Thumbnail>) {
        self.queue.borrow_mut().want(wanted, scripts::spare_cores().clamp(1, MOST_WORKERS), || {
            wasm_bindgen_futures::spawn_local(self.clone().work());
            true
        });
    }

    async fn work(self) {
        let mut helper = self.services.helper();
        while let Some(thumbnail) = self.next() {
            let picture = self.make(&mut helper, &thumbnail).await;
            self.queue.borrow_mut().finish(&thumbnail);
            self.services.post(Reply::Thumbnail(thumbnail, picture));
        }
    }

    /// Apart from the loop, which would otherwise hold the queue while it works.
    fn next(&self) -> Option<Thumbnail> {
        self.queue.borrow_mut().take()
    }

    async fn make(&self, helper: &mut Helper, thumbnail: &Thumbnail) -> Result<Pyramid, Problem> {
        let Bytes(jpeg) = match *thumbnail {
            Thumbnail::Painting(painting, seed) => {
                let subject = Subject::Painting(painting.name().into(), Text(seed));
                match seed == painting.showcase_seed() {
                    true => self.cached(helper, &format!("{}-{seed}", painting.name()), async { Ok(subject) }).await?,
                    // There is no end to the variations.
                    false => helper.run(Job::Thumbnail(subject)).await?,
                }
            }
            Thumbnail::Banner => self.cached(helper, "banner", async { Ok(Subject::Banner) }).await?,
            Thumbnail::Game(ref path, _) => return self.progress_of(helper, path).await,
            Thumbnail::File(_) => return Err(Problem::UnknownPicture),
        };
        Ok(Pyramid::new(piecewise_picture::decode(&jpeg).map_err(|error| StoreError::Picture("".into(), error))?))
    }

    async fn cached(
        &self,
        helper: &mut Helper,
        name: &str,
        subject: impl Future<Output = Result<Subject, Problem>>,
    ) -> Result<Bytes, Problem> {
        if let Some(jpeg) = self.services.library.cached(name).await {
            return Ok(jpeg.into());
        }
        let jpeg: Bytes = helper.run(Job::Thumbnail(subject.await?)).await?;
        self.services.library.cache(name, jpeg.0.to_vec()).await;
        Ok(jpeg)
    }

    async fn progress_of(&self, helper: &mut Helper, path: &Path) -> Result<Pyramid, Problem> {
        let library = &self.services.library;
        let game = library.games().await?.into_iter().find(|game| game.path == path);
        let (hash, framing) =
            game.and_then(|game| Some((game.picture?, game.framing))).ok_or(Problem::UnknownPicture)?;
        let subject = async {
            let lost = || StoreError::PictureLost(path.to_owned(), (&hash).into());
            Ok(Subject::Picture(library.picture(&hash).await.ok_or_else(lost)?.into(), Text(framing)))
        };
        let thumbnail = self.cached(helper, &format!("{hash}-{framing}"), subject).await?;
        let Levels(picture) = helper.run(Job::Progress { save: library.bytes(path).await?.into(), thumbnail }).await?;
        Ok(picture)
    }
}
