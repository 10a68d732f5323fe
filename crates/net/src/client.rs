//! One player's side of a table: frames and time go in, and frames and news come out.

use std::time::Duration;

use piecewise_core::jigsaw::shared::{Action, Board};
use piecewise_core::jigsaw::{PieceId, Rect};

use crate::prediction::Prediction;
use crate::{Failure, Farewell, Hold, Pointer, Roster, TICK, ToClient, ToServer, VERSION, wire};

/// A server speaks every five seconds, so a connection that is silent for this long is broken.
const LONGEST_SILENCE: Duration = Duration::from_secs(16);
const FIRST_WAIT: Duration = Duration::from_millis(200);
const LONGEST_WAIT: Duration = Duration::from_secs(4);
/// Play goes on for this long without a connection, since its moves would be lost if the app were closed.
const LONGEST_ALONE: Duration = Duration::from_secs(30);
const MOST_UNANSWERED: usize = 200;

/// What the platform must do for a client.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Opens a socket in place of any that is open. What comes from it must be given back with this number.
    Connect(u32),
    Send(Vec<u8>),
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Connection {
    /// The client is trying to get through, and `why` is what went wrong last.
    Seeking {
        why: Option<Failure>,
    },
    Open,
    /// The client has stopped trying.
    Closed(Farewell),
}

pub struct Client {
    secret: String,
    token: String,
    name: String,
    connection: Connection,
    /// The number of the last socket, and whether it is in use.
    socket: (u32, bool),
    /// When to open a socket, or to give up the silent one that is open.
    deadline: Duration,
    wait: Duration,
    /// When the connection was last open, unless it never was.
    open_at: Option<Duration>,
    prediction: Prediction,
    roster: Roster,
    /// What the player holds, points at and sees, and what the server was last told of each.
    hold: [Hold; 2],
    pointer: [Option<Pointer>; 2],
    sight: [Option<Rect>; 2],
    /// When the pointer and the sight may next be sent.
    next_pointing: Duration,
    /// The messages that wait for an open connection.
    outbox: Vec<ToServer>,
    outputs: Vec<Output>,
    news: Vec<ToClient>,
}

/// The new value of a pair of what is and what was told, if they differ. It then counts as told.
fn untold<T: Clone + PartialEq>([now, told]: &mut [T; 2]) -> Option<T> {
    (now != told).then(|| {
        told.clone_from(now);
        now.clone()
    })
}

impl Client {
    /// A client whose `board` has the table's moves up to some point. `token` is its own secret, by which the table knows
    /// it again. With an empty name it keeps the one that it has there.
    pub fn new(secret: &str, token: &str, name: &str, board: &impl Board) -> Self {
        Self {
            secret: secret.to_owned(),
            token: token.to_owned(),
            name: name.to_owned(),
            connection: Connection::Seeking { why: None },
            socket: (0, false),
            deadline: Duration::ZERO,
            wait: FIRST_WAIT,
            open_at: None,
            prediction: Prediction::new(board),
            roster: Roster::default(),
            hold: Default::default(),
            pointer: [None; 2],
            sight: [None; 2],
            next_pointing: Duration::ZERO,
            outbox: Vec::new(),
            outputs: Vec::new(),
            news: Vec::new(),
        }
    }

    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// How many of the board's moves are the server's. Those after them are only expected.
    pub fn confirmed(&self) -> usize {
        self.prediction.claims.moves() as usize
    }

    /// How many actions the server has not answered yet.
    pub fn unanswered(&self) -> usize {
        self.prediction.unanswered()
    }

    pub fn undo_and_redo_counts(&self) -> [usize; 2] {
        self.prediction.undo_and_redo_counts()
    }

    /// Whether another player holds the group with this ID.
    pub fn is_taken(&self, group: PieceId) -> bool {
        self.prediction.claims.holder(group).is_some()
    }

    /// Whether the player may move pieces now.
    pub fn may_play(&self, now: Duration) -> bool {
        let is_near = match self.connection {
            Connection::Open => true,
            Connection::Seeking { .. } => self.open_at.is_some_and(|then| now < then + LONGEST_ALONE),
            Connection::Closed(_) => false,
        };
        is_near && self.roster.me.is_some() && self.unanswered() < MOST_UNANSWERED
    }

    /// Asks for an action, whose expected move the caller has made on the board. Returns the number of the request.
    pub fn act(&mut self, action: Action) -> u32 {
        self.hold = Default::default();
        self.prediction.add(action)
    }

    /// Asks for an action as [`Self::act`] does, and makes its expected move.
    pub fn act_on(&mut self, board: &mut impl Board, action: Action) -> u32 {
        self.prediction.withdraw(board);
        let request = self.act(action);
        self.prediction.predict(board, &self.roster);
        request
    }

    pub fn redo(&mut self, board: &mut impl Board) {
        self.prediction.withdraw(board);
        self.prediction.redo();
        self.prediction.predict(board, &self.roster);
    }

    pub fn hold(&mut self, hold: Hold) {
        self.hold[0] = hold;
    }

    pub fn point(&mut self, pointer: Pointer) {
        self.pointer[0] = Some(pointer);
    }

    pub fn look(&mut self, sight: Option<Rect>) {
        self.sight[0] = sight;
    }

    /// Sends a line of chat, a signal or a host's order, as soon as there is a connection.
    pub fn send(&mut self, message: ToServer) {
        self.outbox.push(message);
    }

    /// Tries again at once, under this name unless it is empty.
    pub fn retry(&mut self, name: &str) {
        self.close_socket();
        (self.name, self.connection, self.deadline) =
            (name.to_owned(), Connection::Seeking { why: None }, Duration::ZERO);
    }

    /// Tries again at once, with the secret of another link to the same table.
    pub fn use_secret(&mut self, secret: &str) {
        secret.clone_into(&mut self.secret);
        self.retry("");
    }

    /// Takes the messages that have arrived. The client has already acted on them.
    pub fn take_news(&mut self) -> Vec<ToClient> {
        std::mem::take(&mut self.news)
    }

    /// Takes a frame from a socket, or why that socket has closed.
    pub fn receive(&mut self, socket: u32, frame: Result<&[u8], String>, board: &mut impl Board, now: Duration) {
        if self.socket != (socket, true) {
            return;
        }
        self.deadline = now + LONGEST_SILENCE;
        let decoded =
            frame.map_err(Failure::Network).and_then(|frame| wire::decode(frame).map_err(|_| Failure::Garbled));
        let messages: &[ToClient] = decoded.as_ref().map_or(&[], Vec::as_slice);
        let moves_pieces = messages
            .iter()
            .any(|message| matches!(message, ToClient::Welcome(_) | ToClient::Moved { .. } | ToClient::Refused { .. }));
        if moves_pieces {
            self.prediction.withdraw(board);
        }
        let followed = decoded.and_then(|all: Vec<ToClient>| all.into_iter().try_for_each(|it| self.follow(it, board)));
        if self.connection == Connection::Open {
            self.open_at = Some(now);
            // A server that welcomes a client and then cannot take its moves must not be called again at once.
            self.wait = if self.unanswered() == 0 { FIRST_WAIT } else { self.wait };
        }
        if let Err(failure) = followed {
            self.lose(failure, now);
        }
        if let Connection::Closed(_) = self.connection {
            self.prediction.withdraw(board);
            self.prediction.give_up();
        } else if moves_pieces {
            self.prediction.predict(board, &self.roster);
        }
    }

    fn follow(&mut self, message: ToClient, board: &mut impl Board) -> Result<(), Failure> {
        match message {
            ToClient::Farewell(why) => return Err(why.into()),
            ToClient::Welcome(ref welcome) => {
                self.prediction.resume(welcome);
                (self.connection, self.name) = (Connection::Open, String::new());
                (self.hold[1], self.pointer[1], self.sight[1]) = Default::default();
            }
            ToClient::Moved { author, request, ref step } => {
                if !self.prediction.confirm(board, author, step.clone()) {
                    return Err(Farewell::Differs.into());
                }
                if author.is_some() && author == self.roster.me {
                    self.prediction.granted(request);
                }
            }
            ToClient::Refused { request, why } => self.prediction.refused(request, why),
            ToClient::Check { mark, .. } if mark != self.prediction.mark() => return Err(Farewell::Differs.into()),
            ToClient::Held { player, ref hold } if Some(player) != self.roster.me => {
                self.prediction.claims.grant(player, hold.groups())
            }
            ToClient::Left(player) => self.prediction.claims.release(player),
            _ => {}
        }
        self.roster.follow(&message);
        self.news.push(message);
        Ok(())
    }

    fn close_socket(&mut self) {
        if std::mem::take(&mut self.socket.1) {
            self.outputs.push(Output::Close);
        }
        for player in std::mem::take(&mut self.roster.present).into_keys() {
            self.prediction.claims.release(player);
        }
    }

    fn lose(&mut self, failure: Failure, now: Duration) {
        self.close_socket();
        // Each client waits a little differently, so that they do not all come back at once.
        let spread = self.token.bytes().fold(0, u8::wrapping_add);
        self.deadline = now + self.wait + self.wait * u32::from(spread) / 1024;
        self.wait = LONGEST_WAIT.min(self.wait * 2);
        self.connection = match failure {
            Failure::Told(why) if !why.is_passing() => Connection::Closed(why),
            why => Connection::Seeking { why: Some(why) },
        };
    }

    /// Does what is due, and takes what the platform must do.
    pub fn poll(&mut self, now: Duration) -> Vec<Output> {
        let mut messages = Vec::new();
        match self.connection {
            Connection::Closed(_) => {}
            _ if now >= self.deadline && self.socket.1 => self.lose(Failure::Network(String::new()), now),
            _ if now >= self.deadline => {
                (self.socket, self.deadline) = ((self.socket.0 + 1, true), now + LONGEST_SILENCE);
                self.outputs.push(Output::Connect(self.socket.0));
                let (secret, token, name) = (self.secret.clone(), self.token.clone(), self.name.clone());
                let join = ToServer::Join { secret, token, name, mark: Some(self.prediction.mark()) };
                messages.extend([ToServer::Hello { version: VERSION }, join]);
            }
            Connection::Seeking { .. } => {}
            Connection::Open => {
                messages.extend(self.prediction.take_unsent());
                let take =
                    untold(&mut self.hold).map(|hold| ToServer::Take { seen: self.prediction.claims.moves(), hold });
                if take.is_some() || self.has_untold_pointing() && now >= self.next_pointing {
                    self.next_pointing = now + TICK;
                    messages.extend(untold(&mut self.pointer).flatten().map(ToServer::Point));
                    messages.extend(untold(&mut self.sight).map(ToServer::Look));
                }
                messages.extend(take.into_iter().chain(self.outbox.drain(..)));
            }
        }
        self.outputs.extend(messages.iter().map(|message| Output::Send(wire::encode(message))));
        std::mem::take(&mut self.outputs)
    }

    fn has_untold_pointing(&self) -> bool {
        self.pointer[0] != self.pointer[1] || self.sight[0] != self.sight[1]
    }

    /// When to poll again, if nothing happens sooner.
    pub fn due(&self) -> Option<Duration> {
        match self.connection {
            Connection::Closed(_) => None,
            Connection::Open if self.has_untold_pointing() => Some(self.next_pointing),
            _ => Some(self.deadline),
        }
    }
}
