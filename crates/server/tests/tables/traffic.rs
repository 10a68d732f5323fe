//! How many bytes a client is sent.

use piecewise_core::jigsaw::shared::Player;
use piecewise_core::jigsaw::{Jigsaw, Layout, PieceId, Placement, Point, Rect};

use crate::players::{jigsaw, params};
use crate::world::World;

/// The bytes that the host gets while a guest carries a piece's group for two seconds.
fn bytes_of_a_drag(world: &mut World, piece: u32) -> usize {
    world.guests[1].take(PieceId(piece));
    world.guests[1].point(0, 0);
    world.wait(0.2);
    let before = world.guests[0].received_bytes;
    for step in 1..=64 {
        world.guests[1].point(step * 800, step * 300);
        world.wait(0.031);
    }
    world.wait(0.2);
    world.guests[0].received_bytes - before
}

#[test]
fn a_block_of_500_is_dragged_for_as_few_bytes_as_one_piece() {
    let loose = jigsaw(1000).layout().groups.into_iter().filter(|group| group.pieces[0].0 >= 500);
    let block = Placement::loose((0..500).map(PieceId).collect(), Point::ZERO);
    let game = Jigsaw::with_layout(&params(1000), Layout::new(loose.chain([block]).collect())).unwrap();
    let [block, single] = [0, 900].map(|piece| bytes_of_a_drag(&mut World::new(game.clone(), 1).seated(1), piece));
    assert!(block == single && (100..260).contains(&single), "{block} {single}");
}

#[test]
fn a_pointer_that_is_out_of_sight_is_sent_only_now_and_then() {
    let mut world = World::new(jigsaw(24), 1).seated(1);
    let elsewhere = Point::new(-900_000, 0);
    world.guests[0].client.look(Some(Rect { min: elsewhere, max: elsewhere }.grown(20_000)));
    assert!(bytes_of_a_drag(&mut world, 3) < 30);
    world.wait(1.1);
    assert_eq!(world.guests[0].client.roster().present[&Player(1)].pointer.at, Point::new(51_200, 19_200));
}
