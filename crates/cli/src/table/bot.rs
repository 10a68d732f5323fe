//! How one bot moves pieces.

use std::time::Duration;

use piecewise_core::History;
use piecewise_core::jigsaw::shared::Action;
use piecewise_core::jigsaw::{Group, Jigsaw, PIECE_SIZE, PieceId, Point, Turn};
use piecewise_net::{Client, Hold, Pointer};
use rand::RngExt;
use rand_pcg::Pcg32;

const DRAG_STEPS: u32 = 30;
const SECOND: Duration = Duration::from_secs(1);
/// A piece that does not fit is dropped at most this far from where it lay, each way.
const WANDER: i32 = 8 * PIECE_SIZE;
const TOLERANCE: u32 = PIECE_SIZE as u32 / 8;

struct Drag {
    piece: PieceId,
    /// Where the pointer starts and ends.
    path: [Point; 2],
    landing: (Point, Turn),
    steps: u32,
}

pub struct Bot {
    pub client: Client,
    pub board: History<Jigsaw>,
    random: Pcg32,
    drag: Option<Drag>,
    drops: u32,
    /// When the bot next does something.
    pub next_at: Duration,
}

impl Bot {
    pub fn new(client: Client, board: History<Jigsaw>, mut random: Pcg32) -> Self {
        Self { client, board, drops: random.random_range(0..4), random, drag: None, next_at: Duration::ZERO }
    }

    /// Has the bot start within one round, so that the bots do not all drop at once.
    pub fn start(&mut self, now: Duration) {
        self.next_at = now + self.random.random_range(Duration::ZERO..SECOND);
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    fn choose(&mut self) -> Option<Drag> {
        let game = self.board.game();
        let is_free = |group: &&Group| !self.client.is_taken(group.id());
        let piece = game.cut().piece(PieceId(self.random.random_range(0..game.cut().piece_count())))?;
        let group = game.group_of(piece.id()).filter(is_free).filter(|group| !group.is_locked())?;
        let landing = if self.drops.is_multiple_of(4) {
            let neighbours = piece.neighbours().filter_map(|next| game.group_of(next.id()));
            let partner =
                neighbours.filter(is_free).find(|other| other.id() != group.id() && other.tray().is_none())?;
            (partner.offset(), partner.turn())
        } else {
            let [x, y] = [(); 2].map(|()| self.random.random_range(-WANDER..=WANDER));
            (group.offset() + Point::new(x, y), group.turn())
        };
        let path = [group.place_of(piece.centre()), landing.1.of_point(piece.centre()) + landing.0];
        Some(Drag { piece: group.id(), path, landing, steps: 0 })
    }

    /// Takes a piece, moves it a step or drops it. Returns the number of the request, if it has dropped it.
    pub fn step(&mut self, now: Duration) -> Option<u32> {
        self.next_at = (self.next_at + SECOND / DRAG_STEPS).max(now);
        let Some(Drag { piece, path: [from, to], landing: (offset, turn), steps }) = &mut self.drag else {
            self.drag = (0..1000).find_map(|_| self.choose());
            if let Some(Drag { piece, path: [grip, _], .. }) = self.drag {
                self.client.point(Pointer { at: grip, ..Pointer::default() });
                self.client.hold(Hold { carried: vec![piece], waiting: Vec::new(), grip });
            }
            return None;
        };
        *steps += 1;
        let along = |from: i32, to: i32| {
            from + ((i64::from(to) - i64::from(from)) * i64::from(*steps) / i64::from(DRAG_STEPS)) as i32
        };
        self.client.point(Pointer { at: Point::new(along(from.x, to.x), along(from.y, to.y)), ..Pointer::default() });
        if *steps < DRAG_STEPS {
            return None;
        }
        let action = Action::Drop { piece: *piece, offset: *offset, turn: *turn, tolerance: TOLERANCE };
        (self.drag, self.drops, self.next_at) = (None, self.drops + 1, now + SECOND);
        Some(self.client.act_on(&mut self.board, action))
    }

    /// Lets go of a piece that the server has not granted.
    pub fn let_go(&mut self, piece: PieceId) {
        if self.drag.take_if(|drag| drag.piece == piece).is_some() {
            self.client.hold(Hold::default());
        }
    }
}
