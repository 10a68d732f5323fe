//! A check that an ID deals the same puzzle on every device.

use piecewise_core::jigsaw::Point;
use sha2::{Digest, Sha256};

use crate::{ContentHash, GameId, Played, Save, format};

impl GameId {
    /// The hash of all that this ID deals: every curve of a cut and its scatter, or a board, a maze or the clues.
    pub fn digest(&self) -> ContentHash {
        let (game, mut hash) = (Played::deal(self, [16, 9]), Sha256::new());
        hash.update(format::encode(&Save::new(String::new(), &game, None), None));
        match &game {
            Played::Jigsaw(history) => {
                let curves = history.game().cut().pieces().flat_map(|piece| piece.outline());
                for Point { x, y } in curves.flat_map(|curve| curve.0) {
                    hash.update([x.to_le_bytes(), y.to_le_bytes()].as_flattened());
                }
            }
            Played::Slide(attempt, _) => hash.update(attempt.board().to_string()),
            Played::Maze(race) => hash.update(race.maze().walls()),
            Played::Sudoku(history) => hash.update(history.game().clues().to_string()),
        }
        ContentHash(hash.finalize().into())
    }
}
