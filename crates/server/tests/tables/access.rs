//! Links, seats, and what a host can do.

use piecewise_core::jigsaw::shared::{Action, Player, Refusal};
use piecewise_core::jigsaw::{Move, PieceId, Point, Tray, Turn};
use piecewise_core::{Game, History, Status};
use piecewise_net::{Client, Farewell, Hold, LONGEST_CHAT, Order, ToClient, ToServer};
use piecewise_server::room::{MOST_SEATS, Room, VisitorId};

use crate::players::jigsaw;
use crate::world::{MOST_PLAYERS, World};

fn table() -> World {
    World::new(jigsaw(24), 5).seated(1)
}

impl World {
    /// Why a newcomer is sent away, if they are.
    fn try_to_come(&mut self, secret: &str, name: &str) -> Option<Farewell> {
        let guest = self.come(secret, name);
        self.wait(0.15);
        self.farewell_to(guest)
    }
}

#[test]
fn each_link_gives_its_own_rights_and_only_a_host_is_told_the_secrets() {
    let mut world = table();
    let secrets = world.room.access().secrets.clone();
    assert_eq!(world.try_to_come(&secrets.onlookers, ""), None);
    assert_eq!(world.try_to_come(&secrets.players, " \u{202e} "), Some(Farewell::NeedsName));
    assert_eq!(world.try_to_come("", "Eve"), Some(Farewell::NoTable));
    let rights =
        world.guests[..3].iter().map(|guest| guest.client.roster()).map(|it| (it.me, it.is_host, it.secrets.is_some()));
    assert!(rights.eq([(Some(Player(0)), true, true), (Some(Player(1)), false, false), (None, false, false)]));

    world.guests[2].drop_at(PieceId(0), Point::ZERO, Turn::NONE);
    world.guests[1].client.send(ToServer::Order(Order::End));
    world.wait(0.3);
    assert!([1, 2].iter().all(|&guest| matches!(world.farewell_to(guest), Some(Farewell::BadMessage(_)))));
    assert_eq!((world.room.mark().moves, world.farewell_to(0)), (0, None));
}

#[test]
fn a_locked_table_and_replaced_links_keep_out_only_those_without_a_seat() {
    let mut world = table();
    let old = world.room.access().secrets.clone();
    let onlooker = world.come(&old.onlookers, "");
    world.wait(0.3);
    world.order(Order::Lock(true));
    assert_eq!(
        [&old.players, &old.onlookers].map(|secret| world.try_to_come(secret, "Eve")),
        [const { Some(Farewell::Locked) }; 2]
    );
    world.order(Order::Lock(false));
    world.order(Order::ReplaceLinks);
    assert_eq!(world.farewell_to(onlooker), Some(Farewell::NoTable));
    let have_old_links = |world: &World| [0, 1].map(|guest| world.guests[guest].client.roster().has_old_link);
    assert_eq!(have_old_links(&world), [false, true]);
    world.crash();
    world.wait(1.0);
    assert_eq!(have_old_links(&world), [false, true]);
    for secret in [&old.players, &old.onlookers, &old.host] {
        assert_eq!(world.try_to_come(secret, "Eve"), Some(Farewell::NoTable));
    }
    assert!(world.guests[1].client.may_play(world.now) && world.guests[1].client.roster().secrets.is_none());
    let new = world.guests[0].client.roster().secrets.clone().unwrap();
    assert_eq!(world.try_to_come(&new.players, "Cleo"), None);
}

#[test]
fn a_host_removes_a_player_and_takes_back_their_moves() {
    let mut world = table();
    let places = |world: &World| {
        Vec::from_iter((0..24).map(|piece| world.room.game().group_of(PieceId(piece)).unwrap().offset()))
    };
    let before = places(&world);
    (0..12).for_each(|piece| world.guests[1].drop_at(PieceId(piece), Point::new(500_000, 0), Turn::NONE));
    world.guests[1].take(PieceId(20));
    world.wait(0.3);
    assert_eq!(world.room.game().groups().len(), 13);
    world.order(Order::Remove(Player(1)));
    assert!(world.farewell_to(1) == Some(Farewell::Removed) && !world.guests[0].client.is_taken(PieceId(20)));
    world.crash();
    world.guests[1].client.retry("Another name");
    world.wait(1.0);
    assert_eq!(world.farewell_to(1), Some(Farewell::Removed));
    world.order(Order::TakeBack { player: Player(1), moves: 2 });
    assert_eq!(world.room.game().groups().len(), 15);
    world.order(Order::TakeBack { player: Player(1), moves: u32::MAX });
    assert_eq!((places(&world), world.stored_history().done().iter().map(Move::joins).sum()), (before, 0));
}

#[test]
fn a_guest_rearranges_the_table_once_the_host_allows_it() {
    let mut world = table();
    let sort = |world: &mut World| {
        let game = world.guests[1].board.game();
        let step = game.plan_pack(&Vec::from_iter(game.loose_pieces()), Point::ZERO);
        world.guests[1].act(Action::Plain(step));
        world.wait(0.3);
        world.room.mark().moves
    };
    assert!(
        sort(&mut world) == 0
            && world.guests[1].news.contains(&ToClient::Refused { request: 1, why: Refusal::Rearranging })
    );
    world.order(Order::LetAnyoneRearrange(true));
    assert_eq!(sort(&mut world), 1);
}

#[test]
fn names_and_chat_stay_plain_text_and_outlast_a_restart() {
    let mut world = table();
    let players = world.room.access().secrets.players.clone();
    for name in ["guest 1", " <b>Zoë</b>\r\n\u{202e}日本 "] {
        assert_eq!(world.try_to_come(&players, name), None);
    }
    assert!(matches!(world.try_to_come(&players, &"x".repeat(33)), Some(Farewell::BadMessage(_))));
    world.guests[1].client.send(ToServer::Say("one\ntwo\u{7} {$x}".into()));
    world.guests[2].client.send(ToServer::Say("x".repeat(LONGEST_CHAT + 1)));
    world.wait(0.3);
    assert!(matches!(world.farewell_to(2), Some(Farewell::BadMessage(_))));
    world.crash();
    world.wait(1.0);
    let roster = world.guests[0].client.roster();
    assert_eq!(roster.names, ["Host", "Guest 1", "guest 1 2", "<b>Zoë</b> 日本"]);
    assert_eq!(
        (&roster.chat, &world.stored().company.names),
        (&[(Player(1), "one two {$x}".into())].into(), &roster.names)
    );
}

#[test]
fn a_full_table_refuses_a_guest_but_not_a_host() {
    let mut world = World::new(jigsaw(24), 5).seated(MOST_PLAYERS as usize - 1);
    let secrets = world.room.access().secrets.clone();
    assert_eq!(world.try_to_come(&secrets.players, "Late"), Some(Farewell::TableFull(MOST_PLAYERS)));
    assert_eq!(world.try_to_come(&secrets.host, "Second host"), None);
}

#[test]
fn a_copy_that_differs_and_a_second_window_are_each_told_so() {
    let mut world = table();
    let (secret, token) = (world.room.access().secrets.players.clone(), "a token that is long enough");
    let mut other = History::new(jigsaw(24));
    other.apply(Move::drop(PieceId(0), Point::new(9, 9), Vec::new(), false)).unwrap();
    world.guests[0].drop_at(PieceId(0), Point::new(90_000, 9), Turn::NONE);
    world.wait(0.3);
    for board in [other, History::new(jigsaw(24)), History::new(jigsaw(24))] {
        world.come_with(Client::new(&secret, token, "Cleo", &board), board);
        world.wait(0.3);
    }
    assert_eq!(
        [2, 3, 4].map(|guest| world.farewell_to(guest)),
        [Some(Farewell::Differs), Some(Farewell::Elsewhere), None]
    );
    assert_eq!(world.guests[4].board.done().len(), 1);
}

#[test]
fn a_finished_table_stays_finished_and_its_clock_stops() {
    let mut world = table();
    world.guests[1].drop_at(PieceId(0), Point::new(500_000, 0), Turn::NONE);
    world.wait(7.3);
    (1..24).for_each(|piece| world.guests[1].drop_beside(PieceId(piece), PieceId(0)));
    world.wait(0.3);
    world.guests[1].act(Action::Undo);
    world.order(Order::TakeBack { player: Player(1), moves: 5 });
    world.wait(30.0);
    assert_eq!((world.stored_history().game().status(), world.stored().elapsed().as_secs()), (Status::Solved, 7));
}

#[test]
fn long_welcomes_take_turns_while_their_visitors_do_not_read() {
    let mut world = World::new(jigsaw(10_500), 9);
    let secrets = world.room.access().secrets.clone();
    for id in 0..16 {
        let (secret, token) = (if id < 8 { &secrets.onlookers } else { &secrets.players }, format!("{id:016}"));
        world.room.join(VisitorId(id), [secret, &token, "Guest"], None, world.now).unwrap();
    }
    let mut welcomed = |has_read: u64| {
        let deliveries = world.room.batch(world.now, |id| id.0 >= has_read).deliveries.into_iter();
        Vec::from_iter(deliveries.filter(|it| matches!(it.own[..], [ToClient::Welcome(_), ..])).map(|it| it.to.0))
    };
    assert_eq!([0, 0, 3, 16].map(&mut welcomed), [(0..8), (0..0), (8..11), (11..16)].map(Vec::from_iter));
}

#[test]
fn a_tray_gets_a_plain_name_and_a_table_without_room_can_still_be_ended() {
    let (mut world, tray) = (table(), Tray::new(1).unwrap());
    world.guests[1].act(Action::Plain(Move::NameTray(tray, "a\n\u{202e}b".into())));
    world.wait(0.3);
    assert_eq!([world.room.game(), world.guests[1].board.game()].map(|game| game.tray_name(tray)), [Some("a b"); 2]);
    world.room.set_full(true);
    world.guests[0].drop_at(PieceId(0), Point::ZERO, Turn::NONE);
    world.order(Order::End);
    assert_eq!((world.room.mark().moves, world.farewell_to(1)), (1, Some(Farewell::Ended)));
}

#[test]
fn short_messages_that_name_too_many_pieces_are_too_fast() {
    let mut world = table();
    let hold = Hold { carried: vec![PieceId(0); 9000], ..Hold::default() };
    let mut flood = |count| {
        (0..count).for_each(|_| world.guests[1].client.send(ToServer::Take { seen: 0, hold: hold.clone() }));
        world.wait(0.15);
        world.farewell_to(1)
    };
    assert_eq!([flood(40), flood(10)], [None, Some(Farewell::TooFast)]);
}

#[test]
fn guests_cannot_use_up_the_seats_of_hosts() {
    let world = World::new(jigsaw(4), 1);
    let (mut save, access) = (world.stored(), world.room.access().clone());
    save.company.names = Vec::from_iter((0..MOST_SEATS).map(|number| number.to_string()));
    let mut room = Room::open(&save, access.clone(), MOST_PLAYERS).unwrap();
    let come = |secret: String| room.join(VisitorId(0), [&secret, "0123456789abcdef", "Late"], None, world.now);
    assert_eq!([access.secrets.players, access.secrets.host].map(come), [Err(Farewell::TableFull(5000)), Ok(())]);
}

#[test]
fn the_clock_starts_with_the_first_move() {
    let mut world = table();
    world.wait(8.0);
    world.guests[1].drop_at(PieceId(0), Point::ZERO, Turn::NONE);
    world.wait(5.5);
    let times = world.told.iter().filter_map(|told| match told {
        ToClient::Check { mark, elapsed_ms } => Some((mark.moves, (elapsed_ms + 500) / 1000)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(times), [(0, 0), (0, 0), (1, 0), (1, 5)]);
}
