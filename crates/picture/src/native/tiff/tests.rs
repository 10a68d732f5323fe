use crate::test_files::tiff::*;
use crate::{Picture, decode};

#[test]
fn every_kind_of_sample_becomes_opaque_rgb() {
    let check = |name: &str, tags: Tags, row: &[u8], expected: [[u8; 3]; 2]| {
        let picture = decode(&file(2, 1, tags, row)).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(picture.rgba(), Picture::from_fn(2, 1, |x, _| expected[x as usize]).rgba(), "{name}");
    };
    let [grey_and_alpha, rgb, rgba, cmyk] = [(1, 2), (2, 3), (2, 4), (5, 4)].map(|(model, count)| ([model], [count]));
    let with = |(model, samples): &([u32; 1], [u32; 1]), extra: (u16, u32), name, row: &[u8], expected| {
        check(name, &[(MODEL, model), (SAMPLES, samples), (extra.0, &[extra.1])], row, expected);
    };
    check("a fax", &[(BITS, &[1]), (MODEL, &[0])], &[0b1000_0000], [[0; 3], [255; 3]]);
    check("lowest bit first", &[(BITS, &[1]), (FILL_ORDER, &[2])], &[0b0000_0010], [[0; 3], [255; 3]]);
    check("four bits", &[(BITS, &[4])], &[0x1F], [[17; 3], [255; 3]]);
    check("sixteen bits", &[(BITS, &[16])], &[1, 10, 2, 200], [[10; 3], [200; 3]]);
    let palette = [1, 2, 3, 4, 5, 6].map(|level| level * 257);
    check("a palette", &[(BITS, &[1]), (MODEL, &[3]), (PALETTE, &palette)], &[0x80], [[2, 4, 6], [1, 3, 5]]);
    with(&grey_and_alpha, (EXTRA_SAMPLES, 2), "grey with alpha", &[0, 51, 9, 255], [[204; 3], [9; 3]]);
    with(&rgb, (PLANAR, 2), "planes", &[1, 2, 3, 4, 5, 6], [[1, 3, 5], [2, 4, 6]]);
    let translucent = [0, 10, 51, 51, 1, 2, 3, 255];
    with(&rgba, (EXTRA_SAMPLES, 0), "a spare channel", &translucent, [[0, 10, 51], [1, 2, 3]]);
    with(&rgba, (EXTRA_SAMPLES, 1), "multiplied alpha", &translucent, [[204, 214, 255], [1, 2, 3]]);
    with(&rgba, (EXTRA_SAMPLES, 2), "straight alpha", &translucent, [[204, 206, 214], [1, 2, 3]]);
    with(&cmyk, (BITS, 8), "inks", &[255, 0, 51, 51, 0, 0, 0, 0], [[0, 204, 163], [255; 3]]);
}

#[test]
fn a_fax_in_one_strip_is_read_whatever_it_says_of_the_strip() {
    const ROWS_PER_STRIP: u16 = 278;
    // The fax data is two white pixels and two black ones, the same again, and the end mark.
    let fax = [0b0010_1111, 0b1110_0000, 0b0000_0010, 0b0000_0000, 0b0010_0000];
    let expected = Picture::from_fn(4, 2, |x, _| [if x < 2 { 255 } else { 0 }; 3]);
    for rows in [2, 70_000, u32::MAX] {
        let mut file = file(4, 2, &[(BITS, &[1]), (MODEL, &[0]), (COMPRESSION, &[4]), (ROWS_PER_STRIP, &[rows])], &fax);
        assert_eq!(decode(&file).as_ref(), Ok(&expected), "{rows} rows");
        let byte_counts = file.windows(4).position(|entry| entry == [23, 1, 4, 0]).unwrap();
        file[byte_counts + 8] = 0;
        assert_eq!(decode(&file).as_ref(), Ok(&expected), "{rows} rows and no length");
    }
}

#[test]
fn what_cannot_be_shown_is_refused_by_name() {
    const DNG_VERSION: u16 = 50706;
    let cases: [(Tags, &str); 6] = [
        (&[(DNG_VERSION, &[1])], "camera raw data"),
        (&[(COMPRESSION, &[3])], "fax group 3 compression"),
        (&[(COMPRESSION, &[6]), (MODEL, &[6]), (SAMPLES, &[3])], "old-style JPEG compression"),
        (&[(SAMPLE_FORMAT, &[3]), (BITS, &[32])], "floating-point data"),
        (&[(MODEL, &[8]), (SAMPLES, &[3])], "Lab colour"),
        (&[(BITS, &[12])], "1 x 12 bits a pixel"),
    ];
    for (tags, feature) in cases {
        let message = decode(&file(1, 1, tags, &[0; 4])).unwrap_err().to_string();
        assert!(message.starts_with("the TIFF file uses") && message.contains(feature), "{message}");
    }
}
