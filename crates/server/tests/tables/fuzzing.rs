//! Feeds both decoders with mutations of real messages, and a room and a client with whatever still decodes.
//! `PIECEWISE_FUZZ_ROUNDS` makes the run longer.

use std::time::Duration;

use piecewise_core::History;
use piecewise_core::jigsaw::shared::{Action, Player};
use piecewise_core::jigsaw::{Jigsaw, Laying, Move, PieceId, Point, Rect, Spot, Tray, Turn};
use piecewise_net::{Client, Hold, Mark, Order, Pointer, ToServer, wire};
use piecewise_server::decode_message;
use piecewise_server::room::VisitorId;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::players::{jigsaw, params};
use crate::world::World;

const TOKEN: &str = "a token that is long enough";

fn rounds() -> u64 {
    std::env::var("PIECEWISE_FUZZ_ROUNDS").map_or(40, |rounds| rounds.parse().unwrap())
}

fn samples() -> Vec<ToServer> {
    let (piece, at, tray, turn) = (PieceId(3), Point::new(-900, 70_000), Tray::new(2), Turn::QUARTER);
    let (offsets, families) = (vec![(piece, at), (PieceId(4), at)], vec![Rect { min: at, max: at }.grown(90_000)]);
    let actions = [
        Action::Drop { piece, offset: at, turn, tolerance: 500 },
        Action::Lay { tray, turn, offsets: offsets.clone(), families: families.clone(), tolerance: 500 },
        Action::Plain(Move::Lay(Laying { tray, turn, offsets, joins: Vec::new(), families: families.clone() })),
        Action::Plain(Move::Arrange(vec![(piece, Spot::Table(at)), (PieceId(5), Spot::Tray(tray.unwrap()))])),
        Action::Plain(Move::NameTray(tray.unwrap(), "Sky".into())),
        Action::Undo,
    ];
    let others = [
        ToServer::Hello { version: 1 },
        ToServer::Create { key: "key".into(), bytes: 9, locking: None, detail_bytes: 7 },
        ToServer::Tiles(vec![0, 70_000]),
        ToServer::Chunk(vec![1, 2, 3]),
        ToServer::Join {
            secret: "s".into(),
            token: TOKEN.into(),
            name: "Zoë".into(),
            mark: Some(Mark { moves: 1, digest: 2 }),
        },
        ToServer::Take { seen: 900, hold: Hold { carried: vec![piece], waiting: vec![PieceId(9)], grip: at } },
        ToServer::Point(Pointer { tray: None, at, turn }),
        ToServer::Look(Some(families[0])),
        ToServer::Signal { tray, at },
        ToServer::Say("Hello".into()),
        ToServer::Order(Order::TakeBack { player: Player(0), moves: 2 }),
        ToServer::Order(Order::Remove(Player(1))),
    ];
    actions.map(|action| ToServer::Act { request: 1, seen: 900, action }).into_iter().chain(others).collect()
}

/// Changes a few places of a frame, often to the largest and smallest numbers that its encoding has.
fn mutate(bytes: &mut Vec<u8>, random: &mut Pcg32, is_text: bool) {
    let binary: &[&[u8]] = &[
        b"\xff\xff\xff\xff\x0f",
        b"\xfe\xff\xff\xff\x0f",
        b"\x80\x80\x80\x80\x08",
        b"\xff\xff\x03",
        b"\0",
        &[0xff; 9],
    ];
    let text: &[&[u8]] =
        &[b"2147483647", b"-2147483648", b"4294967295", b"1073741824", b"0", b"1e99", b"null", &[b'['; 200]];
    for _ in 0..random.random_range(0..3) {
        let mut from = random.random_range(0..bytes.len());
        let mut to = from + 1;
        // Whole numbers are replaced, so that many of the frames still decode.
        let goes_on = |byte: u8| if is_text { byte.is_ascii_digit() } else { byte >= 0x80 };
        while from > 0 && goes_on(bytes[from - 1]) {
            from -= 1;
        }
        while to < bytes.len() && goes_on(bytes[if is_text { to } else { to - 1 }]) {
            to += 1;
        }
        match random.random_range(0..6) {
            0 => bytes[from] = random.random(),
            1 => bytes.truncate(from + 1),
            _ => drop(
                bytes.splice(from..to, if is_text { text } else { binary }.choose(random).unwrap().iter().copied()),
            ),
        }
    }
}

#[test]
fn no_frame_from_a_client_upsets_a_room() {
    let (samples, mut decoded, mut moves) = (samples(), 0, 0);
    for seed in 0..rounds() {
        let game = piecewise_core::Game::generate(&params(24).with_rotation(true));
        let (mut world, random) = (World::new(game, seed).seated(1), &mut Pcg32::seed_from_u64(seed));
        let (host, id) = (world.room.access().secrets.host.clone(), VisitorId(u64::MAX));
        for request in 1..1500 {
            let (mut sample, is_text) = (samples.choose(random).unwrap().clone(), random.random());
            if let ToServer::Act { request: own, .. } = &mut sample {
                *own = request;
            }
            let mut bytes = if is_text { serde_json::to_vec(&sample).unwrap() } else { wire::encode(&sample) };
            mutate(&mut bytes, random, is_text);
            let Ok(message) = decode_message(&bytes, is_text) else { continue };
            if matches!(message, ToServer::Act { request: own, .. } if own != request) {
                continue;
            }
            decoded += 1;
            if !world.room.has(id) {
                world.room.join(id, [&host, TOKEN, "Fuzzer"], None, world.now).unwrap();
            }
            world.room.receive(id, message, world.now, &mut |bytes| random.fill_bytes(bytes));
            if !world.room.access().secrets.host.eq(&host) {
                break;
            }
            world.step();
        }
        world.wait(0.3);
        let stored = world.stored_history();
        Jigsaw::with_layout(stored.game().params(), stored.game().layout()).unwrap();
        assert!(stored.game().groups().eq(world.room.game().groups()), "seed {seed}");
        moves += stored.done().len();
    }
    assert!(decoded > 300 * rounds() && moves as u64 > 40 * rounds(), "{decoded} {moves}");
}

#[test]
fn no_frame_from_a_server_upsets_a_client() {
    let mut world = World::new(jigsaw(24), 1).seated(1);
    world.guests[0].take(PieceId(7));
    world.guests[0].point(900, 900);
    world.wait(0.3);
    world.guests[0].drop_beside(PieceId(1), PieceId(0));
    world.guests[0].act(Action::Undo);
    world.wait(0.3);
    let (news, random, mut moved) = (&world.guests[1].news, &mut Pcg32::seed_from_u64(1), 0);
    for _ in 0..100 * rounds() {
        let mut board = History::new(jigsaw(24));
        let mut client = Client::new("", TOKEN, "", &board);
        client.poll(Duration::ZERO);
        for message in news {
            let mut bytes = wire::encode(&[message][..]);
            random.random_ratio(1, 5).then(|| mutate(&mut bytes, random, false));
            client.receive(1, Ok(&bytes), &mut board, Duration::ZERO);
            client.act_on(
                &mut board,
                Action::Drop { piece: PieceId(9), offset: Point::ZERO, turn: Turn::NONE, tolerance: 0 },
            );
            client.poll(Duration::ZERO);
        }
        assert!(client.confirmed() <= board.done().len());
        moved += client.confirmed();
    }
    assert!(moved as u64 > 20 * rounds(), "{moved}");
}
