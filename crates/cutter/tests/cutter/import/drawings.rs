//! What else a drawing may hold beside its cutting lines, and the forms that those may take.

use piecewise_core::jigsaw::PIECE_SIZE;
use piecewise_cutter::{CutterError, Place, Progress, import};
use piecewise_picture::Cancel;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{gzipped, read, svg};

const FRAME: &str = r#"<rect x="20" y="20" width="60" height="40"/>"#;
/// With the frame, six squares.
const LINES: &str = r#"<path d="M40 20V60M60 20V60M20 40H80"/>"#;

fn count(content: &str) -> Result<u32, CutterError> {
    read(svg([100, 80], content)).map(|cut| cut.piece_count())
}

#[test]
fn what_is_not_cut_is_ignored() {
    for other in [
        "",
        r#"<rect width="100" height="80" fill="tan" stroke="none"/>"#,
        r#"<rect x="1" y="1" width="98" height="78"/><rect x="15" y="15" width="70" height="50" rx="3"/>"#,
        r#"<image href="/etc/passwd" width="90" height="70"/><text x="30" y="30">Hello</text>"#,
        r#"<g style="display:none"><path d="M30 20V60"/></g><path d="M50 20V60" visibility="hidden"/>"#,
        r#"<g opacity="0"><path d="M30 20V60"/></g><defs><path d="M50 20V60"/></defs>"#,
        r#"<g id="thin-necks"><circle cx="40" cy="40" r="9"/></g><g id="registration-marks"><path d="M30 0V80"/></g>"#,
        r#"<circle cx="8" cy="8" r="3"/><path d="M2 8H14M8 2V14M0 70H9M90 0V9"/><rect x="85" y="62" width="14" height="14"/>"#,
        r#"<ellipse cx="30" cy="30" rx="1.5" ry="3"/><circle cx="50" cy="30" r="5" stroke="blue"/><path d="M70 27v6"/>"#,
        r#"<circle cx="30" cy="30" r="7" fill="red" stroke="none"/>"#,
        r#"<path d="M40 17V63M17 40H83M20 30h5"/>"#,
        r#"<marker id="m"><circle r="90"/></marker><path d="M20 40H80" marker-end="url(#m)"/>"#,
        r#"<path d="M9000 9000h1"/>"#,
    ] {
        let cut =
            read(svg([100, 80], &format!("{other}{FRAME}{LINES}"))).unwrap_or_else(|error| panic!("{other}: {error}"));
        let size = cut.frame().max;
        assert_eq!((cut.piece_count(), size.x, size.y), (6, 3 * PIECE_SIZE, 2 * PIECE_SIZE), "{other}");
        assert!(cut.pieces().all(|piece| piece.sides().len() == 4), "{other}");
    }
}

#[test]
fn lines_take_many_forms() {
    let squares = |skipped: i32| {
        let square = |at: i32| format!(r#"<rect x="{}" y="{}" width="20" height="20"/>"#, at % 3 * 20, at / 3 * 20);
        String::from_iter((0..9).filter(|&at| at != skipped).map(square))
    };
    for (content, pieces) in [
        (format!(r#"<g transform="rotate(33 50 40) skewX(9) scale(-0.001 0.001)">{FRAME}{LINES}</g>"#), 6),
        (
            format!(
                r##"{FRAME}<defs><path id="v" d="M0 20V60"/></defs><use href="#v" x="40"/><use href="#v" x="60"/><line x1="20" x2="80" y1="40" y2="40"/>"##
            ),
            6,
        ),
        (
            format!(
                r#"<style>/* a b c */ .a{{stroke:none}} .b{{stroke:url(#g)}}</style><g class="a">{FRAME}<path d="M30 20V60"/><g class="b">{FRAME}{LINES}</g></g>"#
            ),
            6,
        ),
        (format!(r#"<g stroke-width="0">{FRAME}{LINES}</g>"#), 6),
        (format!(r#"<g stroke="none" fill="black">{FRAME}{LINES}</g>"#), 6),
        (format!(r#"<g stroke="none" fill="tan">{FRAME}</g>{LINES}"#), 6),
        (r#"<path d="M20 40a30 30 0 1 0 60 0a30 30 0 1 0-60 0M50 10V70M20 40Q35 30 50 40T80 40"/>"#.into(), 4),
        (r#"<path d="M50 0V80M0 40H100"/>"#.into(), 4),
        (r#"<path d="M50 -9V89M-9 40H109"/>"#.into(), 4),
        (r#"<path d="M20 0V80M40 0V80M60 0V80M80 0V80"/>"#.into(), 5),
        (format!(r#"{FRAME}{LINES}<circle cx="30" cy="30" r="6"/>"#), 7),
        (
            format!(
                r#"<g id="border">{FRAME}<circle cx="40" cy="40" r="8"/></g><path d="M40 20V32M40 48V60M60 20V60M20 40H32M48 40H80"/>"#
            ),
            6,
        ),
        (r#"<path d="M30 10V70M50 10V70M70 10V70M10 25H90M10 40H90M10 55H90"/>"#.into(), 16),
        (r#"<circle cx="50" cy="40" r="30" fill="tan" stroke="none"/><path d="M32 16V64M50 10V70M68 16V64M26 22H74M20 40H80M26 58H74"/>"#.into(), 16),
        (squares(-1), 9),
        (squares(4), 8),
    ] {
        assert_eq!(count(&content), Ok(pieces), "{content}");
    }
}

#[test]
fn files_take_many_forms() {
    let file = svg([100, 80], &format!("{FRAME}{LINES}"));
    let utf_16 = Vec::from_iter(format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes));
    let entities = format!(r#"<!DOCTYPE svg [<!ENTITY ink "black">]>{}"#, file.replace("black", "&ink;"));
    let without_namespace = file.replace(r#"xmlns="http://www.w3.org/2000/svg""#, r#"width="4in" height="9cm""#);
    for (index, bytes) in
        [gzipped(file.as_bytes()), utf_16, entities.into(), without_namespace.into()].iter().enumerate()
    {
        assert_eq!(read(bytes).map(|cut| cut.piece_count()), Ok(6), "form {index}");
    }
}

#[test]
fn what_is_no_puzzle_is_refused_with_the_cause() {
    assert_eq!(count("<text>Hello</text>"), Err(CutterError::Empty));
    assert_eq!(count(r#"<path d="M10 20H50V60"/>"#), Err(CutterError::OpenLine(Place { across: 50, down: 75 })));
    assert_eq!(count(FRAME), Err(CutterError::TooFewPieces(1)));
    assert_eq!(count(&format!(r#"{FRAME}<path d="M40 20V60"/>"#)), Err(CutterError::TooFewPieces(2)));
    let two = format!(r#"{FRAME}{LINES}<g transform="translate(100)">{FRAME}{LINES}</g>"#);
    assert!(matches!(count(&two), Err(CutterError::Disconnected(_))), "{:?}", count(&two));
    for (file, cause) in [
        ("", "the file is empty"),
        ("GIF89a", "it is not an SVG file"),
        ("<svg>\n<path d='M0", "it breaks off on line 2"),
        ("<svg>\n<g></svg>", "its XML has a mistake on line 2, column 4"),
    ] {
        assert_eq!(read(file).err(), Some(CutterError::Unreadable(cause.into())));
    }
}

#[test]
fn any_scribble_is_a_cut_or_a_refusal() {
    let mut cuts = 0;
    for seed in 0..40 {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut point = || format!("{:.1} {:.1} ", random.random_range(-5.0..105.0), random.random_range(-5.0..85.0));
        let curves =
            String::from_iter((0..4 + seed).map(|_| format!("M{}C{}{}{}", point(), point(), point(), point())));
        match count(&format!(r#"<rect width="100" height="80"/><path d="{curves}"/>"#)) {
            Ok(_) => cuts += 1,
            Err(error) => {
                assert!(matches!(error, CutterError::TooFewPieces(_) | CutterError::Disconnected(_)), "{seed}: {error}")
            }
        }
    }
    assert!(cuts >= 36, "{cuts}");
}

#[test]
fn reading_can_be_cancelled() {
    let cancel = Cancel::default();
    let stop = |share: f32| {
        if share > 0.5 {
            cancel.cancel();
        }
    };
    let file = svg([100, 80], &format!("{FRAME}{LINES}"));
    assert_eq!(
        import::cut_from_svg(file.as_bytes(), Progress::new(&cancel, &stop)).err(),
        Some(CutterError::Cancelled)
    );
}
