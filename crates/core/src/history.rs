use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Clock, Game, Latest, Log, LogEvent, RestoreError, Undo};

/// A game with its moves, and with undo and redo if its rules allow them. It keeps each move and what it changed, never
/// a copy of the game.
pub struct History<G: Game> {
    game: G,
    start: Option<Arc<G::Position>>,
    log: Log<G::Move>,
    /// The change that each move in `done` made.
    changes: Vec<G::Change>,
}

impl<G: Game<Change: Clone>> Clone for History<G> {
    fn clone(&self) -> Self {
        Self {
            game: self.game.clone(),
            start: self.start.clone(),
            log: self.log.clone(),
            changes: self.changes.clone(),
        }
    }
}

impl<G: Game + fmt::Debug> fmt::Debug for History<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("History");
        fields.field("game", &self.game).field("done", &self.done()).field("undone", &self.undone()).finish()
    }
}

impl<G: Game> History<G> {
    /// Starts an empty history at `game`.
    pub fn new(game: G) -> Self {
        Self { start: Some(Arc::new(game.position())), game, log: Log::default(), changes: Vec::new() }
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The game as it stands, without its history.
    pub fn into_game(self) -> G {
        self.game
    }

    /// Makes a move, and forgets those that were undone. An illegal move changes nothing.
    ///
    /// # Errors
    ///
    /// As [`Game::apply`]. The undone moves are then kept.
    pub fn apply(&mut self, step: G::Move) -> Result<&G::Change, G::Error> {
        let change = self.game.apply(&step)?;
        self.log.record(LogEvent::Moved(step));
        Ok(self.changes.push_mut(change))
    }

    /// The moves that led here, oldest first.
    pub fn done(&self) -> &[G::Move] {
        self.log.done()
    }

    /// The moves that can be redone, next first.
    pub fn undone(&self) -> &[G::Move] {
        self.log.undone()
    }

    /// Forgets the moves that could be redone.
    pub fn forget_undone(&mut self) {
        self.log.forget_undone();
    }

    /// What the last move in [`Self::done`] changed.
    pub fn last_change(&self) -> Option<&G::Change> {
        self.changes.last()
    }

    /// The whole game as plain data, with the time that it has been played.
    pub fn snapshot(&self, elapsed: Duration) -> Snapshot<G> {
        Snapshot { params: self.game.params().clone(), start: self.start.clone(), log: self.log.clone(), elapsed }
    }
}

impl<G: Undo> History<G> {
    /// Takes back the last move, and returns the change that it had made.
    pub fn undo(&mut self) -> Option<G::Change> {
        let change = self.changes.pop()?;
        self.game.revert(&change, Latest(()));
        self.log.record(LogEvent::Undone);
        Some(change)
    }

    /// Makes the last undone move again.
    pub fn redo(&mut self) -> Option<&G::Change> {
        let change = self.game.apply(self.log.undone().first()?).ok()?;
        self.log.record(LogEvent::Redone);
        Some(self.changes.push_mut(change))
    }
}

/// A move, an undo or a redo that has been made on a copy of a game. See [`History::prepare`].
pub struct Prepared<G: Game> {
    /// While this is shared, the history cannot change in place.
    basis: Arc<History<G>>,
    game: G,
    event: LogEvent<G::Move>,
    /// What the move or the redo changed.
    change: Option<G::Change>,
}

impl<G: Undo<Change: Clone> + Clone> History<G> {
    /// Works out `event` on a copy of the game, so that another thread can do a slow move while this history is still
    /// being shown. `None` if the move is illegal, or there is nothing to undo or to redo.
    pub fn prepare(self: &Arc<Self>, event: LogEvent<G::Move>) -> Option<Prepared<G>> {
        let mut game = self.game.clone();
        let change = match &event {
            LogEvent::Moved(step) => Some(game.apply(step).ok()?),
            LogEvent::Redone => Some(game.apply(self.undone().first()?).ok()?),
            LogEvent::Undone => {
                game.revert(self.last_change()?, Latest(()));
                None
            }
        };
        Some(Prepared { basis: Arc::clone(self), game, event, change })
    }

    /// Takes on what was [prepared](Self::prepare) from this very history, in no time, and returns the game as it was.
    /// Nothing happens, and it returns `None`, if the history is another or has changed since.
    pub fn commit(this: &mut Arc<Self>, Prepared { basis, game, event, change }: Prepared<G>) -> Option<G> {
        Arc::ptr_eq(this, &basis).then(|| {
            drop(basis);
            let history = Arc::make_mut(this);
            match change {
                Some(change) => history.changes.push(change),
                None => drop(history.changes.pop()),
            }
            history.log.record(event);
            std::mem::replace(&mut history.game, game)
        })
    }
}

impl<G: Game> fmt::Debug for Prepared<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prepared").field("event", &self.event).finish_non_exhaustive()
    }
}

impl<G: Game> Prepared<G> {
    /// The game as it will be.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What the move or the redo changed; `None` for an undo.
    pub fn change(&self) -> Option<&G::Change> {
        self.change.as_ref()
    }
}

/// A whole game as plain data, for serde. The rules have not checked it until it is [restored](Self::restore).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Snapshot<G: Game> {
    /// The parameters that the game was dealt from.
    pub params: G::Params,
    /// The position before the first move; `None` for the one that [`Game::generate`] deals.
    pub start: Option<Arc<G::Position>>,
    /// Every move since the start, the undone ones included.
    pub log: Log<G::Move>,
    /// The time played.
    pub elapsed: Duration,
}

impl<G: Game> PartialEq for Snapshot<G> {
    fn eq(&self, other: &Self) -> bool {
        (&self.params, &self.start, &self.log, self.elapsed) == (&other.params, &other.start, &other.log, other.elapsed)
    }
}

impl<G: Game> Snapshot<G> {
    /// Rebuilds the game with its history, and its clock, which is stopped.
    ///
    /// # Errors
    ///
    /// If the start is impossible, or any move is illegal, even an undone one.
    pub fn restore(&self) -> Result<(History<G>, Clock), RestoreError> {
        let mut game = match &self.start {
            Some(start) => G::from_position(&self.params, start)?,
            None => G::generate(&self.params),
        };
        let replay = |game: &mut G, moves: &[G::Move]| -> Result<Vec<_>, _> {
            moves.iter().map(|step| game.apply(step).map_err(RestoreError::new)).collect()
        };
        let changes = replay(&mut game, self.log.done())?;
        if !self.log.undone().is_empty() {
            replay(&mut game.clone(), self.log.undone())?;
        }
        let history = History { game, start: self.start.clone(), log: self.log.clone(), changes };
        Ok((history, Clock::stopped_at(self.elapsed)))
    }
}
