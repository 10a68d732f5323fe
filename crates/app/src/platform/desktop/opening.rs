//! Loading a picture or a game, stage by stage.

use std::path::PathBuf;
use std::sync::{Arc, mpsc};

use piecewise_core::{Framing, PictureId};
use piecewise_picture::Cancel;
use piecewise_store::{
    Autosave, GameId, Home, Loaded, Source, StoreError, StoredPicture, files, format, text, tile_folder,
};

use super::storage::Task;
use super::{Outbox, guarded};
use crate::platform::work::opening::{known_painting, painted, pasted};
use crate::platform::{Opened, Opening, Origin, Outcome, Problem, Reply, Resume, Stage, Terms, Ticket};

pub(super) struct Job {
    pub(super) ticket: Ticket,
    pub(super) shape: [u32; 2],
    pub(super) cancel: Cancel,
    pub(super) home: Home,
    pub(super) outbox: Outbox,
    pub(super) storage: mpsc::Sender<Task>,
}

impl Job {
    pub(super) fn run(self, opening: Opening) -> Reply {
        Reply::Loaded(self.ticket, guarded(|| self.open(opening)))
    }

    fn open(&self, opening: Opening) -> Result<Outcome, Problem> {
        match opening {
            Opening::File { path, bytes: None } if tile_folder::holds_tiles(&path) => {
                self.begin(Stage::Decoding)?;
                Ok(tile_folder::assemble(&path, &self.cancel).map(|(source, size)| Outcome::Tiles(source, size))?)
            }
            Opening::File { path, bytes: None } if path.is_dir() => Ok(Outcome::Folder(path)),
            Opening::File { path, bytes } => self.open_file(path, bytes),
            Opening::Picture(origin) => Ok(Outcome::Picture(self.load(origin)?, None)),
            Opening::Id(id, resume) => self.open_id(&id, resume),
            Opening::Again(path) => {
                let loaded = Loaded::read(&path)?;
                self.begin(Stage::Decoding)?;
                let terms = Terms::of(&loaded.save);
                self.deal(loaded.source(loaded.picture(Some(&self.home))?)?, &loaded.save.id(), terms)
            }
            Opening::Deal { source, is_framed, id, resumes, terms } => {
                self.begin(Stage::Cutting)?;
                let source = source.map(|source| if is_framed { source } else { source.framed(id.framing()) });
                self.resume_or_deal(source, &id, Resume::if_under_way(resumes), terms)
            }
        }
    }

    /// Reports the next stage, or ends the job if nobody is waiting for it any more.
    fn begin(&self, stage: Stage) -> Result<(), Problem> {
        if self.cancel.is_cancelled() {
            return Err(Problem::Cancelled);
        }
        self.outbox.post(Reply::Progress(self.ticket, stage));
        Ok(())
    }

    fn open_file(&self, path: PathBuf, bytes: Option<Vec<u8>>) -> Result<Outcome, Problem> {
        let bytes = bytes.map_or_else(|| files::read(&path), Ok)?;
        self.begin(Stage::Decoding)?;
        if format::is_save(&bytes) || files::is_named_like_a_save(&path) {
            let open = || match self.home.holds(&path) {
                true => Autosave::resume(&self.home, &path),
                false => self.import(Loaded::from_bytes(&path, &bytes)?),
            };
            let (autosave, loaded, source) = Autosave::with_source(&self.home, &path, &bytes, open)?;
            self.begin(Stage::Cutting)?;
            return Ok(self.hand_over(autosave, Opened::resumed(loaded, source, false)));
        }
        if let Some(grids) = text::sudokus_in_file(&path, &bytes) {
            return Ok(Outcome::Sudokus(grids?));
        }
        let source = Source::from_file_until(&path, bytes, &self.cancel)?;
        self.home.restore_picture(&source);
        Ok(Outcome::Picture(source, std::path::absolute(&path).ok().filter(|path| path.is_file())))
    }

    /// A copy in the games folder: a new one, unless an earlier one has not been played on since.
    fn import(&self, outside: Loaded) -> Result<(Autosave, Loaded), StoreError> {
        let open = |path: &PathBuf| Autosave::resume(&self.home, path).ok();
        let earlier = self
            .home
            .games_like(&outside.save.id())
            .iter()
            .filter_map(open)
            .find(|(_, copy)| copy.save.has_the_play_of(&outside.save));
        earlier.map_or_else(|| Autosave::copy(&self.home, outside), Ok)
    }

    fn load(&self, origin: Origin) -> Result<Source, Problem> {
        match origin {
            Origin::Painting(painting, seed) => {
                self.begin(Stage::Painting)?;
                let source = painted(painting, seed);
                self.home.restore_picture(&source);
                Ok(source)
            }
            Origin::Pasted(picture) => {
                self.begin(Stage::Decoding)?;
                let (name, bytes) = pasted(&picture);
                Ok(Source::from_bytes(name.clone(), bytes).map_err(|error| StoreError::Picture(name.into(), error))?)
            }
            Origin::Stored(id, picture) => self.decode(picture, &id, Framing::default()),
        }
    }

    fn decode(&self, picture: StoredPicture, id: &PictureId, part: Framing) -> Result<Source, Problem> {
        self.begin(Stage::Decoding)?;
        let name = PathBuf::from(&picture.name);
        Ok(picture.decode(id.clone(), part).map_err(|error| StoreError::Picture(name, error))?)
    }

    fn open_id(&self, id: &GameId, resume: Resume) -> Result<Outcome, Problem> {
        if let Some((autosave, loaded)) = self.find(id, resume)? {
            self.begin(Stage::Decoding)?;
            let source = loaded.source(autosave.picture())?;
            return Ok(self.hand_over(autosave, Opened::resumed(loaded, source, true)));
        }
        let source = id.picture().map(|(picture, part)| match known_painting(picture) {
            Some((painting, seed)) => Ok(self.load(Origin::Painting(painting, seed))?.framed(part)),
            None => self.decode(self.home.find_picture(picture, part).ok_or(Problem::UnknownPicture)?, picture, part),
        });
        // A game that had lost its painting has it again by now.
        self.resume_or_deal(source.transpose()?, id, resume, Terms::default())
    }

    /// The stored game of this very puzzle that is to be taken up, if there is one.
    fn find(&self, id: &GameId, resume: Resume) -> Result<Option<(Autosave, Loaded)>, StoreError> {
        for path in self.home.games_like(id).into_iter().filter(|_| resume != Resume::Never) {
            match Autosave::resume(&self.home, &path) {
                Ok((autosave, loaded)) if resume.accepts(id, &loaded) => return Ok(Some((autosave, loaded))),
                Err(in_use @ StoreError::InUse(_)) if resume == Resume::Always => return Err(in_use),
                _ => {}
            }
        }
        Ok(None)
    }

    fn resume_or_deal(
        &self,
        source: Option<Source>,
        id: &GameId,
        resume: Resume,
        terms: Terms,
    ) -> Result<Outcome, Problem> {
        match self.find(id, resume)? {
            Some((autosave, loaded)) => Ok(self.hand_over(autosave, Opened::resumed(loaded, source, true))),
            None => self.deal(source, id, terms),
        }
    }

    fn deal(&self, source: Option<Source>, id: &GameId, terms: Terms) -> Result<Outcome, Problem> {
        self.begin(Stage::Cutting)?;
        let picture = source.as_ref().map(|source| Arc::clone(&source.stored));
        let (opened, save) = Opened::dealt(source, id, terms, self.shape);
        Ok(self.hand_over(Autosave::start(&self.home, save, picture), opened))
    }

    fn hand_over(&self, autosave: Autosave, opened: Opened) -> Outcome {
        // It fails only when the app is ending.
        let _ = self.storage.send(Task::Adopt(self.ticket, Box::new(autosave)));
        Outcome::Game(Box::new(opened))
    }
}
