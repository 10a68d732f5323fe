//! A puzzle's `pala.desktop`, which is in KDE's configuration format.

use std::collections::BTreeMap;

use piecewise_core::jigsaw::MAX_PORTABLE_PIECES;
use piecewise_picture::svg_text;

use crate::import::unreadable;
use crate::{CutterError, Limit};

const MOST_MEBIBYTES: u32 = 32;
const MOST_LETTERS: usize = 200;

#[derive(Default)]
pub(super) struct Description {
    title: Localised,
    author: Localised,
    /// The width and height of the picture.
    pub size: Option<[i32; 2]>,
    /// The place of each piece's top left corner, by its number.
    pub offsets: BTreeMap<u32, [i32; 2]>,
    /// The numbers of the pairs of pieces that are neighbours.
    pub relations: Vec<[i32; 2]>,
}

/// A text that may be given in several languages, and how good the language of this one is.
#[derive(Default)]
struct Localised {
    text: String,
    rank: u8,
}

impl Localised {
    /// Takes the text if it is in no stated language, or else in English, or else if it is the first.
    fn offer(&mut self, language: Option<&str>, value: &str) {
        let rank = language.map_or(3, |language| 1 + u8::from(language.starts_with("en")));
        if !value.is_empty() && (rank > self.rank || language.is_none()) {
            *self = Self { text: unescaped(value), rank };
        }
    }
}

impl Description {
    pub fn read(bytes: &[u8]) -> Result<Self, CutterError> {
        if bytes.len() > (MOST_MEBIBYTES as usize) << 20 {
            return Err(CutterError::Limit(Limit::Mebibytes, MOST_MEBIBYTES));
        }
        let text = svg_text::text(bytes).replace("\r\n", "\n");
        let (mut description, mut group) = (Self::default(), "");
        for (number, line) in (1..).zip(text.split(['\n', '\r']).map(str::trim)) {
            if let Some(header) = line.strip_prefix('[') {
                group = header.split(']').next().unwrap_or_default();
            }
            let Some((key, value)) = line.split_once('=').filter(|_| !line.starts_with(['#', '['])) else { continue };
            // A key may be followed by a language, and by options such as `[$e]`.
            let mut parts = key.trim().split('[').map(|part| part.trim_end_matches(']'));
            let (key, value) = (parts.next().unwrap_or_default(), value.trim());
            let language = parts.find(|part| !part.starts_with('$'));
            let malformed = || unreadable(format_args!("line {number} of pala.desktop should be like {key}=12,34"));
            match (group, key, key.parse()) {
                ("Desktop Entry", "Name", _) => description.title.offer(language, value),
                ("Desktop Entry", "X-KDE-PluginInfo-Author", _) => description.author.offer(language, value),
                ("Relations", _, Ok(_)) => description.relations.extend(pair(value)),
                ("Job", "ImageSize", _) => description.size = Some(pair(value).ok_or_else(malformed)?),
                ("PieceOffsets", _, Ok(piece)) => {
                    _ = description.offsets.insert(piece, pair(value).ok_or_else(malformed)?)
                }
                _ => {}
            }
            if description.offsets.len() > MAX_PORTABLE_PIECES as usize {
                return Err(CutterError::Limit(Limit::Pieces, MAX_PORTABLE_PIECES));
            }
        }
        Ok(description)
    }

    pub fn into_title_and_author(self) -> (String, String) {
        (self.title.text, self.author.text)
    }
}

fn pair(value: &str) -> Option<[i32; 2]> {
    let (first, second) = value.split_once(',')?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}

/// The value as one line of text.
fn unescaped(value: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), value.as_bytes());
    while let [first, after @ ..] = rest {
        let code = || u8::from_str_radix(str::from_utf8(after.get(1..3)?).ok()?, 16).ok();
        let (byte, length) = match (first, after.first()) {
            (b'\\', Some(b's' | b't' | b'n' | b'r')) => (b' ', 2),
            (b'\\', Some(&plain @ (b'\\' | b';' | b','))) => (plain, 2),
            (b'\\', Some(b'x')) => code().map_or((b'\\', 1), |code| (code, 4)),
            _ => (*first, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    String::from_utf8_lossy(&bytes).replace(char::is_control, " ").trim().chars().take(MOST_LETTERS).collect()
}
