//! Why a picture could not be read or written.

use std::fmt::Display;

use crate::Format;
use crate::limits::{MAX_SOURCE_PIXELS, MAX_STREAMED_PIXELS};

const USE_A_KNOWN_FORMAT: &str = "use JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC, AVIF, JPEG XL or SVG";

/// A failure to read or write a picture. Each message is one line that reads well after `FILE: `.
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
    #[error("the picture is too large: {width}x{height} is over {} megapixels{}", most / 1_000_000, larger_kinds(*most))]
    TooLarge { width: u32, height: u32, most: u64 },
    #[error("the {format} file would take too much time or memory: {cause}; export it as PNG instead")]
    TooCostly { format: Format, cause: String },
    #[error("cancelled")]
    Cancelled,
    #[error("cannot write the picture as {format} ({cause})")]
    Unwritable { format: Format, cause: String },
}

fn larger_kinds(most: u64) -> &'static str {
    if most < MAX_STREAMED_PIXELS {
        "; save it as a baseline JPEG, a PNG without interlacing or a tiled TIFF"
    } else {
        ""
    }
}

impl PictureError {
    pub(crate) fn too_large_to_decode_whole(width: u32, height: u32) -> Self {
        Self::TooLarge { width, height, most: MAX_SOURCE_PIXELS }
    }

    pub(crate) fn damaged(format: Format, cause: impl Display) -> Self {
        Self::Damaged { format, cause: as_clause(cause) }
    }

    /// The error for a decoder's failure. Its message is quoted only if it is a plain sentence and not a data dump.
    pub(crate) fn undecodable(format: Format, message: impl Display) -> Self {
        let message = message.to_string();
        let is_word = |word: &str| {
            let word = word.trim_end_matches(['.', ',']);
            word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase()) && word.starts_with(char::is_alphabetic)
        };
        let is_plain = message.contains(' ') && message.split_whitespace().all(is_word);
        Self::damaged(format, if is_plain { &message } else { "its data cannot be decoded" })
    }

    pub(crate) fn unsupported(format: Format, feature: impl Display) -> Self {
        // The feature's name may quote the file, control characters included.
        Self::UnsupportedFeature { format, feature: feature.to_string().replace(char::is_control, " ") }
    }

    pub(crate) fn unwritable(format: Format, cause: impl Display) -> Self {
        Self::Unwritable { format, cause: as_clause(cause) }
    }
}

/// Makes a short, lower-case clause of a codec's error, which may be quoted or on several lines.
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
    fn a_decoder_is_quoted_only_in_plain_words() {
        for (message, cause) in [
            ("Invalid palette size.", "invalid palette size"),
            ("ChunkType { type: IDAT, critical: true } is misplaced", "its data cannot be decoded"),
            ("bad sps_max_layers 9", "its data cannot be decoded"),
            ("BitStreamError", "its data cannot be decoded"),
        ] {
            assert_eq!(PictureError::undecodable(Format::Png, message), PictureError::damaged(Format::Png, cause));
        }
    }

    #[test]
    fn a_codec_message_becomes_part_of_one_line() {
        let error = PictureError::damaged(Format::Jpeg, "\"Bad Huffman\n  code.\"\n");
        assert_eq!(error.to_string(), "the JPEG file is damaged (bad huffman code)");
    }
}
