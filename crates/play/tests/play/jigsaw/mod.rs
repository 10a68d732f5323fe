//! The jigsaw's gestures and tools as scripts of abstract input, with no window.

mod cuts;
mod gestures;
mod given;
mod hand;
mod slow_moves;
mod sorting;
mod together;
mod tools;
mod trays;

use std::time::Duration;

use piecewise_core::jigsaw::{Group, Jigsaw, Locking, Params, PieceId, Point, Rect, Tray, Turn};
use piecewise_core::{History, PictureId};
use piecewise_picture::{Picture, Pyramid};
use piecewise_play::jigsaw::{Options, PieceColours, Sorting, Table};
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

fn tray(number: u8) -> Tray {
    Tray::new(number).unwrap()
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
        self.shown_in(self.group(piece).tray(), self.group(piece).place_of(self.home(piece)))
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
        self.drag(piece, self.shown_in(self.group(anchor).tray(), self.home(piece) + self.offset(anchor)) + miss);
    }

    /// The pieces that a press here would lift.
    fn probe(&mut self, at: LogicalPoint) -> Vec<u32> {
        self.send([Input::Press(Pointer::Primary, at)]);
        let lifted = self
            .table
            .scenes()
            .find_map(|scene| scene.floating)
            .map(|held| held.pieces.iter().map(|piece| piece.0).collect());
        self.send([Input::Cancel]);
        self.wait(250);
        lifted.unwrap_or_default()
    }

    fn zoom(&mut self, factor: f64, about: LogicalPoint) {
        self.send([Input::ZoomStep { factor, about: Some(about) }]);
        self.wait(200);
    }

    fn click(&mut self, pointer: Pointer, at: LogicalPoint) {
        self.send([Input::Press(pointer, at), Input::Release(pointer)]);
        self.wait(250);
    }

    fn selected(&self) -> Vec<u32> {
        self.table.selection().iter().map(|piece| piece.0).collect()
    }

    fn turn_of(&self, piece: u32) -> Turn {
        self.table.game().group_of(PieceId(piece)).unwrap().turn()
    }

    fn in_tray(&self, number: u8) -> Vec<u32> {
        self.table.game().pieces_in(tray(number)).map(|piece| piece.0).collect()
    }

    /// Sorts by the colours of a picture that is blue on the left and yellow on the right.
    fn sort(&mut self, sorting: Sorting) -> usize {
        let count = self.table.sort(sorting, &self.colours(), self.now);
        self.wait(250);
        count
    }

    fn colours(&self) -> PieceColours {
        let picture = Picture::from_fn(300, 200, |x, _| if x < 150 { [30, 70, 220] } else { [240, 200, 40] });
        PieceColours::of(self.table.game(), &Pyramid::new(picture))
    }

    fn select(&mut self, pieces: impl IntoIterator<Item = u32>) {
        self.table.select(pieces.into_iter().map(PieceId).collect());
    }

    fn group(&self, piece: u32) -> &Group {
        self.table.game().group_of(PieceId(piece)).unwrap()
    }

    /// Where a point of a tray, or of the table, lies in the window.
    fn shown_in(&self, tray: Option<Tray>, point: Point) -> LogicalPoint {
        self.table.on_screen(tray, Rect { min: point, max: point }).unwrap().min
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
