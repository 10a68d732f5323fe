//! A JSON object in a file that several windows, and several releases, may change.

use std::io::{ErrorKind, Read};
use std::path::Path;

use serde_json::{Map, Value};

use crate::lock::lock;
use crate::{Home, StoreError, files};

pub(crate) type Object = Map<String, Value>;

/// Both files are in this format.
const FORMAT: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum JsonFile {
    Records,
    Settings,
}

impl JsonFile {
    pub fn name(self) -> &'static str {
        match self {
            Self::Records => "records.json",
            Self::Settings => "settings.json",
        }
    }
}

/// What is wrong with the records or the settings, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JsonError {
    /// Nothing of the file can be read, and it is not written to until it is mended or set aside.
    #[error("line {line}, column {column}: {cause}")]
    Syntax { line: usize, column: usize, cause: String },
    /// The rest of the file is used, and what is under this key is kept as it is.
    #[error("what is under {0:?} cannot be understood")]
    Value(String),
}

/// The object in the file at `path`, which holds `bytes`. A blank file has nothing to lose, and counts as empty.
pub(crate) fn parse(path: &Path, bytes: &[u8]) -> Result<Object, StoreError> {
    let mut text = Vec::new();
    // Windows editors add a byte order mark, or write UTF-16.
    let mut decoded = encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    decoded.read_to_end(&mut text).map_err(StoreError::reading(path))?;
    if text.trim_ascii().is_empty() {
        return Ok(Object::new());
    }
    serde_json::from_slice(&text).map_err(|error| {
        let cause = error.to_string().split(" at line ").next().unwrap_or_default().to_owned();
        StoreError::Json(
            path.to_owned(),
            JsonError::Syntax { line: error.line(), column: error.column().max(1), cause },
        )
    })
}

/// What to store once `change` is made to `stored`; `None` if that changes nothing.
pub(crate) fn changed(stored: &mut Object, change: impl FnOnce(&mut Object)) -> Option<Vec<u8>> {
    let before = stored.clone();
    change(stored);
    (*stored != before).then(|| {
        stored.entry("format").or_insert(FORMAT.into());
        format!("{:#}\n", Value::Object(stored.clone())).into_bytes()
    })
}

impl Home {
    /// A file that does not exist yet is empty.
    pub(crate) fn read_json(&self, file: JsonFile) -> Result<Object, StoreError> {
        let path = self.json_path(file);
        match files::read(&path) {
            Err(StoreError::Read(_, error))
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(Object::new())
            }
            bytes => parse(&path, &bytes?),
        }
    }

    /// Locks the file, reads it again, and writes it with `change` made. A file that cannot be read is left as it is.
    pub(crate) fn update_json(&self, file: JsonFile, change: impl FnOnce(&mut Object)) -> Result<Object, StoreError> {
        let path = self.json_path(file);
        let _lock = lock(&path)?;
        let mut stored = self.read_json(file)?;
        changed(&mut stored, change).map_or(Ok(()), |bytes| files::write(&path, &bytes))?;
        Ok(stored)
    }

    /// Gives a file that is no JSON another name, so that a new one can be started. One that was mended stays.
    pub fn set_aside(&self, file: JsonFile) -> Result<(), StoreError> {
        let path = self.json_path(file);
        let _lock = lock(&path)?;
        match self.read_json(file) {
            Err(StoreError::Json(..)) => {
                std::fs::rename(&path, files::place_for_damaged(&path)).map_err(StoreError::writing(&path))
            }
            read => read.map(drop),
        }
    }
}
