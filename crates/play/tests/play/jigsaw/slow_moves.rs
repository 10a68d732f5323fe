//! The moves of a huge jigsaw that another thread makes.

use piecewise_core::LogEvent;
use piecewise_core::jigsaw::{Locking, PieceId};
use piecewise_play::Input;
use piecewise_play::jigsaw::Sorting;

use super::Player;

impl Player {
    fn wait_while_busy(&mut self) {
        assert!(self.table.is_busy() && !self.table.may_play());
        while self.table.is_busy() {
            std::thread::sleep(std::time::Duration::from_millis(5));
            self.table.tick(self.now);
        }
        self.wait(250);
    }
}

#[test]
fn a_sort_and_its_undoing_leave_the_table_in_sight_until_they_are_done() {
    let mut player = Player::new(101_000, Locking::Off);
    let (scattered, colours) = (player.table.game().layout(), player.colours());
    player.table.sort(Sorting::Tidy, &colours, player.now);
    player.wait_while_busy();
    let sorted = player.table.game().layout();
    assert!(sorted != scattered);
    for (input, expected) in [(Input::Undo, &scattered), (Input::Redo, &sorted)] {
        player.table.handle(input, player.now);
        player.wait_while_busy();
        assert!(player.table.game().layout() == *expected);
        assert_eq!(player.probe(player.place(77_777)), [77_777]);
    }
    assert!(matches!(player.table.take_events()[..], [LogEvent::Moved(_), LogEvent::Undone, LogEvent::Redone]));

    player.table.sort(Sorting::Like(colours.sample_of(PieceId(5))), &colours, player.now);
    player.wait_while_busy();
    assert_eq!(player.table.history().done()[1].moved_pieces().len(), 60);
}
