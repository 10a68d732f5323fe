//! In a huge jigsaw a sort takes a second, and so does undoing it. Another thread makes such a move on a copy of the
//! game, while the table can be looked at but not changed.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use piecewise_core::jigsaw::shared::Action;
use piecewise_core::jigsaw::{Jigsaw, MAX_PORTABLE_PIECES, Move, PieceId};
use piecewise_core::{History, LogEvent, Prepared};

use super::hit_index::HitIndex;
use super::moving::Altered;
use super::sort_plan::{PlannedSort, SortOrder, SortResult};
use super::table::Table;

/// A move of more groups than this is not made in the frame in which it is asked for.
pub(super) const MOST_AT_ONCE: usize = 20_000;

pub(super) enum SlowMove {
    /// A sort that turned out to move few groups.
    Planned(PlannedSort),
    Made(Box<Made>),
}

pub(super) struct Made {
    prepared: Prepared<Jigsaw>,
    event: LogEvent<Move>,
    hits: HitIndex,
    altered: Altered,
    /// For a sort, the groups to show and how.
    sorted: Option<(Vec<PieceId>, SortResult)>,
}

/// The move that another thread is making. The channel closes without one if there is nothing to do.
pub(super) type AwaitedMove = Receiver<SlowMove>;

fn make(
    history: &Arc<History<Jigsaw>>,
    event: LogEvent<Move>,
    sorted: Option<(Vec<PieceId>, SortResult)>,
) -> Option<SlowMove> {
    let prepared = history.prepare(event.clone())?;
    let altered = match prepared.change() {
        Some(change) => Altered::by(change, prepared.game()),
        None => Altered::by(history.last_change()?, history.game()),
    };
    Some(SlowMove::Made(Box::new(Made { hits: HitIndex::new(prepared.game()), prepared, event, altered, sorted })))
}

impl Table {
    /// Whether the jigsaw has more pieces than a browser or a shared table can have, so that there are threads.
    pub(super) fn is_huge(&self) -> bool {
        self.game().cut().piece_count() > MAX_PORTABLE_PIECES
    }

    /// Whether a slow move is being made, until which no other can be.
    pub fn is_busy(&self) -> bool {
        self.awaited.is_some()
    }

    fn meanwhile(&mut self, work: impl FnOnce(&Arc<History<Jigsaw>>) -> Option<SlowMove> + Send + 'static) {
        let ((sender, awaited), history) = (mpsc::channel(), Arc::clone(&self.history));
        self.awaited = Some(awaited);
        // If the thread cannot start, the channel closes.
        let _ = thread::Builder::new().spawn(move || {
            let done = work(&history);
            // A history that is still shared would have to be copied.
            drop(history);
            done.map(|done| sender.send(done).is_ok())
        });
    }

    pub(super) fn sort_meanwhile(&mut self, order: SortOrder) {
        let locking = self.locking();
        self.meanwhile(move |history| {
            let PlannedSort { step, result } = order.plan(history.game());
            let moved = step.moved_pieces();
            if moved.len() <= MOST_AT_ONCE {
                return Some(SlowMove::Planned(PlannedSort { step, result }));
            }
            let step = Action::Plain(step).plan(history.game(), locking, &|_| false).ok()?;
            make(history, LogEvent::Moved(step), Some((if result.is_whole { Vec::new() } else { moved }, result)))
        });
    }

    pub(super) fn undo_or_redo_meanwhile(&mut self, backwards: bool) {
        self.meanwhile(move |history| make(history, if backwards { LogEvent::Undone } else { LogEvent::Redone }, None));
    }

    /// Takes on the slow move, if it is ready.
    pub(super) fn receive_slow_move(&mut self) {
        let done = match self.awaited.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => return,
            Some(done) => done,
        };
        self.awaited = None;
        match done {
            Ok(SlowMove::Planned(plan)) => self.carry_out(plan),
            Ok(SlowMove::Made(made)) => self.take_on(*made),
            Err(_) => {}
        }
    }

    fn take_on(&mut self, Made { prepared, event, hits, altered, sorted }: Made) {
        let (mark, done, backwards) = (self.game().mark(), self.history.done().len(), event == LogEvent::Undone);
        let Some(game) = History::commit(&mut self.history, prepared) else { return };
        let former = (game, std::mem::replace(&mut self.hits, hits));
        // Even freeing these takes frames.
        let _ = thread::Builder::new().spawn(move || drop(former));
        if let Some((moved, result)) = sorted {
            self.forget_the_undone(mark, done);
            self.changed(event, altered);
            return self.show_sorted(moved, result);
        }
        self.reveal(&altered);
        self.changed(event, altered);
        self.follow_room_making(done.max(self.history.done().len()), backwards);
        self.keep_fitted();
    }
}
