//! The play of a game of any kind behind one type: as plain data, and once the rules have checked it.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use piecewise_core::{GameId, History, Log, LogEvent, Snapshot, Status};
use serde_bytes::{ByteBuf, Bytes};

use super::stored::{StartAndMoves, Stored, from_bytes, to_bytes};
use crate::FormatError;

#[derive(Clone)]
pub(crate) struct Play<G: Stored> {
    pub(super) snapshot: Snapshot<G>,
    notes: G::Notes,
}

impl<G: Stored> Play<G> {
    pub(crate) fn new(params: G::Params, (start, moves): StartAndMoves<G>, undone: usize, notes: G::Notes) -> Self {
        let (start, log) = (start.map(Arc::new), Log::new(moves, undone));
        Self { snapshot: Snapshot { params, start, log, elapsed: Duration::ZERO }, notes }
    }

    /// Reads what [`AnyPlay::encode`] wrote.
    pub(crate) fn decode(id: &str, bytes: &[u8]) -> Result<Self, FormatError> {
        let (params, bytes) = G::read_params(id, bytes)?;
        let (moves, undone, notes): (ByteBuf, _, _) = from_bytes(bytes)?;
        let moves = G::read_moves(&params, &moves)?;
        Ok(Self::new(params, moves, undone, notes))
    }
}

/// A [`Play`] of any kind.
pub(crate) trait AnyPlay: Any + Send + Sync {
    fn id(&self) -> GameId;
    fn elapsed(&self) -> Duration;
    fn set_elapsed(&mut self, elapsed: Duration);
    fn syncs_moves(&self) -> bool;
    /// Encodes all of the play but its ID and its clock.
    fn encode(&self) -> Vec<u8>;
    /// Returns the place in the log of the move that the event adds, if it adds one.
    fn add_event(&mut self, bytes: &[u8]) -> Result<Option<usize>, FormatError>;
    fn forget_undone(&mut self);
    fn add_note(&mut self, bytes: &[u8]) -> Result<(), FormatError>;
    fn replay(&self) -> Result<Played, FormatError>;
    fn copy(&self) -> Box<dyn AnyPlay>;
}

impl<G: Stored> AnyPlay for Play<G> {
    fn id(&self) -> GameId {
        self.snapshot.params.clone().into()
    }

    fn elapsed(&self) -> Duration {
        self.snapshot.elapsed
    }

    fn set_elapsed(&mut self, elapsed: Duration) {
        self.snapshot.elapsed = elapsed;
    }

    fn syncs_moves(&self) -> bool {
        G::SYNCS_MOVES
    }

    fn encode(&self) -> Vec<u8> {
        let (moves, undone) = (G::write_moves(&self.snapshot), self.snapshot.log.undone().len());
        [G::write_params(&self.snapshot.params), to_bytes(&(Bytes::new(&moves), undone, &self.notes))].concat()
    }

    fn forget_undone(&mut self) {
        self.snapshot.log.forget_undone();
    }

    fn add_event(&mut self, bytes: &[u8]) -> Result<Option<usize>, FormatError> {
        let (event, log) = (from_bytes(bytes)?, &mut self.snapshot.log);
        if matches!(event, LogEvent::Moved(_)) && log.done().last().is_some_and(G::is_superseded) {
            log.record(LogEvent::Undone);
        }
        let place = matches!(event, LogEvent::Moved(_)).then_some(log.done().len());
        log.record(event);
        Ok(place)
    }

    fn add_note(&mut self, bytes: &[u8]) -> Result<(), FormatError> {
        from_bytes(bytes).map(|note| G::add_note(&mut self.notes, note, self.snapshot.log.moves().len()))
    }

    fn replay(&self) -> Result<Played, FormatError> {
        let (history, _) = self.snapshot.restore().map_err(FormatError::damaged)?;
        Ok(Played::new(history, self.notes.clone()))
    }

    fn copy(&self) -> Box<dyn AnyPlay> {
        Box::new(self.clone())
    }
}

/// A game that the rules have checked, and what can be said of it whatever its kind.
pub struct Played {
    pub status: Status,
    /// The number of moves, as a player counts them.
    pub moves: usize,
    /// The number of moves that can be redone.
    pub undone: usize,
    pub progress: u32,
    pub full_progress: Option<u32>,
    pub(crate) is_assisted: bool,
    game: Box<dyn AnyGame>,
}

trait AnyGame: Any + Send {
    fn play(&self) -> Box<dyn AnyPlay>;
    fn fingerprint(&self) -> Vec<u8>;
}

impl<G: Stored> AnyGame for (History<G>, G::Notes) {
    fn play(&self) -> Box<dyn AnyPlay> {
        Box::new(Play { snapshot: self.0.snapshot(Duration::ZERO), notes: self.1.clone() })
    }

    fn fingerprint(&self) -> Vec<u8> {
        [to_bytes(&self.0.game().position()), self.0.game().fingerprint()].concat()
    }
}

impl Played {
    fn new<G: Stored>(history: History<G>, notes: G::Notes) -> Self {
        let game = history.game();
        Self {
            status: game.status(),
            moves: G::count_moves(&history, &notes),
            undone: history.undone().len(),
            progress: game.progress(),
            full_progress: game.full_progress(),
            is_assisted: game.is_assisted(&notes),
            game: Box::new((history, notes)),
        }
    }

    /// A game in which no move has been made.
    pub fn fresh<G: Stored>(game: G) -> Self {
        Self::new(History::new(game), Default::default())
    }

    /// Whether the game is solved or lost.
    pub fn is_over(&self) -> bool {
        self.status != Status::Playing
    }

    /// The game's history and notes, if it is of kind `G`.
    pub fn get<G: Stored>(&self) -> Option<&(History<G>, G::Notes)> {
        (&*self.game as &dyn Any).downcast_ref()
    }

    /// Takes the game's history and notes to play on, if it is of kind `G`.
    pub fn take<G: Stored>(self) -> Option<(History<G>, G::Notes)> {
        (self.game as Box<dyn Any>).downcast().ok().map(|game| *game)
    }

    /// All that decides how the game looks and plays, to check that an ID deals the same puzzle on every device.
    pub fn fingerprint(&self) -> Vec<u8> {
        self.game.fingerprint()
    }

    pub(super) fn play(&self) -> Box<dyn AnyPlay> {
        self.game.play()
    }
}
