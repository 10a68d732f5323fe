//! Where a browser keeps things.

use std::io;
use std::path::{Path, PathBuf};

use piecewise_store::StoreError;
use piecewise_store::shelf::{Batch, Item, Memory, Shelf};
use serde::Serialize;
use serde_bytes::{ByteBuf, Bytes};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::scripts::{self, Database, io_error};

#[wasm_bindgen(raw_module = "./database.js")]
extern "C" {
    #[wasm_bindgen(js_name = lastGame)]
    fn last_game() -> Option<String>;
    #[wasm_bindgen(js_name = setLastGame)]
    fn set_last_game(name: &str);
}

/// The game that this tab had open last, even before it was reloaded. Several games can have one address.
pub(crate) fn last_game_of_tab() -> Option<PathBuf> {
    last_game().map(PathBuf::from)
}

pub(crate) fn set_last_game_of_tab(game: &Path) {
    set_last_game(&game.to_string_lossy());
}

pub(crate) enum Storage {
    Database(Database),
    /// The browser allows nothing better.
    Memory(Memory),
}

impl Storage {
    pub(crate) async fn open() -> Self {
        scripts::open_database().await.map_or_else(|_| Self::Memory(Memory::default()), Self::Database)
    }
}

type SentItems<'a> = Vec<(&'a str, &'a Bytes)>;

#[derive(Serialize)]
struct SentBatch<'a> {
    expected: Vec<(&'a str, SentItems<'a>)>,
    removed: &'a [String],
    put: SentItems<'a>,
}

fn sent(items: &[Item]) -> SentItems<'_> {
    items.iter().map(|(key, bytes)| (key.as_str(), Bytes::new(bytes))).collect()
}

fn unsendable(error: serde_wasm_bindgen::Error) -> io::Error {
    io::Error::other(error.to_string())
}

impl Shelf for Storage {
    async fn read(&self, prefix: &str) -> io::Result<Vec<Item>> {
        match self {
            Self::Memory(memory) => memory.read(prefix).await,
            Self::Database(database) => {
                let found = database.read(prefix).await.map_err(io_error)?;
                let items: Vec<(String, ByteBuf)> = serde_wasm_bindgen::from_value(found).map_err(unsendable)?;
                Ok(items.into_iter().map(|(key, bytes)| (key, bytes.into_vec())).collect())
            }
        }
    }

    async fn commit(&self, batch: Batch) -> io::Result<bool> {
        match self {
            Self::Memory(memory) => memory.commit(batch).await,
            Self::Database(database) => {
                let expected = batch.expected.iter().map(|(prefix, items)| (prefix.as_str(), sent(items))).collect();
                let batch = SentBatch { expected, removed: &batch.removed, put: sent(&batch.put) };
                let batch = serde_wasm_bindgen::to_value(&batch).map_err(unsendable)?;
                Ok(database.commit(batch).await.map_err(io_error)?.is_truthy())
            }
        }
    }
}

/// Tells other tabs that a game is open, until it is dropped. Nothing is lost without it, but the game may become two.
pub(crate) struct Lock(scripts::Lock);

impl Lock {
    pub(crate) async fn take(game: &Path) -> Result<Self, StoreError> {
        let lock = Self(scripts::Lock::new(&game.to_string_lossy()));
        if lock.0.is_held().await.is_truthy() { Ok(lock) } else { Err(StoreError::InUse(game.to_owned())) }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.release();
    }
}
