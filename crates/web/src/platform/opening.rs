//! Loading a picture or a game, stage by stage. It is cancelled by being dropped.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use futures_channel::mpsc::UnboundedSender;
use piecewise::platform::work::opening::{known_painting, painting_title, pasted};
use piecewise::platform::{Opened, Opening, Origin, Outcome, Problem, Reply, Resume, Stage, Terms, Ticket};
use piecewise_core::{Framing, PictureId};
use piecewise_paintings::Painting;
use piecewise_picture::{Format, MAX_PIXELS, PictureError};
use piecewise_store::shelf::Journal;
use piecewise_store::{ContentHash, GameId, Loaded, Source, StoreError, StoredPicture, files, format, text};

use super::Services;
use super::storage::Task;
use crate::jobs::{Bytes, Helper, Job, Levels, SentSource, Text};
use crate::scripts;
use crate::shelf::{self, Lock};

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

/// As [`StoredPicture::decode`].
async fn decode(helper: &mut Helper, stored: StoredPicture, id: &PictureId, part: Framing) -> Result<Source, Problem> {
    let (framing, StoredPicture { name, bytes, is_cropped }) = (stored.framing_for(part), stored);
    let job = Job::Decode { name: name.clone(), stored: Bytes(Arc::clone(&bytes)), framing: Text(framing) };
    let (Levels(picture), hash) = helper.run(job).await?;
    Ok(Source { id: id.clone(), name, picture, stored: bytes, stored_hash: ContentHash(hash), is_cropped })
}

/// As [`Source::framed`]. The picture is decoded again, since its bytes cross to a worker far quicker than its pixels.
pub(super) async fn framed(helper: &mut Helper, source: Source, framing: Framing) -> Result<Source, Problem> {
    match framing == Framing::default() {
        true => Ok(source),
        false => {
            let whole = StoredPicture { name: source.name, bytes: source.stored, is_cropped: false };
            decode(helper, whole, &source.id, framing).await
        }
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
            Opening::Id(id, resume) => self.open_id(&id, resume).await,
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
                self.resume_or_deal(source, &id, Resume::if_under_way(resumes), terms).await
            }
        }
    }

    async fn open_id(&mut self, id: &GameId, resume: Resume) -> Result<Outcome, Problem> {
        if let Some(held) = self.find(id, resume).await? {
            return self.resume(held).await;
        }
        let source = match id.picture().map(|(picture, part)| (known_painting(picture), picture, part)) {
            Some((Some((painting, seed)), _, part)) => {
                let whole = self.paint(painting, seed).await?;
                Some(framed(&mut self.helper, whole, part).await?)
            }
            Some((None, picture, part)) => Some(self.stored_picture(picture, part).await?),
            None => None,
        };
        // A game that had lost its painting has it again by now.
        self.resume_or_deal(source, id, resume, Terms::default()).await
    }

    async fn resume_or_deal(
        &self,
        source: Option<Source>,
        id: &GameId,
        resume: Resume,
        terms: Terms,
    ) -> Result<Outcome, Problem> {
        Ok(match self.find(id, resume).await? {
            // Since a page is reloaded by its link, taking a game up again is nothing to speak of.
            Some(held) => self.hand_over(held.journal, held.lock, Opened::resumed(held.loaded, source, false)).await,
            None => self.deal(source, id, terms).await,
        })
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
            Origin::Stored(id, picture) => {
                self.begin(Stage::Decoding);
                decode(&mut self.helper, picture, &id, Framing::default()).await
            }
        }
    }

    async fn stored_picture(&mut self, id: &PictureId, part: Framing) -> Result<Source, Problem> {
        let stored = self.services.library.find_picture(id, part).await.ok_or(Problem::UnknownPicture)?;
        self.begin(Stage::Decoding);
        decode(&mut self.helper, stored, id, part).await
    }

    /// Decoding one that a game has stored is far quicker than painting it again.
    async fn paint(&mut self, painting: Painting, seed: u64) -> Result<Source, Problem> {
        if let Ok(source) = self.stored_picture(&Source::painting_id(painting, seed), Framing::default()).await {
            return Ok(Source { name: painting_title(painting), ..source });
        }
        self.begin(Stage::Painting);
        let source = self.helper.run::<SentSource>(Job::Paint(painting.name().into(), Text(seed))).await?.into();
        self.services.library.restore_picture(&source).await;
        Ok(source)
    }

    async fn source_of(&mut self, loaded: &Loaded, stored: Option<Arc<[u8]>>) -> Result<Option<Source>, Problem> {
        let id = loaded.save.id();
        let Some(((picture, part), stored)) = id.picture().zip(stored) else { return Ok(None) };
        self.begin(Stage::Decoding);
        let source = decode(&mut self.helper, StoredPicture::of(&loaded.save, stored), picture, part).await?;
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

    /// The stored game of this very puzzle that is to be taken up, if there is one.
    async fn find(&self, id: &GameId, resume: Resume) -> Result<Option<Held>, StoreError> {
        match resume {
            Resume::Never => Ok(None),
            _ => self.find_where(id, |loaded| resume.accepts(id, loaded), resume == Resume::Always).await,
        }
    }

    /// Looks first at the game that this tab had open last, and then at the last played. One that another tab has open
    /// is passed over, unless the search `is_strict`.
    async fn find_where(
        &self,
        id: &GameId,
        is_it: impl Fn(&Loaded) -> bool,
        is_strict: bool,
    ) -> Result<Option<Held>, StoreError> {
        let (mut games, own) = (self.services.library.games().await?, shelf::last_game_of_tab());
        games.retain(|game| game.id.as_ref() == Some(id));
        games.sort_by_key(|game| Some(&game.path) != own.as_ref());
        for game in games {
            match self.hold(&game.path).await {
                Ok(held) if is_it(&held.loaded) => return Ok(Some(held)),
                Err(error @ (StoreError::InUse(_) | StoreError::Read(..))) if is_strict => return Err(error),
                _ => {}
            }
        }
        Ok(None)
    }

    /// A new copy, unless an earlier one has not been played on since.
    async fn import(&self, mut outside: Loaded) -> Result<Held, StoreError> {
        let is_it = |copy: &Loaded| copy.save.has_the_play_of(&outside.save);
        match self.find_where(&outside.save.id(), is_it, false).await? {
            Some(earlier) => Ok(earlier),
            None => Ok(Held {
                journal: Journal::copy(&self.services.library, &mut outside).await?,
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
