use std::collections::BTreeMap;
use std::io::Cursor;

use jpeg_encoder::ColorType;
use moxcms::ColorProfile;
use tiff::encoder::{Compression, TiffEncoder, colortype};

use super::*;
use crate::test_files::tiff::{self as tiff_file, BITS, ORIENTATION};
use crate::test_files::{assert_close, bmp, exif_with_orientation, jpeg_with, png_with};
use crate::{TILE_SIDE, TILE_STEP, TileId, decode, decode_tile, decode_with_opacity, thumbnail};

/// A picture that is smooth enough to survive JPEG, yet differs from itself when it is shifted by a pixel.
fn waves(width: u32, height: u32) -> Picture {
    let wave = |along: u32, period: f32| (128.0 + 100.0 * (along as f32 * std::f32::consts::TAU / period).sin()) as u8;
    Picture::from_fn(width, height, |x, y| [wave(x, 47.0), wave(y, 41.0), wave(x + y, 301.0)])
}

fn streamed(file: &[u8], most_pixels: u64) -> Option<LargePicture<'_>> {
    LargePicture::streamed(Cursor::new(file), most_pixels).unwrap()
}

fn read(large: LargePicture) -> Result<(Reduced, BTreeMap<TileId, Picture>), PictureError> {
    let mut tiles = BTreeMap::new();
    let mut keep = |id, jpeg: &[u8]| tiles.insert(id, decode_tile(jpeg).unwrap()).is_none();
    Ok((large.read(Some(&mut keep), &Cancel::default(), &|_| {})?, tiles))
}

/// Checks the tiles and the reduced picture against what decoding the file whole gives.
#[track_caller]
fn check(file: &[u8], large: LargePicture, most_pixels: u64) {
    let (grid, placement, upright) = (large.grid(), large.placement(), decode(file).unwrap());
    let orientation = large.layout.orientation;
    let (reduced, tiles) = read(large).unwrap();
    assert_eq!(placement.size, [reduced.picture.width(), reduced.picture.height()]);
    assert_close(&reduced.picture, &upright.clone().limited_to(most_pixels), 12);

    let mut level = (0..3).fold(upright, |picture, _| orientation.make_upright(picture));
    assert_eq!(tiles.len(), grid.count() as usize);
    for number in 0..grid.levels() {
        assert_eq!(grid.size(number), [level.width(), level.height()]);
        let [columns, rows] = grid.shape(number);
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
            let at = |tile: u32, pixel: u32| (tile * TILE_STEP + pixel).saturating_sub(1);
            let expected = Picture::from_fn(TILE_SIDE, TILE_SIDE, |x, y| level.pixel(at(column, x), at(row, y)));
            // A shift by a pixel would be off by 13. Each halving doubles that, and what JPEG gets wrong too.
            assert_close(&tiles[&grid.tile(number, [column, row])], &expected, (13 << number) - 1);
        }
        level = level.halved();
    }
}

#[test]
fn tiles_hold_every_pixel_of_any_size() {
    for (width, height) in [(126, 126), (127, 127), (253, 251), (378, 505), (1000, 9), (9, 1000)] {
        let file = waves(width, height).to_png();
        for most_pixels in [u64::from(width * height) - 1, u64::from(width * height) / 5] {
            check(&file, streamed(&file, most_pixels).unwrap(), most_pixels);
        }
        assert!(streamed(&file, (width * height).into()).is_none());
    }
}

#[test]
fn every_kind_that_streams_gives_what_decoding_it_whole_gives() {
    let (strong, p3) = (waves(300, 270), ColorProfile::new_display_p3().encode().unwrap());
    // Colours beyond sRGB would be clipped, which makes edges that JPEG blurs.
    let picture = Picture::from_fn(300, 270, |x, y| strong.pixel(x, y).map(|channel| 86 + channel / 3));
    let rgb = Vec::from_iter(picture.pixels().iter().flat_map(|pixel| &pixel[..3]).copied());
    let grey_16 = Vec::from_iter(picture.pixels().iter().flat_map(|pixel| [7, pixel[1]]));
    let mut strips = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new_big(&mut strips).unwrap().with_compression(Compression::Lzw);
    let mut image = encoder.new_image::<colortype::RGB8>(300, 270).unwrap();
    image.rows_per_strip(50).and_then(|()| image.write_data(&rgb)).unwrap();
    let mut files = vec![
        jpeg_with(&picture, ColorType::Luma, |_| {}),
        jpeg_with(&picture, ColorType::CmykAsYcck, |_| {}),
        jpeg_with(&picture, ColorType::Rgba, |encoder| encoder.add_icc_profile(&p3).unwrap()),
        png_with(300, 270, picture.rgba(), |info| info.exif_metadata = Some(exif_with_orientation(6).into())),
        tiff_file::rgb(&picture, &[(ORIENTATION, &[8])]),
        tiff_file::file(300, 270, &[(BITS, &[16])], &grey_16),
        strips.into_inner(),
    ];
    files.extend((2..=8).map(|tag| {
        jpeg_with(&picture, ColorType::Rgba, |encoder| encoder.add_exif_metadata(&exif_with_orientation(tag)).unwrap())
    }));
    files.iter().for_each(|file| check(file, streamed(file, 50_000).unwrap(), 50_000));
}

#[test]
fn a_kind_that_cannot_stream_is_decoded_whole_and_keeps_its_pixels_too() {
    let picture = waves(300, 270);
    for file in [jpeg_with(&picture, ColorType::Rgba, |encoder| encoder.set_progressive(true)), bmp(&picture, &[])] {
        assert!(streamed(&file, 50_000).is_none());
        check(&file, LargePicture::whole(&file, 50_000).unwrap(), 50_000);
    }
}

#[test]
fn transparency_gives_the_same_opacity() {
    let rgba =
        Vec::from_iter((0..1300 * 90).flat_map(|index| [9, 99, 199, (index % 1300 / 6 + index / 1300 / 3) as u8]));
    let file = png_with(1300, 90, &rgba, |_| {});
    let (reduced, _) = read(streamed(&file, 50_000).unwrap()).unwrap();
    assert!(reduced.opacity.is_some() && reduced.opacity == decode_with_opacity(&file, &Cancel::default()).unwrap().1);
    check(&file, streamed(&file, 50_000).unwrap(), 50_000);
}

#[test]
fn a_file_that_is_cut_short_or_cancelled_ends_the_import() {
    let picture = waves(300, 270);
    for file in [picture.to_jpeg(90).unwrap(), picture.to_png(), tiff_file::rgb(&picture, &[])] {
        let truncated = PictureError::Truncated(Format::of(&file).unwrap());
        assert_eq!(read(streamed(&file[..file.len() * 2 / 3], 50_000).unwrap()).err(), Some(truncated));

        let cancel = Cancel::default();
        let tall = streamed(&file, 50_000).unwrap().read(None, &cancel, &|_| cancel.cancel());
        assert_eq!(tall.err(), Some(PictureError::Cancelled));
        let refused = streamed(&file, 50_000).unwrap().read(Some(&mut |_, _| false), &Cancel::default(), &|_| {});
        assert_eq!(refused.err(), Some(PictureError::Cancelled));
    }
}

#[test]
fn each_limit_is_named_before_any_pixel_is_read() {
    let refusal = |width, height, tags| {
        let file = tiff_file::file(width, height, tags, &[0]);
        assert!(thumbnail(&file, 9, 9).is_err());
        LargePicture::streamed(Cursor::new(file), 50_000).err().map(|error| error.to_string()).unwrap_or_default()
    };
    assert_eq!(refusal(50_000, 44_000, &[]), "");
    assert_eq!(refusal(50_000, 44_001, &[]), "the picture is too large: 50000x44001 is over 2200 megapixels");
    assert!(refusal(20_000, 20_000, &[(tiff_file::COMPRESSION, &[5])]).contains("over 300 megapixels; save it as"));
    assert!(refusal(140_000, 3000, &[]).contains("a side of over 131,072 pixels"));
}

#[test]
fn lines_that_differ_only_in_colour_stay_sharp() {
    let stripes = Picture::from_fn(126, 126, |x, _| if x % 2 == 0 { [200, 90, 90] } else { [60, 160, 100] });
    let file = stripes.to_png();
    let (_, tiles) = read(streamed(&file, 10_000).unwrap()).unwrap();
    assert_close(&tiles[&TileId(0)].cropped(1, 1, 126, 126), &stripes, 24);
}
