//! The grain, sides, selection outlines and seams of cardboard and wooden pieces.

use piecewise_core::jigsaw::{CutStyle, Jigsaw, Layout, PIECE_SIZE, Params, PieceId, Placement, Point, Turn};
use piecewise_picture::Picture;
use piecewise_play::View;
use piecewise_play::jigsaw::{Material, Scene};
use piecewise_play::units::{Zoom, table_point};
use piecewise_render::{Backdrop, Gpu};

use super::{BLACK, SIZE, Screen, params, pixels};
use crate::{difference, on_each_backend};

const MATERIALS: [Material; 2] = [Material::Cardboard, Material::Wood];
const GREY: [u8; 3] = [150; 3];
const BLUE: Backdrop = Backdrop::Flat([0, 0, 255]);
const MIDDLE: [u32; 2] = [SIZE.width / 2, SIZE.height / 2];

/// A screen for pieces that are printed plain grey, so that all else that shows is their material.
fn grey_screen(gpu: &Gpu) -> Screen {
    Screen::new(gpu, Picture::from_fn(600, 600, |_, _| GREY))
}

fn squares(pieces: u32) -> Params {
    params(600, 600, pieces).with_style(CutStyle::Square).with_rotation(true)
}

/// A game in which `piece` is apart from the others, and turned.
fn with_apart(params: &Params, piece: PieceId, twelfths: u8) -> Jigsaw {
    let others = (0..params.piece_count()).map(PieceId).filter(|&other| other != piece).collect();
    let mut apart = Placement::loose(vec![piece], Point::new(-90_000, -90_000));
    apart.turn = Turn::from_twelfths(twelfths);
    Jigsaw::with_layout(params, Layout::new(vec![Placement::loose(others, Point::ZERO), apart])).unwrap()
}

/// The scene with `piece` in the middle, `across` pixels wide.
fn close_to(game: &Jigsaw, piece: PieceId, across: u32, material: Material) -> Scene<'_> {
    let middle = game.group_of(piece).unwrap().place_of(game.cut().piece(piece).unwrap().bounds().centre());
    let view = View { centre: table_point(middle), zoom: Zoom::new(f64::from(across) / f64::from(PIECE_SIZE)) };
    Scene { material, ..Scene::still(game, view) }
}

fn afresh(screen: &mut Screen, scene: &Scene, backdrop: Backdrop) -> Picture {
    screen.renderer.forget();
    screen.sharp(scene, backdrop)
}

/// The red of the pixels within `reach` of `middle`, row by row.
fn patch(drawn: &Picture, [x, y]: [u32; 2], reach: u32) -> Vec<u8> {
    (y - reach..y + reach).flat_map(|y| (x - reach..x + reach).map(move |x| drawn.pixel(x, y)[0])).collect()
}

fn spread(values: &[u8]) -> u8 {
    values.iter().max().unwrap() - values.iter().min().unwrap()
}

fn worst_difference(a: &[u8], b: &[u8]) -> u8 {
    a.iter().zip(b).map(|(a, b)| a.abs_diff(*b)).max().unwrap()
}

#[test]
fn the_grain_is_faint_from_near_and_gone_from_afar() {
    let game = Jigsaw::solved(&squares(9));
    on_each_backend(|gpu| {
        let mut screen = grey_screen(gpu);
        for (material, across) in MATERIALS.into_iter().flat_map(|of| [24, 100, 250, 600].map(|across| (of, across))) {
            let drawn = afresh(&mut screen, &close_to(&game, PieceId(4), across, material), BLACK);
            let face = patch(&drawn, MIDDLE, across / 4);
            let mean = face.iter().map(|&red| usize::from(red)).sum::<usize>() / face.len();
            let expected = if across == 24 { 0..=0 } else { 6..=50 };
            assert!(expected.contains(&spread(&face)), "{} in {material:?} at {across}", spread(&face));
            assert!(mean.abs_diff(GREY[0].into()) <= 4, "{material:?} at {across} changes the print to {mean}");
        }
    });
}

#[test]
fn the_grain_stays_on_its_piece_at_the_far_corner_of_100_000() {
    let params = squares(100_000);
    let solved = Jigsaw::solved(&params);
    // The grain begins to repeat within reach of this piece, so a slab there starts in another repeat than the piece.
    let piece = solved.cut().pieces().find(|piece| piece.bounds().min.x.min(piece.bounds().min.y) >= 9 << 17);
    let piece = piece.unwrap().id();
    let apart = with_apart(&params, piece, 0);
    on_each_backend(|gpu| {
        let mut screen = grey_screen(gpu);
        for (material, across) in MATERIALS.into_iter().flat_map(|of| [88, 500].map(|across| (of, across))) {
            let (joined, loose) =
                (close_to(&solved, piece, across, material), close_to(&apart, piece, across, material));
            let held = loose.around_piece(&piece, 0.0, loose.view.zoom).unwrap();
            let mut panned = joined;
            panned.view.centre.x += 37.0 / joined.view.zoom.get();

            let mut face =
                |scene, left: u32| patch(&afresh(&mut screen, scene, BLACK), [MIDDLE[0] - left, MIDDLE[1]], across / 3);
            let expected = face(&joined, 0);
            assert!(spread(&expected) >= 4, "{material:?} has no grain at {across}");
            for (name, scene, left) in [("loose", &loose, 0), ("held", &held, 0), ("panned", &panned, 37)] {
                let worst = worst_difference(&face(scene, left), &expected);
                assert!(worst <= 1, "{worst} for {name} {material:?} at {across} on {}", gpu.describe());
            }
        }
    });
}

#[test]
fn the_grain_turns_with_its_piece() {
    let games = [0, 3].map(|twelfths| with_apart(&squares(9), PieceId(4), twelfths));
    on_each_backend(|gpu| {
        let mut screen = grey_screen(gpu);
        let [upright, turned] = games.each_ref().map(|game| {
            patch(&afresh(&mut screen, &close_to(game, PieceId(4), 250, Material::Wood), BLACK), MIDDLE, 50)
        });
        let turned_back = Vec::from_iter((0..100 * 100).map(|index| turned[index % 100 * 100 + 99 - index / 100]));
        // Only the light on the grain differs, since that does not turn.
        let (back, as_it_lies) = (worst_difference(&upright, &turned_back), worst_difference(&upright, &turned));
        assert!(back <= 4 && as_it_lies >= 12, "{back} {as_it_lies}");
    });
}

#[test]
fn a_side_is_layers_of_grey_board_or_thicker_brown_plywood() {
    let (solved, apart) = (Jigsaw::solved(&squares(9)), with_apart(&squares(9), PieceId(7), 0));
    on_each_backend(|gpu| {
        let mut screen = grey_screen(gpu);
        let [board, plywood] = MATERIALS.map(|material| {
            let [joined, loose] = [&solved, &apart].map(|game| {
                let mut scene = close_to(game, PieceId(7), 600, material);
                scene.view.centre.y += f64::from(PIECE_SIZE) / 2.0;
                let drawn = afresh(&mut screen, &scene, BLUE);
                let below = (MIDDLE[1] + 1..SIZE.height).map(|y| drawn.pixel(MIDDLE[0], y));
                Vec::from_iter(below.take_while(|[red, _, blue]| red >= blue))
            });
            assert_eq!(joined.len(), loose.len(), "{material:?}");
            assert!(joined.iter().zip(&loose).all(|(&a, &b)| difference(a, b) <= 6), "{joined:?} {loose:?}");
            let mut slopes = Vec::from_iter(loose.windows(2).map(|pair| pair[0][0].cmp(&pair[1][0])));
            slopes.retain(|slope| slope.is_ne());
            slopes.dedup();
            assert!(slopes.len() >= 5, "{material:?} has no layers: {loose:?}");
            loose
        });
        assert!((16..26).contains(&board.len()) && plywood.len() > board.len() * 3 / 2, "{board:?} {plywood:?}");
        assert!(board.iter().all(|[red, _, blue]| *blue > red / 4 * 3), "{board:?}");
        assert!(plywood.iter().all(|[red, _, blue]| *blue < red / 3 * 2), "{plywood:?}");
    });
}

#[test]
fn a_selection_outline_is_even_and_crisp_and_grows_with_the_piece() {
    let (solved, apart) = (Jigsaw::solved(&squares(9)), with_apart(&squares(9), PieceId(4), 0));
    on_each_backend(|gpu| {
        let mut screen = grey_screen(gpu);
        for (game, pieces_across) in [(&apart, 1), (&solved, 3)] {
            let selection = [game.group_of(PieceId(4)).unwrap().id()];
            for (across, widths) in [(8, 1..=2), (90, 2..=3), (500, 6..=8)] {
                for (right, down) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                    let mut scene = Scene { selection: &selection, ..close_to(game, PieceId(4), across, MATERIALS[0]) };
                    scene.view.centre +=
                        table_point(Point::new(right, down)).to_vector() * f64::from(pieces_across * PIECE_SIZE / 2);
                    let drawn = afresh(&mut screen, &scene, BLUE);
                    let line = (-20..20).map(|step: i32| {
                        drawn.pixel(
                            MIDDLE[0].wrapping_add_signed(step * right),
                            MIDDLE[1].wrapping_add_signed(step * down),
                        )
                    });
                    let misses = Vec::from_iter(line.map(|colour| difference(colour, [255, 194, 77])));
                    let [solid, faint] = [25, 50].map(|most| misses.iter().filter(|&&miss| miss <= most).count());
                    assert!(widths.contains(&solid), "{misses:?} at {across} towards {right}, {down}");
                    assert!(across == 8 || faint <= solid + 1, "a blur of {misses:?} at {across}");
                }
            }
        }
    });
}

#[test]
fn a_finished_picture_keeps_its_seams_if_asked_and_the_sheen_sweeps_either_way() {
    let game = Jigsaw::solved(&params(600, 600, 16));
    on_each_backend(|gpu| {
        let mut screen = grey_screen(gpu);
        for material in MATERIALS {
            let scene = close_to(&game, PieceId(5), 300, material);
            let mut drawn = |finish, shows_seams| {
                let drawn = screen.sharp(&Scene { finish, shows_seams, ..scene }, BLACK);
                Vec::from_iter(pixels(scene.view).map(|(x, y, _)| drawn.pixel(x, y)[0]))
            };
            let in_play = drawn(0.0, true);
            assert!(spread(&in_play) > 80);
            assert!(drawn(1.0, true) == in_play && drawn(0.0, false) == in_play, "{material:?}");
            assert!(drawn(1.0, false).iter().all(|&red| red == GREY[0]), "{material:?}");
            for shows_seams in [true, false] {
                let middle = (MIDDLE[1] * SIZE.width + MIDDLE[0]) as usize;
                assert!(drawn(0.4, shows_seams)[middle] > in_play[middle] + 15, "no sheen on {material:?}");
            }
        }
    });
}
