//! Settings, as a JSON object. A key that this release does not know, or cannot read, is kept as it is.

use std::path::Path;

use piecewise_core::jigsaw::Locking;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{Home, StoreError, files};

const FORMAT: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LockingChoice {
    /// By the puzzle's size.
    #[default]
    Automatic,
    AnyPiece,
    Corners,
    Off,
}

impl LockingChoice {
    pub fn locking(self) -> Option<Locking> {
        match self {
            Self::Automatic => None,
            Self::AnyPiece => Some(Locking::AnyPiece),
            Self::Corners => Some(Locking::Corners),
            Self::Off => Some(Locking::Off),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub locking: LockingChoice,
}

/// `None` if there is a file, but it is no JSON object.
fn read_object(path: &Path) -> Option<Map<String, Value>> {
    if !path.exists() {
        return Some(Map::new());
    }
    let bytes = files::read(path).ok()?;
    // Windows editors add a byte order mark.
    serde_json::from_slice(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes)).ok()
}

impl Settings {
    /// What is stored, with the default for anything missing or unreadable.
    pub fn load(home: &Home) -> Self {
        let mut object = read_object(&home.settings_path()).unwrap_or_default();
        let parse = |object| Self::deserialize(Value::Object(object));
        object.retain(|key, value| parse(Map::from_iter([(key.clone(), value.clone())])).is_ok());
        parse(object).unwrap_or_default()
    }

    /// Stores what differs from `before`, and so leaves alone what another window changed meanwhile.
    pub fn store_changes(&self, before: &Self, home: &Home) -> Result<(), StoreError> {
        let path = home.settings_path();
        files::create_folder(files::folder_of(&path))?;
        let lock = files::lock_file(&path)?;
        // A file system without locks is no reason not to save.
        let _ = lock.lock();

        let mut stored = match read_object(&path) {
            Some(stored) => stored,
            None => std::fs::rename(&path, files::sidecar(&path, "damaged"))
                .map(|()| Map::new())
                .map_err(StoreError::writing(&path))?,
        };
        stored.entry("format").or_insert(FORMAT.into());
        let old = before.to_object();
        stored.extend(self.to_object().into_iter().filter(|(key, value)| old.get(key) != Some(value)));
        files::write(&path, format!("{:#}\n", Value::Object(stored)).as_bytes())
    }

    fn to_object(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(object)) => object,
            _ => Map::new(),
        }
    }
}
