use std::path::Path;
use std::sync::Arc;

use piecewise_core::jigsaw::{Params, ParamsError};
use piecewise_core::{Framing, PictureId};
use piecewise_paintings::Painting;
use piecewise_picture::{Cancel, Picture, PictureError, Pyramid};

use crate::{ContentHash, StoreError};

/// The width at which a painting is drawn for play. Game IDs hold it, though only its 3:2 shape bears on the cut.
const PAINTING_WIDTH: u32 = 3600;
const CONVERTED_QUALITY: u8 = 95;

/// The part of `whole` that is played; `None` if that is all of it, as it is.
pub fn framed(whole: &Picture, framing: Framing) -> Option<Picture> {
    let [left, top, width, height] = framing.pixels(whole.width(), whole.height());
    match framing.turns() {
        _ if framing == Framing::default() => None,
        0 => Some(whole.cropped(left, top, width, height)),
        turns => Some(whole.turned(turns).cropped(left, top, width, height)),
    }
}

/// A picture in a form that every frontend decodes.
pub(crate) fn converted(picture: &Picture) -> Vec<u8> {
    // JPEG cannot hold the very longest panoramas.
    picture.to_jpeg(CONVERTED_QUALITY).unwrap_or_else(|_| picture.to_png())
}

/// A picture as a game has stored it, not yet decoded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredPicture {
    pub name: String,
    pub bytes: Arc<[u8]>,
    pub hash: ContentHash,
    /// Whether the picture is only the part that its game plays.
    pub is_cropped: bool,
}

impl StoredPicture {
    /// The `part` that is played of the picture that `id` names.
    pub fn decode(self, id: PictureId, part: Framing, cancel: &Cancel) -> Result<Source, PictureError> {
        let Self { name, bytes, hash, is_cropped } = self;
        let whole = piecewise_picture::decode_until(&bytes, cancel)?;
        let picture = Pyramid::new(framed(&whole, if is_cropped { Framing::default() } else { part }).unwrap_or(whole));
        Ok(Source { id, name, picture, stored: bytes, stored_hash: hash, is_cropped })
    }
}

/// A picture that is ready to be cut and stored. Cheap to clone.
#[derive(Clone)]
pub struct Source {
    pub id: PictureId,
    /// The picture's name, which becomes the game's title.
    pub name: String,
    pub picture: Pyramid,
    /// The picture's bytes, in a form that every frontend decodes.
    pub stored: Arc<[u8]>,
    pub stored_hash: ContentHash,
    /// Whether `stored` is only the part that its game plays, and not all of the picture that `id` names.
    pub is_cropped: bool,
}

impl Source {
    /// The name of the picture in a file.
    pub fn name_of(path: &Path) -> String {
        path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Decodes `bytes`, the contents of the file at `path`.
    pub fn from_file(path: &Path, bytes: Vec<u8>) -> Result<Self, StoreError> {
        Self::from_bytes(Self::name_of(path), bytes).map_err(|error| StoreError::Picture(path.to_owned(), error))
    }

    pub fn from_bytes(name: String, bytes: Vec<u8>) -> Result<Self, PictureError> {
        Self::import(name, bytes, &Cancel::default())
    }

    /// Decodes a picture's file, unless that is cancelled.
    pub fn import(name: String, bytes: Vec<u8>, cancel: &Cancel) -> Result<Self, PictureError> {
        let hash = ContentHash::of(&bytes);
        let picture = piecewise_picture::decode_for_play_until(&bytes, cancel)?;
        let (stored_hash, stored) = if piecewise_picture::probe(&bytes)?.is_portable() {
            (hash, bytes)
        } else {
            let converted = converted(&picture);
            (ContentHash::of(&converted), converted)
        };
        Ok(Self {
            id: PictureId::from_sha256(hash.0),
            name,
            picture: Pyramid::new(picture),
            stored: stored.into(),
            stored_hash,
            is_cropped: false,
        })
    }

    /// Imports a picture that only a browser can decode, from the portable copy that the browser made.
    pub fn from_converted(name: String, original: &[u8], converted: Arc<[u8]>) -> Result<Self, PictureError> {
        let stored = StoredPicture { name, hash: ContentHash::of(&converted), bytes: converted, is_cropped: false };
        stored.decode(PictureId::from_sha256(ContentHash::of(original).0), Framing::default(), &Cancel::default())
    }

    pub fn painted(painting: Painting, seed: u64, name: String) -> Self {
        let picture = painting.paint(seed, PAINTING_WIDTH);
        let stored = picture.to_png();
        Self {
            id: Self::painting_id(painting, seed),
            name,
            picture: Pyramid::new(picture),
            stored_hash: ContentHash::of(&stored),
            stored: stored.into(),
            is_cropped: false,
        }
    }

    pub fn painting_id(painting: Painting, seed: u64) -> PictureId {
        PictureId::from_painting(painting.name(), seed).expect("a test checks every painting's name")
    }

    /// The default cut of about this many pieces.
    pub fn params(&self, framing: Framing, pieces: u32) -> Result<Params, ParamsError> {
        let [.., width, height] = self.framed_pixels(framing);
        Ok(Params::new(self.id.clone(), width, height, pieces)?.with_framing(framing))
    }

    /// The pixels of this picture that `framing` selects, as [`Framing::pixels`] gives them.
    pub fn framed_pixels(&self, framing: Framing) -> [u32; 4] {
        framing.pixels(self.picture.full().width(), self.picture.full().height())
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
