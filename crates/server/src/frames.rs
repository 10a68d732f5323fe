//! Messages as WebSocket frames, in either encoding.

use axum::extract::ws::Message;
use piecewise_net::{Farewell, ToClient, ToServer, wire};

/// A client's first frame decides in which of these it is answered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Encoding {
    #[default]
    Postcard,
    Json,
}

impl Encoding {
    pub(crate) fn frame(self, messages: &[ToClient]) -> Message {
        match self {
            Self::Postcard => Message::binary(wire::encode(messages)),
            Self::Json => Message::text(serde_json::to_string(messages).expect("every message has a JSON form")),
        }
    }
}

pub(crate) fn length_of(frame: &Message) -> usize {
    match frame {
        Message::Text(text) => text.len(),
        Message::Binary(bytes) | Message::Ping(bytes) | Message::Pong(bytes) => bytes.len(),
        Message::Close(_) => 0,
    }
}

/// Reads the contents of a client's frame, which are JSON if it `is_text`.
pub fn decode_message(bytes: &[u8], is_text: bool) -> Result<ToServer, Farewell> {
    /// A parser may quote all that it was given.
    const LONGEST_CAUSE: usize = 300;
    let decoded = match is_text {
        true => serde_json::from_slice(bytes).map_err(|error| error.to_string()),
        false => wire::decode(bytes).map_err(|error| error.to_string()),
    };
    decoded.map_err(|cause| Farewell::BadMessage(cause.chars().take(LONGEST_CAUSE).collect()))
}
