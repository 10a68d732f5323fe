//! Decodes one HEVC picture.

use heifer_hevc_dec::Error;
use heifer_hevc_dec::decoder::{DecodeOptions, decode_picture};
use heifer_hevc_dec::nal::NalUnit;
use heifer_hevc_dec::params::ParameterSets;
use heifer_isobmff::ItemId;

use super::container::Container;
use super::planes::{Plane, Planes};
use crate::PictureError;
use crate::colour::code_points::CodePoints;

pub(super) fn decode(container: &Container, item: ItemId, max_pixels: u64) -> Result<Planes, PictureError> {
    let stream = container.file.hevc_bitstream(item).map_err(|error| container.refusal(error))?;
    let frame =
        decode_picture(&stream, DecodeOptions { max_pixels, ..Default::default() }).map_err(|error| match error {
            Error::Unimplemented(tool) => PictureError::unsupported(container.format, format_args!("HEVC's {tool}")),
            other => PictureError::undecodable(container.format, other),
        })?;
    let [luma, blue, red] = frame.planes;
    let chroma = |samples| Plane { samples, width: frame.widths[1] as usize, bits: frame.bit_depth[1] };
    Ok(Planes {
        width: frame.widths[0] as usize,
        height: frame.heights[0] as usize,
        luma: Plane { samples: luma, width: frame.widths[0] as usize, bits: frame.bit_depth[0] },
        chroma: (frame.chroma_format != 0).then(|| [blue, red].map(chroma)),
        is_full_range: frame.full_range,
        matrix: frame.matrix_coeffs,
        code_points: code_points(container, item).unwrap_or(CodePoints { primaries: 2, transfer: 2 }),
    })
}

/// The colour space in the stream's parameters, which is the only place where some cameras mark HDR.
fn code_points(container: &Container, item: ItemId) -> Option<CodePoints> {
    let mut sets = ParameterSets::default();
    for unit in &container.file.hevc_config(item).ok()??.nal_units {
        sets.add(&NalUnit::parse(unit).ok()?).ok()?;
    }
    let usability = sets.sps.iter().flatten().next()?.vui.as_ref()?;
    Some(CodePoints { primaries: usability.colour_primaries, transfer: usability.transfer_characteristics })
}
