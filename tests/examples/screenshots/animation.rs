//! Writes a looping GIF with one palette, in which each frame holds only the pixels that changed.

use std::collections::HashMap;
use std::time::Duration;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use piecewise_picture::Picture;

/// The palette's last entry, which leaves a pixel as it was.
const UNCHANGED: u8 = 255;
/// The palette is learnt from one in this many pixels.
const SAMPLING: i32 = 3;
/// A pixel stays as it is until its squared error is this many times that of the best entry.
const LENIENCE: u32 = 4;
/// Browsers slow a frame down if it is shorter than two hundredths of a second.
const SHORTEST_DELAY: u16 = 2;

/// A picture, and how long it is shown.
pub type Shot = (Picture, Duration);

/// Encodes at least one shot. All must have the same size.
pub fn to_gif(shots: &[Shot]) -> Result<Vec<u8>, EncodingError> {
    let (first, last) = (&shots[0].0, &shots[shots.len() - 1].0);
    let (width, height) = (first.width() as u16, first.height() as u16);
    let palette = NeuQuant::new(SAMPLING, UNCHANGED.into(), &[first.rgba(), last.rgba()].concat());
    let mut encoder = Encoder::new(Vec::new(), width, height, &palette.color_map_rgb())?;
    encoder.set_repeat(Repeat::Infinite)?;

    let error = |index: u8, colour: &[u8]| -> u32 {
        let entry = palette.lookup(index.into()).unwrap_or_default();
        entry.iter().zip(&colour[..3]).map(|(entry, wanted)| u32::from(entry.abs_diff(*wanted)).pow(2)).sum()
    };
    let (mut indices, mut shown) = (HashMap::new(), vec![UNCHANGED; first.rgba().len() / 4]);
    for (picture, time) in shots {
        let changes = picture.rgba().chunks_exact(4).zip(&mut shown).map(|(colour, shown)| {
            let index = *indices.entry(colour).or_insert_with(|| palette.index_of(colour) as u8);
            if *shown != UNCHANGED && error(*shown, colour) <= LENIENCE * error(index, colour) {
                return UNCHANGED;
            }
            *shown = index;
            index
        });
        let mut frame = Frame::from_indexed_pixels(width, height, Vec::from_iter(changes), Some(UNCHANGED));
        frame.dispose = DisposalMethod::Keep;
        frame.delay = ((time.as_millis() / 10) as u16).max(SHORTEST_DELAY);
        encoder.write_frame(&frame)?;
    }
    encoder.into_inner()
}
