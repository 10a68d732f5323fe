//! The kinds of JPEG that the decoder cannot read.

use super::markers::{self, START_OF_SCAN};
use crate::{Format, PictureError};

/// The error for a frame header that asks for a feature which few decoders have, if it asks for one.
pub(super) fn rare_encoding(file: &[u8]) -> Option<PictureError> {
    let mut headers = markers::segments(file).take_while(|segment| segment.marker != START_OF_SCAN);
    let frame = headers
        .find(|segment| matches!(segment.marker, 0xC0..=0xC3 | 0xC5..=0xC7 | 0xC9..=0xCB | 0xCD..=0xCF | 0xF7))?;
    let [bits, _, _, _, _, _, components @ ..] = frame.body else { return None };
    let components = components.as_chunks::<3>().0;
    let ids = || components.iter().map(|&[id, ..]| id);
    let feature = match frame.marker {
        0xF7 => "JPEG-LS compression",
        0xC3 | 0xCB => "lossless compression",
        0xC5..=0xC7 | 0xCD..=0xCF => "hierarchical compression",
        _ if *bits == 12 => "12 bits a channel",
        _ if components.len() == 2 => "two colour channels",
        _ if components.iter().any(|&[_, sampling, _]| sampling >> 4 == 3 || sampling & 0x0F == 3) => {
            "colour at a third of the resolution"
        }
        _ if components.len() <= 4
            && ids().enumerate().any(|(index, id)| ids().take(index).any(|other| other == id)) =>
        {
            "one number for several colour channels"
        }
        _ => return None,
    };
    Some(PictureError::unsupported(Format::Jpeg, feature))
}
