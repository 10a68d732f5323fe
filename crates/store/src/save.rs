use std::time::Duration;

use piecewise_core::jigsaw::{self, Jigsaw, Layout};
use piecewise_core::maze::{self, Race};
use piecewise_core::slide::{self, Attempt, Slide, Tally};
use piecewise_core::sudoku::{self, Cell, Digit, Sudoku};
use piecewise_core::{Framing, Game, History, PictureId, Status, Undo};

use crate::format::FormatError;
use crate::{ContentHash, GameId, GameResult, ResultKind};

/// The table point at the window's centre, and logical pixels per table unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SavedView {
    pub x: f64,
    pub y: f64,
    pub zoom: f64,
}

/// How much help was taken, and how a jigsaw is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    pub hints: u32,
    pub border_only: bool,
    /// The picture lies faintly in the frame.
    pub ghost: bool,
    /// The picture is shown nowhere until the end.
    pub mystery: bool,
}

/// One change to a save, small enough to append.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Moved(jigsaw::Move),
    /// With the time on the clock.
    Slid(slide::Move, Duration),
    Tallied(Tally),
    Raced(maze::Move),
    Wrote(sudoku::Move),
    Aided(Aids),
    /// A check gave away that this digit is wrong in this cell.
    Exposed(Cell, Digit),
    Resulted(GameResult),
    Undone,
    Redone,
    Viewed(SavedView),
    Elapsed(Duration),
}

/// Every move, the undone ones too.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trail<M> {
    pub(crate) moves: Vec<M>,
    /// How many of `moves` are made.
    pub(crate) position: usize,
}

impl<M> Trail<M> {
    const EMPTY: Self = Self { moves: Vec::new(), position: 0 };

    fn push(&mut self, step: M) {
        self.moves.truncate(self.position);
        self.moves.push(step);
        self.position = self.moves.len();
    }

    fn travel(&mut self, by: isize) {
        self.position = self.position.saturating_add_signed(by).min(self.moves.len());
    }

    fn replay<G: Undo>(&self, game: G, step_of: impl Fn(&M) -> G::Move) -> Result<History<G>, FormatError> {
        let mut history = History::new(game);
        for step in &self.moves {
            history.apply(step_of(step)).map_err(FormatError::damaged)?;
        }
        for _ in self.position..self.moves.len() {
            history.undo();
        }
        Ok(history)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SavedGame {
    /// `start` is where the groups lay before the first move.
    Jigsaw {
        params: jigsaw::Params,
        start: Layout,
        trail: Trail<jigsaw::Move>,
    },
    Slide {
        params: slide::Params,
        trail: Trail<(slide::Move, Duration)>,
        tally: Tally,
    },
    Maze {
        params: maze::Params,
        moves: Vec<maze::Move>,
    },
    Sudoku {
        params: sudoku::Params,
        trail: Trail<sudoku::Move>,
    },
}

/// A game that the rules have checked.
pub enum Played {
    Jigsaw(Box<History<Jigsaw>>),
    /// With the time on the clock at each move of its history.
    Slide(Box<Attempt>, Vec<Duration>),
    Maze(Box<Race>),
    Sudoku(Box<History<Sudoku>>),
}

impl Played {
    /// A new game. A jigsaw's pieces are spread for a view of this `shape`.
    pub fn deal(id: &GameId, [width, height]: [u32; 2]) -> Self {
        match id {
            GameId::Jigsaw(params) => Jigsaw::scattered(params, width, height).into(),
            GameId::Slide(params) => Self::Slide(Box::new(Attempt::new(params)), Vec::new()),
            GameId::Maze(params) => Self::Maze(Box::new(Race::generate(params))),
            GameId::Sudoku(params) => Self::Sudoku(Box::new(History::new(Sudoku::generate(params)))),
        }
    }

    pub fn id(&self) -> GameId {
        match self {
            Self::Jigsaw(history) => GameId::Jigsaw(history.game().params().clone()),
            Self::Slide(attempt, _) => GameId::Slide(attempt.params().clone()),
            Self::Maze(race) => GameId::Maze(race.params().clone()),
            Self::Sudoku(history) => GameId::Sudoku(history.game().params().clone()),
        }
    }

    /// Solved or lost.
    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Jigsaw(history) => history.game().status(),
            Self::Slide(attempt, _) => attempt.history().game().status(),
            Self::Maze(race) => race.status(),
            Self::Sudoku(history) => history.game().status(),
        }
    }

    /// In a jigsaw, each move that stands, as in a sudoku; in a sliding puzzle, each tile that was moved; in a maze, each step.
    pub fn moves(&self) -> usize {
        match self {
            Self::Jigsaw(history) => history.done().len(),
            Self::Slide(attempt, _) => attempt.tally().moves as usize,
            Self::Maze(race) => race.steps() as usize,
            Self::Sudoku(history) => history.done().len(),
        }
    }

    /// How much is done, and how much there is to do in all, if that can be said.
    pub fn progress(&self) -> Option<(u32, u32)> {
        match self {
            Self::Jigsaw(history) => Some((history.game().progress(), history.game().cut().piece_count())),
            Self::Slide(attempt, _) => {
                Some((attempt.history().game().progress(), attempt.board().size().cells() as u32 - 1))
            }
            Self::Maze(_) => None,
            Self::Sudoku(history) => Some((history.game().progress(), history.game().blanks())),
        }
    }
}

impl From<Jigsaw> for Played {
    fn from(game: Jigsaw) -> Self {
        Self::Jigsaw(Box::new(History::new(game)))
    }
}

/// All of a game but its picture's bytes. The rules have not checked it until it is replayed.
#[derive(Clone, Debug, PartialEq)]
pub struct Save {
    pub name: String,
    /// Of the stored picture, if the game has one.
    pub picture: Option<ContentHash>,
    /// The stored picture is only the part that is played, already turned, as in a game that was exported.
    pub picture_is_cropped: bool,
    pub elapsed: Duration,
    /// `None` until a window has shown the game, and in a game that has no view.
    pub view: Option<SavedView>,
    pub aids: Aids,
    /// The wrong digits that a sudoku's check has given away. Each is counted as a hint only once.
    pub exposed: Vec<(Cell, Digit)>,
    /// What the game adds to the records. They can be made good from here if they could not be written at the time.
    pub results: Vec<GameResult>,
    pub(crate) game: SavedGame,
}

impl Save {
    /// For a game in which no move has been made.
    pub fn new(name: String, game: &Played, picture: Option<ContentHash>) -> Self {
        let game = match game {
            Played::Jigsaw(history) => SavedGame::Jigsaw {
                params: history.game().params().clone(),
                start: history.game().layout(),
                trail: Trail::EMPTY,
            },
            Played::Sudoku(history) => {
                SavedGame::Sudoku { params: history.game().params().clone(), trail: Trail::EMPTY }
            }
            Played::Maze(race) => SavedGame::Maze { params: race.params().clone(), moves: Vec::new() },
            Played::Slide(attempt, _) => {
                SavedGame::Slide { params: attempt.params().clone(), trail: Trail::EMPTY, tally: attempt.tally() }
            }
        };
        Self { picture, ..Self::of(name, game, Duration::ZERO) }
    }

    pub(crate) fn of(name: String, game: SavedGame, elapsed: Duration) -> Self {
        Self {
            name,
            picture: None,
            picture_is_cropped: false,
            elapsed,
            view: None,
            aids: Aids::default(),
            exposed: Vec::new(),
            results: Vec::new(),
            game,
        }
    }

    pub fn id(&self) -> GameId {
        match &self.game {
            SavedGame::Jigsaw { params, .. } => GameId::Jigsaw(params.clone()),
            SavedGame::Slide { params, .. } => GameId::Slide(params.clone()),
            SavedGame::Maze { params, .. } => GameId::Maze(params.clone()),
            SavedGame::Sudoku { params, .. } => GameId::Sudoku(params.clone()),
        }
    }

    /// The part of the stored picture that is played.
    pub fn framing(&self) -> Framing {
        if self.picture_is_cropped { Framing::default() } else { self.id().framing() }
    }

    /// Whether its stored picture has the part that `framing` names of the picture with this ID.
    pub(crate) fn has_picture(&self, picture: &PictureId, framing: Framing) -> bool {
        let id = self.id();
        id.is_of(picture) && (!self.picture_is_cropped || id.framing() == framing)
    }

    /// Whether the player took help that bars a record. The hints of an endless race cost points instead.
    pub fn is_assisted(&self) -> bool {
        match &self.game {
            SavedGame::Slide { tally, .. } => tally.is_assisted,
            SavedGame::Jigsaw { .. } | SavedGame::Sudoku { .. } => self.aids.hints > 0,
            SavedGame::Maze { params, moves } => {
                params.window().is_none() && moves.iter().any(|step| step.action == maze::Action::Hint)
            }
        }
    }

    /// Its own results, and its help even if it is from a format that held no results, and so no date.
    pub fn all_results(&self) -> Vec<GameResult> {
        let is_untold = self.is_assisted() && self.results.iter().all(|result| result.kind != ResultKind::Helped);
        self.results
            .iter()
            .copied()
            .chain(is_untold.then_some(GameResult { date: 0, kind: ResultKind::Helped }))
            .collect()
    }

    /// Whether the two have the same ID, start and moves.
    pub fn has_the_play_of(&self, other: &Self) -> bool {
        self.game == other.game
    }

    /// Returns whether the entry is one that this kind of game has.
    pub(crate) fn record(&mut self, entry: Entry) -> bool {
        match (entry, &mut self.game) {
            (Entry::Moved(step), SavedGame::Jigsaw { trail, .. }) => trail.push(step),
            (Entry::Undone, SavedGame::Jigsaw { trail, .. }) => trail.travel(-1),
            (Entry::Redone, SavedGame::Jigsaw { trail, .. }) => trail.travel(1),
            (Entry::Viewed(view), SavedGame::Jigsaw { .. }) => self.view = Some(view),
            (Entry::Aided(aids), SavedGame::Jigsaw { .. } | SavedGame::Sudoku { .. }) => self.aids = aids,
            (Entry::Wrote(step), SavedGame::Sudoku { trail, .. }) => trail.push(step),
            (Entry::Undone, SavedGame::Sudoku { trail, .. }) => trail.travel(-1),
            (Entry::Redone, SavedGame::Sudoku { trail, .. }) => trail.travel(1),
            (Entry::Slid(step, time), SavedGame::Slide { trail, .. }) => trail.push((step, time)),
            (Entry::Undone, SavedGame::Slide { trail, .. }) => trail.travel(-1),
            (Entry::Redone, SavedGame::Slide { trail, .. }) => trail.travel(1),
            (Entry::Tallied(new), SavedGame::Slide { tally, .. }) => *tally = new,
            (Entry::Raced(step), SavedGame::Maze { moves, .. }) => {
                // Any later move lets that time pass too.
                moves.pop_if(|last| last.action == maze::Action::Wait);
                moves.push(step);
            }
            (Entry::Exposed(cell, digit), SavedGame::Sudoku { .. }) => self.exposed.push((cell, digit)),
            (Entry::Resulted(result), _) => self.results.push(result),
            (Entry::Elapsed(elapsed), _) => self.elapsed = elapsed,
            _ => return false,
        }
        true
    }

    /// Rebuilds the game and its history, checking every move, the undone ones too.
    pub fn replay(&self) -> Result<Played, FormatError> {
        Ok(match &self.game {
            SavedGame::Jigsaw { params, start, trail } => {
                let game = Jigsaw::with_layout(params, start.clone()).map_err(FormatError::damaged)?;
                Played::Jigsaw(Box::new(trail.replay(game, Clone::clone)?))
            }
            SavedGame::Sudoku { params, trail } => {
                Played::Sudoku(Box::new(trail.replay(Sudoku::generate(params), Clone::clone)?))
            }
            SavedGame::Maze { params, moves } => {
                let mut race = Race::generate(params);
                moves.iter().try_for_each(|step| race.apply(step).map(drop)).map_err(FormatError::damaged)?;
                Played::Maze(Box::new(race))
            }
            SavedGame::Slide { params, trail, tally } => {
                let attempt = Attempt::resume(trail.replay(Slide::generate(params), |&(step, _)| step)?, *tally);
                Played::Slide(Box::new(attempt), trail.moves.iter().map(|&(_, time)| time).collect())
            }
        })
    }
}
