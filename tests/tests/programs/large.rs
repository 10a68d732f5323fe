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

#[test]
fn every_pixel_of_a_large_picture_shows_in_a_close_up() {
    // This is a TIFF of 8200×8000 grey pixels in one strip, whose columns are black and white in turn.
    let tags: [(u16, u32); 6] = [(256, 8200), (257, 8000), (258, 8), (262, 1), (273, 86), (279, 8200 * 8000)];
    let entries = tags.map(|(tag, value)| [&tag.to_le_bytes()[..], &[4, 0, 1, 0, 0, 0], &value.to_le_bytes()].concat());
    let tiff = [&b"II*\0\x08\0\0\0\x06\0"[..], &entries.concat(), &[0; 4], &[0, 255].repeat(8200 * 4000)].concat();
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
