//! Decodes one item to RGB. A photo is usually a grid of tiles; anything else counts as a grid of one.

use std::sync::OnceLock;

use heifer_isobmff::ItemId;
use heifer_isobmff::boxes::ColorInfo;

use super::container::Container;
use super::planes::Planes;
use super::{av1, hevc};
use crate::colour::code_points::CodePoints;
use crate::native::threads;
use crate::reader::check_size;
use crate::{Cancel, PictureError};

/// A decoded item as opaque pixels of four bytes, before any crop or turn.
pub(super) struct Decoded {
    pub width: u32,
    pub height: u32,
    pub bytes: Vec<u8>,
    pub code_points: CodePoints,
}

pub(super) fn decode(container: &Container, item: ItemId, cancel: &Cancel) -> Result<Decoded, PictureError> {
    let (width, height) = container.size(item)?;
    check_size(container.format, width, height)?;
    let (tiles, columns) = if &container.kind(item)? == b"grid" {
        (container.tiles(item), container.file.grid(item).map_err(|error| container.refusal(error))?.columns.into())
    } else {
        (&[item][..], 1)
    };
    let mismatch = || container.damaged("its tiles do not cover the picture");
    let (tile_width, tile_height) = container.size(*tiles.first().ok_or_else(mismatch)?)?;
    check_size(container.format, tile_width, tile_height)?;
    if width.div_ceil(tile_width) as usize > columns || height.div_ceil(tile_height) as usize > tiles.len() / columns {
        return Err(mismatch());
    }

    let mut bytes = vec![0; width as usize * height as usize * 4];
    let code_points = OnceLock::new();
    let bands = bytes.as_chunks_mut().0.chunks_mut(width as usize * tile_height.min(height) as usize);
    threads::try_for_each(bands.zip(tiles.chunks(columns)), |(band, row_of_tiles)| {
        for (left, &tile) in (0..width).step_by(tile_width as usize).zip(row_of_tiles) {
            cancel.check()?;
            let mut planes = decode_tile(container, tile, tile_width, tile_height)?;
            if planes.width < tile_width as usize || planes.height < tile_height as usize {
                return Err(mismatch());
            }
            describe_colours(&mut planes, container, item);
            code_points.get_or_init(|| planes.code_points);
            let columns = left as usize..width.min(left + tile_width) as usize;
            let rows = band.chunks_exact_mut(width as usize).map(|row| &mut row[columns.clone()]);
            planes.write_rgb(rows).map_err(|feature| PictureError::unsupported(container.format, feature))?;
        }
        Ok(())
    })?;
    Ok(Decoded { width, height, bytes, code_points: code_points.into_inner().ok_or_else(mismatch)? })
}

fn decode_tile(container: &Container, tile: ItemId, width: u32, height: u32) -> Result<Planes, PictureError> {
    /// How far a coded picture may exceed the size in the container, since encoders pad to whole blocks.
    const PADDING: u32 = 256;
    let max_pixels = u64::from(width + PADDING) * u64::from(height + PADDING);
    let unsupported = |feature: &str| Err(PictureError::unsupported(container.format, feature));
    match &container.kind(tile)? {
        b"av01" => av1::decode(container, tile, max_pixels),
        b"hvc1" => hevc::decode(container, tile, max_pixels),
        b"iovl" | b"iden" | b"tmap" | b"grid" => unsupported("a picture composed of other pictures"),
        other => unsupported(&format!("the codec '{}'", other.escape_ascii())),
    }
}

/// Overrides the coded picture's colour description with whatever the container specifies.
fn describe_colours(planes: &mut Planes, container: &Container, item: ItemId) {
    const UNSPECIFIED: u16 = 2;
    let replace = |code: &mut u8, with: u16| {
        if with != UNSPECIFIED {
            *code = with.try_into().unwrap_or(u8::MAX);
        }
    };
    let numbered = container.colours(item).find(|colour| matches!(colour, ColorInfo::Nclx { .. }));
    if let Some(&ColorInfo::Nclx { primaries, transfer, matrix, full_range }) = numbered {
        replace(&mut planes.code_points.primaries, primaries);
        replace(&mut planes.code_points.transfer, transfer);
        replace(&mut planes.matrix, matrix);
        planes.is_full_range = full_range;
    }
}
