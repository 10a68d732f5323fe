//! Messages as the bytes of binary frames. A client's frame is one message, and a server's is a list of them.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The most bytes in a client's frame. A sort of 100,000 pieces takes a third of it.
pub const LARGEST_MESSAGE: usize = 4 << 20;
/// The size of the chunks of a save.
pub const CHUNK: usize = 128 << 10;

pub fn encode(value: &(impl Serialize + ?Sized)) -> Vec<u8> {
    postcard::to_stdvec(value).expect("plain data always fits a growing vector")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> postcard::Result<T> {
    match postcard::take_from_bytes(bytes)? {
        (value, []) => Ok(value),
        _ => Err(postcard::Error::DeserializeBadEncoding),
    }
}
