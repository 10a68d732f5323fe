//! The frames of a GIF. Each has its own palette and holds only what changed, so it is made without the others.

use color_quant::NeuQuant;
use gif::{DisposalMethod, Frame};
use piecewise_picture::Picture;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// The palette's last entry, which leaves a pixel as it was.
const UNCHANGED: u8 = 255;
/// The entry for the colour of the top left corner, which is kept exactly. That is the table, on which a piece would
/// otherwise leave a mark. All entries before this one are learnt.
const BACKGROUND: u8 = 254;
/// A palette is learnt from one pixel in this many, within these limits. Learning takes most of a frame's time.
const SAMPLING: usize = 8;
const SAMPLES: [usize; 2] = [2000, 50_000];

/// A frame's palette, and its compressed pixels.
#[derive(Serialize, Deserialize)]
pub struct PackedFrame {
    palette: ByteBuf,
    lzw: ByteBuf,
}

struct Palette {
    learnt: NeuQuant,
    background: [u8; 4],
    /// The learnt entry for each colour of six bits a channel, once it has been looked up.
    nearest: Vec<u8>,
}

impl Palette {
    /// `pixels` must not be empty.
    fn new(pixels: &[[u8; 4]], background: [u8; 4]) -> Self {
        let count = (pixels.len() / SAMPLING).clamp(SAMPLES[0], SAMPLES[1]);
        let samples =
            Vec::from_iter((0..count as u64).map(|n| pixels[(n * pixels.len() as u64 / count as u64) as usize]));
        let learnt = NeuQuant::new(1, BACKGROUND.into(), samples.as_flattened());
        Self { learnt, background, nearest: vec![UNCHANGED; 1 << 18] }
    }

    fn exact_index(&self, colour: [u8; 4]) -> Option<u8> {
        (colour == self.background).then_some(BACKGROUND)
    }

    fn nearest_index(&mut self, colour: [u8; 4]) -> u8 {
        let [red, green, blue] = [0, 1, 2].map(|channel| usize::from(colour[channel] >> 2));
        let known = &mut self.nearest[red << 12 | green << 6 | blue];
        if *known == UNCHANGED {
            *known = self.learnt.index_of(&colour) as u8;
        }
        *known
    }

    fn rgb(&self) -> Vec<u8> {
        let mut rgb = self.learnt.color_map_rgb();
        rgb.extend(&self.background[..3]);
        rgb.resize(3 * 256, 0);
        rgb
    }

    /// Gives each pixel an entry, and passes the error on to its right and below, so that skies show no bands.
    fn dither(&mut self, pixels: &[[u8; 4]], width: usize) -> Vec<u8> {
        let (rgb, mut errors) = (self.rgb(), vec![[0_i16; 3]; pixels.len() + width + 1]);
        let index_of = |(at, &pixel): (usize, &[u8; 4])| {
            self.exact_index(pixel).unwrap_or_else(|| {
                let wanted =
                    [0, 1, 2].map(|channel| (i16::from(pixel[channel]) + errors[at][channel] / 8).clamp(0, 255));
                let index = self.nearest_index([wanted[0] as u8, wanted[1] as u8, wanted[2] as u8, u8::MAX]);
                for channel in 0..3 {
                    let error = wanted[channel] - i16::from(rgb[3 * usize::from(index) + channel]);
                    for (next, share) in [(1, 3), (width - 1, 1), (width, 2), (width + 1, 1)] {
                        errors[at + next][channel] += error * share;
                    }
                }
                index
            })
        };
        pixels.iter().enumerate().map(index_of).collect()
    }
}

impl PackedFrame {
    /// Packs what differs from `before`. Without one, all of `picture` is packed, with more care.
    pub(crate) fn new(picture: &Picture, before: Option<&Picture>) -> Self {
        let pixels: &[[u8; 4]] = picture.rgba().as_chunks().0;
        let (palette, indices) = match before {
            None => {
                let mut palette = Palette::new(pixels, pixels[0]);
                (palette.rgb(), palette.dither(pixels, picture.width() as usize))
            }
            Some(before) => changes(pixels, before.rgba().as_chunks().0),
        };
        let mut frame = Frame { buffer: indices.into(), ..Frame::default() };
        frame.make_lzw_pre_encoded();
        Self { palette: palette.into(), lzw: frame.buffer.into_owned().into() }
    }

    /// The frame for [`gif::Encoder::write_lzw_pre_encoded_frame`], shown for this many hundredths of a second.
    pub(crate) fn into_frame(self, [width, height]: [u16; 2], delay: u16) -> Frame<'static> {
        Frame {
            width,
            height,
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some(self.palette.into_vec()),
            buffer: self.lzw.into_vec().into(),
            ..Frame::default()
        }
    }
}

/// A palette for the pixels that differ from those `before`, and each pixel's entry.
fn changes(pixels: &[[u8; 4]], before: &[[u8; 4]]) -> (Vec<u8>, Vec<u8>) {
    let changed = Vec::from_iter((0..pixels.len()).filter(|&at| before.get(at) != Some(&pixels[at])));
    let mut indices = vec![UNCHANGED; pixels.len()];
    if changed.is_empty() {
        return (vec![0; 3 * 256], indices);
    }
    let mut palette = Palette::new(&Vec::from_iter(changed.iter().map(|&at| pixels[at])), pixels[0]);
    for at in changed {
        indices[at] = palette.exact_index(pixels[at]).unwrap_or_else(|| palette.nearest_index(pixels[at]));
    }
    (palette.rgb(), indices)
}
