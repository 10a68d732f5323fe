//! A JSON object in a file that several windows, and several releases, may change.

use std::path::Path;

use serde_json::{Map, Value};

use crate::text::IS_DECODED;
use crate::{JsonError, StoreError};

pub(crate) type Object = Map<String, Value>;

/// The format version of both the records and the settings.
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

/// The object in the file at `path`, which holds `bytes`. A blank file has nothing to lose, and counts as empty.
pub(crate) fn parse(path: &Path, bytes: &[u8]) -> Result<Object, StoreError> {
    // Windows editors add a byte order mark, or write UTF-16.
    let text = if IS_DECODED { String::from_utf8_lossy(bytes) } else { encoding_rs::UTF_8.decode(bytes).0 };
    if text.trim_ascii().is_empty() {
        return Ok(Object::new());
    }
    serde_json::from_str(&text).map_err(|error| {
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
