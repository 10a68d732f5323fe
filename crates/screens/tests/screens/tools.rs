//! The jigsaw's trays, aids and time-lapse.

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;
use piecewise_core::jigsaw::Tray;

use crate::jigsaw::{place, table};
use crate::{Disk, Screen};

fn reopened(screen: Screen, disk: &Disk) -> Screen {
    screen.finish();
    Screen::opening(disk, disk.game_files()[0].clone())
}

#[test]
fn a_tray_is_filled_named_saved_and_emptied() {
    let disk = Disk::new();
    let mut screen = Screen::playing(&disk, 24);
    screen.press(Key::E);
    screen.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
    screen.see("16 selected");
    screen.press(Key::Num2);
    screen.see("Tray 2 · 16");
    screen.click("Name this tray");
    screen.send(Event::Text("<Edges & sky>".into()));
    screen.press(Key::Enter);

    let mut screen = reopened(screen, &disk);
    screen.see("2 <Edges & sky> · 16");
    assert!(table(&screen).unwrap().0.border_only);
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
    assert!(!table(&screen).unwrap().0.border_only);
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
    assert_eq!(table(&screen).unwrap().0.selection.first().map(|piece| piece.0), Some(0));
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
    screen.see("1 hint, so no record");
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
