//! A client that knows only what `docs/protocol.md` says of JSON.

use std::collections::VecDeque;
use std::net::TcpStream;

use piecewise_tests::{PATIENCE, Server};
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use super::parts;

pub struct Visitor {
    pub socket: WebSocket<TcpStream>,
    unread: VecDeque<Value>,
}

pub fn token_of(name: &str) -> String {
    format!("the-token-of-{name}-and-nobody-else")
}

impl Visitor {
    pub fn connect(server: &Server, table: &str) -> Self {
        let stream = TcpStream::connect(&server.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let socket = tungstenite::client(format!("ws://{}/tables/{table}", server.address), stream).unwrap().0;
        Self { socket, unread: VecDeque::new() }
    }

    pub fn greet(server: &Server, table: &str) -> Self {
        let mut visitor = Self::connect(server, table);
        visitor.send(json!({"Hello": {"version": 1}}));
        visitor
    }

    /// Asks to join, with the token that belongs to `name`.
    pub fn knock(server: &Server, link: &str, name: &str) -> Self {
        let (table, secret) = parts(link);
        let mut visitor = Self::greet(server, table);
        visitor.send(json!({"Join": {"secret": secret, "token": token_of(name), "name": name, "mark": null}}));
        visitor
    }

    /// Joins, and reads all that a newcomer is told.
    #[track_caller]
    pub fn join(server: &Server, link: &str, name: &str) -> Self {
        let mut visitor = Self::knock(server, link, name);
        visitor.expect("Check");
        visitor
    }

    /// Sends a message. If the server has hung up, reading tells why.
    pub fn send(&mut self, message: Value) {
        let _ = self.socket.send(Message::text(message.to_string()));
    }

    /// Asks to drop the piece that has the request's number, away from all others.
    pub fn ask_for_move(&mut self, request: u32) {
        let offset = json!({"x": 900_000, "y": 9000 * request});
        let drop = json!({"piece": request, "offset": offset, "turn": 0, "tolerance": 100});
        self.send(json!({"Act": {"request": request, "seen": 0, "action": {"Drop": drop}}}));
    }

    #[track_caller]
    pub fn make_move(&mut self, request: u32) {
        self.ask_for_move(request);
        assert_eq!(self.expect("Moved")["request"], request);
    }

    /// The contents of the next message of this kind. Other messages are skipped.
    #[track_caller]
    pub fn expect(&mut self, kind: &str) -> Value {
        let started = std::time::Instant::now();
        loop {
            assert!(started.elapsed() < PATIENCE, "gave up waiting for {kind}");
            match self.unread.pop_front() {
                Some(mut message) if message.get(kind).is_some() => return message[kind].take(),
                Some(message) => assert!(message.get("Farewell").is_none(), "{message} came in place of {kind}"),
                None => match self.socket.read().unwrap() {
                    Message::Text(frame) => self.unread = serde_json::from_str(&frame).unwrap(),
                    frame => assert!(frame.is_ping(), "{frame:?} came in place of {kind}"),
                },
            }
        }
    }

    /// Why the server ends the connection, once it has closed that.
    #[track_caller]
    pub fn farewell(mut self) -> Value {
        let why = self.expect("Farewell");
        while self.socket.read().is_ok() {}
        why
    }
}
