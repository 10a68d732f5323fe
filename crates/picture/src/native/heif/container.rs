//! Looks things up in the container: items, their properties, and how they refer to each other.

use std::fmt::Display;

use heifer_isobmff::boxes::{ColorInfo, Property};
use heifer_isobmff::{BoxIter, Error, HeifFile, ItemId};

use crate::{Format, PictureError};

const ALPHA_TYPES: [&str; 2] = ["urn:mpeg:hevc:2015:auxid:1", "urn:mpeg:mpegB:cicp:systems:auxiliary:alpha"];

pub(super) struct Container<'a> {
    pub file: HeifFile<'a>,
    pub format: Format,
}

impl<'a> Container<'a> {
    pub fn open(bytes: &'a [u8], format: Format) -> Result<Self, PictureError> {
        // Bytes after the last whole box are a phone's trailer, unless an item points into them: then the file is cut.
        let boxes: Vec<_> = BoxIter::new(bytes).map_while(Result::ok).collect();
        let length = boxes.last().map_or(0, |last| last.offset + last.header.header_size as usize + last.content.len());
        let has = |kind: &[u8; 4]| boxes.iter().any(|found| found.header.box_type.0 == *kind);
        match (has(b"meta"), has(b"moov")) {
            (true, _) => {
                let file =
                    HeifFile::parse(&bytes[..length]).map_err(|error| PictureError::undecodable(format, error))?;
                Ok(Self { file, format })
            }
            (false, true) => Err(PictureError::unsupported(format, "video without a still picture")),
            (false, false) => Err(PictureError::Truncated(format)),
        }
    }

    pub fn primary(&self) -> ItemId {
        self.file.primary_id
    }

    pub fn kind(&self, item: ItemId) -> Result<[u8; 4], PictureError> {
        Ok(self.file.item(item).map_err(|error| self.refusal(error))?.item_type.0)
    }

    pub fn properties(&self, item: ItemId) -> impl Iterator<Item = &Property> {
        self.file.item_properties(item).into_iter().flatten()
    }

    /// The item's size, before any crop or turn.
    pub fn size(&self, item: ItemId) -> Result<(u32, u32), PictureError> {
        self.file.image_size(item).ok().flatten().ok_or_else(|| self.damaged("a picture in it has no size"))
    }

    /// A grid's tiles, row by row.
    pub fn tiles(&self, item: ItemId) -> &[ItemId] {
        self.file.referenced_items(item, b"dimg")
    }

    pub fn alpha_of(&self, item: ItemId) -> Option<ItemId> {
        let says_alpha =
            |property: &_| matches!(property, Property::AuxiliaryType(kind) if ALPHA_TYPES.contains(&&**kind));
        self.file.referencing_items(item, b"auxl").into_iter().find(|&other| self.properties(other).any(says_alpha))
    }

    pub fn is_multiplied_by_alpha(&self, item: ItemId) -> bool {
        !self.file.referenced_items(item, b"prem").is_empty()
    }

    /// The item's colour properties, followed by those of its first tile.
    pub fn colours(&self, item: ItemId) -> impl Iterator<Item = &ColorInfo> {
        let items = [item].into_iter().chain(self.tiles(item).first().copied());
        items.flat_map(|item| self.properties(item)).filter_map(|property| match property {
            Property::Color(colour) => Some(colour),
            _ => None,
        })
    }

    pub fn icc_profile(&self, item: ItemId) -> Option<&[u8]> {
        self.colours(item).find_map(|colour| match colour {
            ColorInfo::Icc(profile) => Some(profile.as_slice()),
            ColorInfo::Nclx { .. } => None,
        })
    }

    pub fn refusal(&self, error: Error) -> PictureError {
        if error == Error::UnexpectedEof {
            PictureError::Truncated(self.format)
        } else {
            PictureError::undecodable(self.format, error)
        }
    }

    pub fn damaged(&self, cause: impl Display) -> PictureError {
        PictureError::damaged(self.format, cause)
    }
}
