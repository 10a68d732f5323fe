//! Loading a picture or a game, stage by stage.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};

use piecewise_store::{Autosave, GameId, Home, Loaded, Source, StoreError, files, format, text, tile_folder};

use super::storage::Task;
use super::{Outbox, guarded};
use crate::platform::work::opening::{known_painting, painted, pasted};
use crate::platform::{Opened, Opening, Origin, Outcome, Problem, Reply, Stage, Terms, Ticket};

pub(super) struct Job {
    pub(super) ticket: Ticket,
    pub(super) shape: [u32; 2],
    pub(super) cancelled: Arc<AtomicBool>,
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
                Ok(tile_folder::assemble(&path).map(|(source, size)| Outcome::Tiles(source, size))?)
            }
            Opening::File { path, bytes: None } if path.is_dir() => Ok(Outcome::Folder(path)),
            Opening::File { path, bytes } => self.open_file(path, bytes),
            Opening::Picture(origin) => Ok(Outcome::Picture(self.load(origin)?, None)),
            Opening::Again(path) => {
                let loaded = Loaded::read(&path)?;
                self.begin(Stage::Decoding)?;
                let terms = Terms::of(&loaded.save);
                self.deal(loaded.source(loaded.picture(Some(&self.home))?)?, &loaded.save.id(), terms)
            }
            Opening::Deal { source, is_framed, id, resumes, terms } => {
                self.begin(Stage::Cutting)?;
                let source = source.map(|source| if is_framed { source } else { source.framed(id.framing()) });
                match resumes.then(|| self.find_under_way(&id)).flatten() {
                    Some((autosave, loaded)) => Ok(self.hand_over(autosave, Opened::resumed(loaded, source, true))),
                    None => self.deal(source, &id, terms),
                }
            }
        }
    }

    /// Reports the next stage, or ends the job if nobody is waiting for it any more.
    fn begin(&self, stage: Stage) -> Result<(), Problem> {
        if self.cancelled.load(Ordering::Relaxed) {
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
        let source = Source::from_file(&path, bytes)?;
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
        let unreadable = |name: &str| {
            let path = PathBuf::from(name);
            move |error| StoreError::Picture(path, error)
        };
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
                Ok(Source::from_bytes(name.clone(), bytes).map_err(unreadable(&name))?)
            }
            Origin::Id(id) => match known_painting(&id) {
                Some((painting, seed)) => self.load(Origin::Painting(painting, seed)),
                None => {
                    let (name, bytes) = self.home.find_picture(&id).ok_or(Problem::UnknownPicture)?;
                    self.begin(Stage::Decoding)?;
                    Ok(Source::from_stored(id, name.clone(), bytes.into()).map_err(unreadable(&name))?)
                }
            },
        }
    }

    /// An unfinished game of this very puzzle that no other window has open.
    fn find_under_way(&self, id: &GameId) -> Option<(Autosave, Loaded)> {
        let open = |path: &Path| Autosave::resume(&self.home, path).ok();
        let is_it = |loaded: &Loaded| loaded.save.id() == *id && !loaded.game.is_over();
        self.home.games_like(id).iter().filter_map(|path| open(path)).find(|(_, loaded)| is_it(loaded))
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
