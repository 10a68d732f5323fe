//! Why a picture could not be read or written.

use std::fmt::Display;

use crate::Format;
use crate::reader::MAX_SOURCE_PIXELS;

const USE_A_KNOWN_FORMAT: &str = "use JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC, AVIF, JPEG XL or SVG";

/// Each message is one line that reads well after `FILE: `.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("the file is empty")]
    Empty,
    #[error("not a picture; {USE_A_KNOWN_FORMAT}")]
    NotAPicture,
    #[error("this kind of picture ({0}) is not supported; {USE_A_KNOWN_FORMAT}")]
    Unsupported(Format),
    #[error("the {format} file uses {feature}, which is not supported; save it in another format")]
    UnsupportedFeature { format: Format, feature: String },
    #[error("the {0} file is truncated: part of the picture is missing")]
    Truncated(Format),
    #[error("the {format} file is damaged ({cause})")]
    Damaged { format: Format, cause: String },
    #[error("the picture is too large: {width}x{height} is over {} megapixels", MAX_SOURCE_PIXELS / 1_000_000)]
    TooLarge { width: u32, height: u32 },
    #[error("cannot write the picture as {format} ({cause})")]
    Unwritable { format: Format, cause: String },
}

impl PictureError {
    pub(crate) fn damaged(format: Format, cause: impl Display) -> Self {
        Self::Damaged { format, cause: as_clause(cause) }
    }

    pub(crate) fn unsupported(format: Format, feature: impl Display) -> Self {
        Self::UnsupportedFeature { format, feature: feature.to_string() }
    }

    pub(crate) fn unwritable(format: Format, cause: impl Display) -> Self {
        Self::Unwritable { format, cause: as_clause(cause) }
    }
}

/// Codecs word their errors as sentences, some of them quoted or on several lines.
fn as_clause(cause: impl Display) -> String {
    let sentence = cause.to_string().to_lowercase();
    let words: Vec<&str> = sentence.split_whitespace().collect();
    // A cause may quote the file, at any length and with any bytes.
    let clause: String = words.join(" ").chars().filter(|letter| !letter.is_control()).take(120).collect();
    clause.trim_matches(['"', '.']).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_codec_message_becomes_part_of_one_line() {
        let error = PictureError::damaged(Format::Jpeg, "\"Bad Huffman\n  code.\"\n");
        assert_eq!(error.to_string(), "the JPEG file is damaged (bad huffman code)");
    }
}
