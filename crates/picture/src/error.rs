//! Why a picture could not be read or written.

use std::fmt::Display;

use crate::Format;
use crate::decode::MAX_SOURCE_PIXELS;

/// Each message is one line that reads well after `FILE: `.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("the file is empty")]
    Empty,
    #[error("not a picture; use a JPEG or PNG file")]
    NotAPicture,
    #[error("this kind of picture ({0}) is not supported yet; use a JPEG or PNG file")]
    Unsupported(Format),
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

    pub(crate) fn unwritable(format: Format, cause: impl Display) -> Self {
        Self::Unwritable { format, cause: as_clause(cause) }
    }
}

/// Codecs word their errors as sentences, some of them quoted or on several lines.
fn as_clause(cause: impl Display) -> String {
    let sentence = cause.to_string().to_lowercase();
    let words: Vec<&str> = sentence.split_whitespace().collect();
    words.join(" ").trim_matches(['"', '.']).to_owned()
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
