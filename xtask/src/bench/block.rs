//! What one player's pointer costs another at a shared table, with a single piece or a large block in the hand.

use std::net::TcpStream;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use super::median;
use super::server::Server;

pub(super) const BLOCK: u32 = 500;
const SHORT_FRAME_HEADER: usize = 2;

struct Player(WebSocket<TcpStream>);

impl Player {
    /// Sits down. The encoding of `hello` is that of the server's answers.
    fn join(server: &Server, link: &str, name: &str, hello: Message) -> Result<Self> {
        let (table, secret) = link.split_once("#table-").and_then(|it| it.1.split_once('-')).context("a bad link")?;
        let stream = TcpStream::connect(&server.address)?;
        stream.set_read_timeout(Some(Duration::from_secs(30)))?;
        let mut player = Self(tungstenite::client(format!("ws://{}/tables/{table}", server.address), stream)?.0);
        player.0.send(hello)?;
        player
            .send(json!({"Join": {"secret": secret, "token": format!("{name:-<16}"), "name": name, "mark": null}}))?;
        Ok(player)
    }

    fn send(&mut self, message: Value) -> Result<()> {
        Ok(self.0.send(Message::text(message.to_string()))?)
    }

    /// Reads JSON until a message is wanted, and fails at any refusal.
    fn read_until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Result<()> {
        loop {
            let Message::Text(frame) = self.0.read()? else { continue };
            let messages: Vec<Value> = serde_json::from_str(&frame)?;
            let is_refusal =
                |it: &Value| ["Refused", "HoldEnded", "Farewell"].iter().any(|kind| it.get(kind).is_some());
            ensure!(!messages.iter().any(is_refusal), "the server has refused something: {frame:.200}");
            if messages.iter().any(&is_wanted) {
                return Ok(());
            }
        }
    }

    /// The bytes of the binary frames that come, until one has pointers.
    fn bytes_until_pointers(&mut self) -> Result<usize> {
        /// A list of one message, with the number of `Pointers`.
        const START: [u8; 2] = [1, 15];
        let mut bytes = 0;
        loop {
            let frame = self.0.read()?.into_data();
            bytes += frame.len() + SHORT_FRAME_HEADER;
            if frame.starts_with(&START) {
                return Ok(bytes);
            }
        }
    }
}

pub(super) struct Block {
    mover: Player,
    /// It is answered in binary frames, as the app is.
    watcher: Player,
    steps: u32,
}

impl Block {
    /// Joins the first pieces of a new table.
    pub(super) fn build(server: &Server, link: &str) -> Result<Self> {
        let mut mover = Player::join(server, link, "Mover", Message::text(r#"{"Hello": {"version": 1}}"#))?;
        mover.read_until(|message| message.get("Welcome").is_some())?;
        // Pieces are numbered in rows, so each has a neighbour among those before it.
        for piece in 0..BLOCK {
            let drop = json!({"piece": piece, "offset": {"x": 50_000, "y": 50_000}, "turn": 0, "tolerance": 100});
            mover.send(json!({"Act": {"request": piece + 1, "seen": piece, "action": {"Drop": drop}}}))?;
        }
        mover.read_until(|message| message["Moved"]["request"] == BLOCK)?;
        let mut watcher = Player::join(server, link, "Watcher", Message::binary(vec![0, 1]))?;
        watcher.0.read()?;
        Ok(Self { mover, watcher, steps: 0 })
    }

    /// What the watcher gets for one move of a pointer that carries this piece's group. The median leaves out what is
    /// sent only once for each hold.
    pub(super) fn bytes_of_moving(&mut self, piece: u32) -> Result<f64> {
        let hold = json!({"carried": [piece], "waiting": [], "grip": {"x": 0, "y": 0}});
        self.mover.send(json!({"Take": {"seen": BLOCK, "hold": hold}}))?;
        self.mover.read_until(|message| message["Held"]["hold"]["carried"][0].is_number())?;
        let sizes = (0..9).map(|_| {
            self.steps += 1;
            let at = json!({"x": self.steps * 900, "y": self.steps * 500});
            self.mover.send(json!({"Point": {"tray": null, "at": at, "turn": 0}}))?;
            self.watcher.bytes_until_pointers().map(|bytes| bytes as f64)
        });
        sizes.collect::<Result<_>>().map(median)
    }
}
