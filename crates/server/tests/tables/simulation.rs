//! Seeded play with delay, broken connections, crashes, and hands that go for the same pieces.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use piecewise_core::Game;
use piecewise_core::jigsaw::shared::{Action, Player, Refusal};
use piecewise_core::jigsaw::{CutStyle, Jigsaw, Move, Order, PieceId, Point, Room, Tray, Turn};
use piecewise_net::{Connection, Hold, ToClient, ToServer};
use rand::RngExt;

use crate::players::{jigsaw, params};
use crate::world::World;

const PLAYERS: usize = 4;

/// Has a guest do something with one of the few pieces that everyone wants just now.
fn play(world: &mut World, index: usize) {
    let (random, guest) = (&mut world.random, &mut world.guests[index]);
    let (game, now) = (guest.board.game(), world.now);
    let wanted = (now.as_secs() as u32 * 2 + random.random_range(0..4)) % game.cut().piece_count();
    let piece = game.cut().piece(PieceId(wanted)).unwrap();
    let next = piece.neighbours().nth(random.random_range(0..piece.neighbours().count())).unwrap().id();
    let (piece, somewhere) =
        (piece.id(), Point::new(random.random_range(-99_000..99_000), random.random_range(-99_000..99_000)));
    let (turn, mut room) = (game.params().turn_step().unwrap_or(Turn::NONE), Room::default());
    room.tray = Tray::new(random.random_range(0..3));
    match random.random_range(0..40) {
        _ if !guest.client.may_play(now) => {}
        0..8 => guest.take(piece),
        8..10 => guest.client.hold(Hold::default()),
        10..14 => guest.point(somewhere.x, somewhere.y),
        14..22 => guest.drop_beside(piece, next),
        22..26 => guest.drop_at(piece, somewhere, turn),
        26 => guest.drop_at(piece, Point::ZERO, Turn::NONE),
        27..29 => {
            let offsets = vec![(piece, somewhere), (next, somewhere)];
            guest.act(Action::Lay { tray: room.tray, turn, offsets, families: Vec::new(), tolerance: 200 });
        }
        29 => guest.act(Action::Plain(game.plan_families(&[game.loose_pieces().collect()], Order::AsTheyLie, room))),
        30 => guest.act(Action::Plain(Move::NameTray(Tray::new(1).unwrap(), format!("{index} at {now:?}")))),
        31..37 => guest.act(Action::Undo),
        37..39 => guest.client.redo(&mut guest.board),
        _ if index == 0 => {
            let player = Player(random.random_range(0..=PLAYERS as u16));
            guest.client.send(ToServer::Order(piecewise_net::Order::TakeBack { player, moves: 3 }));
        }
        _ => guest.client.send(ToServer::Say("Hello".into())),
    }
}

fn simulate(seed: u64, is_rough: bool) -> World {
    let style = CutStyle::ALL[seed as usize % CutStyle::ALL.len()];
    let game = Jigsaw::generate(&params(40).with_style(style).with_rotation(seed.is_multiple_of(2)));
    let mut world = World::new(game, seed).seated(PLAYERS);
    world.come(&world.room.access().secrets.onlookers.clone(), "");
    world.longest_delay = Duration::from_millis([0, 40, 300, 900][seed as usize / 2 % 4]);
    for _ in 0..900 {
        let guest = world.random.random_range(0..world.guests.len());
        match world.random.random_range(0..1000) {
            0..400 => play(&mut world, guest),
            400..412 if is_rough => world.cut(guest, false),
            412..414 if is_rough => world.cut(guest, true),
            414..418 if is_rough => world.crash(),
            _ => {}
        }
        world.step();
    }
    world.longest_delay = Duration::ZERO;
    world.wait(if is_rough { 24.0 } else { 4.0 });
    world
}

#[test]
fn every_client_ends_equal_to_the_server_and_no_move_is_lost_or_made_twice() {
    let (mut moves, mut conflicts, mut welcomes) = (0, 0, 0);
    for seed in 0..120 {
        let world = simulate(seed, true);
        let stored = world.stored_history();
        assert!(world.room.game().groups().eq(stored.game().groups()), "seed {seed}");
        for guest in &world.guests {
            assert_eq!((guest.client.connection(), guest.client.unanswered()), (&Connection::Open, 0), "seed {seed}");
            // Each move that a client was told of stays in its place, so none that was acknowledged is lost.
            let heard = guest
                .news
                .iter()
                .filter_map(|news| if let ToClient::Moved { step, .. } = news { Some(step) } else { None });
            assert!(heard.eq(stored.done()) && guest.board.done() == stored.done(), "seed {seed}");
            assert!(guest.board.game().groups().eq(stored.game().groups()), "seed {seed}");
            conflicts +=
                guest.news.iter().filter(|it| matches!(it, ToClient::Refused { why: Refusal::Taken, .. })).count();
            welcomes += guest.news.iter().filter(|it| matches!(it, ToClient::Welcome(_))).count();
        }
        // Each naming of a tray is unlike any other.
        let names = Vec::from_iter(
            stored.done().iter().filter_map(|step| if let Move::NameTray(_, name) = step { Some(name) } else { None }),
        );
        assert_eq!(BTreeSet::from_iter(&names).len(), names.len(), "seed {seed}");
        assert_eq!(world.stored().company.authors.iter().flatten().count(), stored.done().len());
        moves += stored.done().len();
    }
    assert!(moves > 6000 && conflicts > 2000 && welcomes > 2000, "{moves} {conflicts} {welcomes}");
}

#[test]
fn no_move_touches_a_group_that_another_player_holds() {
    let mut held_meanwhile = 0;
    for seed in 0..40 {
        let world = simulate(seed, false);
        let (mut history, mut holds) = (world.stored_history(), BTreeMap::new());
        while history.undo().is_some() {}
        for news in &world.told {
            match news {
                ToClient::Held { player, hold } => {
                    holds.insert(*player, hold.groups());
                    assert_eq!(BTreeSet::from_iter(holds.values().flatten()).len(), holds.values().flatten().count());
                }
                ToClient::Moved { author, step, .. } => {
                    let others = Vec::from_iter(
                        holds.iter().filter(|(player, _)| Some(**player) != *author).flat_map(|(_, held)| held),
                    );
                    let change = history.apply(step.clone()).unwrap();
                    assert!(change.parts().iter().all(|part| !others.contains(&&part.id())), "seed {seed}");
                    held_meanwhile += others.len();
                }
                _ => {}
            }
        }
    }
    assert!(held_meanwhile > 1000, "{held_meanwhile}");
}

#[test]
fn a_move_shows_at_once_and_the_slower_of_two_hands_gives_way() {
    let mut world = World::new(jigsaw(24), 1).seated(2);
    let (piece, places) = (PieceId(3), [Point::new(70_000, 0), Point::new(0, 70_000)]);
    for (guest, place) in world.guests[1..].iter_mut().zip(places) {
        guest.drop_at(piece, place, Turn::NONE);
        assert_eq!(guest.board.game().group_of(piece).unwrap().offset(), place);
    }
    world.wait(0.3);
    assert!(world.guests.iter().all(|guest| guest.board.game().group_of(piece).unwrap().offset() == places[0]));
    assert!(world.guests[2].news.contains(&ToClient::Refused { request: 1, why: Refusal::Taken }));
}

#[test]
fn an_undo_is_redone_and_still_works_after_a_restart() {
    let mut world = World::new(jigsaw(24), 1).seated(1);
    let groups = |world: &mut World| {
        world.wait(1.0);
        world.room.game().groups().len()
    };
    world.guests[1].drop_beside(PieceId(1), PieceId(0));
    world.guests[1].drop_beside(PieceId(2), PieceId(1));
    world.guests[1].act(Action::Undo);
    assert_eq!(groups(&mut world), 23);
    let guest = &mut world.guests[1];
    guest.client.redo(&mut guest.board);
    assert_eq!(groups(&mut world), 22);
    world.crash();
    (0..2).for_each(|_| world.guests[1].act(Action::Undo));
    assert_eq!(groups(&mut world), 24);
}

#[test]
fn a_hold_ends_with_its_connection_or_after_a_minute_of_stillness() {
    let mut world = World::new(jigsaw(24), 1).seated(2);
    (1..=2).for_each(|guest| world.guests[guest].take(PieceId(guest as u32)));
    let taken = |world: &World| [1, 2].map(|piece| world.guests[0].client.is_taken(PieceId(piece)));
    world.wait(0.3);
    assert_eq!(taken(&world), [true, true]);
    world.cut(1, true);
    world.wait(15.3);
    assert_eq!(taken(&world), [false, true]);
    world.wait(52.0);
    assert!(!taken(&world)[1] && world.guests[2].news.contains(&ToClient::HoldEnded(PieceId(2))));
}
