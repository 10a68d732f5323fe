//! Whole flows, with the library in memory.

use std::path::Path;
use std::rc::Rc;

use egui::Key;
use piecewise_core::jigsaw::Jigsaw;
use piecewise_jobs::{Opening, Plan, Reply};
use piecewise_picture::Picture;
use piecewise_screens::{AfterLoading, GameList, Start};
use piecewise_store::storage::Memory;
use piecewise_store::{Folders, Library};
use pollster::block_on;

use crate::Screen;

pub(crate) fn library() -> Library {
    Library::new(Memory::default(), Folders::at(Path::new("home")))
}

pub(crate) fn start(library: &Library, games: GameList, start: Start) -> Screen {
    Screen::new(Rc::default(), Default::default(), library, games, start, [1200.0, 900.0])
}

fn photo() -> Vec<u8> {
    Picture::from_fn(600, 400, |x, y| [x as u8, y as u8, 99]).to_png()
}

#[test]
fn a_photo_with_a_count_reaches_the_table_in_one_request() {
    let plan = Plan::Jigsaw { order: piecewise_cutter::Order::of_count(24).into(), resumes: false };
    let opening = Opening::File { path: "lake.png".into(), bytes: Some(photo()) };
    let mut screen = start(&library(), GameList::default(), Start::Open(opening, AfterLoading::Plan(plan)));
    screen.see("24 pieces");
    assert_eq!((screen.1.openings.get(), screen.app().title().contains("lake")), (1, true));
}

#[test]
fn a_dropped_photo_is_played_saved_and_taken_up_again() {
    let library = library();
    let mut screen = start(&library, GameList::default(), Start::Home);
    screen.1.replies.borrow_mut().push_back(Reply::FileReceived("lake.png".into(), photo()));
    screen.click("24");
    screen.click("Start with 24 pieces");
    screen.until("the table", |screen| screen.0.state().game_view().is_some());
    screen.press(Key::J);
    let layout = screen.jigsaw().unwrap().0.game.layout();
    screen.finish();

    let [(path, _)] = block_on(library.games()).unwrap().try_into().unwrap();
    let saved = block_on(library.load(&path)).unwrap();
    assert_eq!((saved.game.moves, &saved.game.get::<Jigsaw>().unwrap().0.game().layout()), (1, &layout));

    let mut screen = start(&library, GameList::default(), Start::Home);
    screen.click("Game: lake");
    screen.until("the table", |screen| screen.jigsaw().is_some());
    assert_eq!((screen.jigsaw().unwrap().0.game.layout(), screen.1.openings.get()), (layout, 1));
    assert!(!Path::new("home").exists());
}
