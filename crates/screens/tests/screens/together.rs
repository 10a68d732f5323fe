//! Shared tables, with several apps and real sockets on the loopback address.

use egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use piecewise_core::jigsaw::PieceId;
use piecewise_jobs::{Environment, Opening, Reply};
use piecewise_net::{Link, Network};
use piecewise_network::DesktopNetwork;
use piecewise_play::units::LogicalPoint;
use piecewise_play::{Input, Pointer};
use piecewise_screens::games::jigsaw::JigsawView;
use piecewise_screens::{AfterLoading, Start};
use piecewise_store::{Formats, format};

use crate::gifts::GREETING;
use crate::jigsaw::place;
use crate::{Disk, Screen};

impl Screen {
    pub(crate) fn type_in(&mut self, text: &str) {
        self.send(Event::Text(text.into()));
        self.press(Key::Enter);
    }

    pub(crate) fn copied_link(&mut self, label: &str) -> Link {
        let [egui::OutputCommand::CopyText(link)] = &self.copied_by(label)[..] else { panic!("nothing was copied") };
        link.parse().unwrap()
    }

    fn groups(&self) -> usize {
        self.jigsaw().unwrap().0.game.groups().len()
    }

    fn can_play(&self) -> bool {
        self.view::<JigsawView>().is_some_and(|view| view.table().may_play())
    }

    fn open_panel(&mut self) {
        self.click("People and chat");
    }
}

/// Lets both apps run until `is_so` holds for the second.
#[track_caller]
fn both_until(one: &mut Screen, other: &mut Screen, what: &str, is_so: impl Fn(&Screen) -> bool) {
    let one = std::cell::RefCell::new(one);
    other.until(what, |other| (one.borrow_mut().0.step(), is_so(other)).1);
}

/// Hosts a jigsaw of six pieces as Anna, and leaves the invitation open.
fn host(disk: &Disk) -> (Screen, Link) {
    let mut screen = Screen::playing(disk, 6);
    place(&mut screen, 0);
    screen.click("More");
    screen.click("Play together…");
    assert!(!disk.library.folders.hosted_folder().exists(), "nothing listens until the player asks");
    screen.type_in("Anna");
    let link = screen.copied_link("Copy link");
    screen.see("Hosting");
    (screen, link)
}

fn opening(disk: &Disk, link: &Link) -> Screen {
    Screen::start(disk, Start::Open(Opening::Table(link.clone()), AfterLoading::default()))
}

pub(crate) fn join(disk: &Disk, link: &Link, name: &str) -> Screen {
    let mut screen = opening(disk, link);
    screen.see("Join the puzzle");
    screen.type_in(name);
    screen.until("a seat", Screen::can_play);
    screen
}

#[test]
fn two_apps_finish_a_jigsaw_and_each_keeps_it_with_who_joined_what() {
    let disks = [Disk::new(), Disk::new()];
    let (mut anna, link) = host(&disks[0]);
    anna.press(Key::Escape);
    let mut ben = join(&disks[1], &link, "Ben");
    anna.see("Ben is here.");
    place(&mut ben, 1);
    both_until(&mut ben, &mut anna, "Ben's move", |anna| anna.groups() == 5);
    place(&mut anna, 2);
    both_until(&mut anna, &mut ben, "Anna's move", |ben| ben.groups() == 4);

    // Ben's move has been built on, and Anna's has not.
    ben.click("Undo");
    ben.see("Someone has built on that move");
    anna.click("Undo");
    both_until(&mut anna, &mut ben, "the undo", |ben| ben.groups() == 5);
    both_until(&mut ben, &mut anna, "the undo", |anna| anna.groups() == 5);
    anna.click("Redo");
    both_until(&mut anna, &mut ben, "the redo", |ben| ben.groups() == 4);
    (3..6).for_each(|piece| place(&mut ben, piece));
    for screen in [&mut ben, &mut anna] {
        screen.see("Ben joined 4 · Anna joined 1");
        screen.see("done together sets no record");
        screen.click("Time-lapse");
        assert_eq!(screen.view::<JigsawView>().unwrap().table().lapse().unwrap().1, 8);
    }
    [anna, ben].into_iter().for_each(Screen::finish);
    for disk in &disks {
        let game = disk.games().remove(0);
        assert!(
            game.game.is_over() && game.save.company.names == ["Anna", "Ben"] && disk.progress().classes.is_empty()
        );
        Screen::opening(disk, game.path.clone()).see("Ben joined 4");
    }
}

#[test]
fn players_chat_point_and_follow_by_keyboard() {
    let disks = [Disk::new(), Disk::new()];
    let (mut anna, link) = host(&disks[0]);
    anna.press(Key::Escape);
    let mut ben = join(&disks[1], &link, "Ben");
    ben.press(Key::Slash);
    ben.type_in("Is { $this } <b>sky</b>?");
    both_until(&mut ben, &mut anna, "the chat", |anna| anna.shows("Ben: Is { $this } <b>sky</b>?"));
    assert_eq!(ben.focus(), "Write to everyone");

    let table = ben.app().table_area().unwrap();
    assert!(table.max.x <= ben.0.get_by_label("Invite…").rect().left().into(), "the panel must get its own clicks");
    ben.app().play(Input::Press(Pointer::Primary, table.min));
    ben.app().play(Input::Release(Pointer::Primary));
    ben.0.run_steps(2);
    assert!(!ben.0.ctx.text_edit_focused());

    // Far from the pieces, where Anna is not looking.
    ben.app().play(Input::ZoomStep { factor: 0.1, about: None });
    ben.stop_time();
    ben.pass(0.5);
    ben.1.now.set(None);
    ben.app().play(Input::MouseMoved(LogicalPoint::new(5.0, 890.0)));
    ben.press(Key::Q);
    both_until(&mut ben, &mut anna, "the signal", |anna| anna.shows("See where Ben points"));
    let before = anna.jigsaw().unwrap().0.view;
    anna.click("See where Ben points");
    anna.until("the view to move", |anna| anna.jigsaw().unwrap().0.view != before);

    anna.open_panel();
    both_until(&mut ben, &mut anna, "Ben's pointer", |anna| {
        anna.view::<JigsawView>().unwrap().table().other_pointers().count() == 1
    });
    anna.click("Ben · 0 pieces joined");
    anna.click("Follow");
    anna.see("Following a player");
    anna.app().play(Input::Press(Pointer::Secondary, LogicalPoint::new(300.0, 300.0)));
    anna.until("the following to end", |anna| !anna.shows("Following a player"));
}

#[test]
fn a_host_takes_back_removes_locks_and_replaces_the_links() {
    let disks = [Disk::new(), Disk::new(), Disk::new()];
    let (mut anna, link) = host(&disks[0]);
    anna.click("Onlookers");
    let mut onlooker = opening(&disks[2], &anna.copied_link("Copy link"));
    onlooker.see("Looking on");
    onlooker.press(Key::U);
    onlooker.see("You are only looking on.");
    anna.press(Key::Escape);

    let mut ben = join(&disks[1], &link, "Ben");
    place(&mut ben, 1);
    both_until(&mut ben, &mut onlooker, "the move", |onlooker| onlooker.groups() == 5);
    anna.open_panel();
    anna.see("2 players · 1 onlooker");
    for label in [
        "Ben · 1 piece joined",
        "Take back 10 moves…",
        "Take them back",
        "Ben · 0 pieces joined",
        "Remove from the table…",
        "Remove",
    ] {
        anna.click(label);
    }
    both_until(&mut anna, &mut ben, "the removal", |ben| ben.shows("The host has removed you"));
    assert_eq!((ben.groups(), ben.can_play()), (6, false));
    ben.click("Play on alone");
    place(&mut ben, 1);
    ben.finish();
    let own = disks[1].games().remove(0);
    assert_eq!((own.game.moves, &own.save.seat), (4, &None));

    for label in ["Invite…", "Table settings", "Lock the table to newcomers"] {
        anna.activate(label);
    }
    anna.see("The table is locked");
    let mut again = Screen::start(&disks[1], Start::Home);
    again.send(Event::Paste(format!("Come back: {link}")));
    again.see("The host has locked this table.");
    for label in ["Replace the links…", "Yes, replace them"] {
        anna.activate(label);
    }
    both_until(&mut anna, &mut onlooker, "the new links", |onlooker| onlooker.shows("There is no table at this link."));
    anna.until("the new link", |anna| !anna.shows(&link.secret));
}

#[test]
fn a_hosted_table_listens_again_only_when_asked_and_a_copy_holds_no_seat() {
    let disk = Disk::new();
    let (mut anna, link) = host(&disk);
    anna.press(Key::Escape);
    let copy = disk.folder.path().join("copy.piecewise");
    *anna.1.chosen.borrow_mut() = Some(copy.clone());
    for label in ["People and chat", "More about this table", "Keep a copy…"] {
        anna.click(label);
    }
    anna.see("Exported");
    let copy = std::fs::read(copy).unwrap();
    assert_eq!(format::decode(&copy, &Formats::default()).unwrap().save.seat, None);
    assert!(!copy.windows(link.table.len()).any(|bytes| bytes == link.table.as_bytes()));
    anna.click("Home");
    anna.until("the server to stop", |_| std::net::TcpStream::connect(link.server.host()).is_err());

    anna.click("Game: photo");
    anna.see("closed to guests");
    assert!(!anna.can_play());
    anna.click("Host again");
    anna.until("the table", Screen::can_play);
    for label in ["People and chat", "More about this table", "End the table…", "End it"] {
        anna.click(label);
    }
    anna.see("yours alone again");
    place(&mut anna, 1);
    anna.finish();
    let game = disk.games().remove(0);
    assert_eq!((game.game.moves, &game.save.seat), (2, &None));
}

#[test]
fn a_server_and_its_key_are_remembered_and_a_guest_comes_back_to_their_seat() {
    let disks = [Disk::new(), Disk::new()];
    let network = DesktopNetwork::new(disks[0].folder.path().join("server"), Some(([127, 0, 0, 1], 0).into()));
    let server = network.host("0123456789").unwrap();
    let mut anna = Screen::playing(&disks[0], 6);
    anna.click("More");
    anna.click("Copy game ID");
    anna.click("Play together…");
    anna.send(Event::Text("Anna".into()));
    anna.click("On the internet");
    anna.click("The server’s address");
    anna.type_in(server.server.host());
    anna.see("needs its owner’s key");
    anna.type_in("wrong");
    anna.see("That is not this server’s key.");
    anna.type_in(&server.key);
    let link = anna.copied_link("Copy link");
    anna.finish();
    assert_eq!(
        (disks[0].settings().server, disks[0].settings().server_key),
        (server.server.to_string(), server.key.clone())
    );

    // A page at the server's address is given the link's end, and keeps it in its address.
    let page = Environment { page: Some(server.server.to_string().leak()), ..Environment::default() };
    let visit = || Screen::amid(page, &disks[1], Start::Link(link.fragment()), [1200.0, 900.0]);
    let mut ben = visit();
    ben.see("Join the puzzle");
    ben.type_in("Ben");
    ben.until("a seat", Screen::can_play);
    assert_eq!(ben.app().link(), Some(link.fragment()));
    ben.finish();

    let mut anna = Screen::opening(&disks[0], disks[0].game_files().remove(0));
    anna.until("her seat", Screen::can_play);
    (0..2).for_each(|piece| place(&mut anna, piece));
    assert_eq!(anna.groups(), 5);
    let mut ben = visit();
    both_until(&mut anna, &mut ben, "what he has missed", |ben| ben.can_play() && ben.groups() == 5);
    assert!(ben.jigsaw().unwrap().0.game.is_joined(PieceId(0), PieceId(1)) && disks[1].game_files().len() == 1);

    ben.1.replies.borrow_mut().push_back(Reply::Linked(link.fragment()[..30].into()));
    ben.see("cut short or mistyped");
}

#[test]
fn a_gift_by_link_greets_each_guest_and_keeps_its_mystery_and_the_givers_own_game() {
    let disks = [Disk::new(), Disk::new(), Disk::new()];
    let mut anna = Screen::playing(&disks[0], 6);
    place(&mut anna, 0);
    for label in ["More", "Copy game ID", "Give as a gift…"] {
        anna.click(label);
    }
    anna.send(Event::Text(GREETING.into()));
    anna.press(Key::Tab);
    anna.send(Event::Text("See you soon".into()));
    for label in ["Keep the picture a mystery", "Give as a link…"] {
        anna.click(label);
    }
    anna.see("Your name");
    anna.type_in("Anna");
    let link = anna.copied_link("Copy link");

    let arrive = |disk, name| {
        let mut screen = opening(disk, &link);
        screen.see(GREETING);
        screen.press(Key::Enter);
        screen.see("Join the puzzle");
        screen.type_in(name);
        screen.until("a seat", Screen::can_play);
        assert!(screen.app().title().contains("A mystery") && !screen.shows("Box picture"));
        screen
    };
    let mut ben = arrive(&disks[1], "Ben");
    ben.press(Key::U);
    both_until(&mut ben, &mut anna, "Ben's sort", |anna| {
        anna.view::<JigsawView>().unwrap().table().history().done().len() == 1
    });
    (0..2).for_each(|piece| place(&mut ben, piece));
    ben.press(Key::Slash);
    both_until(&mut ben, &mut anna, "Ben's moves", |anna| anna.groups() == 5);
    let mut cleo = arrive(&disks[2], "Cleo");
    (2..6).for_each(|piece| place(&mut cleo, piece));
    for screen in [&mut cleo, &mut ben] {
        screen.see("See you soon");
    }
    anna.finish();
    let own = disks[0].games().into_iter().find(|game| game.save.gift.is_none()).unwrap();
    assert_eq!((own.game.moves, &own.save.seat, own.save.name.as_str()), (1, &None, "photo"));
}

#[test]
fn leaving_guests_or_unsent_moves_needs_a_word_and_deleting_a_hosted_game_deletes_its_table() {
    let disks = [Disk::new(), Disk::new()];
    let (mut anna, link) = host(&disks[0]);
    anna.press(Key::Escape);
    let mut ben = join(&disks[1], &link, "Ben");
    anna.see("Ben is here.");
    ben.click("More");
    assert!(ben.shows("Rename") && !ben.shows("Restart"));
    ben.press(Key::Escape);
    anna.click("Home");
    anna.see("Leave your guests?");
    anna.click("Leave anyway");
    ben.see("closed for now");
    place(&mut ben, 1);
    ben.click("Home");
    ben.see("Leave without your last moves?");
    ben.click("Cancel");
    assert_eq!(ben.groups(), 5);
    for label in ["Home", "Leave anyway"] {
        ben.click(label);
    }
    ben.see("Game: photo");
    ben.click("More");
    assert!(ben.shows("Rename") && !ben.shows("Restart"));

    anna.see("Game: photo");
    ["More", "Delete"].into_iter().for_each(|label| anna.click(label));
    anna.until("the server to stop", |_| std::net::TcpStream::connect(link.server.host()).is_err());
    anna.finish();
    assert!(!disks[0].library.folders.hosted_folder().join(&link.table).exists());
}
