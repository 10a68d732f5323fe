use crate::test_files::heif::{Item, file};
use crate::test_files::{assert_close, gradient};
use crate::{Picture, PictureError, decode};

fn heic(items: &[Item]) -> Result<Picture, PictureError> {
    decode(&file(b"heic", items))
}

fn flat(colour: [u8; 3]) -> Picture {
    Picture::from_fn(16, 16, |_, _| colour)
}

#[test]
fn tiles_are_joined_and_trimmed() {
    let picture = gradient(150, 100);
    let mut items = vec![Item::grid(150, 100, 3, &[2, 3, 4, 5, 6, 7])];
    for (left, top) in [0, 64].into_iter().flat_map(|top| [0, 64, 128].map(|left| (left, top))) {
        items.push(Item::hevc(&Picture::from_fn(64, 64, |x, y| picture.pixel(left + x, top + y))));
    }
    assert_close(&heic(&items).unwrap(), &picture, 5);
}

#[test]
fn crops_turns_and_mirrorings_apply_in_their_order() {
    let mirrored = |picture: &Picture| {
        Picture::from_fn(picture.width(), picture.height(), |x, y| picture.pixel(picture.width() - 1 - x, y))
    };
    let stored = gradient(48, 32);
    let crop = [10_i32, 1, 6, 1, 3, 1, -2, 1].map(i32::to_be_bytes).concat();
    let steps: [(_, &[u8]); 5] = [(b"irot", &[1]), (b"irot", &[2]), (b"imir", &[1]), (b"imir", &[0]), (b"clap", &crop)];
    let take_step = |picture: Picture, step: usize| match step {
        0 => picture.turned(3),
        1 => picture.turned(2),
        2 => mirrored(&picture),
        3 => mirrored(&picture).turned(2),
        _ => picture.cropped(picture.width() / 2 - 5 + 3, picture.height() / 2 - 3 - 2, 10, 6),
    };
    let plain = heic(&[Item::hevc(&stored)]).unwrap();
    for order in [[4, 0, 2], [4, 1, 3], [0, 4, 3], [0, 2, 4], [3, 0, 4], [2, 1, 4], [0, 3, 4], [0, 0, 0]] {
        let item = order.iter().fold(Item::hevc(&stored), |item, &step| item.with(steps[step].0, steps[step].1));
        assert_eq!(heic(&[item]), Ok(order.into_iter().fold(plain.clone(), take_step)), "{order:?}");
    }
}

#[test]
fn alpha_goes_over_white_and_a_depth_map_does_not() {
    let layer = |kind: &str| {
        Item::hevc(&flat([128; 3])).with(b"auxC", format!("\0\0\0\0{kind}\0").as_bytes()).refers(b"auxl", &[1])
    };
    let colour = || Item::hevc(&flat([100, 50, 0]));
    for (colour, kind, expected) in [
        (colour(), "urn:mpeg:hevc:2015:auxid:1", [177, 152, 127]),
        (colour(), "urn:mpeg:mpegB:cicp:systems:auxiliary:alpha", [177, 152, 127]),
        (colour().refers(b"prem", &[2]), "urn:mpeg:hevc:2015:auxid:1", [227, 177, 127]),
        (colour(), "urn:mpeg:hevc:2015:auxid:2", [100, 50, 0]),
    ] {
        assert_close(&heic(&[colour, layer(kind)]).unwrap(), &flat(expected), 2);
    }
}

#[test]
fn the_container_says_how_to_read_the_planes() {
    // The planes hold 124, 86 and 182.
    for (primaries, matrix, is_full_range, expected) in [
        (1, 6, true, [200, 100, 50]),
        (2, 2, true, [200, 100, 50]),
        (1, 6, false, [212, 98, 41]),
        (1, 1, true, [209, 107, 46]),
        (1, 9, true, [204, 100, 45]),
        (1, 0, true, [182, 124, 86]),
        (1, 8, true, [220, 82, 112]),
        (12, 6, true, [215, 93, 31]),
    ] {
        println!("primaries {primaries}, matrix {matrix}, full range: {is_full_range}");
        let item = Item::hevc(&flat([200, 100, 50])).with_code_points(primaries, 13, matrix, is_full_range);
        assert_close(&heic(&[item]).unwrap(), &flat(expected), 2);
    }
}

#[test]
fn a_trailer_after_the_last_box_is_ignored() {
    let whole = file(b"heic", &[Item::hevc(&gradient(16, 16))]);
    assert_eq!(decode(&[&whole[..], b"MotionPhoto_Data"].concat()), Ok(decode(&whole).unwrap()));
}

#[test]
fn what_cannot_be_shown_is_refused_by_name() {
    let tile = || Item::hevc(&flat([9; 3]));
    for (items, cause) in [
        (vec![tile().with_code_points(9, 16, 14, true)], "uses colour matrix 14"),
        (vec![Item::new(b"vvc1", vec![0]).sized(16, 16)], "uses the codec 'vvc1'"),
        (vec![Item::new(b"iovl", vec![0]).sized(16, 16)], "composed of other pictures"),
        (vec![Item::grid(16, 16, 1, &[1])], "composed of other pictures"),
        (vec![Item::grid(17, 16, 1, &[2]), tile()], "tiles do not cover"),
        (vec![Item::grid(16, 17, 1, &[2]), tile()], "tiles do not cover"),
        (vec![tile().with(b"clap", &[0; 32])], "crop is impossible"),
        (vec![Item::new(b"av01", Vec::new()).sized(16, 16)], "cannot be decoded"),
    ] {
        let message = heic(&items).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
