//! The rules of a table that several players share. They know nothing of networks.
//!
//! A player asks for an [`Action`], and whoever owns the table plans the [`Move`](super::Move) from it, so nobody can
//! join pieces that do not lie together. [`Claims`] settles who may move what, and [`Reversals`] takes back one
//! player's move although others have followed it.
//!
//! ```
//! use piecewise_core::jigsaw::shared::{Action, Claims, Player, Refusal, Standing};
//! use piecewise_core::jigsaw::{Jigsaw, Locking, Params, PieceId, Point, Turn};
//! use piecewise_core::{Game, PictureId};
//!
//! let mut game = Jigsaw::generate(&Params::new(PictureId::from_sha256([0; 32]), 300, 200, 24)?);
//! let mut claims = Claims::new(&game, 0);
//! let [ann, ben] = [0, 1].map(|number| Standing { player: Player(number), may_rearrange: false, seen: 0 });
//!
//! claims.take(&game, ann, &[PieceId(5)])?;
//! let drop = Action::Drop { piece: PieceId(5), offset: Point::new(90_000, 0), turn: Turn::NONE, tolerance: 500 };
//! assert_eq!(claims.plan(&game, ben, &drop, Locking::Off), Err(Refusal::Taken));
//!
//! let change = game.apply(&claims.plan(&game, ann, &drop, Locking::Off)?)?;
//! claims.record(&game, &change, Some(ann.player));
//! claims.release(ann.player);
//! assert_eq!(claims.moves(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
mod claims;
mod digest;
mod reversals;

pub use action::{Action, Player, Refusal};
pub use board::Board;
pub use claims::{Claims, Standing};
pub use reversals::Reversals;
