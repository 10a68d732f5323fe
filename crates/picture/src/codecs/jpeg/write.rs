//! Writes a JPEG.

use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

use super::markers::{self, END_OF_IMAGE, START_OF_SCAN};
use crate::{Format, Picture, PictureError, threads};

/// A picture of more pixels than this is encoded in bands, on all cores.
const MOST_IN_ONE_BAND: u32 = 60_000_000;
/// A band is a multiple of eight restart intervals of eight rows, so that the markers' numbers run on.
const BAND_ROWS: u32 = 512;
const LAST_RESTART: u8 = 0xD7;
const BASELINE_FRAME: u8 = 0xC0;

impl Picture {
    /// Encodes a JPEG with a `quality` from 1 to 100. Fails for a side above 65,535 pixels, the format's limit.
    pub fn to_jpeg(&self, quality: u8) -> Result<Vec<u8>, PictureError> {
        if self.width().max(self.height()) > u16::MAX.into() {
            return Err(PictureError::unwritable(Format::Jpeg, "a side is longer than 65535 pixels"));
        }
        match self.width() * self.height() > MOST_IN_ONE_BAND {
            true => self.to_jpeg_in_bands(quality),
            false => encode(self.rgba(), self.width(), quality, false),
        }
    }

    /// A restart marker begins the coding anew, so bands that were encoded apart can be joined with one.
    pub(super) fn to_jpeg_in_bands(&self, quality: u8) -> Result<Vec<u8>, PictureError> {
        let bands = Vec::from_iter(self.rgba().chunks((BAND_ROWS * self.width() * 4) as usize));
        let encoded =
            threads::map(bands.len() as u32, |band| encode(bands[band as usize], self.width(), quality, true));
        let mut file = Vec::new();
        for band in encoded {
            let band = band?;
            let find = |marker| markers::segments(&band).find(|it| it.marker == marker).expect("the encoder wrote it");
            let scan = find(START_OF_SCAN).after;
            if file.is_empty() {
                let frame = find(BASELINE_FRAME);
                let height_at = band.len() - frame.after.len() - frame.body.len() + 1;
                file.extend(&band[..band.len() - scan.len()]);
                file[height_at..][..2].copy_from_slice(&(self.height() as u16).to_be_bytes());
            } else {
                file.extend([0xFF, LAST_RESTART]);
            }
            file.extend(&scan[..scan.len() - 2]);
        }
        file.extend([0xFF, END_OF_IMAGE]);
        Ok(file)
    }
}

fn encode(rgba: &[u8], width: u32, quality: u8, restarts_each_row: bool) -> Result<Vec<u8>, PictureError> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, quality.clamp(1, 100));
    if restarts_each_row {
        encoder.set_sampling_factor(SamplingFactor::F_1_1);
        encoder.set_restart_interval(width.div_ceil(8) as u16);
    }
    encoder
        .encode(rgba, width as u16, (rgba.len() / 4 / width as usize) as u16, ColorType::Rgba)
        .map_err(|error| PictureError::unwritable(Format::Jpeg, error))?;
    Ok(file)
}
