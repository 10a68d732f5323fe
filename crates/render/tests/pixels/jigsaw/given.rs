//! Cuts that are given as data: rings, a giant, combs and a round frame with a hole.

use piecewise_core::jigsaw::{Jigsaw, Layout, PIECE_SIZE, Params, PieceId, Placement, Point, Tray, Turn};
use piecewise_picture::Picture;
use piecewise_play::View;
use piecewise_play::jigsaw::{Material, Scene};
use piecewise_play::units::{TablePoint, TableVector, Zoom, table_box, table_point, whole_units};
use piecewise_render::Backdrop;

use super::{BLACK, Screen, WHITE, cuts, pixels, view_of};
use crate::{difference, on_each_backend};

const GREY: [u8; 3] = [150; 3];

fn grey() -> Picture {
    Picture::from_fn(600, 600, |_, _| GREY)
}

/// A game in which piece 0 and those that hang on to it are one group at home, as far as `is_laid` accepts them. The
/// others are in a tray.
fn laid(params: &Params, turn: Turn, is_laid: impl Fn(u32) -> bool) -> Jigsaw {
    let cut = params.given_cut().unwrap();
    let (mut is_reached, mut waiting) = (vec![false; cut.pieces().len()], Vec::from_iter(cut.piece(PieceId(0))));
    while let Some(piece) = waiting.pop() {
        if is_laid(piece.id().0) && !std::mem::replace(&mut is_reached[piece.id().index()], true) {
            waiting.extend(piece.neighbours());
        }
    }
    let (own, others): (Vec<_>, Vec<_>) = cut.piece_ids().partition(|piece| is_reached[piece.index()]);
    let mut groups = Vec::from_iter(others.into_iter().map(|piece| Placement::loose(vec![piece], Point::ZERO)));
    groups.iter_mut().for_each(|group| group.tray = Tray::new(1));
    if !own.is_empty() {
        groups.push(Placement::loose(own, Point::ZERO));
    }
    groups.iter_mut().for_each(|group| group.turn = turn);
    Jigsaw::with_layout(&params.clone().with_rotation(true), Layout::new(groups)).unwrap()
}

/// How many of eight points at this distance around `point` have a piece of the table on them.
fn covered_around(game: &Jigsaw, point: TablePoint, distance: f64) -> usize {
    let block = game.groups().find(|group| group.tray().is_none()).unwrap();
    let is_covered = |eighths: &u8| {
        let (sin, cos) = (f64::from(*eighths) * std::f64::consts::FRAC_PI_4).sin_cos();
        let piece = game.cut().piece_at(block.home_of(whole_units(point + TableVector::new(cos, sin) * distance)));
        piece.is_some_and(|piece| game.is_joined(piece.id(), block.id()))
    };
    (0..8).filter(is_covered).count()
}

fn close_up(centre: TablePoint, piece_pixels: f64) -> View {
    View { centre, zoom: Zoom::new(piece_pixels / f64::from(PIECE_SIZE)) }
}

#[test]
fn joined_pieces_hide_the_table_and_their_holes_show_it() {
    let wheel = cuts::wheel(20);
    let games = [
        ("rings", laid(&cuts::rings(), Turn::NONE, |piece| piece < 4)),
        ("giant", laid(&cuts::giant(), Turn::QUARTER, |piece| piece % 3 == 0 && piece < 60 || piece > 60)),
        ("combs", laid(&cuts::combs(), Turn::NONE, |piece| piece < 3)),
        ("wheel", laid(&wheel, Turn::QUARTER, |_| true)),
    ];
    on_each_backend(|gpu| {
        let mut screen = Screen::new(gpu, grey());
        for ((name, game), zoom) in games.iter().flat_map(|game| [0.25, 1.3].map(|zoom| (game, zoom))) {
            let block = game.groups().find(|group| group.tray().is_none()).unwrap();
            let scene = Scene { finish: 1.0, ..Scene::still(game, view_of(table_box(block.bounds()), zoom)) };
            let (pixel, mut counts) = (1.0 / scene.view.zoom.get(), [0; 2]);
            for (index, (point, leak)) in
                screen.leaks(&scene).into_iter().enumerate().filter(|(index, _)| index % 5 == 0)
            {
                let is_all =
                    |count, distances: &[f64]| distances.iter().all(|&far| covered_around(game, point, far) == count);
                let place = || format!("at {point:?} of {name}, zoom {zoom}, on {}", gpu.describe());
                // Most pixels are plainly right, and finding the pieces around each would be slow.
                if (1..255).contains(&leak) || index % 55 == 0 {
                    assert!(leak == 0 || !is_all(8, &[0.0, pixel, 2.0 * pixel]), "a leak of {leak} {}", place());
                    assert!(leak > 128 || !is_all(0, &[0.0, 200.0, 400.0 + 2.0 * pixel]), "a blot {}", place());
                }
                counts[usize::from(leak == 0)] += 1;
            }
            assert!(counts[0] > 100 && counts[1] > 100, "{counts:?} for {name} at zoom {zoom}");
        }
    });
}

#[test]
fn a_giant_is_as_sharp_as_any_piece_and_shows_no_joint_between_its_sections() {
    let game = laid(&cuts::giant(), Turn::NONE, |piece| piece == 0);
    let bounds = table_box(game.cut().piece(PieceId(0)).unwrap().bounds());
    on_each_backend(|gpu| {
        let mut screen = Screen::new(gpu, grey());
        for (material, size) in [(Material::Cardboard, 57.3), (Material::Wood, 57.3), (Material::Wood, 500.0)] {
            // The foot of the giant is straight, so each row of pixels along it is the same all the way.
            let view = close_up(TablePoint::new(bounds.center().x, bounds.max.y), size);
            let leaks = screen.leaks(&Scene { material, finish: 1.0, ..Scene::still(&game, view) });
            let rows =
                leaks.chunks(640).skip(200).map(|row| Vec::from_iter(row[60..580].iter().map(|&(_, leak)| leak)));
            let rows = Vec::from_iter(rows.map(|row| [*row.iter().min().unwrap(), *row.iter().max().unwrap()]));
            assert!(rows.iter().all(|[least, most]| most - least <= 4), "{rows:?} on {}", gpu.describe());
            let last_solid = rows.iter().rposition(|row| row[1] == 0).unwrap();
            assert!(rows[last_solid + 3][0] > 30, "{rows:?}");
            assert!(rows[last_solid + 3][1] < 220 && rows[rows.len() - 1][0] == 255, "no shadow: {rows:?}");
        }
    });
}

#[test]
fn a_selection_is_outlined_along_open_sides_only() {
    for params in [cuts::giant(), cuts::combs()] {
        let game = laid(&params, Turn::NONE, |piece| piece < 9 && piece != 3);
        let (block, frame) = ([game.group_of(PieceId(0)).unwrap().id()], table_box(game.cut().frame()));
        on_each_backend(|gpu| {
            let scene = Scene { selection: &block, finish: 1.0, ..Scene::still(&game, view_of(frame, 0.95)) };
            let (drawn, pixel) = (Screen::new(gpu, grey()).sharp(&scene, BLACK), 1.0 / scene.view.zoom.get());
            let is_gold = |x, y| matches!(drawn.pixel(x, y), [red, _, blue] if red > blue.saturating_add(70));
            let mut outlined = 0;
            for (x, y, point) in pixels(scene.view).filter(|&(x, y, _)| is_gold(x, y) || (x + y) % 3 == 0 && y % 3 == 0)
            {
                let around = |pixels: f64| covered_around(&game, point, pixels * pixel);
                if is_gold(x, y) {
                    assert!(around(0.0) + around(2.0) < 16, "a joint is outlined at {x}, {y} on {}", gpu.describe());
                    outlined += 1;
                } else {
                    assert!(around(1.3) < 2 || around(0.3) > 0, "no outline at {x}, {y} on {}", gpu.describe());
                }
            }
            assert!(outlined > 500, "{outlined}");
        });
    }
}

#[test]
fn slabs_show_each_cut_and_no_other_line() {
    for params in [cuts::wheel(24), super::params(600, 600, 600).with_style(piecewise_core::jigsaw::CutStyle::Hexagon)]
    {
        let game = Jigsaw::solved(&params);
        let view = close_up(table_point(game.cut().frame().centre()) * 0.5, 60.0);
        on_each_backend(|gpu| {
            let (drawn, mut on_cuts) = (Screen::new(gpu, grey()).sharp(&Scene::still(&game, view), BLACK), 0);
            for (x, y, point) in pixels(view).step_by(7) {
                let owners = |pixels: f64| {
                    let ways = [(1.0, 0.0), (0.7, 0.7), (0.0, 1.0), (-0.7, 0.7)].map(TableVector::from);
                    let around =
                        ways.into_iter().flat_map(|way| [way, -way]).map(|way| point + way * pixels / view.zoom.get());
                    Vec::from_iter(around.map(|point| game.cut().piece_at(whole_units(point)).map(|piece| piece.id())))
                };
                let [near, far] = [0.3, 6.0].map(owners);
                if far.iter().all(|&owner| owner.is_some() && owner == near[0]) {
                    assert!(difference(drawn.pixel(x, y), GREY) <= 6, "a line at {x}, {y} on {}", gpu.describe());
                } else if !far.contains(&None) && near.iter().any(|&owner| owner != near[0]) {
                    assert!(drawn.pixel(x, y)[0] < 125, "no line at {x}, {y} on {}", gpu.describe());
                    on_cuts += 1;
                }
            }
            assert!(on_cuts > 300, "{on_cuts}");
        });
    }
}

#[test]
fn the_very_first_frame_shows_each_piece_in_its_own_shape() {
    let params = cuts::wheel(32);
    let at_home = (0..params.piece_count()).map(|piece| Placement::loose(vec![PieceId(piece)], Point::ZERO));
    let game = Jigsaw::with_layout(&params, Layout::new(at_home.collect())).unwrap();
    let scene = Scene::still(&game, view_of(table_box(game.bounds()), 1.0));
    assert!(params.piece_count() > 900);
    on_each_backend(|gpu| {
        let mut screen = Screen::new(gpu, grey());
        // A frame that is not the opening one bakes less.
        screen.frame(&Scene::still(&game, close_up(TablePoint::new(-9e4, 0.0), 50.0)), WHITE);
        screen.frame(&scene, WHITE);
        let first = screen.canvas.read().unwrap();
        assert!(first == screen.sharp(&scene, WHITE), "on {}", gpu.describe());
    });
}

#[test]
fn the_empty_frame_and_its_ghost_have_the_shape_of_the_border() {
    let (params, felt) = (cuts::wheel(8), Backdrop::Felt([0, 120, 0]));
    let (empty, solved) = (laid(&params, Turn::NONE, |_| false), Jigsaw::solved(&params));
    on_each_backend(|gpu| {
        let mut screen = Screen::new(gpu, Picture::from_fn(600, 600, |_, _| [255, 0, 0]));
        for zoom in [0.4, 2.0] {
            let scene = Scene::still(&empty, view_of(table_box(empty.cut().frame()), zoom));
            let [bare, sunk, ghost] = [Scene { finish: 1.0, ..scene }, scene, Scene { ghost: true, ..scene }]
                .map(|scene| screen.sharp(&scene, felt));
            let mut counts = [0; 9];
            for (x, y, point) in pixels(scene.view).step_by(23) {
                let [bare, sunk, ghost] = [&bare, &sunk, &ghost].map(|drawn| drawn.pixel(x, y));
                let around = covered_around(&solved, point, 3.0 / scene.view.zoom.get());
                assert!(around > 0 || [sunk, ghost] == [bare; 2], "outside, at {x}, {y} on {}", gpu.describe());
                assert!(
                    around < 8 || sunk[1] + 12 < bare[1] && ghost[0] > 60,
                    "inside, at {x}, {y} on {}",
                    gpu.describe()
                );
                counts[around] += 1;
            }
            assert!(counts[0] > 300 && counts[8] > 300, "{counts:?}");
        }
    });
}
