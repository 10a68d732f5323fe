//! A player's actions from when they are made until the server has answered. They show on the board meanwhile, on top
//! of the moves that the server has told of.

use std::collections::VecDeque;

use piecewise_core::jigsaw::Move;
use piecewise_core::jigsaw::shared::{Action, Board, Claims, Player, Refusal, Standing};

use crate::{Mark, Roster, ToServer, Welcome};

struct Pending {
    request: u32,
    seen: u32,
    action: Action,
    is_redo: bool,
}

pub(crate) struct Prediction {
    pub(crate) claims: Claims,
    pending: VecDeque<Pending>,
    /// How many of the last pending actions have not been sent on this connection.
    unsent: usize,
    last_request: u32,
    /// The player's moves that could be undone, with the action of each that was made since the game was opened.
    done: Vec<Option<Action>>,
    /// The actions that were undone, each with how many moves the table had then.
    undone: Vec<(Action, u32)>,
}

impl Prediction {
    pub(crate) fn new(board: &impl Board) -> Self {
        let claims = Claims::new(board.history().game(), board.history().done().len() as u32);
        Self { claims, pending: VecDeque::new(), unsent: 0, last_request: 0, done: Vec::new(), undone: Vec::new() }
    }

    pub(crate) fn mark(&self) -> Mark {
        Mark { moves: self.claims.moves(), digest: self.claims.digest() }
    }

    pub(crate) fn unanswered(&self) -> usize {
        self.pending.len()
    }

    pub(crate) fn undo_and_redo_counts(&self) -> [usize; 2] {
        [self.done.len() + self.pending.len(), self.undone.len()]
    }

    /// Queues an action, and returns the number of its request.
    pub(crate) fn add(&mut self, action: Action) -> u32 {
        self.queue(action, self.claims.moves(), false)
    }

    /// Queues the last action that was undone. The server refuses it if anyone has touched its pieces since.
    pub(crate) fn redo(&mut self) {
        if let Some((action, seen)) = self.undone.pop() {
            self.queue(action, seen, true);
        }
    }

    fn queue(&mut self, action: Action, seen: u32, is_redo: bool) -> u32 {
        (self.last_request, self.unsent) = (self.last_request.saturating_add(1), self.unsent + 1);
        self.pending.push_back(Pending { request: self.last_request, seen, action, is_redo });
        self.last_request
    }

    pub(crate) fn take_unsent(&mut self) -> impl Iterator<Item = ToServer> {
        let first = self.pending.len().saturating_sub(std::mem::take(&mut self.unsent));
        self.pending.range(first..).map(|it| ToServer::Act {
            request: it.request,
            seen: it.seen,
            action: it.action.clone(),
        })
    }

    /// Forgets the actions that became moves before the last connection broke, and has the others sent again.
    pub(crate) fn resume(&mut self, welcome: &Welcome) {
        self.pending.retain(|pending| pending.request > welcome.last_request);
        (self.unsent, self.last_request) = (self.pending.len(), self.last_request.max(welcome.last_request));
        if self.done.len() != welcome.undoable as usize {
            (self.done, self.undone) = (vec![None; welcome.undoable.min(1 << 16) as usize], Vec::new());
        }
    }

    pub(crate) fn give_up(&mut self) {
        self.pending.clear();
    }

    /// Leaves only the server's moves on the board.
    pub(crate) fn withdraw(&self, board: &mut impl Board) {
        for _ in self.claims.moves() as usize..board.history().done().len() {
            board.take_back();
        }
    }

    /// Makes the pending actions on a board that has only the server's moves, as the server is expected to.
    pub(crate) fn predict(&self, board: &mut impl Board, roster: &Roster) {
        let Some((player, rules)) = roster.me.zip(roster.rules) else { return };
        for &Pending { seen, ref action, .. } in &self.pending {
            let standing = Standing { player, may_rearrange: roster.may_rearrange(), seen };
            if let Ok(step) = self.claims.plan(board.history().game(), standing, action, rules.locking) {
                board.make(step);
            }
        }
    }

    /// Makes one of the server's moves, on a board that has no others. Returns whether it was legal there.
    pub(crate) fn confirm(&mut self, board: &mut impl Board, author: Option<Player>, step: Move) -> bool {
        let is_legal = board.make(step);
        if let Some(change) = board.history().last_change().filter(|_| is_legal) {
            self.claims.record(board.history().game(), change, author);
        }
        is_legal
    }

    fn answered(&mut self, request: u32) -> Option<Pending> {
        let index = self.pending.iter().position(|pending| pending.request == request)?;
        self.pending.remove(index)
    }

    /// Notes that the server has made a move in this player's name.
    pub(crate) fn granted(&mut self, request: u32) {
        match self.answered(request) {
            Some(Pending { action: Action::Plain(Move::NameTray(..)), .. }) => {}
            Some(Pending { action: Action::Undo, .. }) => match self.done.pop().flatten() {
                Some(action) => self.undone.push((action, self.claims.moves())),
                None => self.undone.clear(),
            },
            Some(Pending { action, is_redo, .. }) => {
                self.undone.retain(|_| is_redo);
                self.done.push(Some(action));
            }
            // The host has taken a move back, or the move is from an earlier connection.
            None => self.done.fill(None),
        }
    }

    pub(crate) fn refused(&mut self, request: u32, why: Refusal) {
        self.answered(request);
        match why {
            Refusal::BuiltOn => _ = self.done.pop(),
            Refusal::NothingToUndo => self.done.clear(),
            _ => {}
        }
    }
}
