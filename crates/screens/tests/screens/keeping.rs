//! What a player has made is kept, or comes back with one Undo.

use std::rc::Rc;

use egui::{Event, Key, Modifiers};
use piecewise_core::jigsaw::{CutStyle, Params as Cut, Tray};
use piecewise_core::maze::Variant;
use piecewise_core::sudoku::{Grade, Params};
use piecewise_core::{Framing, GameId};
use piecewise_jobs::{Choice, Controls, GameRef, Reply};
use piecewise_play::units::LogicalPoint;
use piecewise_play::{Input, Pointer};
use piecewise_screens::Start;

use crate::jigsaw::table;
use crate::maze::{race, run_to_the_exit};
use crate::slide::{board, solve_by_keys};
use crate::sudoku::{scene, type_digit};
use crate::{Disk, Screen};

fn link(screen: &Screen) -> Option<String> {
    screen.0.state().link()
}

/// Presses N once the game is stored, and waits for the next.
fn deal_anew(screen: &mut Screen, disk: &Disk) {
    let old = link(screen);
    screen.until("the save", |_| disk.games().iter().any(|game| Some(game.save.id.to_string()) == old));
    screen.press(Key::N);
    screen.until("a new deal", |screen| link(screen).is_some() && link(screen) != old);
}

fn menu(screen: &mut Screen, item: &str) {
    screen.click("More");
    screen.click(item);
}

fn cut(screen: &Screen) -> Option<Cut> {
    table(screen).map(|(scene, _)| scene.game.params().clone())
}

/// A turned and cropped jigsaw of a 600 × 400 photo, with hexagons that rotate.
fn cropped_jigsaw(disk: &Disk) -> (Screen, Cut) {
    let photo = disk.photo("photo.png");
    let source = piecewise_store::Source::from_bytes("photo".into(), std::fs::read(&photo).unwrap()).unwrap();
    let params = source.params(Framing::new(1, [0, 5000, 10_000, 10_000]).unwrap(), 12).unwrap();
    let params = params.with_style(CutStyle::Hexagon).with_rotation(true).with_seed(77);
    let mut screen = Screen::start(disk, Start::Link(params.to_string()));
    screen.click("OK");
    screen.send(Event::Paste(photo.display().to_string()));
    screen.see("Box picture");
    (screen, params)
}

fn cut_anew(screen: &mut Screen) {
    menu(screen, "Cut it anew");
    screen.see("New jigsaw");
    screen.until("the preview", |screen| cut(screen).is_some());
}

#[test]
fn a_typed_sudoku_outlasts_escape_a_restart_clearing_and_a_new_deal() {
    let (disk, clues) = (Disk::new(), Params::graded(Grade::Easy, 2).clues());
    let text = clues.to_string();
    let (first, rest) = text.split_at(text[..40].rfind(|symbol| symbol != '.').unwrap() + 1);
    let mut screen = Screen::start(&disk, Start::Home);
    screen.click("Sudoku");
    screen.click("My own");
    first.chars().for_each(|digit| type_digit(&mut screen, digit));
    screen.press(Key::Escape);
    screen.finish();

    let mut screen = Screen::start(&disk, Start::Home);
    for label in ["Sudoku", "Clear the grid", "Undo"] {
        screen.click(label);
    }
    rest.chars().for_each(|digit| type_digit(&mut screen, digit));
    screen.click("Start");
    screen.see("Fill marks");
    assert_eq!(scene(&screen).clues, clues);
    deal_anew(&mut screen, &disk);
    screen.see("kept in My games");
    assert_eq!(screen.app().settings().sudoku_draft, "");
    screen.finish();
    assert!(disk.games().iter().any(|game| game.save.id == GameId::from(Params::given(clues).unwrap())));
}

#[test]
fn a_new_deal_is_undone_by_one_key_unless_nothing_was_lost() {
    let disk = Disk::new();
    let mut screen = Screen::at(&disk, "sudoku1_easy_1");
    screen.click("Fill marks");
    let marks = scene(&screen).marks;
    deal_anew(&mut screen, &disk);
    screen.see("Deleted “Sudoku”");
    screen.0.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    screen.click("Resume");
    assert_eq!((link(&screen).as_deref(), scene(&screen).marks), (Some("sudoku1_easy_1"), marks));

    screen.open("slide1_3x3_r1");
    deal_anew(&mut screen, &disk);
    assert!(!screen.shows("Deleted"));
    screen.finish();
    assert_eq!(disk.games().len(), 2);
}

#[test]
fn a_best_score_outlasts_a_new_run() {
    let disk = Disk::new();
    let mut screen = Screen::start(&disk, piecewise_screens::games::maze::race(Variant::Classic, 4));
    screen.see("Level 1");
    screen.stop_time();
    run_to_the_exit(&mut screen);
    let points = race(&screen).score();
    deal_anew(&mut screen, &disk);
    screen.see(&format!("best {points} points"));
    screen.finish();
    assert_eq!(disk.progress().classes[0].records[0].score.run.unwrap().points, points);
}

#[test]
fn a_tray_keeps_its_name_however_the_typing_ends_but_by_escape() {
    let disk = Disk::new();
    let mut screen = Screen::playing(&disk, 24);
    let name = |screen: &Screen| table(screen).unwrap().0.game.tray_name(Tray::new(1).unwrap()).map(str::to_owned);
    let start_typing = |screen: &mut Screen, text: &str| {
        screen.click("Name this tray");
        screen.send(Event::Text(text.into()));
    };
    screen.click("Trays");
    start_typing(&mut screen, "Sky");
    screen.app().play(Input::Press(Pointer::Primary, LogicalPoint::new(600.0, 400.0)));
    screen.app().play(Input::Release(Pointer::Primary));
    assert_eq!(name(&screen).as_deref(), Some("Sky"));
    start_typing(&mut screen, "Oops");
    screen.press(Key::Escape);
    assert_eq!((name(&screen).as_deref(), screen.shows("Resume")), (Some("Sky"), false));
    start_typing(&mut screen, "Sea");
    screen.finish();

    let mut screen = Screen::opening(&disk, disk.game_files()[0].clone());
    screen.see("24 pieces");
    assert_eq!(name(&screen).as_deref(), Some("Sea"));
}

#[test]
fn a_game_keeps_its_name_through_a_restart_and_escape_cancels_a_rename() {
    let disk = Disk::new();
    let mut screen = Screen::at(&disk, "slide1_3x3_r1");
    for (name, key) in [("Lunch", Key::Enter), ("Oops", Key::Escape)] {
        menu(&mut screen, "Rename…");
        screen.send(Event::Text(name.into()));
        screen.press(key);
    }
    for is_open in [true, false] {
        let before = disk.game_files();
        if !is_open {
            screen.open("");
            screen.click("My games");
            screen.see("Game: Lunch");
        }
        menu(&mut screen, "Restart");
        screen.click("Start again");
        screen.until("the restart", |_| disk.game_files().len() == 1 && disk.game_files() != before);
        assert_eq!(disk.games()[0].save.name, "Lunch");
    }
}

#[test]
fn cutting_anew_starts_from_the_same_crop_cut_and_rotation() {
    let disk = Disk::new();
    let (mut screen, params) = cropped_jigsaw(&disk);
    cut_anew(&mut screen);
    let choices = |cut: &Cut| (cut.picture().clone(), cut.framing(), cut.style(), cut.seed());
    assert_eq!(choices(&cut(&screen).unwrap()), choices(&params));
    assert!(screen.app().link().unwrap().ends_with(".turned"));

    screen.press(Key::Escape);
    screen.send(Event::Paste(disk.photo("photo.png").display().to_string()));
    screen.see("New jigsaw");
    screen.until("the same crop", |screen| cut(screen).is_some_and(|cut| cut.framing() == params.framing()));
}

#[test]
fn a_cropped_export_is_played_restarted_and_cut_anew_on_another_machine() {
    let (disk, other) = (Disk::new(), Disk::new());
    let (mut screen, params) = cropped_jigsaw(&disk);
    let (pixels, file) = (table(&screen).unwrap().1.full().clone(), other.folder.path().join("gift.piecewise"));
    screen.until("the save", |_| disk.games().len() == 1);
    let export = Choice::Export { game: GameRef::Stored(disk.game_files()[0].clone()), name: String::new() };
    screen.1.replies.borrow_mut().push_back(Reply::Chosen(export, Some(file.clone())));
    screen.see("gift.piecewise");

    let mut screen = Screen::opening(&other, file);
    let shows_the_part = |screen: &Screen| table(screen).unwrap().1.full().rgba() == pixels.rgba();
    screen.until("the copy", |screen| other.games().len() == 1 && cut(screen).as_ref() == Some(&params));
    let before = other.game_files();
    menu(&mut screen, "Restart");
    screen.click("Start again");
    screen.until("the restart", |_| other.game_files().len() == 1 && other.game_files() != before);
    screen.open("");
    screen.open(&params.to_string());
    assert!(shows_the_part(&screen));
    cut_anew(&mut screen);
    assert!(shows_the_part(&screen) && cut(&screen).unwrap().picture() != params.picture());
}

#[test]
fn an_address_opens_that_very_game_or_says_that_it_is_open_elsewhere() {
    let (disk, id) = (Disk::new(), "slide1_3x3_r1");
    let mut screen = Screen::at(&disk, id);
    solve_by_keys(&mut screen);
    screen.until("the save", |_| disk.games().iter().any(|game| game.game.is_over()));
    let mut second = Screen::start(&disk, Start::Home);
    second.send(Event::Paste(id.into()));
    second.see("open in another window");
    screen.finish();

    let mut screen = Screen::at(&disk, id);
    screen.see("Solved!");
    assert!(board(&screen).is_solved() && !screen.shows("No record"));
    screen.finish();
    assert_eq!(disk.games().len(), 1);
}

#[test]
fn a_game_without_a_move_does_not_fill_continue() {
    let disk = Disk::new();
    let mut screen = Screen::at(&disk, "slide1_3x3_r1");
    screen.open("");
    screen.click("My games");
    screen.see("Game: Sliding puzzle");
    assert!(screen.shows("Not started") && !screen.shows("Continue"));
    screen.click("Home");
    assert!(!screen.shows("Game: Sliding puzzle"));
}

#[test]
fn my_games_does_not_say_that_there_are_none_before_it_knows() {
    let disk = Disk::new();
    let controls = Rc::new(Controls::default());
    controls.holds_replies.set(true);
    let mut screen =
        Screen::new(controls, Default::default(), &disk.library, Default::default(), Start::Home, [1200.0, 900.0]);
    screen.click("My games");
    assert!(screen.shows("Reading your games") && !screen.shows("wait for you here"));
    screen.1.holds_replies.set(false);
    screen.see("wait for you here");
}
