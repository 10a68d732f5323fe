//! Loading a picture or a game, stage by stage. It is cancelled by being dropped.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use futures_channel::mpsc::UnboundedSender;
use piecewise::platform::work::opening::{known_painting, painting_title, pasted};
use piecewise::platform::{Opened, Opening, Origin, Outcome, Problem, Reply, Stage, Terms, Ticket};
use piecewise_core::{Framing, PictureId};
use piecewise_picture::painting::Painting;
use piecewise_picture::{Format, MAX_PIXELS, PictureError};
use piecewise_store::shelf::Journal;
use piecewise_store::{ContentHash, GameId, Loaded, Source, StoreError, files, format, text};

use super::Services;
use super::storage::Task;
use crate::jobs::{Bytes, Helper, Job, Levels, SentSource, Text};
use crate::scripts;
use crate::shelf::Lock;

pub(super) struct Opener {
    pub(super) ticket: Ticket,
    pub(super) shape: [u32; 2],
    pub(super) helper: Helper,
    pub(super) services: Rc<Services>,
    pub(super) storage: UnboundedSender<Task>,
}

struct Held {
    journal: Journal,
    loaded: Loaded,
    /// `None` for a game that is not stored yet.
    lock: Option<Lock>,
}

/// As [`Source::from_stored`], and then [`Source::framed`].
async fn decode(
    helper: &mut Helper,
    (id, framing): (&PictureId, Framing),
    name: String,
    stored: Arc<[u8]>,
) -> Result<Source, Problem> {
    let job = Job::Decode { name: name.clone(), stored: Bytes(Arc::clone(&stored)), framing: Text(framing) };
    let (Levels(picture), hash) = helper.run(job).await?;
    Ok(Source { id: id.clone(), name, picture, stored, stored_hash: ContentHash(hash) })
}

/// As [`Source::framed`]. The picture is decoded again, since its bytes cross to a worker far quicker than its pixels.
pub(super) async fn framed(helper: &mut Helper, source: Source, framing: Framing) -> Result<Source, Problem> {
    match framing == Framing::default() {
        true => Ok(source),
        false => decode(helper, (&source.id, framing), source.name, source.stored).await,
    }
}

impl Opener {
    pub(super) async fn run(mut self, opening: Opening) -> Reply {
        Reply::Loaded(self.ticket, self.open(opening).await)
    }

    async fn open(&mut self, opening: Opening) -> Result<Outcome, Problem> {
        match opening {
            Opening::File { path, bytes: None } => self.resume(self.hold(&path).await?).await,
            Opening::File { path, bytes: Some(bytes) } => self.open_file(path, bytes).await,
            Opening::Picture(origin) => Ok(Outcome::Picture(self.load(origin).await?, None)),
            Opening::Again(path) => {
                let (loaded, picture) = self.services.library.load(&path).await?;
                let source = self.source_of(&loaded, picture).await?;
                Ok(self.deal(source, &loaded.save.id(), Terms::of(&loaded.save)).await)
            }
            Opening::Deal { mut source, is_framed, id, resumes, terms } => {
                self.begin(Stage::Cutting);
                if let Some(whole) = source.take_if(|_| !is_framed) {
                    source = Some(framed(&mut self.helper, whole, id.framing()).await?);
                }
                let under_way = if resumes { self.find(&id, |loaded| !loaded.game.is_over()).await } else { None };
                Ok(match under_way {
                    // Since a page is reloaded by its link, taking a game up again is nothing to speak of.
                    Some(held) => {
                        self.hand_over(held.journal, held.lock, Opened::resumed(held.loaded, source, false)).await
                    }
                    None => self.deal(source, &id, terms).await,
                })
            }
        }
    }

    fn begin(&self, stage: Stage) {
        self.services.post(Reply::Progress(self.ticket, stage));
    }

    async fn open_file(&mut self, path: PathBuf, bytes: Vec<u8>) -> Result<Outcome, Problem> {
        if format::is_save(&bytes) || files::is_named_like_a_save(&path) {
            return self.resume(self.import(Loaded::from_bytes(&path, &bytes)?).await?).await;
        }
        // Only a worker may look into a picture, as a decoder's panic ends the program that it runs in.
        if let Some(grids) = Format::of(&bytes).is_none().then(|| text::sudokus_in_file(&path, &bytes)).flatten() {
            return Ok(Outcome::Sudokus(grids?));
        }
        Ok(Outcome::Picture(self.read_picture(path, bytes).await?, None))
    }

    async fn read_picture(&mut self, path: PathBuf, bytes: Vec<u8>) -> Result<Source, Problem> {
        self.begin(Stage::Decoding);
        let converted = match Format::of(&bytes).filter(|_| !piecewise_picture::looks_like_picture(&bytes)) {
            Some(format) => {
                let jpeg = scripts::to_jpeg(bytes[..].into(), format == Format::Svg, MAX_PIXELS as f64).await;
                Some(jpeg.map_err(|_| refused(&path, format))?.to_vec().into())
            }
            None => None,
        };
        let job = Job::Import { file: path.to_string_lossy().into(), bytes: bytes.into(), converted };
        let source = self.helper.run::<SentSource>(job).await?.into();
        self.services.library.restore_picture(&source).await;
        Ok(source)
    }

    async fn load(&mut self, origin: Origin) -> Result<Source, Problem> {
        match origin {
            Origin::Painting(painting, seed) => self.paint(painting, seed).await,
            Origin::Pasted(picture) => {
                let (name, bytes) = pasted(&picture);
                self.read_picture(name.into(), bytes).await
            }
            Origin::Id(id) => match known_painting(&id) {
                Some((painting, seed)) => self.paint(painting, seed).await,
                None => self.stored_picture(&id).await,
            },
        }
    }

    async fn stored_picture(&mut self, id: &PictureId) -> Result<Source, Problem> {
        let (name, bytes) = self.services.library.find_picture(id).await.ok_or(Problem::UnknownPicture)?;
        self.begin(Stage::Decoding);
        decode(&mut self.helper, (id, Framing::default()), name, bytes.into()).await
    }

    /// Decoding one that a game has stored is far quicker than painting it again.
    async fn paint(&mut self, painting: Painting, seed: u64) -> Result<Source, Problem> {
        if let Ok(source) = self.stored_picture(&Source::painting_id(painting, seed)).await {
            return Ok(Source { name: painting_title(painting), ..source });
        }
        self.begin(Stage::Painting);
        let source = self.helper.run::<SentSource>(Job::Paint(painting.name().into(), Text(seed))).await?.into();
        self.services.library.restore_picture(&source).await;
        Ok(source)
    }

    async fn source_of(&mut self, loaded: &Loaded, stored: Option<Arc<[u8]>>) -> Result<Option<Source>, Problem> {
        let id = loaded.save.id();
        let Some((picture, stored)) = id.picture().zip(stored) else { return Ok(None) };
        self.begin(Stage::Decoding);
        let source = decode(&mut self.helper, picture, loaded.save.name.clone(), stored).await?;
        match Some(source.stored_hash) == loaded.save.picture {
            true => Ok(Some(source)),
            false => Err(StoreError::PictureLost(loaded.path.clone(), PathBuf::new()).into()),
        }
    }

    async fn hold(&self, path: &Path) -> Result<Held, StoreError> {
        let lock = Some(Lock::take(path).await?);
        let (journal, loaded) = Journal::resume(&self.services.library, path).await?;
        Ok(Held { journal, loaded, lock })
    }

    /// A stored game of this very puzzle that no other tab has open.
    async fn find(&self, id: &GameId, is_it: impl Fn(&Loaded) -> bool) -> Option<Held> {
        for game in self.services.library.games().await.ok()?.iter().filter(|game| game.id.as_ref() == Some(id)) {
            if let Some(held) = self.hold(&game.path).await.ok().filter(|held| is_it(&held.loaded)) {
                return Some(held);
            }
        }
        None
    }

    /// A new copy, unless an earlier one has not been played on since.
    async fn import(&self, outside: Loaded) -> Result<Held, StoreError> {
        match self.find(&outside.save.id(), |copy| copy.save.has_the_play_of(&outside.save)).await {
            Some(earlier) => Ok(earlier),
            None => Ok(Held {
                journal: Journal::copy(&self.services.library, &outside).await?,
                loaded: outside,
                lock: None,
            }),
        }
    }

    async fn resume(&mut self, Held { journal, loaded, lock }: Held) -> Result<Outcome, Problem> {
        let source = self.source_of(&loaded, journal.picture()).await?;
        Ok(self.hand_over(journal, lock, Opened::resumed(loaded, source, false)).await)
    }

    async fn deal(&self, source: Option<Source>, id: &GameId, terms: Terms) -> Outcome {
        let picture = source.as_ref().map(|source| Arc::clone(&source.stored));
        let (opened, save) = Opened::dealt(source, id, terms, self.shape);
        self.hand_over(Journal::start(save, picture), None, opened).await
    }

    async fn hand_over(&self, journal: Journal, lock: Option<Lock>, opened: Opened) -> Outcome {
        // Laying a large game out takes as long again as dealing it.
        scripts::breathe().await;
        // The other end lasts as long as the page.
        let _ = self.storage.unbounded_send(Task::Adopt(self.ticket, Box::new(journal), lock));
        Outcome::Game(Box::new(opened))
    }
}

/// The desktop is recommended only for what it can read.
fn refused(path: &Path, format: Format) -> Problem {
    match format {
        Format::Avif | Format::Heic | Format::JpegXl | Format::Svg | Format::Tiff => {
            Problem::LeftToBrowser(path.to_owned(), format)
        }
        _ => StoreError::Picture(path.to_owned(), PictureError::Unsupported(format)).into(),
    }
}
