//! Writes the font Inter without its unused variations: the weights below regular, and the shapes for large sizes.
//! These would be a twentieth of a browser's download.

use std::ops::Range;
use std::path::Path;
use std::{env, fs};

use damascene_fonts_inter::INTER_VARIABLE;
use skrifa::{FontRef, MetadataProvider, Tag};

// The flags of OpenType's `gvar` table.
const LONG_OFFSETS: usize = 1;
const SHARED_POINTS: usize = 0x8000;
const EMBEDDED_PEAK: usize = 0x8000;
const INTERMEDIATE: usize = 0x4000;
const COUNT: usize = 0x0fff;

/// The length in bytes of the part of the `post` table that holds measurements.
const POST_HEADER: usize = 32;

pub fn write() {
    let (font, mut bytes) = (FontRef::new(INTER_VARIABLE).unwrap(), INTER_VARIABLE.to_vec());
    let table = font.table_directory.table_records().iter().find(|table| table.tag() == Tag::new(b"gvar")).unwrap();
    let (start, weight) = (table.offset() as usize, font.axes().get_by_tag(Tag::new(b"wght")).unwrap().index());
    // A variation that has no effect is never read. So nothing in the font need move, and the zeros compress to nothing.
    for unused in unused_variations(&INTER_VARIABLE[start..], weight) {
        bytes[start..][unused].fill(0);
    }
    // Nothing reads the glyphs' names, which follow this table's header.
    let names = font.table_directory.table_records().iter().find(|table| table.tag() == Tag::new(b"post")).unwrap();
    bytes[names.offset() as usize..][POST_HEADER..names.length() as usize].fill(0);
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("inter.ttf"), bytes).unwrap();
}

/// Finds the deltas in `gvar` of every variation except those that only raise the `weight` axis.
fn unused_variations(gvar: &[u8], weight: usize) -> Vec<Range<usize>> {
    let short = |at: usize| usize::from(u16::from_be_bytes([gvar[at], gvar[at + 1]]));
    let long = |at: usize| short(at) << 16 | short(at + 2);
    let (axes, shared_peaks, glyphs, flags, first) = (short(4), long(8), short(12), short(14), long(16));
    let place =
        |glyph: usize| first + if flags & LONG_OFFSETS != 0 { long(20 + 4 * glyph) } else { 2 * short(20 + 2 * glyph) };
    let is_used = |peak: usize| {
        (0..axes).all(|axis| if axis == weight { short(peak + 2 * axis) < 0x8000 } else { short(peak + 2 * axis) == 0 })
    };

    let mut unused = Vec::new();
    for glyph in (0..glyphs).filter(|&glyph| place(glyph) < place(glyph + 1)).map(place) {
        let (mut header, mut data) = (glyph + 4, glyph + short(glyph + 2));
        if short(glyph) & SHARED_POINTS != 0 {
            data += length_of_points(&gvar[data..]);
        }
        for _ in 0..short(glyph) & COUNT {
            let (size, index) = (short(header), short(header + 2));
            let has_own_peak = index & EMBEDDED_PEAK != 0;
            if !is_used(if has_own_peak { header + 4 } else { shared_peaks + 2 * axes * (index & COUNT) }) {
                unused.push(data..data + size);
            }
            header += 4 + 2 * axes * (usize::from(has_own_peak) + 2 * usize::from(index & INTERMEDIATE != 0));
            data += size;
        }
    }
    unused
}

/// The length in bytes of the packed point numbers at the start of `bytes`.
fn length_of_points(bytes: &[u8]) -> usize {
    let split = |byte: u8| (usize::from(byte & 0x7f), byte >= 0x80);
    let (mut left, mut length) = match split(bytes[0]) {
        (high, true) => (high << 8 | usize::from(bytes[1]), 2),
        (count, false) => (count, 1),
    };
    while left > 0 {
        let (more, are_words) = split(bytes[length]);
        length += 1 + (more + 1) * (1 + usize::from(are_words));
        left = left.saturating_sub(more + 1);
    }
    length
}
