//! The jigsaw's trays, aids and time-lapse.

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};
use piecewise_core::jigsaw::{PieceId, Tray};
use piecewise_jobs::Opening;
use piecewise_play::Input;
use piecewise_play::jigsaw::Table;
use piecewise_play::units::{LogicalPoint, table_box};
use piecewise_screens::games::jigsaw::JigsawView;
use piecewise_screens::{AfterLoading, Start};

use crate::jigsaw::{place, table};
use crate::{Disk, Screen};

fn reopened(screen: Screen, disk: &Disk) -> Screen {
    screen.finish();
    Screen::opening(disk, disk.game_files()[0].clone())
}

fn played(screen: &Screen) -> &Table {
    screen.view::<JigsawView>().unwrap().table()
}

fn is_disabled(screen: &Screen, label: &str) -> bool {
    screen.0.get_by_label(label).accesskit_node().is_disabled()
}

/// Clicks the first control whose label starts like this.
fn click_first(screen: &mut Screen, start: &str) {
    screen.see(start);
    screen.0.query_all_by_label_contains(start).next().unwrap().click_accesskit();
    screen.0.run_steps(3);
}

#[test]
fn a_tray_is_filled_named_saved_and_emptied() {
    let disk = Disk::new();
    let mut screen = Screen::playing(&disk, 24);
    screen.press(Key::E);
    screen.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
    screen.see("16 selected");
    screen.press(Key::Num2);
    screen.see("16 in trays");
    screen.click("Trays");
    screen.see("Tray 2 · 16 pieces");
    screen.click("Name this tray");
    screen.send(Event::Text("<Edges & sky>".into()));
    screen.press(Key::Enter);

    let mut screen = reopened(screen, &disk);
    screen.see("<Edges & sky> · 16 pieces");
    assert!(table(&screen).unwrap().0.shown.border_since.is_some());
    screen.click("Empty onto the table");
    assert_eq!(table(&screen).unwrap().0.game.pieces_in(Tray::new(2).unwrap()).count(), 0);
    (0..2).for_each(|_| screen.click("Undo"));
    screen.see("Tray 2 · 16");
}

#[test]
fn the_border_filter_lifts_when_the_border_is_done() {
    let disk = Disk::new();
    let mut screen = Screen::playing(&disk, 12);
    screen.press(Key::E);
    [0, 1, 2, 3, 4, 7, 8, 9, 10, 11].into_iter().for_each(|id| place(&mut screen, id));
    screen.see("No border piece is loose");
    assert_eq!(table(&screen).unwrap().0.shown.border_since, None);
}

#[test]
fn a_spot_on_the_box_picture_gathers_the_pieces_that_look_like_it() {
    let disk = Disk::new();
    let mut screen = Screen::playing(&disk, 24);
    screen.press(Key::B);
    screen.see("The picture on the box");
    let spot = screen.0.get_by_label("The picture on the box").rect().lerp_inside([0.09, 0.12]);
    screen.0.hover_at(spot);
    screen.0.drag_at(spot);
    screen.0.drop_at(spot);
    screen.click("Find pieces like this");
    let game = table(&screen).unwrap().0.game;
    assert!(game.families().next().unwrap().has(game.group_of(PieceId(0)).unwrap()));
}

#[test]
fn a_mystery_stays_one_through_reopening_and_restarting() {
    let disk = Disk::new();
    let mut screen = Screen::opening(&disk, disk.photo("photo.png"));
    screen.click("Mystery: hide the picture");
    assert!(table(&screen).is_none());
    screen.click("Start with 96 pieces");
    screen.see("Trays");
    let mut screen = reopened(screen, &disk);
    let first = disk.game_files();
    for label in ["More", "Restart", "Start again"] {
        screen.click(label);
    }
    screen.until("the restart", |_| disk.game_files().len() == 1 && disk.game_files() != first);
    screen.press(Key::I);
    screen.press(Key::B);
    screen.see("The picture is a mystery");
    assert!(!screen.shows("The picture on the box") && !table(&screen).unwrap().0.ghost);
}

#[test]
fn the_result_counts_hints_keeps_records_and_has_a_time_lapse() {
    let disk = Disk::new();
    let mut screen = Screen::playing(&disk, 6);
    (0..6).for_each(|id| place(&mut screen, id));
    screen.see("Best for this many pieces");
    screen.click("Play again");
    screen.until("a new game", |screen| screen.shows("Trays") && !screen.shows("Complete!"));
    screen.click("Hint");
    (0..6).for_each(|id| place(&mut screen, id));
    screen.see("1 hint");
    screen.see("No record: you used hints");
    screen.stop_time();
    screen.pass(0.5);
    screen.click("Time-lapse");
    screen.pass(0.7);
    screen.click("Pause the time-lapse");
    assert_eq!(table(&screen).unwrap().0.game.progress(), 2);
    let id = disk.games()[0].save.id.clone();
    screen.finish();
    assert_eq!(disk.scores(&id.to_string()).0.len(), 1);
}

#[test]
fn the_minimap_appears_in_a_close_up_and_moves_the_view() {
    let disk = Disk::new();
    let mut screen = Screen::playing(&disk, 600);
    assert!(!screen.shows("Map of the table"));
    screen.press(Key::Z);
    screen.see("Map of the table");
    let corner = screen.0.get_by_label("Map of the table").rect().lerp_inside([0.1, 0.1]);
    screen.0.hover_at(corner);
    screen.0.drag_at(corner);
    screen.0.drop_at(corner);
    screen.until("the view to move", |screen| table(screen).unwrap().0.view.centre.x < 0.0);
}

#[test]
fn pointing_and_pressing_a_number_leaves_the_view_alone() {
    let disk = Disk::new();
    let mut screen = Screen::playing(&disk, 24);
    let view = played(&screen).view();
    for piece in (0..12).map(PieceId) {
        let bounds = played(&screen).game().group_of(piece).unwrap().bounds();
        let at = played(&screen).on_screen(None, bounds).unwrap().center();
        screen.app().play(Input::MouseMoved(at));
        screen.press(Key::Num1);
    }
    screen.see("Tray 1 · 12 pieces");
    assert_eq!(played(&screen).view(), view);
}

#[test]
fn one_click_selects_a_family_or_sends_it_to_a_tray_and_there_can_be_more_than_nine() {
    let disk = Disk::new();
    let mut screen = Screen::playing(&disk, 600);
    screen.press(Key::L);
    screen.until("the view to rest", |screen| !piecewise_play::Playable::is_animating(played(screen)));
    click_first(&mut screen, "Select this family");
    screen.see(&format!("{} selected", played(&screen).game().families().last().unwrap().size()));
    screen.press(Key::Escape);
    for count in 1..=11 {
        if played(&screen).game().families().filter(|family| family.tray().is_none()).count() < 3 {
            screen.press(Key::L);
        }
        click_first(&mut screen, "Send to a new tray");
        assert!(played(&screen).game().tray_size(Tray::new(count).unwrap()) > 1);
    }
    screen.press(Key::X);
    screen.see("Tray 12 · 0 pieces");
    assert_eq!(played(&screen).open_tray(), Tray::new(11));
}

#[test]
fn a_command_that_cannot_act_is_disabled_and_its_key_says_why() {
    let disk = Disk::new();
    let mut screen = Screen::playing(&disk, 24);
    screen.click("Sort");
    assert!(
        ["Send to a tray", "Lay in a grid", "Lay one by one", "More like this piece"]
            .iter()
            .all(|label| is_disabled(&screen, label))
    );
    assert!(screen.shows("For the whole table") && !is_disabled(&screen, "Tidy up"));
    screen.press(Key::Escape);
    for (key, why) in [
        (Key::Num3, "Point at a piece, or select some"),
        (Key::K, "Select some pieces, or open a tray"),
        (Key::R, "the right way up"),
    ] {
        screen.press(key);
        screen.see(why);
    }
}

#[test]
fn a_mode_shows_on_a_phone_and_its_label_ends_it() {
    let disk = Disk::new();
    let mut screen = Screen::sized(&disk, Start::Home, [360.0, 640.0]);
    screen.open(&crate::challenges::level(piecewise_core::jigsaw::KIND, 5));
    for (key, label) in [(Key::E, "Border pieces only"), (Key::V, "Selecting")] {
        screen.press(key);
        screen.see(label);
        assert!(screen.0.get_by_label(label).rect().bottom() <= played(&screen).area_of(None).unwrap().min.y as f32);
        screen.click(label);
        assert!(!screen.shows(label));
    }
}

#[test]
fn a_game_keeps_its_view_in_a_window_of_the_same_size_and_is_fitted_to_another() {
    let disk = Disk::new();
    let mut screen = Screen::playing(&disk, 96);
    screen.app().play(Input::Pinch { factor: 3.0, about: LogicalPoint::new(100.0, 200.0) });
    let view = played(&screen).view();
    let mut screen = reopened(screen, &disk);
    screen.see("96 pieces");
    assert_eq!(played(&screen).view(), view);
    screen.finish();

    let opening = Opening::File { path: disk.game_files()[0].clone(), bytes: None };
    let mut screen = Screen::sized(&disk, Start::Open(opening, AfterLoading::default()), [390.0, 844.0]);
    screen.see("Box picture");
    assert!(played(&screen).extents().1.contains_box(&table_box(played(&screen).game().bounds())));
}

#[test]
fn the_box_picture_zooms_follows_and_docks_and_stays_as_it_was_left() {
    let disk = Disk::new();
    let mut screen = Screen::playing(&disk, 96);
    screen.press(Key::B);
    screen.click("Dock beside the table");
    assert!(is_disabled(&screen, "Zoom the picture out"));
    screen.click("Zoom the picture in");
    let panel = screen.0.get_by_label("The picture on the box").rect();
    let pieces = played(&screen).on_screen(None, played(&screen).game().bounds()).unwrap();
    assert!(pieces.max.x < f64::from(panel.left()));

    let mut screen = reopened(screen, &disk);
    screen.see("The picture on the box");
    assert_eq!(
        (screen.0.get_by_label("The picture on the box").rect(), is_disabled(&screen, "Zoom the picture out")),
        (panel, false)
    );
    screen.click("Follow the part of the frame in view");
    assert!(is_disabled(&screen, "Zoom the picture out"));
    screen.app().play(Input::Pinch { factor: 8.0, about: pieces.center() });
    screen.until("the picture to follow", |screen| !is_disabled(screen, "Zoom the picture out"));
}
