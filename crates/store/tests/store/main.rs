//! Saves, pictures and settings, on a real disk.

mod crashes;
mod damage;
mod export;
mod gallery;
mod library;
mod progress;
mod records;
mod releases;
mod saves;
mod settings;
mod shelf;
mod sorts;
mod sweep;
mod tiles;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use piecewise_core::jigsaw::{Jigsaw, Locking, PieceId, Point, Snap};
use piecewise_core::{Framing, Game, History};
use piecewise_picture::Picture;
use piecewise_store::{Autosave, Entry, GameId, GameResult, Home, Loaded, Played, ResultKind, Save, Scores, Source};
use tempfile::TempDir;

fn new_home() -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    (folder, home)
}

fn source(shade: u8) -> Source {
    Source::from_bytes("Château #1".into(), Picture::from_fn(30, 20, |x, y| [x as u8, y as u8, shade]).to_png())
        .unwrap()
}

/// Adds a result to the records, with a date of its own.
fn add_result(home: &Home, id: &GameId, kind: ResultKind) {
    static DATE: AtomicU64 = AtomicU64::new(1_800_000_000);
    home.add_results(&[(id.clone(), GameResult { date: DATE.fetch_add(1, Ordering::Relaxed), kind })]).unwrap();
}

fn scores(home: &Home, id: &GameId) -> Scores {
    home.progress().unwrap().scores(id).unwrap()
}

fn sidecar(path: &Path, extension: &str) -> PathBuf {
    path.with_added_extension(extension)
}

/// A game and its file, played together.
struct Player {
    history: History<Jigsaw>,
    autosave: Autosave,
}

impl Player {
    /// Nothing is written yet.
    fn unsaved(home: &Home, source: &Source) -> Self {
        let game = Jigsaw::generate(&source.params(Framing::default(), 24).unwrap());
        let autosave = Autosave::start(
            home,
            Save::new(source.name.clone(), &game.clone().into(), Some(source.stored_hash)),
            Some(source.stored.clone()),
        );
        Self { history: History::new(game), autosave }
    }

    fn start(home: &Home, source: &Source) -> Self {
        let mut player = Self::unsaved(home, source);
        player.autosave.record(Vec::new()).unwrap();
        player
    }

    fn resume(home: &Home, path: &Path) -> Self {
        let (autosave, loaded) = Autosave::resume(home, path).unwrap();
        let Played::Jigsaw(history) = loaded.game else { panic!("not a jigsaw") };
        Self { history: *history, autosave }
    }

    fn path(&self) -> PathBuf {
        self.autosave.path().unwrap().to_owned()
    }

    /// Makes the next move of an endless game, in which some pieces join and others never do.
    fn next_move(&mut self) -> Vec<Entry> {
        let count = self.history.done().len() as i32;
        let piece = count % 24;
        let offset = Point::new(90_000 + count, if piece < 8 { 0 } else { 20_000 * piece });
        let step = self.history.game().plan_drop(PieceId(piece as u32), offset, Snap::new(500, Locking::Off)).unwrap();
        self.history.apply(step.clone()).unwrap();
        vec![Entry::Moved(step)]
    }

    fn play(&mut self, moves: usize) {
        for _ in 0..moves {
            let entries = self.next_move();
            self.autosave.record(entries).unwrap();
        }
    }

    fn close(self) -> PathBuf {
        let path = self.path();
        self.autosave.close().unwrap();
        path
    }
}

fn jigsaw(loaded: &Loaded) -> &History<Jigsaw> {
    let Played::Jigsaw(history) = &loaded.game else { panic!("not a jigsaw") };
    history
}

fn moves_in(path: &Path) -> usize {
    Loaded::read(path).unwrap().game.moves()
}
