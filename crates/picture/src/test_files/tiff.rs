//! Builds uncompressed TIFF files with any tags.

use std::collections::BTreeMap;

use crate::Picture;

pub const BITS: u16 = 258;
pub const COMPRESSION: u16 = 259;
pub const MODEL: u16 = 262;
pub const FILL_ORDER: u16 = 266;
pub const ORIENTATION: u16 = 274;
pub const SAMPLES: u16 = 277;
pub const PLANAR: u16 = 284;
pub const PALETTE: u16 = 320;
pub const EXTRA_SAMPLES: u16 = 338;
pub const SAMPLE_FORMAT: u16 = 339;
pub const ICC_PROFILE: u16 = 34675;
const STRIP_OFFSETS: u16 = 273;

pub type Tags<'a> = &'a [(u16, &'a [u32])];

pub fn rgb(picture: &Picture, tags: Tags) -> Vec<u8> {
    let strip: Vec<u8> = picture.pixels().iter().flat_map(|pixel| &pixel[..3]).copied().collect();
    file(picture.width(), picture.height(), &[&[(MODEL, &[2][..]), (SAMPLES, &[3])], tags].concat(), &strip)
}

/// A TIFF in eight-bit grey, unless the tags say otherwise. The pixels come last, in one strip for each plane.
pub fn file(width: u32, height: u32, tags: Tags, pixels: &[u8]) -> Vec<u8> {
    let usual = [(256, width), (257, height), (BITS, 8), (MODEL, 1), (SAMPLES, 1), (PLANAR, 1)];
    let mut all: BTreeMap<u16, Vec<u32>> = usual.into_iter().map(|(tag, value)| (tag, vec![value])).collect();
    all.extend(tags.iter().map(|&(tag, values)| (tag, values.to_vec())));
    let planes = if all[&PLANAR] == [2] { all[&SAMPLES][0] } else { 1 };
    let strip_bytes = pixels.len() as u32 / planes;
    all.insert(279, vec![strip_bytes; planes as usize]);
    let mut directory_for = |start: u32| {
        all.insert(STRIP_OFFSETS, (0..planes).map(|plane| start + plane * strip_bytes).collect());
        directory(&all)
    };
    let length = directory_for(0).len();
    [&directory_for(length as u32), pixels].concat()
}

fn directory(tags: &BTreeMap<u16, Vec<u32>>) -> Vec<u8> {
    let mut file = [&b"II*\0\x08\0\0\0"[..], &(tags.len() as u16).to_le_bytes()].concat();
    let long_values_start = file.len() + 12 * tags.len() + 4;
    let mut long_values = Vec::new();
    for (&tag, values) in tags {
        let (kind, bytes): (u16, Vec<u8>) = match tag {
            ICC_PROFILE => (7, values.iter().map(|&value| value as u8).collect()),
            EXTRA_SAMPLES => (3, Vec::new()),
            _ => (4, values.iter().flat_map(|value| value.to_le_bytes()).collect()),
        };
        let value = if values.len() == 1 { values[0] } else { (long_values_start + long_values.len()) as u32 };
        file.extend([tag, kind].map(u16::to_le_bytes).concat());
        file.extend([values.len() as u32, value].map(u32::to_le_bytes).concat());
        long_values.extend(bytes.into_iter().filter(|_| values.len() > 1));
    }
    [file, vec![0; 4], long_values].concat()
}
