//! The jigsaw's gestures and tools as scripts of abstract input, with no window.

mod gestures;
mod tools;

use std::time::Duration;

use piecewise_core::jigsaw::{Jigsaw, Locking, Params, PieceId, Point};
use piecewise_core::{History, PictureId};
use piecewise_play::jigsaw::{Options, Table};
use piecewise_play::units::{LogicalPoint, LogicalSize, LogicalVector, table_box, table_point};
use piecewise_play::{Input, Pointer, Viewport};

const VIEWPORT: Viewport = Viewport { size: LogicalSize::new(1200.0, 800.0), top: 48.0, bottom: 0.0, right: 0.0 };
const MIDDLE: LogicalPoint = LogicalPoint::new(600.0, 424.0);

struct Player {
    table: Table,
    now: Duration,
}

fn by(x: f64, y: f64) -> LogicalVector {
    LogicalVector::new(x, y)
}

fn params(pieces: u32) -> Params {
    Params::new(PictureId::from_sha256([1; 32]), 3000, 2000, pieces).unwrap()
}

impl Player {
    fn new(pieces: u32, locking: Locking) -> Self {
        Self::of(&params(pieces), locking)
    }

    fn of(params: &Params, locking: Locking) -> Self {
        let mut table = Table::new(History::new(Jigsaw::scattered(params, 1156, 708)), Duration::ZERO, None, VIEWPORT);
        table.set_options(Options { locking: Some(locking), ..Options::default() });
        Self { table, now: Duration::from_secs(1) }
    }

    fn send(&mut self, inputs: impl IntoIterator<Item = Input>) {
        for input in inputs {
            self.table.handle(input, self.now);
        }
    }

    fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / 10 {
            self.now += Duration::from_millis(10);
            self.table.tick(self.now);
        }
    }

    fn on_screen(&self, point: Point) -> LogicalPoint {
        self.table.view().to_window(table_point(point), VIEWPORT)
    }

    fn home(&self, piece: u32) -> Point {
        self.table.game().cut().piece(PieceId(piece)).unwrap().centre()
    }

    fn offset(&self, piece: u32) -> Point {
        self.table.game().group_of(PieceId(piece)).unwrap().offset()
    }

    fn place(&self, piece: u32) -> LogicalPoint {
        self.on_screen(self.table.game().group_of(PieceId(piece)).unwrap().place_of(self.home(piece)))
    }

    fn carry(&mut self, from: LogicalPoint, to: LogicalPoint) {
        self.send([Input::Press(Pointer::Primary, from), Input::MouseMoved(to)]);
    }

    fn drag(&mut self, piece: u32, to: LogicalPoint) {
        self.carry(self.place(piece), to);
        self.send([Input::Release(Pointer::Primary)]);
        self.wait(250);
    }

    /// Drops `piece` this far from where it would fit `anchor`.
    fn drag_beside(&mut self, piece: u32, anchor: u32, miss: LogicalVector) {
        self.drag(piece, self.on_screen(self.home(piece) + self.offset(anchor)) + miss);
    }

    /// The pieces that a press here would lift.
    fn probe(&mut self, at: LogicalPoint) -> Vec<u32> {
        self.send([Input::Press(Pointer::Primary, at)]);
        let lifted = self.table.scene().floating.map(|held| held.pieces.iter().map(|piece| piece.0).collect());
        self.send([Input::Cancel]);
        self.wait(250);
        lifted.unwrap_or_default()
    }

    fn zoom(&mut self, factor: f64, about: LogicalPoint) {
        self.send([Input::ZoomStep { factor, about: Some(about) }]);
        self.wait(200);
    }

    fn group_count(&self) -> usize {
        self.table.game().groups().len()
    }

    fn sees_every_piece(&self, viewport: Viewport) -> bool {
        let bounds = table_box(self.table.game().bounds());
        [bounds.min, bounds.max]
            .iter()
            .all(|&corner| viewport.table_area().contains(self.table.view().to_window(corner, viewport)))
    }
}

#[track_caller]
fn assert_near(found: LogicalPoint, expected: LogicalPoint) {
    assert!((found - expected).length() < 0.2, "{found:?} is not {expected:?}");
}
