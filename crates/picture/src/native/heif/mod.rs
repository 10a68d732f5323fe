//! Reads the primary picture of a HEIC or AVIF file. Both use one container, with HEVC or AV1 pictures in it.

mod av1;
mod container;
mod framing;
mod hevc;
mod planes;
mod tiles;

use self::container::Container;
use self::framing::Framing;
use self::tiles::Decoded;
use super::alpha::unmultiply;
use crate::colour::{Channels, Samples};
use crate::reader::{Layout, Reader, check_size};
use crate::{Cancel, Format, PictureError};

pub(super) const AVIF_READER: Reader = Reader {
    layout: |bytes| layout(bytes, Format::Avif),
    samples: |bytes, _, cancel| samples(bytes, Format::Avif, cancel),
};
pub(super) const HEIC_READER: Reader = Reader {
    layout: |bytes| layout(bytes, Format::Heic),
    samples: |bytes, _, cancel| samples(bytes, Format::Heic, cancel),
};

fn layout(bytes: &[u8], format: Format) -> Result<Layout, PictureError> {
    let Framing { width, height, orientation, .. } = framing(&Container::open(bytes, format)?)?;
    Ok(Layout { width, height, orientation })
}

fn samples(bytes: &[u8], format: Format, cancel: &Cancel) -> Result<Samples, PictureError> {
    let container = Container::open(bytes, format)?;
    let primary = container.primary();
    let mut colour = tiles::decode(&container, primary, cancel)?;
    let alpha = container.alpha_of(primary);
    if let Some(alpha) = alpha {
        attach_alpha(&mut colour, &tiles::decode(&container, alpha, cancel)?);
        if container.is_multiplied_by_alpha(primary) {
            unmultiply(colour.bytes.as_chunks_mut().0);
        }
    }
    let is_hdr = matches!(colour.code_points.transfer, 16 | 18);
    let icc_profile = match container.icc_profile(primary) {
        // An HDR file's profile is only a stand-in for programs that know nothing of HDR.
        Some(profile) if !is_hdr => Some(profile.to_vec()),
        _ => colour.code_points.profile(format)?,
    };
    let framing = framing(&container)?;
    framing.crop(&mut colour.bytes, colour.width);
    let channels = if alpha.is_some() { Channels::Rgba } else { Channels::Rgb };
    Ok(Samples { width: framing.width, height: framing.height, bytes: colour.bytes, channels, icc_profile })
}

fn framing(container: &Container) -> Result<Framing, PictureError> {
    let primary = container.primary();
    let (width, height) = container.size(primary)?;
    // A crop must not hide how much there is to decode.
    check_size(container.format, width, height)?;
    Framing::of(width, height, container.properties(primary)).ok_or_else(|| container.damaged("its crop is impossible"))
}

/// Copies alpha into `colour` from a grey picture, which may have a different size.
fn attach_alpha(colour: &mut Decoded, alpha: &Decoded) {
    let scaled = |position: usize, from: u32, to: u32| (position as u64 * u64::from(to) / u64::from(from)) as usize;
    let columns: Vec<usize> = (0..colour.width as usize).map(|x| scaled(x, colour.width, alpha.width)).collect();
    for (y, row) in colour.bytes.as_chunks_mut::<4>().0.chunks_exact_mut(columns.len()).enumerate() {
        let alpha_row =
            &alpha.bytes.as_chunks::<4>().0[scaled(y, colour.height, alpha.height) * alpha.width as usize..];
        row.iter_mut().zip(&columns).for_each(|(pixel, &x)| pixel[3] = alpha_row[x][1]);
    }
}

#[cfg(test)]
mod tests;
