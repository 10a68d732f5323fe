//! Palapeli's puzzles, made here from known cuts.

use kurbo::{Affine, PathEl};
use piecewise_core::jigsaw::{Cut, CutStyle, PIECE_SIZE};
use piecewise_cutter::import::{self, Puzzle};
use piecewise_cutter::{CutterError, Limit, Progress};
use piecewise_picture::Picture;
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::round_trips::path;
use super::{assert_same_pieces, curve_count, gzipped, seeded};

type Members = Vec<(String, Vec<u8>)>;

const HEADER: &str =
    "[Desktop Entry]\nName[de]=Apfel\nName=\\sAn\\\\apple\\nh\\xc3\\xa9\nX-KDE-PluginInfo-Author[fr]=Zoë\n";

/// The files of a puzzle whose pieces are so many pixels across, each with an outline of this width.
fn members(cut: &Cut, pixels: f64, outline: f32) -> Members {
    let scale = pixels / f64::from(PIECE_SIZE);
    let [width, height] = [cut.frame().max.x, cut.frame().max.y].map(|side| (f64::from(side) * scale).round() as u32);
    let mut description = format!("{HEADER}[Job]\nImageSize={width},{height}\n[PieceOffsets]\n");
    let mut members = Members::new();
    for (number, piece) in cut.pieces().enumerate() {
        let corner = [piece.bounds().min.x, piece.bounds().min.y].map(|at| (f64::from(at) * scale).floor() - 2.0);
        let mut builder = PathBuilder::new();
        for element in Affine::translate((-corner[0], -corner[1])) * Affine::scale(scale) * path(piece.outline()) {
            match element {
                PathEl::CurveTo(a, b, c) => {
                    builder.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, c.x as f32, c.y as f32)
                }
                other => other.end_point().into_iter().for_each(|to| builder.move_to(to.x as f32, to.y as f32)),
            }
        }
        let (shape, side, mut paint) = (builder.finish().unwrap(), 3 * pixels as u32, Paint::default());
        let mut pixmap = Pixmap::new(side, side).unwrap();
        paint.set_color_rgba8(200, 0, 0, 255);
        pixmap.fill_path(&shape, &paint, FillRule::Winding, Transform::identity(), None);
        if outline > 0.0 {
            pixmap.stroke_path(
                &shape,
                &paint,
                &Stroke { width: outline, ..Stroke::default() },
                Transform::identity(),
                None,
            );
        }
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, side, side);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().unwrap().write_image_data(pixmap.data()).unwrap();
        members.push((format!("./{number}.png"), file));
        description += &format!("{number}={},{}\n", corner[0], corner[1]);
    }
    members.push(("image.jpg".into(), Picture::from_fn(width, height, |_, _| [0, 0, 200]).to_jpeg(80).unwrap()));
    members.push(("pala.desktop".into(), description.into()));
    members
}

fn archive(members: &Members) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    for (name, contents) in members {
        let mut header = tar::Header::new_gnu();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_size(contents.len() as u64);
        header.set_cksum();
        builder.append(&header, &contents[..]).unwrap();
    }
    gzipped(&builder.into_inner().unwrap())
}

fn read(members: &Members) -> Result<Puzzle, CutterError> {
    import::palapeli(&archive(members), Progress::UNWATCHED)
}

#[test]
fn pieces_come_from_their_alpha() {
    for (&style, seed) in CutStyle::ALL.iter().zip(1..) {
        for (pixels, outline) in [(100.0, 0.0), (70.0, 1.0)] {
            let (cut, what) = (seeded(style, 24, seed), format!("{style:?} at {pixels} pixels"));
            let found = read(&members(&cut, pixels, outline)).unwrap().cut;
            assert_same_pieces(&cut, &found, 0.04, &what);
            assert!(
                curve_count(&found) < 3 * curve_count(&cut),
                "{what}: {} for {}",
                curve_count(&found),
                curve_count(&cut)
            );
        }
    }
}

#[test]
fn a_puzzle_has_its_picture_title_and_author() {
    let mut members = members(&seeded(CutStyle::Classic, 6, 1), 40.0, 0.0);
    let puzzle = read(&members).unwrap();
    assert_eq!((&puzzle.title[..], &puzzle.author[..]), ("An\\apple hé", "Zoë"));
    assert_eq!(puzzle.picture, members.remove(6).1);
    let composed = piecewise_picture::decode(&read(&members).unwrap().picture).unwrap();
    assert_eq!((composed.width(), composed.height(), composed.pixel(5, 5)), (120, 80, [200, 0, 0]));
    assert!(composed.rgba().chunks(4).all(|pixel| pixel[1] == 0), "no seam is white");
}

#[test]
fn a_broken_puzzle_is_refused_with_the_cause() {
    let whole = members(&seeded(CutStyle::Classic, 6, 1), 40.0, 0.0);
    let changed = |change: &dyn Fn(&mut Members)| {
        let mut members = whole.clone();
        change(&mut members);
        read(&members).expect_err("a refusal").to_string()
    };
    let described = |from: &str, to: &str| {
        changed(&|members| members[7].1 = String::from_utf8_lossy(&whole[7].1).replace(from, to).into())
    };
    let file = archive(&whole);
    let raw = |bytes: &[u8]| import::palapeli(bytes, Progress::UNWATCHED).expect_err("a refusal").to_string();
    let mut huge = tar::Header::new_gnu();
    huge.set_size(1 << 40);
    huge.set_cksum();
    for (refusal, cause) in [
        (changed(&|members| drop(members.pop())), "it has no pala.desktop"),
        (changed(&|members| drop(members.remove(2))), "2.png is missing"),
        (changed(&|members| members[3].1.truncate(60)), "3.png is damaged"),
        (described("\n4=", "\n#4="), "no place for 4.png"),
        (described("\n4=", "\n4=x"), "line 12 of pala.desktop"),
        (described("120,80", "0,80"), "no width or no height"),
        (described("120,80", "90000,90000"), "100 megapixels"),
        (raw(&file[..file.len() / 2]), "cut short"),
        (raw(b"hello"), "not a Palapeli puzzle"),
        (raw(&gzipped(huge.as_bytes())), &CutterError::Limit(Limit::Mebibytes, 512).to_string()),
    ] {
        assert!(refusal.contains(cause), "{refusal} lacks {cause}");
    }
}
