//! Reads JPEG XL, or an animation's first frame. The codestream's orientation counts, and EXIF's does not.

use jxl::api::{
    AlphaMode, Event, ExtraChannel, JxlBasicInfo, JxlColorEncoding, JxlColorProfile, JxlDecoder, JxlDecoderOptions,
    JxlOutputBuffer, JxlParallelRunner, JxlParallelRunnerFun, JxlPixelFormat, JxlPrimaries, JxlTransferFunction,
    ProfileLevel,
};
use jxl::error::Error;

use super::threads;
use crate::colour::code_points::CodePoints;
use crate::colour::{Channels, Samples};
use crate::limits::MAX_SOURCE_PIXELS;
use crate::reader::{Layout, Purpose, Reader};
use crate::{Cancel, Format, PictureError};

pub(super) const READER: Reader = Reader { layout, samples };

const TRUNCATED: PictureError = PictureError::Truncated(Format::JpegXl);

/// The picture's size, which is already upright because the decoder turns the pixels as it writes them.
fn layout(mut bytes: &[u8]) -> Result<Layout, PictureError> {
    let (_, info) = read_header(&mut bytes)?;
    Ok(Layout::upright(side(info.size.0), side(info.size.1)))
}

fn samples(mut input: &[u8], _: Purpose, cancel: &Cancel) -> Result<Samples, PictureError> {
    let (mut decoder, info) = read_header(&mut input)?;
    let has = |kind| info.extra_channels.iter().any(|channel| channel.ec_type == kind);
    if has(ExtraChannel::Black) {
        return Err(PictureError::unsupported(Format::JpegXl, "CMYK colour"));
    }
    decoder.set_pixel_format(JxlPixelFormat::rgba8(info.extra_channels.len())).map_err(refusal)?;
    let icc_profile = decoder.output_color_profile().map_or(Ok(None), icc_profile)?;

    let (width, height) = info.size;
    let mut bytes = vec![0; width * height * 4];
    let mut buffers = [JxlOutputBuffer::new(&mut bytes, height, width * 4)];
    loop {
        match decoder.process(&mut input, Some(&mut buffers), Some(&mut AllCores(cancel))).map_err(refusal)? {
            Event::BasicInfo | Event::FrameHeader => {}
            Event::FrameComplete { .. } => break,
            Event::NeedMoreInput { .. } | Event::Complete => return Err(TRUNCATED),
        }
    }
    let channels = if has(ExtraChannel::Alpha) { Channels::Rgba } else { Channels::Rgb };
    Ok(Samples { width: side(width), height: side(height), bytes, channels, icc_profile })
}

fn read_header(input: &mut &[u8]) -> Result<(JxlDecoder, JxlBasicInfo), PictureError> {
    let mut options = JxlDecoderOptions::default();
    options.alpha_mode = AlphaMode::Unpremultiplied;
    options.max_profile_level = ProfileLevel::Main10;
    // A frame has a size of its own, which may exceed the picture's.
    options.sample_limit = usize::try_from(4 * MAX_SOURCE_PIXELS + 1).ok();
    let mut decoder = JxlDecoder::new(options);
    decoder.process(input, None, None).map_err(refusal)?;
    let info = decoder.basic_info().ok_or(TRUNCATED)?.clone();
    Ok((decoder, info))
}

fn icc_profile(profile: &JxlColorProfile) -> Result<Option<Vec<u8>>, PictureError> {
    let transfer = match profile.transfer_function() {
        Some(JxlTransferFunction::PQ) => 16,
        Some(JxlTransferFunction::HLG) => 18,
        _ => return Ok(profile.try_as_icc().map(|icc| icc.into_owned())),
    };
    let primaries = match profile {
        JxlColorProfile::Simple(JxlColorEncoding::RgbColorSpace { primaries, .. }) => match primaries {
            JxlPrimaries::SRGB => 1,
            JxlPrimaries::BT2100 => 9,
            JxlPrimaries::P3 => 12,
            JxlPrimaries::Chromaticities { .. } => {
                return Err(PictureError::unsupported(Format::JpegXl, "HDR with primaries of its own"));
            }
        },
        _grey => 1,
    };
    CodePoints { primaries, transfer }.profile(Format::JpegXl)
}

struct AllCores<'a>(&'a Cancel);

impl JxlParallelRunner for AllCores<'_> {
    fn run(&mut self, count: usize, task: &JxlParallelRunnerFun<'_>) -> Result<(), Error> {
        // Any error stops the decoder, and the caller knows the true cause.
        threads::try_for_each(
            0..count,
            |index| if self.0.is_cancelled() { Err(Error::SectionTooShort) } else { task(index) },
        )
    }

    fn num_threads(&self) -> usize {
        threads::cores()
    }
}

fn side(length: usize) -> u32 {
    length.try_into().unwrap_or(u32::MAX)
}

fn refusal(error: Error) -> PictureError {
    match error {
        Error::ImageSizeTooLarge(width, height) => PictureError::too_large_to_decode_whole(side(width), side(height)),
        other => PictureError::undecodable(Format::JpegXl, other),
    }
}
