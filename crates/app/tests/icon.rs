//! The icon files in `assets/icon` are what the app draws.

use std::fs;
use std::io::Cursor;
use std::path::Path;

#[allow(dead_code, reason = "only the icon is drawn here")]
#[path = "../src/jigsaw/sketch.rs"]
mod sketch;

fn decode(png: &[u8]) -> Option<Vec<u8>> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().ok()?;
    let mut rgba = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut rgba).ok().map(|_| rgba)
}

fn write_png(path: &Path, side: u32, rgba: &[u8]) {
    let mut encoder = png::Encoder::new(fs::File::create(path).unwrap(), side, side);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    encoder.write_header().unwrap().write_image_data(rgba).unwrap();
}

/// Floats round differently from one processor to another, which shows most in the colour of faint pixels.
fn look_alike(one: &[u8], other: &[u8]) -> bool {
    let premultiplied = |pixel: &[u8]| {
        [pixel[0], pixel[1], pixel[2], 255].map(|channel| u32::from(channel) * u32::from(pixel[3]) / 255)
    };
    let channels = |rgba: &[u8]| Vec::from_iter(rgba.chunks(4).flat_map(premultiplied));
    one.len() == other.len() && channels(one).iter().zip(channels(other)).all(|(one, other)| one.abs_diff(other) <= 2)
}

#[test]
fn the_icon_files_are_what_the_app_draws() {
    let redrawn = Path::new(env!("CARGO_TARGET_TMPDIR")).join("icon");
    fs::create_dir_all(&redrawn).unwrap();
    let mut stale = Vec::new();
    for (side, png) in piecewise_assets::icon::PNGS {
        let drawn = sketch::icon(side);
        write_png(&redrawn.join(format!("{side}.png")), side, &drawn);
        if !decode(png).is_some_and(|stored| look_alike(&stored, &drawn)) {
            stale.push(side);
        }
    }
    assert!(stale.is_empty(), "sizes {stale:?} differ; copy the files in {} to assets/icon", redrawn.display());
}
