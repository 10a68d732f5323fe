use std::path::Path;
use std::sync::Arc;

use piecewise_core::PictureId;
use piecewise_core::jigsaw::{Params, ParamsError};
use piecewise_picture::painting::Painting;
use piecewise_picture::{Picture, PictureError};

use crate::{ContentHash, StoreError};

/// The width at which a painting is drawn for play. Game IDs hold it, though only its 3:2 shape bears on the cut.
const PAINTING_WIDTH: u32 = 3600;
const CONVERTED_QUALITY: u8 = 95;

/// A picture that is ready to be cut and stored.
pub struct Source {
    pub id: PictureId,
    /// For the game's title.
    pub name: String,
    pub picture: Picture,
    /// In a form that every frontend decodes.
    pub stored: Arc<[u8]>,
    pub stored_hash: ContentHash,
}

impl Source {
    /// `bytes` are the contents of the file at `path`.
    pub fn from_file(path: &Path, bytes: Vec<u8>) -> Result<Self, StoreError> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Self::from_bytes(name, bytes).map_err(|error| StoreError::Picture(path.to_owned(), error))
    }

    pub fn from_bytes(name: String, bytes: Vec<u8>) -> Result<Self, PictureError> {
        let hash = ContentHash::of(&bytes);
        let picture = piecewise_picture::decode(&bytes)?;
        let (stored_hash, stored) = if piecewise_picture::probe(&bytes)?.is_portable() {
            (hash, bytes)
        } else {
            // JPEG cannot hold the very longest panoramas.
            let converted = picture.to_jpeg(CONVERTED_QUALITY).unwrap_or_else(|_| picture.to_png());
            (ContentHash::of(&converted), converted)
        };
        Ok(Self { id: PictureId::from_sha256(hash.0), name, picture, stored: stored.into(), stored_hash })
    }

    pub fn painted(painting: Painting, seed: u64, name: String) -> Self {
        let picture = painting.paint(seed, PAINTING_WIDTH);
        let stored = picture.to_png();
        Self {
            id: Self::painting_id(painting, seed),
            name,
            picture,
            stored_hash: ContentHash::of(&stored),
            stored: stored.into(),
        }
    }

    pub fn painting_id(painting: Painting, seed: u64) -> PictureId {
        PictureId::from_painting(painting.name(), seed).expect("a test checks every painting's name")
    }

    /// The default cut of about this many pieces.
    pub fn params(&self, pieces: u32) -> Result<Params, ParamsError> {
        Params::new(self.id.clone(), self.picture.width(), self.picture.height(), pieces)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_painting_has_an_id() {
        for &painting in Painting::ALL {
            assert_eq!(Source::painting_id(painting, 7).painting(), Some((painting.name(), 7)));
        }
    }
}
