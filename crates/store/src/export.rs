//! A game as a file for someone else. It holds the pixels that are played, and nothing more of the original picture.

use piecewise_core::Framing;
use piecewise_picture::{Format, PictureError};

use crate::source::{converted, framed};
use crate::{ContentHash, ResultKind, Save, format};

/// Encodes `save` with its picture, to open on any machine. `stored` is the picture that the save names.
pub fn export(mut save: Save, stored: Option<&[u8]>) -> Result<Vec<u8>, PictureError> {
    // A player's scores and seat are not the receiver's.
    save.results.retain(|result| result.kind == ResultKind::Helped);
    save.seat = None;
    let Some(stored) = stored else { return Ok(format::encode(&save, None)) };
    let picture = played_picture(&mut save, stored)?;
    Ok(format::encode(&save, Some(&picture)))
}

/// The part of its stored picture that an export of `save` holds. A picture that is only turned is held as it is.
pub fn exported_part(save: &Save) -> Framing {
    Some(save.framing()).filter(|part| part.crop() != Framing::default().crop()).unwrap_or_default()
}

/// The pixels of `stored` that `save` plays, without metadata. `save` names them from then on.
pub(crate) fn played_picture(save: &mut Save, stored: &[u8]) -> Result<Vec<u8>, PictureError> {
    let framing = exported_part(save);
    let is_whole = framing == Framing::default();
    let picture = match is_whole.then(|| piecewise_picture::without_metadata(stored)).flatten() {
        Some(stripped) => stripped,
        None => {
            let whole = piecewise_picture::decode(stored)?;
            let played = framed(&whole, framing).unwrap_or(whole);
            save.picture_is_cropped |= !is_whole;
            if Format::of(stored) == Some(Format::Png) { played.to_png() } else { converted(&played) }
        }
    };
    save.picture = Some(ContentHash::of(&picture));
    Ok(picture)
}
