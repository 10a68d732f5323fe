//! A large jigsaw's sorts are kept small, and exactly.

use std::fs;

use piecewise_core::jigsaw::{Jigsaw, Move, Order, Params, PieceId, Point};
use piecewise_core::{Game, History, LogEvent, PictureId};
use piecewise_store::{Autosave, Played, Save};
use pollster::FutureExt;

use crate::{jigsaw, load, logged, new_library, source};

#[test]
fn every_sort_is_undone_exactly_after_reopening_and_takes_about_three_bytes_a_piece() {
    let ((_folder, library), source) = (new_library(), source(1));
    let game = Jigsaw::generate(&Params::new(PictureId::from_sha256([1; 32]), 3000, 2000, 12_000).unwrap());
    let save = Save::new("large".into(), &Played::fresh(game.clone()), Some(source.stored_hash));
    let (mut autosave, mut history) = (Autosave::start(&library, save, Some(source.stored)), History::new(game));
    autosave.record(Vec::new()).block_on().unwrap();
    let path = autosave.path().unwrap().to_owned();
    let (at_start, pieces) = (fs::metadata(&path).unwrap().len(), Vec::from_iter(history.game().loose_pieces()));

    for round in 0..40 {
        let likeness =
            Vec::from_iter(pieces.iter().map(|piece| [(piece.0 * (2 * round + 7) % 251) as i32, round as i32, 0]));
        let (game, order) = (history.game(), Order::Likeness(&likeness));
        let sort = match round % 2 {
            0 => game.plan_spread(&pieces, |_| true, order, [16, 9]),
            _ => game.plan_families(&game.families_by_shape(&pieces), order, [16, 9].into()),
        };
        history.apply(sort).unwrap();
        history.apply(Move::drop(PieceId(round), Point::new(77 * round as i32, 13), Vec::new(), false)).unwrap();
    }
    autosave.record(history.done().iter().cloned().map(LogEvent::Moved).map(logged).collect()).block_on().unwrap();
    autosave.close().block_on().unwrap();

    assert!(jigsaw(&load(&path)).done() == history.done());
    let each = (fs::metadata(&path).unwrap().len() - at_start) as f64 / (40.0 * pieces.len() as f64);
    assert!(each < 3.2, "{each} bytes a piece");
}
