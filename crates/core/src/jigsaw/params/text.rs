//! A jigsaw's parameters as a game ID, and for serde.

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Common, CutLabel, Params, ParamsWithoutCut, Pieces};
use crate::jigsaw::grid::Grid;
use crate::jigsaw::{Cut, CutStyle, MAX_PORTABLE_PIECES, MIN_PIECES};
use crate::text::{pair, serde_as_text};
use crate::{Framing, IdError};

/// The game and its generator's version. A change to any seeded cut needs a new version, beside this one.
const ID_PREFIX: &str = "jigsaw1";
/// The suffix of the style in a game ID, if pieces can be turned.
const TURNED: &str = "-turned";
/// What parts the game ID of a given cut from the cut's numbers, for serde.
const BEFORE_CUT: char = ':';

impl Common {
    fn write(&self, f: &mut fmt::Formatter<'_>, style: &str, pieces: fmt::Arguments) -> fmt::Result {
        let Self { picture, framing, width, height, rotates, seed } = self;
        let turned = if *rotates { TURNED } else { "" };
        write!(f, "{ID_PREFIX}_{style}{turned}_{pieces}_{width}x{height}_{seed}_{picture}")?;
        if *framing == Framing::default() { Ok(()) } else { write!(f, "_{framing}") }
    }

    fn write_given(&self, f: &mut fmt::Formatter<'_>, CutLabel { name, count, hash }: &CutLabel) -> fmt::Result {
        self.write(f, name, format_args!("{count}.{hash:016x}"))
    }
}

impl fmt::Display for Params {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.pieces {
            Pieces::Seeded { style, grid, .. } => {
                self.common.write(f, style.name(), format_args!("{}x{}", grid.columns, grid.rows))
            }
            Pieces::Given(label, _) => self.common.write_given(f, label),
        }
    }
}

impl fmt::Display for ParamsWithoutCut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.common.write_given(f, &self.label)
    }
}

/// How an ID names the shape of the pieces.
enum Named {
    Seeded(CutStyle, Grid),
    Given(CutLabel),
}

impl Named {
    fn read(style: &str, pieces: &str) -> Result<Self, IdError> {
        let Some((count, hash)) = pieces.split_once('.').filter(|(_, hash)| hash.len() == 16) else {
            let style = CutStyle::from_name(style).ok_or(IdError::Unknown("cut"))?;
            let (columns, rows) = pair(pieces).ok_or(IdError::Expected("a grid such as 28x18"))?;
            return Ok(Self::Seeded(style, Grid { columns, rows }));
        };
        let count = count
            .parse()
            .ok()
            .filter(|count| (MIN_PIECES..=MAX_PORTABLE_PIECES).contains(count) && CutLabel::is_name(style));
        let label = count.zip(u64::from_str_radix(hash, 16).ok());
        let (count, hash) = label.ok_or(IdError::Expected("a cut's name, its count and its hash"))?;
        Ok(Self::Given(CutLabel { name: style.to_owned(), count, hash }))
    }
}

fn read(text: &str) -> Result<(Common, Named), IdError> {
    let text = text.trim().to_ascii_lowercase();
    let parts: Vec<&str> = text.splitn(6, '_').collect();
    let [prefix, style, pieces, size, seed, picture] = parts[..] else {
        return Err(IdError::Expected("jigsaw1_STYLE_COLUMNSxROWS_WIDTHxHEIGHT_SEED_PICTURE"));
    };
    if prefix != ID_PREFIX {
        return Err(IdError::Unknown("kind"));
    }
    let rotates = style.ends_with(TURNED);
    let named = Named::read(style.strip_suffix(TURNED).unwrap_or(style), pieces)?;
    let (width, height) = pair(size).ok_or(IdError::Expected("a picture size such as 2700x1800"))?;
    let seed = seed.parse().map_err(|_| IdError::Expected("a whole number as the seed"))?;
    match named {
        Named::Seeded(_, grid) if !grid.suits(width, height) => {
            return Err(IdError::Impossible("its grid does not suit its picture"));
        }
        Named::Given(_) if width == 0 || height == 0 => return Err(IdError::Impossible("its picture is empty")),
        _ => {}
    }
    let (picture, framing) = match picture.split_once('_') {
        Some((picture, framing)) => (picture, framing.parse()?),
        None => (picture, Framing::default()),
    };
    Ok((Common { picture: picture.parse()?, framing, width, height, rotates, seed }, named))
}

impl FromStr for Params {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        match read(text)? {
            (common, Named::Seeded(style, grid)) => {
                Ok(Self { common, pieces: Pieces::Seeded { style, grid, plain_grid: grid } })
            }
            (_, Named::Given(_)) => Err(IdError::NeedsCut),
        }
    }
}

impl FromStr for ParamsWithoutCut {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        match read(text)? {
            (common, Named::Given(label)) => Ok(Self { common, label }),
            (_, Named::Seeded(..)) => Err(IdError::Expected("the ID of a given cut")),
        }
    }
}

serde_as_text!(ParamsWithoutCut);

impl Serialize for Params {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut text = self.to_string();
        if let Some(cut) = self.given_cut() {
            text.push(BEFORE_CUT);
            cut.to_numbers()
                .into_iter()
                .try_for_each(|number| write!(text, " {number}"))
                .map_err(serde::ser::Error::custom)?;
        }
        serializer.serialize_str(&text)
    }
}

impl<'de> Deserialize<'de> for Params {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let Some((id, numbers)) = text.split_once(BEFORE_CUT) else { return text.parse().map_err(Error::custom) };
        let numbers: Vec<i32> =
            numbers.split_whitespace().map(str::parse).collect::<Result<_, _>>().map_err(Error::custom)?;
        let cut = Cut::from_numbers(&numbers).map_err(Error::custom)?;
        id.parse::<ParamsWithoutCut>().map_err(Error::custom)?.with_cut(cut).map_err(Error::custom)
    }
}
