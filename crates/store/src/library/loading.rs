//! Reading a save without changing it, even while it is being played.

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Library;
use crate::detail::DetailFile;
use crate::folders::PREVIOUS;
use crate::format::{self, Tail, with_detail};
use crate::{FormatError, Formats, GameResult, Played, ResultKind, Save, StoreError};

/// What had to be done to open a damaged save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recovery {
    /// The save was read up to the damage.
    EarlierState,
    PreviousCopy,
}

/// A save that has been read, and that the rules have not checked yet.
pub struct SaveFile {
    pub path: PathBuf,
    pub version: u32,
    pub save: Save,
    pub recovery: Option<Recovery>,
    pub(crate) embedded: Option<Arc<[u8]>>,
    pub(super) detail: Option<EmbeddedDetail>,
}

/// The detail of a picture that follows a save in its file.
pub(super) enum EmbeddedDetail {
    Read(DetailFile),
    /// The file was read only up to this offset.
    Unread(u64),
}

/// A save that the rules have checked.
pub struct Loaded {
    pub file: SaveFile,
    pub game: Played,
}

impl Deref for Loaded {
    type Target = SaveFile;

    fn deref(&self) -> &SaveFile {
        &self.file
    }
}

impl SaveFile {
    /// Wraps the save of a game that has just been dealt, and has no file yet.
    pub fn unstored(save: Save) -> Self {
        Self { path: PathBuf::new(), version: format::VERSION, save, recovery: None, embedded: None, detail: None }
    }

    /// Decodes `bytes`, the contents of the file at `path`.
    pub fn decode(path: &Path, bytes: &[u8], formats: &Formats) -> Result<Self, StoreError> {
        let decoded = format::decode(bytes, formats).map_err(|error| StoreError::Format(path.to_owned(), error))?;
        let recovery = (decoded.tail == Tail::Damaged).then_some(Recovery::EarlierState);
        Ok(Self {
            path: path.to_owned(),
            version: decoded.version,
            save: decoded.save,
            recovery,
            embedded: decoded.picture.map(Arc::from),
            detail: match with_detail::split(bytes).1 {
                [] => with_detail::offset_of_detail(bytes).map(EmbeddedDetail::Unread),
                detail => DetailFile::from_bytes(detail.to_vec()).map(EmbeddedDetail::Read),
            },
        })
    }

    /// Whether the save holds its picture.
    pub fn is_self_contained(&self) -> bool {
        self.embedded.is_some()
    }

    /// Replays the game, which takes as long as dealing it.
    pub fn check(self) -> Result<Loaded, StoreError> {
        let game = self.save.replay().map_err(|error| StoreError::Format(self.path.clone(), error))?;
        Ok(Loaded { file: self, game })
    }
}

impl Loaded {
    /// The game's results. If it took help in a format that held no results, an undated result for that is added.
    pub fn all_results(&self) -> Vec<GameResult> {
        let (own, is_assisted) = (&self.save.results, self.game.is_assisted || self.save.aids.hints > 0);
        let is_untold = is_assisted && own.iter().all(|result| result.kind != ResultKind::Helped);
        own.iter().copied().chain(is_untold.then_some(GameResult { date: 0, kind: ResultKind::Helped })).collect()
    }
}

impl Library {
    /// The game at `path`, or its previous copy if it is damaged.
    pub async fn load(&self, path: &Path) -> Result<Loaded, StoreError> {
        self.check(self.read_save(path).await?).await
    }

    /// Decodes a save with [`SaveFile::decode`]. If `bytes` are damaged, the previous copy is tried.
    pub async fn decode(&self, path: &Path, bytes: &[u8]) -> Result<SaveFile, StoreError> {
        match SaveFile::decode(path, bytes, &self.formats) {
            Err(newer @ StoreError::Format(_, FormatError::Newer(_))) => Err(newer),
            Err(error) => self.previous_copy(path).await.ok_or(error),
            file => file,
        }
    }

    /// Reads and [decodes](Self::decode) a save, without replaying it.
    pub async fn read_save(&self, path: &Path) -> Result<SaveFile, StoreError> {
        self.decode(path, &self.read(path).await?.1).await
    }

    /// Checks a save with [`SaveFile::check`]. If the rules refuse the game, its previous copy is tried.
    pub async fn check(&self, file: SaveFile) -> Result<Loaded, StoreError> {
        let path = file.path.clone();
        match file.check() {
            Err(error) => self.previous_copy(&path).await.and_then(|file| file.check().ok()).ok_or(error),
            loaded => loaded,
        }
    }

    /// A game as it was before its save was last rewritten.
    pub async fn read_previous(&self, path: &Path) -> Option<Vec<u8>> {
        Some(self.read(&path.with_added_extension(PREVIOUS)).await.ok()?.1)
    }

    async fn previous_copy(&self, path: &Path) -> Option<SaveFile> {
        let bytes = self.read_previous(path).await?;
        Some(SaveFile { recovery: Some(Recovery::PreviousCopy), ..SaveFile::decode(path, &bytes, &self.formats).ok()? })
    }
}
