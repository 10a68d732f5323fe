//! An unfinished jigsaw's card, which shows its table. The pieces of a mystery lie face down.

use euclid::{size2, vec2};
use piecewise_assets::theme::Rgb;
use piecewise_core::GameId;
use piecewise_core::jigsaw::{Group, Jigsaw, Layout, PIECE_SIZE, Params};
use piecewise_picture::{Picture, Pyramid};
use piecewise_play::jigsaw::{Grid, Outline, shaped_border};
use piecewise_play::units::{TableBox, TablePoint, table_box, table_point, whole_units};
use piecewise_store::Loaded;
use serde::{Deserialize, Serialize};

use crate::info::{CardFace, CardPicture, card_data, read_card};

/// With more pieces than this, their outlines are too small to be made out, and too many to be drawn quickly.
const MOST_OUTLINED: u32 = 350;
/// The width and height of the map that stands for a larger jigsaw's table.
const MAP: [usize; 2] = [360, 240];
/// The card shows at most this many times as much as would just hold the frame, however far pieces have strayed.
const WIDEST: f64 = 2.0;
/// The backs of the pieces.
const BACK: Rgb = [205, 180, 140];
/// The values of a place on the map that no piece covers, outside the frame and inside it.
const FELT: [u8; 2] = [255, 0];
const FRAME: [u8; 2] = [255, 1];

/// The value of the place on the map where `group` has this point of the table.
fn printed_at(place: TablePoint, group: &Group, frame: TableBox) -> [u8; 2] {
    let share = table_point(group.home_of(whole_units(place))) - frame.min;
    [share.x / frame.width(), share.y / frame.height()].map(|share| (share * 255.0).min(254.0) as u8)
}

#[derive(Serialize, Deserialize)]
enum Pieces {
    /// A game ID that has come from a worker lacks a given cut, so the parameters are kept here.
    Outlined(Params, Layout),
    /// For each place, row by row, two bytes: the point of the picture that lies there, in 255ths.
    Mapped(#[serde(with = "serde_bytes")] Vec<u8>),
}

#[derive(Serialize, Deserialize)]
struct Card {
    is_mystery: bool,
    pieces: Pieces,
}

/// The part of the table that a card shows, in the card's shape.
fn seen(game: &Jigsaw) -> TableBox {
    let (frame, shape) = (table_box(game.cut().frame()), MAP[0] as f64 / MAP[1] as f64);
    let all = table_box(game.bounds()).union(&frame);
    let width_for = |part: TableBox| part.width().max(part.height() * shape);
    let width = (1.06 * width_for(all)).min(WIDEST * width_for(frame));
    let size = size2(width, width / shape);
    let centre = all.center().max(frame.max - size / 2.0).min(frame.min + size / 2.0);
    TableBox::from_origin_and_size(centre - size / 2.0, size)
}

fn mapped(game: &Jigsaw) -> Vec<u8> {
    let (seen, frame) = (seen(game), table_box(game.cut().frame()));
    let (scale, mut map) = (MAP[0] as f64 / seen.width(), vec![FELT; MAP[0] * MAP[1]]);
    let mut fill = |area: TableBox, value_at: &dyn Fn(TablePoint) -> [u8; 2]| {
        let [from, to] = [area.min, area.max].map(|corner| ((corner - seen.min) * scale).round().to_array());
        let span = |axis: usize| (from[axis] as usize).min(MAP[axis])..(to[axis] as usize).min(MAP[axis]);
        for (row, column) in span(1).flat_map(|row| span(0).map(move |column| (row, column))) {
            map[row * MAP[0] + column] = value_at(seen.min + vec2(column as f64 + 0.5, row as f64 + 0.5) / scale);
        }
    };
    fill(frame, &|_| FRAME);
    for group in game.groups().filter(|group| group.tray().is_none()) {
        // Joined pieces overlap, so that no table shows between them.
        let reach = f64::from(PIECE_SIZE) * if group.pieces().len() > 1 { 0.62 } else { 0.5 };
        for piece in group.pieces().iter().filter_map(|&id| game.cut().piece(id)) {
            let place = table_point(group.place_of(piece.centre()));
            fill(TableBox::new(place, place).inflate(reach, reach), &|place| printed_at(place, group, frame));
        }
    }
    map.into_flattened()
}

/// The map of a given cut, in which the frame and the pieces have their own outlines.
fn mapped_with_outlines(game: &Jigsaw) -> Vec<u8> {
    let (grid, frame) = (Grid::over(seen(game), MAP), table_box(game.cut().frame()));
    let mut map = vec![FELT; MAP[0] * MAP[1]];
    let cells = (0..MAP[1]).flat_map(|row| (0..MAP[0]).map(move |column| [column, row]));
    let empty: Vec<_> = match shaped_border(game.params()) {
        Some(border) => Outline::new(&mut border.into_iter(), 0).cells_inside(grid).collect(),
        None => cells.filter(|&cell| frame.contains(grid.middle_of(cell))).collect(),
    };
    empty.into_iter().for_each(|[column, row]| map[row * MAP[0] + column] = FRAME);
    for group in game.groups().filter(|group| group.tray().is_none()) {
        let pieces = group.pieces().iter().filter_map(|&id| game.cut().piece(id));
        for [column, row] in pieces.flat_map(|piece| Outline::lying(piece, group, grid).cells_inside(grid)) {
            map[row * MAP[0] + column] = printed_at(grid.middle_of([column, row]), group, frame);
        }
    }
    map.into_flattened()
}

fn data_of(game: &Jigsaw, is_mystery: bool) -> Option<Vec<u8>> {
    let pieces = match game.params().given_cut() {
        _ if game.cut().piece_count() <= MOST_OUTLINED => Pieces::Outlined(game.params().clone(), game.layout()),
        Some(_) => Pieces::Mapped(mapped_with_outlines(game)),
        None => Pieces::Mapped(mapped(game)),
    };
    card_data(&Card { is_mystery, pieces })
}

/// The card's data, or `None` for a finished game, which shows its whole picture.
pub(super) fn of(loaded: &Loaded) -> Option<Vec<u8>> {
    let (history, _) = loaded.game.get::<Jigsaw>().filter(|_| !loaded.game.is_over())?;
    data_of(history.game(), loaded.save.aids.mystery)
}

pub(super) fn picture(_: &GameId, data: &[u8], thumbnail: &Pyramid, felt: Rgb) -> Option<CardPicture> {
    let Card { is_mystery, pieces } = read_card(data)?;
    let print = if is_mystery { Pyramid::new(Picture::from_fn(4, 4, |_, _| BACK)) } else { thumbnail.clone() };
    let face = match pieces {
        Pieces::Outlined(params, layout) => {
            let game = Box::new(Jigsaw::with_layout(&params, layout).ok()?);
            CardFace::Table { seen: seen(&game), game, print }
        }
        Pieces::Mapped(map) => {
            let (map, print) = (map.as_chunks().0, print.levels().get(1).unwrap_or(print.full()));
            let colour = |x: u32, y: u32| match map.get(y as usize * MAP[0] + x as usize).copied().unwrap_or(FELT) {
                FELT => felt,
                FRAME => felt.map(|channel| channel - channel / 6),
                [x, y] => print.pixel(u32::from(x) * print.width() / 255, u32::from(y) * print.height() / 255),
            };
            CardFace::Picture(Pyramid::new(Picture::from_fn(MAP[0] as u32, MAP[1] as u32, colour)))
        }
    };
    Some(CardPicture { face, is_mystery })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use piecewise_core::PictureId;
    use piecewise_core::jigsaw::{Curve, Cut, CutEdge, Move, PieceId, Point};

    use super::*;

    const PRINT: Rgb = [250, 0, 0];
    const GREEN: Rgb = [0, 60, 0];

    fn card_of(pieces: u32, is_mystery: bool) -> (Jigsaw, CardFace) {
        let params = Params::new(PictureId::from_sha256([1; 32]), 300, 200, pieces).unwrap();
        let mut game = Jigsaw::generate(&params);
        game.apply(&Move::drop(PieceId(0), Point::ZERO, Vec::new(), true)).unwrap();
        let thumbnail = Pyramid::new(Picture::from_fn(300, 200, |_, _| PRINT));
        let card = picture(&params.into(), &data_of(&game, is_mystery).unwrap(), &thumbnail, GREEN).unwrap();
        assert_eq!(card.is_mystery, is_mystery);
        (game, card.face)
    }

    #[test]
    fn a_small_jigsaw_shows_its_pieces_as_they_lie_and_a_mystery_their_backs() {
        for (is_mystery, colour) in [(false, PRINT), (true, BACK)] {
            let (played, CardFace::Table { game, seen, print }) = card_of(24, is_mystery) else { panic!("no table") };
            assert_eq!((game.layout(), print.full().pixel(2, 2)), (played.layout(), colour));
            assert!(seen.contains_box(&table_box(played.cut().frame()).scale(1.2, 1.2)));
        }
    }

    #[test]
    fn a_given_cut_shows_the_shapes_of_its_frame_and_its_pieces() {
        let (middle, tips) = (Point::new(6000, 6000), [(6000, 0), (12_000, 6000), (6000, 12_000), (0, 6000)]);
        let (tip, piece) =
            (|n: u32| Point::new(tips[n as usize % 4].0, tips[n as usize % 4].1), |n| Some(PieceId(n % 4)));
        let edge = |from, to, right, left| CutEdge { curves: vec![Curve::line(from, to)], right, left };
        let edges = (0..4)
            .flat_map(|n| [edge(tip(n), tip(n + 1), piece(n), None), edge(middle, tip(n), piece(n), piece(n + 3))]);
        let diamond = Cut::from_edges(Point::new(12_000, 12_000), &Vec::from_iter(edges)).unwrap();
        let mut game =
            Jigsaw::generate(&Params::given(PictureId::from_sha256([1; 32]), 9, 9, "diamond", diamond).unwrap());
        game.apply(&Move::drop(PieceId(0), Point::ZERO, Vec::new(), true)).unwrap();

        let (map, seen) = (mapped_with_outlines(&game), seen(&game));
        let value_at = |(x, y): (f64, f64)| {
            let [column, row] =
                ((TablePoint::new(x, y) - seen.min) * (MAP[0] as f64 / seen.width())).to_usize().to_array();
            map.as_chunks::<2>().0[row * MAP[0] + column]
        };
        let [beside, empty, laid] = [(10_000.0, 3000.0), (4000.0, 4000.0), (8000.0, 4000.0)].map(value_at);
        assert_eq!([beside, empty], [FELT, FRAME]);
        assert!(laid[0].abs_diff(170) < 3 && laid[1].abs_diff(85) < 3, "{laid:?}");
    }

    #[test]
    fn a_large_jigsaw_shows_a_map_of_pieces_around_its_frame() {
        for (is_mystery, colour) in [(false, PRINT), (true, BACK)] {
            let (_, CardFace::Picture(map)) = card_of(20_000, is_mystery) else { panic!("no map") };
            let colours = BTreeSet::from_iter(map.full().rgba().chunks(4).map(|pixel| [pixel[0], pixel[1], pixel[2]]));
            assert_eq!(
                (colours, map.full().pixel(180, 120)),
                (BTreeSet::from([GREEN, [0, 50, 0], colour]), [0, 50, 0])
            );
        }
    }
}
