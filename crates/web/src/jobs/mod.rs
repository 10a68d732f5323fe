//! Work that would freeze the page, done by another copy of this program in a Web Worker.

mod wire;
mod worker;

use piecewise::platform::Problem;
use piecewise_core::Framing;
use piecewise_core::slide::Board;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
pub(crate) use wire::{Bytes, Levels, SentSource, SentSummary, Text};

use crate::scripts;

/// Each says what it answers with.
#[derive(Serialize, Deserialize)]
pub(crate) enum Job {
    /// A [`SentSource`], from a file and the copy that the browser has made of it, if it had to.
    Import { file: String, bytes: Bytes, converted: Option<Bytes> },
    /// A [`SentSource`], from a painting's name.
    Paint(String, Text<u64>),
    /// The [`Levels`] of part of a stored picture, and the hash of its bytes.
    Decode { name: String, stored: Bytes, framing: Text<Framing> },
    /// The [`Bytes`] of a JPEG.
    Thumbnail(Subject),
    /// The [`Levels`] of a game's card, from its save and its picture's thumbnail.
    Progress { save: Bytes, thumbnail: Bytes },
    /// A [`SentSummary`] of a save, or why there is none.
    Summarise(Bytes),
    /// The [`Bytes`] of an exported game, from its save and its stored picture.
    Export { save: Bytes, picture: Option<Bytes> },
    /// The solution as [`Text`], if there is one.
    Solve { board: Text<Board>, is_hint: bool },
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Subject {
    Painting(String, Text<u64>),
    Banner,
    Picture(Bytes, Text<Framing>),
}

/// A worker, started by its first job. Dropping it ends whatever it is doing, and is the only way to free its memory.
pub(crate) struct Helper(scripts::Helper);

impl Helper {
    /// `module` is this program, compiled.
    pub(crate) fn new(module: &JsValue) -> Self {
        Self(scripts::Helper::new(module))
    }

    pub(crate) async fn run<T: DeserializeOwned>(&mut self, job: Job) -> Result<T, Problem> {
        let sent = serde_wasm_bindgen::to_value(&(piecewise::language().code, &job)).map_err(|_| Problem::Crashed)?;
        drop(job);
        let answer = self.0.run(sent).await.map_err(|_| Problem::Crashed)?;
        serde_wasm_bindgen::from_value::<Result<T, String>>(answer)
            .map_err(|_| Problem::Crashed)?
            .map_err(Problem::Told)
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        self.0.stop();
    }
}
