//! Reading a save without changing it, even while it is being played.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::format::{self, FormatError, Tail};
use crate::{ContentHash, GameId, Home, Played, Save, Source, StoreError, StoredPicture, files};

/// The extension, after the save's own, of the copy from before it was last rewritten.
pub(crate) const PREVIOUS: &str = "previous";

/// What had to be done to open a damaged save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recovery {
    /// It was read up to the damage.
    EarlierState,
    PreviousCopy,
}

/// A save that the rules have checked.
pub struct Loaded {
    pub path: PathBuf,
    pub version: u32,
    pub save: Save,
    pub game: Played,
    pub recovery: Option<Recovery>,
    pub(crate) embedded: Option<Arc<[u8]>>,
}

/// The game and the part of its picture that a save names, without checking its moves.
pub(crate) fn source_named_in(bytes: &[u8], path: &Path, home: &Home) -> Option<(GameId, Source)> {
    let format::Decoded { save, picture, .. } = format::decode(bytes).ok()?;
    let stored = picture.map(Arc::from).or_else(|| stored_picture(save.picture?, path, Some(home)))?;
    let (id, stored) = (save.id(), StoredPicture::of(&save, stored));
    drop(save);
    let (picture, framing) = id.picture()?;
    let source = stored.decode(picture.clone(), framing).ok()?;
    Some((id, source))
}

fn home_around(save: &Path) -> Home {
    Home::at(&files::folder_of(save).join(".."))
}

fn stored_picture(hash: ContentHash, save: &Path, home: Option<&Home>) -> Option<Arc<[u8]>> {
    [Some(&home_around(save)), home].into_iter().flatten().find_map(|home| home.picture(hash)).map(Arc::from)
}

impl Loaded {
    pub fn read(path: &Path) -> Result<Self, StoreError> {
        Self::from_bytes(path, &files::read(path)?)
    }

    /// `bytes` are the contents of the file at `path`. If they are damaged, its previous copy is tried.
    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, StoreError> {
        let previous = || {
            let loaded = Self::decode(path, &files::read(&files::sidecar(path, PREVIOUS)).ok()?).ok()?;
            Some(Self { recovery: Some(Recovery::PreviousCopy), ..loaded })
        };
        Self::decode(path, bytes).or_else(|error| {
            let recovered = if matches!(error, FormatError::Newer(_)) { None } else { previous() };
            recovered.ok_or_else(|| StoreError::Format(path.to_owned(), error))
        })
    }

    pub(crate) fn decode(path: &Path, bytes: &[u8]) -> Result<Self, FormatError> {
        let decoded = format::decode(bytes)?;
        Ok(Self {
            path: path.to_owned(),
            version: decoded.version,
            game: decoded.save.replay()?,
            save: decoded.save,
            recovery: (decoded.tail == Tail::Damaged).then_some(Recovery::EarlierState),
            embedded: decoded.picture.map(Arc::from),
        })
    }

    /// The part of the picture that is played, from the bytes that [`Self::picture`] gave.
    pub fn source(&self, bytes: Option<Arc<[u8]>>) -> Result<Option<Source>, StoreError> {
        let id = self.save.id();
        let Some(((picture, framing), bytes)) = id.picture().zip(bytes) else { return Ok(None) };
        let source = StoredPicture::of(&self.save, bytes).decode(picture.clone(), framing);
        source.map(Some).map_err(|error| StoreError::Picture(self.path.clone(), error))
    }

    /// The picture's bytes, if the game has one: from the save itself, from the home that it lies in, or from `home`.
    pub fn picture(&self, home: Option<&Home>) -> Result<Option<Arc<[u8]>>, StoreError> {
        let Some(hash) = self.save.picture else { return Ok(None) };

        let lost =
            || StoreError::PictureLost(self.path.clone(), home.unwrap_or(&home_around(&self.path)).picture_path(hash));
        let stored = self.embedded.clone().or_else(|| stored_picture(hash, &self.path, home)).ok_or_else(lost)?;
        Ok(Some(self.turned_as_it_was_cut(stored)))
    }

    /// Before format 3, a JPEG was turned as its last EXIF block says, and not its first. A game that was cut from such
    /// a picture goes on with a copy that has only that orientation.
    pub(crate) fn turned_as_it_was_cut(&self, stored: Arc<[u8]>) -> Arc<[u8]> {
        let former = (self.version < 3).then(|| piecewise_picture::with_former_orientation(&stored));
        former.flatten().map_or(stored, Arc::from)
    }
}
