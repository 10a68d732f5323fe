//! What the players in these tests do.

use piecewise_core::jigsaw::shared::Action;
use piecewise_core::jigsaw::{Jigsaw, Params, PieceId, Point, Turn};
use piecewise_core::{Game, PictureId};
use piecewise_net::{Hold, Pointer};

use crate::world::Guest;

pub fn params(pieces: u32) -> Params {
    Params::new(PictureId::from_sha256([7; 32]), 600, 400, pieces).unwrap()
}

pub fn jigsaw(pieces: u32) -> Jigsaw {
    Jigsaw::generate(&params(pieces))
}

impl Guest {
    pub fn act(&mut self, action: Action) {
        self.client.act_on(&mut self.board, action);
    }

    pub fn take(&mut self, piece: PieceId) {
        self.client.hold(Hold { carried: vec![piece], ..Hold::default() });
    }

    pub fn point(&mut self, x: i32, y: i32) {
        self.client.point(Pointer { at: Point::new(x, y), ..Pointer::default() });
    }

    pub fn drop_at(&mut self, piece: PieceId, offset: Point, turn: Turn) {
        self.act(Action::Drop { piece, offset, turn, tolerance: 200 });
    }

    pub fn drop_beside(&mut self, piece: PieceId, other: PieceId) {
        let other = self.board.game().group_of(other).unwrap();
        self.drop_at(piece, other.offset(), other.turn());
    }
}
