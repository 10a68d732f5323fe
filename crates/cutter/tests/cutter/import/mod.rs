//! Tests of `import`, on files that they make themselves.

mod drawings;
mod limits;
mod palapeli;
mod round_trips;
mod silhouettes;

use std::collections::BTreeSet;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use piecewise_core::PictureId;
use piecewise_core::jigsaw::{Cut, CutStyle, PIECE_SIZE, Params, Piece, Point};
use piecewise_cutter::{CutterError, Progress, import};

fn seeded(style: CutStyle, pieces: u32, seed: u64) -> Cut {
    Cut::new(
        &Params::new(PictureId::from_sha256([7; 32]), 3000, 2000, pieces).unwrap().with_style(style).with_seed(seed),
    )
}

/// An SVG file whose shapes are thin lines unless they say otherwise.
fn svg([width, height]: [i32; 2], content: &str) -> String {
    let root = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">"#);
    format!(r#"{root}<g fill="none" stroke="black" stroke-width="0.1">{content}</g></svg>"#)
}

fn read(file: impl AsRef<[u8]>) -> Result<Cut, CutterError> {
    import::cut_from_svg(file.as_ref(), Progress::UNWATCHED)
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Checks that both cuts have the same pieces with the same neighbours, and areas within this share of each other.
/// Unless the share is under a hundredth, pieces that barely touch need not agree.
fn assert_same_pieces(original: &Cut, read: &Cut, share: f64, what: &str) {
    assert_eq!(read.piece_count(), original.piece_count(), "{what}");
    let scale = f64::from(read.frame().max.x) / f64::from(original.frame().max.x);
    let twin = |piece: Piece| {
        let [x, y] = [piece.centre().x, piece.centre().y].map(|length| (f64::from(length) * scale) as i32);
        read.piece_at(Point::new(x, y)).unwrap_or_else(|| panic!("{what}: nothing lies at {x}, {y}"))
    };
    let shortest = if share < 0.01 { 0 } else { i64::from(PIECE_SIZE / 8).pow(2) };
    let neighbours = |piece: Piece, shortest: i64| {
        let length = |from: Point, to: Point| i64::from(to.x - from.x).pow(2) + i64::from(to.y - from.y).pow(2);
        let sides = piece.sides().filter(|side| length(side.start(), side.end()) >= shortest);
        Vec::from_iter(sides.map(|side| side.neighbour()))
    };
    for piece in original.pieces() {
        let (own, ratio) = (twin(piece), twin(piece).area() as f64 / scale.powi(2) / piece.area() as f64);
        assert!((ratio - 1.0).abs() < share, "{what}: {:?} has {ratio} of its area", piece.id());
        let expected = |shortest| {
            let twins =
                neighbours(piece, shortest).into_iter().map(|id| id.map(|id| twin(original.piece(id).unwrap()).id()));
            BTreeSet::from_iter(twins)
        };
        let found = BTreeSet::from_iter(neighbours(own, 0));
        assert!(
            expected(shortest).is_subset(&found) && found.is_subset(&expected(0)),
            "{what}: {:?} has {found:?}",
            own.id()
        );
    }
}

fn curve_count(cut: &Cut) -> usize {
    cut.edges().map(|edge| edge.curves.len()).sum()
}
