//! Playing cuts that are given as data.

use piecewise_core::jigsaw::{Jigsaw, Locking, Params, Piece, PieceId, Point, Turn};
use piecewise_picture::{Picture, Pyramid};
use piecewise_play::jigsaw::{Grid, Outline, PieceColours, Sorting, shaped_border};
use piecewise_play::units::{LogicalPoint, table_box, table_point, whole_units};
use piecewise_play::{Direction, Input, Phase, Playable, Pointer};

use super::{MIDDLE, Player, by, cuts, params, tray};

fn all_cuts() -> [(&'static str, Params); 4] {
    [("rings", cuts::rings()), ("giant", cuts::giant()), ("combs", cuts::combs()), ("wheel", cuts::wheel(8))]
}

/// A repeatable stream of numbers below a limit.
fn numbers(mut state: u64) -> impl FnMut(u32) -> u32 {
    move |limit| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as u32 % limit
    }
}

impl Player {
    fn piece(&self, piece: u32) -> Piece<'_> {
        self.table.game().cut().piece(PieceId(piece)).unwrap()
    }

    fn count(&self) -> u32 {
        self.table.game().cut().piece_count()
    }

    /// The topmost piece of the table at a point, found by asking every piece.
    fn topmost_at(&self, at: LogicalPoint) -> Option<PieceId> {
        let (game, place) = (self.table.game(), whole_units(self.table.view().to_table(at, super::VIEWPORT)));
        let mut groups = game.groups().rev().filter(|group| group.tray().is_none());
        groups
            .find_map(|group| group.pieces().iter().copied().find(|id| self.piece(id.0).contains(group.home_of(place))))
    }

    fn fit(&mut self) {
        self.send([Input::FitAll]);
        self.wait(250);
    }

    /// The piece that a finger takes at this point of a piece's home, where that piece lies.
    fn touch(&mut self, beside: u32, home: Point) -> Option<u32> {
        self.send([Input::Press(Pointer::Finger(1), self.on_screen(self.group(beside).place_of(home)))]);
        let held = self.table.held_piece().map(|piece| piece.0);
        self.send([Input::Cancel]);
        held
    }
}

#[test]
fn whatever_is_done_a_press_finds_the_topmost_piece_by_its_real_outline() {
    for (name, params) in all_cuts() {
        let (mut player, mut below) = (Player::of(&params.with_rotation(true), Locking::Off), numbers(19));
        let mut hits = 0;
        for step in 0..60 {
            let piece = below(player.count());
            let next = player.piece(piece).neighbours().next().unwrap().id().0;
            match below(8) {
                0 | 1 => player.drag(piece, player.place(next) + by(below(40).into(), below(40).into())),
                2 | 3 => player.drag_beside(piece, next, by(1.0, 1.0)),
                4 => player.click(Pointer::Secondary, player.place(piece)),
                5 => player.send([Input::Undo]),
                6 => _ = player.sort([Sorting::Tidy, Sorting::ByShape, Sorting::ByColour][below(3) as usize]),
                _ => player.fit(),
            }
            for _ in 0..20 {
                let at =
                    player.place(below(player.count())) + by(f64::from(below(61)) - 30.0, f64::from(below(61)) - 30.0);
                assert_eq!(player.table.piece_at(at), player.topmost_at(at), "{name}, step {step}");
                hits += usize::from(player.topmost_at(at).is_some());
            }
        }
        assert!((100..1150).contains(&hits), "{hits} hits in {name}");
    }
}

#[test]
fn every_cut_is_solved_by_dragging_with_any_locking() {
    for ((name, params), locking) in all_cuts()
        .iter()
        .flat_map(|cut| [Locking::AnyPiece, Locking::Corners, Locking::Off].map(|locking| (cut, locking)))
    {
        let mut player = Player::of(params, locking);
        for piece in 0..player.count() {
            assert_eq!(player.table.piece_at(player.place(piece)), Some(PieceId(piece)), "{name}");
            player.drag(piece, player.on_screen(player.home(piece)));
        }
        assert_eq!((player.group_count(), player.table.phase()), (1, Phase::Finished), "{name}, {locking:?}");
    }
}

#[test]
fn a_piece_in_the_hole_of_a_ring_is_taken_and_selected_without_the_ring() {
    let mut player = Player::of(&cuts::rings(), Locking::Off);
    let hole = player.on_screen(player.group(0).bounds().centre());
    assert_eq!(player.probe(hole), []);
    player.drag(6, hole);
    // The ring is now the upper one.
    player.drag(0, player.place(0) + by(6.0, 0.0));
    assert_eq!((player.group_count(), player.probe(hole)), (7, vec![6]));
    player.send([Input::Shift(true)]);
    player.carry(hole - by(30.0, 30.0), hole + by(30.0, 30.0));
    player.send([Input::Release(Pointer::Primary)]);
    assert_eq!(player.selected(), [6]);
}

#[test]
fn a_ring_or_a_giant_that_is_turned_by_a_key_stays_where_it_lies() {
    for params in [cuts::rings(), cuts::giant()] {
        let mut player = Player::of(&params.with_rotation(true), Locking::Off);
        let (middle, turn) = (player.group(0).bounds().centre(), player.turn_of(0));
        player.table.choose(PieceId(0));
        assert!(player.table.turn(None, true, player.now));
        assert_eq!(player.turn_of(0), turn + Turn::QUARTER);
        assert!(table_point(player.group(0).bounds().centre()).distance_to(table_point(middle)) < 3.0);
    }
}

#[test]
fn a_finger_takes_a_comb_between_its_teeth_and_a_crumb_that_it_hides_but_nothing_else() {
    let mut player = Player::of(&cuts::combs(), Locking::Off);
    let cell = player.table.game().cut().frame().max.x / 32;
    let gap = Point::new(cell * 11 / 2, cell * 8);
    assert_eq!(player.probe(player.on_screen(player.group(0).place_of(gap))), []);
    assert_eq!([gap, Point::new(cell * 8, -cell / 2)].map(|home| player.touch(0, home)), [Some(0), None]);

    let mut player = Player::of(&cuts::giant(), Locking::Off);
    let crumb = (0..player.count()).min_by_key(|&piece| player.piece(piece).area()).unwrap();
    player.drag(crumb, player.on_screen(player.table.game().cut().frame().centre()));
    let beside = player.home(crumb) + Point::new(player.piece(crumb).bounds().size().x, 0);
    assert_eq!(player.touch(crumb, beside), Some(crumb));
}

#[test]
fn the_crosshair_jumps_onto_pieces_and_not_into_their_holes() {
    for (name, params) in all_cuts() {
        let (mut player, mut jumps) = (Player::of(&params, Locking::Off), 0);
        for direction in [Direction::Left, Direction::Up, Direction::Right, Direction::Down].repeat(3) {
            let before = player.table.view();
            player.table.jump(direction, player.now);
            jumps += usize::from(player.table.view() != before);
            assert!(jumps == 0 || player.table.piece_at(player.table.crosshair()).is_some(), "{name}");
        }
        assert!(jumps > 5, "{name}");
    }
}

#[test]
fn a_hint_brings_all_of_a_giant_into_sight() {
    let mut player = Player::of(&cuts::giant(), Locking::Off);
    player.zoom(8.0, MIDDLE);
    player.table.choose(PieceId(0));
    player.table.take_hint(player.now);
    player.wait(250);
    for bounds in [player.group(0).bounds(), player.piece(0).bounds()] {
        assert!(player.table.extents().1.contains_box(&table_box(bounds)));
    }
}

#[test]
fn pieces_of_any_size_go_to_a_tray_and_through_the_hand_without_covering_each_other() {
    for (name, params) in all_cuts() {
        let mut player = Player::of(&params, Locking::Off);
        player.select(0..6);
        assert_eq!(player.table.send_to_tray(tray(1), None, player.now), 6);
        for (one, other) in (0..6).flat_map(|one| (0..one).map(move |other| (one, other))) {
            assert!(!player.group(one).bounds().meets(player.group(other).bounds()), "{one} and {other} of {name}");
        }
        player.table.set_open_tray(Some(tray(1)));
        player.select(0..6);
        assert!(player.table.hold_more(piecewise_play::jigsaw::Carrier::Mouse, None, player.now));
        while let Some(PieceId(piece)) = player.table.held_piece() {
            let home = player.on_screen(player.home(piece));
            player.send([Input::MouseMoved(home)]);
            player.click(Pointer::Primary, home);
        }
        assert!(player.in_tray(1).is_empty(), "{name}");
        assert!((0..6).all(|piece| table_point(player.offset(piece)).to_vector().length() < 50.0), "{name}");
    }
}

#[test]
fn the_rim_of_a_hole_counts_as_border() {
    let mut player = Player::of(&cuts::wheel(12), Locking::Off);
    player.table.show_only_border(player.table.game().mark());
    let middle = table_point(player.table.game().cut().frame().centre());
    let shown = (0..player.count()).filter(|&piece| player.table.piece_at(player.place(piece)).is_some());
    let radii = Vec::from_iter(shown.map(|piece| table_point(player.home(piece)).distance_to(middle) / middle.x));
    assert!(radii.iter().all(|radius| !(0.55..0.8).contains(radius)), "{radii:?}");
    assert!(radii.iter().filter(|&&radius| radius < 0.55).count() >= 12);
}

#[test]
fn a_piece_has_the_colours_within_its_outline_however_its_neighbours_wind_around_it() {
    for params in [cuts::combs(), cuts::rings()] {
        let game = Jigsaw::solved(&params);
        let (cut, side) = (game.cut(), game.cut().frame().max.x);
        let print = |piece: PieceId| if piece.0.is_multiple_of(2) { [220, 30, 30] } else { [30, 60, 220] };
        let piece_at = |x: u32, y: u32| cut.piece_at(Point::new(x as i32 * side / 256 + 9, y as i32 * side / 256 + 9));
        let picture = Picture::from_fn(256, 256, |x, y| piece_at(x, y).map_or([255; 3], |piece| print(piece.id())));
        let colours = PieceColours::of(&game, &Pyramid::new(picture));
        for piece in cut.piece_ids() {
            let (shown, printed) = (colours.shown[piece.index()], print(piece));
            assert!((0..3).all(|channel| shown[channel].abs_diff(printed[channel]) < 45), "{piece:?} is {shown:?}");
        }
        let families = colours.families(&Vec::from_iter(cut.piece_ids()));
        assert!(families.iter().all(|family| family.iter().all(|&piece| print(piece) == print(family[0]))));
    }
}

#[test]
fn the_cells_of_an_outline_are_those_that_the_rules_put_within_it() {
    for (name, params) in all_cuts() {
        let game = Jigsaw::solved(&params);
        let grid = Grid::over(table_box(game.cut().frame()), [41, 37]);
        for piece in game.cut().pieces().take(12) {
            let outline = Outline::new(&mut piece.outline(), 0);
            let (inside, near) = (Vec::from_iter(outline.cells_inside(grid)), outline.cells_near(grid, 0.0));
            for cell in (0..37).flat_map(|row| (0..41).map(move |column| [column, row])) {
                let around = [(-9, -9), (9, -9), (-9, 9), (9, 9)]
                    .map(|(x, y)| whole_units(grid.middle_of(cell)) + Point::new(x, y));
                match around.iter().filter(|&&point| piece.contains(point)).count() {
                    count @ (0 | 4) => assert_eq!(inside.contains(&cell), count == 4, "{cell:?} of {name}"),
                    _ => assert!(near.contains(&cell), "{cell:?} of {name}"),
                }
            }
        }
    }
}

#[test]
fn only_a_border_that_is_no_rectangle_is_shaped_and_its_loops_are_closed() {
    assert!([params(24), cuts::giant(), cuts::combs()].iter().all(|params| shaped_border(params).is_none()));
    for (params, count) in [(cuts::rings(), 1), (cuts::wheel(8), 2)] {
        let border = shaped_border(&params).unwrap();
        let loops = Vec::from_iter(border.chunk_by(|curve, next| curve.0[3] == next.0[0]));
        assert_eq!(loops.len(), count);
        assert!(loops.iter().all(|curves| curves[0].0[0] == curves[curves.len() - 1].0[3]));
    }
}

#[test]
fn a_giant_that_is_shown_by_itself_takes_no_more_room_than_an_ordinary_piece() {
    let player = Player::of(&cuts::giant(), Locking::Off);
    let last = PieceId(player.count() - 1);
    let [giant, ordinary] = [PieceId(0), last].map(|piece| {
        let scene = player.table.scene().around_piece(&piece, 0.0, euclid::Scale::new(0.01)).unwrap();
        scene.view.zoom.get() * f64::from(player.piece(piece.0).bounds().size().x)
    });
    assert!(giant < 72.0 && giant > ordinary && ordinary > 25.0, "{giant} and {ordinary} pixels");
}
