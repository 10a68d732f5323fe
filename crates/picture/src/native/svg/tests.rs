use std::io::Write;
use std::{env, fs, process};

use flate2::write::GzEncoder;

use super::*;
use crate::test_files::{assert_close, bmp, exif_with_orientation, gradient, jpeg_with, png_with, svg};
use crate::{Picture, decode, decode_for_play, thumbnail};

const RED: [u8; 3] = [255, 0, 0];
const WHITE: [u8; 3] = [255; 3];
const RED_SQUARE: &str = "<rect width='8' height='8' fill='red'/>";

fn centre(file: &[u8]) -> [u8; 3] {
    decode(file).unwrap().pixel(4, 4)
}

fn showing(address: &str) -> Vec<u8> {
    svg(8, 8, &format!("<image width='8' height='8' href='{address}'/>"))
}

fn data_address(kind: &str, bytes: &[u8]) -> String {
    bytes.iter().fold(format!("data:{kind},"), |address, byte| format!("{address}%{byte:02X}"))
}

#[test]
fn a_drawing_is_drawn_at_the_size_that_its_purpose_needs() {
    for (own, in_play, as_thumbnail) in [((30, 1), (3000, 100), (60, 2)), ((100, 4000), (100, 4000), (1, 40))] {
        let file = svg(own.0, own.1, RED_SQUARE);
        let pictures = [decode(&file), decode_for_play(&file), thumbnail(&file, 60, 40)].map(Result::unwrap);
        assert_eq!(pictures.map(|picture| (picture.width(), picture.height())), [own, in_play, as_thumbnail]);
    }
}

#[test]
fn transparency_goes_over_white() {
    assert_eq!(centre(&svg(8, 8, "<rect width='8' height='8' fill='red' opacity='.2'/>")), [255, 204, 204]);
}

#[test]
fn nothing_outside_the_file_is_loaded() {
    let folder = env::temp_dir().join(format!("piecewise-svg-{}", process::id()));
    fs::create_dir_all(&folder).unwrap();
    let red_png = Picture::from_fn(8, 8, |_, _| RED).to_png();
    for (name, bytes) in [("red.png", red_png), ("red.svg", svg(8, 8, RED_SQUARE)), ("red.xml", RED_SQUARE.into())] {
        let path = folder.join(name);
        fs::write(&path, bytes).unwrap();
        for address in [path.display().to_string(), format!("file://{}", path.display())] {
            let filter = format!("<filter id='f'><feImage href='{address}'/></filter>");
            let entity = format!("<!DOCTYPE svg [<!ENTITY outside SYSTEM '{address}'>]>");
            for file in [
                showing(&address),
                showing(&data_address("image/svg+xml", &showing(&address))),
                svg(8, 8, &format!("<use href='{address}'/>")),
                svg(8, 8, &format!("{filter}<rect width='8' height='8' filter='url(#f)'/>")),
                [entity.into(), svg(8, 8, "&outside;")].concat(),
            ] {
                let shown = decode(&file).map_or(WHITE, |picture| picture.pixel(4, 4));
                assert_eq!(shown, WHITE, "{}", file.escape_ascii());
            }
        }
    }
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn embedded_pictures_are_drawn_whatever_type_they_claim() {
    let red = Picture::from_fn(8, 8, |_, _| RED);
    for embedded in [red.to_png(), bmp(&red, &[]), svg(8, 8, RED_SQUARE)] {
        assert_eq!(centre(&showing(&data_address("image/jpeg", &embedded))), RED);
    }
}

#[test]
fn an_embedded_picture_keeps_its_orientation_its_profile_and_its_alpha() {
    let profile = moxcms::ColorProfile::new_display_p3().encode().unwrap();
    let photo = jpeg_with(&gradient(8, 8), jpeg_encoder::ColorType::Rgba, |encoder| {
        encoder.add_exif_metadata(&exif_with_orientation(6)).unwrap();
        encoder.add_icc_profile(&profile).unwrap();
    });
    assert_close(&decode(&showing(&data_address("image/jpeg", &photo))).unwrap(), &decode(&photo).unwrap(), 1);
    let clear = data_address("image/png", &png_with(1, 1, &[0; 4], |info| info.icc_profile = Some(profile.into())));
    assert_eq!(centre(&svg(8, 8, &format!("{RED_SQUARE}<image width='8' height='8' href='{clear}'/>"))), RED);
    let message = decode(&showing(&data_address("image/jpeg", &photo[..photo.len() - 9]))).unwrap_err().to_string();
    assert!(message.contains("embedded picture") && message.contains("truncated"), "{message}");
}

#[test]
fn drawing_part_by_part_gives_the_renderers_own_picture() {
    let content = "<g transform='translate(3 1) scale(2)' opacity='.6'><circle cx='9' cy='5' r='7' fill='red'/>\
        <g opacity='.5'><rect x='-3.5' width='9' height='30'/></g><path d='M0 9H20' stroke='blue'/>\
        <circle cx='15' cy='3' r='3' filter='blur(1px)'/><g/></g>";
    let tree = parse(&svg(40, 30, content), Extent::Whole, &Budget::new(&Cancel::default())).unwrap();
    let [mut whole, mut in_parts] = [(); 2].map(|()| Pixmap::new(40, 30).unwrap());
    resvg::render(&tree, Transform::identity(), &mut whole.as_mut());
    draw::draw(&tree, Transform::identity(), &mut in_parts, &Cancel::default());
    // A curve is flattened a little differently where the edge of a layer cuts it.
    let differing = whole.data().iter().zip(in_parts.data()).filter(|(a, b)| a.abs_diff(**b) > 2).count();
    assert!(differing < whole.data().len() / 100, "{differing} bytes differ");
}

#[test]
fn an_outline_is_as_thick_as_its_radii_say() {
    let filter =
        "<filter id='f' x='-9' y='-9' width='19' height='19'><feMorphology operator='dilate' radius='3 1'/></filter>";
    let picture = decode(&svg(9, 9, &format!("{filter}<rect x='4' y='4' width='1' height='1' filter='url(#f)'/>")));
    let is_inside = |x: u32, y: u32| x.abs_diff(4) <= 3 && y.abs_diff(4) <= 1;
    assert_eq!(picture, Ok(Picture::from_fn(9, 9, |x, y| if is_inside(x, y) { [0; 3] } else { WHITE })));
}

#[test]
fn an_embedded_picture_is_held_to_the_size_limit() {
    let mut huge = Vec::new();
    png::Encoder::new(&mut huge, 30_000, 30_000).write_header().unwrap();
    let message = decode(&showing(&data_address("image/png", &huge))).unwrap_err().to_string();
    assert!(message.contains("embedded picture") && message.contains("too large"), "{message}");
}

#[test]
fn the_text_may_be_packed_padded_or_in_another_encoding() {
    let text = String::from_utf8(svg(8, 8, &format!("<title>Café</title>{RED_SQUARE}"))).unwrap();
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect();
    let mut packed = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(text.as_bytes()).unwrap();
    for file in [
        packed.finish().unwrap(),
        utf_16(u16::to_le_bytes),
        utf_16(u16::to_be_bytes),
        text.chars().map(|letter| letter as u8).collect(),
        format!("\u{FEFF}\r\n<?xml version='1.0'?><!--{}-->{text}\0", "licence ".repeat(2000)).into(),
    ] {
        assert_eq!(centre(&file), RED);
    }
}

#[test]
fn text_shows_even_in_a_font_that_is_not_installed() {
    let picture = decode(&svg(60, 30, "<text y='25' font-size='24' font-family='No Such Font'>Hello</text>")).unwrap();
    let has_ink = picture.pixels().iter().any(|pixel| pixel[0] < 100);
    assert_eq!(has_ink, !fonts::SYSTEM_FONTS.is_empty());
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    let nested = |depth| svg(8, 8, &["<g id='g'>".repeat(depth), RED_SQUARE.into(), "</g>".repeat(depth)].concat());
    assert_eq!(centre(&nested(1000)), RED);
    assert!(decode(&nested(100_000)).is_err());
}

#[test]
fn a_pattern_too_large_for_memory_is_refused() {
    let patterned = |side: u32, content: &str| {
        let size = format!("width='{side}' height='{side}' patternUnits='userSpaceOnUse'");
        svg(8, 8, &format!("<pattern id='p' {size}>{RED_SQUARE}</pattern>{content}"))
    };
    let filled = "<rect width='8' height='8' fill='url(#p)'/>";
    assert_eq!(centre(&patterned(100, filled)), RED);
    for file in [
        patterned(100_000, filled),
        patterned(100, &format!("<g transform='scale(1000)'>{filled}</g>")),
        patterned(100_000, &format!("<mask id='m'>{filled}</mask><g mask='url(#m)'>{RED_SQUARE}</g>")),
    ] {
        assert!(decode(&file).unwrap_err().to_string().contains("patterns are too large"));
    }
}
