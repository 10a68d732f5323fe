use egui::{Event, Key};
use piecewise_core::jigsaw::PieceId;
use piecewise_play::units::{LogicalSize, table_point};
use piecewise_play::{Input, Pointer, Viewport};
use piecewise_screens::Start;

use crate::{Disk, Screen};

pub(crate) fn table(screen: &Screen) -> Option<(piecewise_play::jigsaw::Scene<'_>, &piecewise_picture::Pyramid)> {
    screen.jigsaw()
}

/// Carries a piece to its place in the frame, once the game has opened.
pub(crate) fn place(screen: &mut Screen, id: u32) {
    if table(screen).is_none() {
        screen.until("the table", |screen| table(screen).is_some());
    }
    let (scene, _) = table(screen).unwrap();
    let (home, offset) =
        (scene.game.cut().piece(PieceId(id)).unwrap().centre(), scene.game.group_of(PieceId(id)).unwrap().offset());
    let viewport = Viewport { size: LogicalSize::new(1200.0, 900.0), top: 0.0, bottom: 0.0, right: 0.0 };
    let [from, to] = [home + offset, home].map(|point| scene.view.to_window(table_point(point), viewport));
    for input in [Input::Press(Pointer::Primary, from), Input::MouseMoved(to), Input::Release(Pointer::Primary)] {
        screen.app().play(input);
    }
    screen.0.run_steps(2);
}

/// A jigsaw of six pieces, played to its end.
pub(crate) fn finished(disk: &Disk) -> Screen {
    let mut screen = Screen::playing(disk, 6);
    (0..6).for_each(|id| place(&mut screen, id));
    screen.see("Complete!");
    screen
}

#[test]
fn the_preview_is_the_cut_that_is_played() {
    let disk = Disk::new();
    let mut screen = Screen::opening(&disk, disk.photo("photo.png"));
    screen.click("5,000");
    screen.see("Up to about 66 stay sharp");
    screen.click("Number of pieces");
    screen.send(Event::Text("3".into()));
    screen.see("Choose from 4 to ");
    screen.send(Event::Text("5".into()));
    screen.click("Turn");
    screen.see("400 × 600");
    let previewed = |screen: &Screen| table(screen).map(|(scene, _)| scene.game.params().clone());
    screen.until("the turn", |screen| previewed(screen).is_some_and(|params| params.framing().turns() == 1));
    let first_cut = previewed(&screen);
    screen.click("Another cut");
    screen.until("another cut", |screen| previewed(screen) != first_cut);
    let preview = previewed(&screen);
    screen.click("Start with 35 pieces");
    screen.see("Box picture");
    let (played, picture) =
        table(&screen).map(|(scene, picture)| (scene.game.params().clone(), picture.full().width())).unwrap();
    assert_eq!((played.piece_count(), played.framing().turns(), picture), (35, 1, 400));
    assert_eq!(Some(played), preview);
}

#[test]
fn a_crop_is_dragged_and_survives_reopening() {
    let disk = Disk::new();
    let mut screen = Screen::opening(&disk, disk.photo("photo.png"));
    screen.click("Crop");
    let picture = egui_kittest::kittest::Queryable::get_by_label(&screen.0, "The picture to crop").rect();
    screen.0.hover_at(picture.min);
    screen.0.drag_at(picture.min);
    screen.0.hover_at(picture.lerp_inside([0.501, 0.251]));
    screen.0.run_steps(2);
    screen.0.drop_at(picture.lerp_inside([0.501, 0.251]));
    screen.click("Start with 100 pieces");
    screen.see("Box picture");
    screen.finish();

    let mut screen = Screen::opening(&disk, disk.game_files()[0].clone());
    screen.see("100 pieces");
    let picture = table(&screen).unwrap().1.full().clone();
    assert_eq!((picture.width(), picture.height(), picture.pixel(0, 0)), (300, 300, [44, 100, 99]));
}

#[test]
fn the_table_is_paused_peeked_at_finished_and_played_again() {
    let disk = Disk::new();
    let mut screen = Screen::playing(&disk, 6);
    screen.press(Key::B);
    screen.see("The picture on the box");
    screen.press(Key::P);
    assert!(screen.app().table_area().is_none() && !screen.shows("The picture on the box"));
    screen.click("Resume");
    (0..6).for_each(|id| place(&mut screen, id));
    screen.see("6 moves");
    screen.click("Play again");
    screen.until("a new game", |screen| screen.shows("Box picture") && !screen.shows("Complete!"));
    screen.click("Home");
    screen.see("Finished");
    screen.click("My games");
    screen.see("Not started");
}

#[test]
fn a_restart_asks_first_and_replaces_the_game() {
    let disk = Disk::new();
    let mut screen = Screen::playing(&disk, 6);
    place(&mut screen, 0);
    for answer in ["Cancel", "Start again"] {
        screen.see("16%");
        screen.click("More");
        screen.click("Restart");
        screen.click(answer);
    }
    screen.until("an empty frame", |screen| !screen.shows("16%"));
    screen.finish();
    assert_eq!(disk.games().iter().map(|game| game.game.moves).collect::<Vec<_>>(), [0]);
}

#[test]
fn play_goes_on_with_a_warning_while_nothing_can_be_saved() {
    let disk = Disk::new();
    let obstacle = disk.write("piecewise/games", b"not a folder");
    let mut screen = Screen::playing(&disk, 6);
    screen.see("This game cannot be saved");
    place(&mut screen, 0);
    screen.see("Not saved");
    screen.click("Home");
    screen.click("Keep playing");
    screen.app().ask_to_quit();
    screen.see("This game is not saved");
    assert!(!screen.app().has_ended());
    std::fs::remove_file(obstacle).unwrap();
    screen.until("the warning to go", |screen| !screen.shows("Not saved"));
    screen.finish();
    assert_eq!(disk.games()[0].game.moves, 1);
}

#[test]
fn a_damaged_save_says_that_its_previous_copy_was_opened() {
    let disk = Disk::new();
    let mut screen = Screen::playing(&disk, 6);
    place(&mut screen, 0);
    screen.finish();
    std::fs::write(&disk.game_files()[0], "rot").unwrap();
    let mut screen = Screen::opening(&disk, disk.game_files()[0].clone());
    screen.see("its previous copy was opened");
    screen.see("16%");
}

#[test]
fn an_id_asks_for_a_picture_that_is_not_here() {
    let (friend, disk) = (Disk::new(), Disk::new());
    let id = table(&Screen::playing(&friend, 24)).unwrap().0.game.params().to_string();
    let mut screen = Screen::start(&disk, Start::Home);
    screen.send(Event::Paste(id.clone()));
    screen.see("Open that picture file");
    screen.click("OK");
    screen.send(Event::Paste(disk.photo("the same.png").display().to_string()));
    screen.see("Box picture");
    assert_eq!(table(&screen).unwrap().0.game.params().to_string(), id);
}
