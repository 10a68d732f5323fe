//! A picture with more pixels than are kept in memory.

use std::fs;

use piecewise_picture::{Picture, decode};
use piecewise_tests::User;

/// A game whose picture has black and white stripes, which only its tiles show.
pub const STRIPED_GAME: &[u8] =
    include_bytes!("../../../crates/store/tests/fixtures/detail-1/exported-large-jigsaw.piecewise");

/// How many pixels of `picture` are nearly white.
pub fn white_in(picture: &Picture) -> usize {
    picture.rgba().chunks(4).filter(|pixel| pixel[..3].iter().all(|&channel| channel > 215)).count()
}

/// The start of a TIFF of grey pixels in one strip, which they are to follow.
fn tiff_header(width: u32, height: u32) -> Vec<u8> {
    let tags: [(u16, u32); 6] = [(256, width), (257, height), (258, 8), (262, 1), (273, 86), (279, width * height)];
    let entries = tags.map(|(tag, value)| [&tag.to_le_bytes()[..], &[4, 0, 1, 0, 0, 0], &value.to_le_bytes()].concat());
    [&b"II*\0\x08\0\0\0\x06\0"[..], &entries.concat(), &[0; 4]].concat()
}

#[test]
#[cfg(target_os = "linux")]
fn the_app_takes_two_gigapixels_as_far_as_its_window_and_refuses_more() {
    let user = User::default();
    for (height, cause) in [(40_000, "cannot open a window"), (50_000, "over 2200 megapixels")] {
        let header = tiff_header(50_000, height);
        fs::write(user.path("huge.tif"), &header).unwrap();
        for file in ["huge.tif", "-"] {
            piecewise_tests::Ran::of(&mut user.command("piecewise", &[file]), &header).assert_one_line_error(1, cause);
        }
    }
}

#[test]
fn every_pixel_of_a_large_picture_shows_in_a_close_up() {
    // The columns are black and white in turn.
    let tiff = [tiff_header(8200, 8000), [0, 255].repeat(8200 * 4000)].concat();
    let user = User::default();
    fs::write(user.path("large.tif"), tiff).unwrap();
    let id = user.cli(&["jigsaw", "new", "large.tif", "--pieces", "9", "--solved", "-o", "game.piecewise"]).text();
    assert!(id.starts_with("jigsaw1_classic_3x3_8099x7901_"), "{id}");
    assert_eq!(
        fs::read_dir(user.path(""))
            .unwrap()
            .filter(|it| it.as_ref().unwrap().path().extension().is_some_and(|it| it == "detail"))
            .count(),
        0
    );

    user.cli(&["render", "game.piecewise", "--size", "400x100", "--zoom", "410", "-o", "frame.png"]).text();
    let frame = decode(&fs::read(user.path("frame.png")).unwrap()).unwrap();
    let row = Vec::from_iter((0..400).map(|x| frame.pixel(x, 50)[1]));
    // Reducing the picture leaves stripes that fade in and out, and here all are as strong.
    let is_strong = |period: &[u8]| period.iter().max().unwrap() - period.iter().min().unwrap() > 150;
    assert!(row.chunks(20).all(is_strong), "{row:?}");
}
