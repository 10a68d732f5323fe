//! The rules and state of Piecewise, with no graphics, window, file, thread or system clock.
//!
//! Rules use integers and a named random generator, so a game ID gives the same puzzle on every device.
//!
//! # A jigsaw, cut and solved
//!
//! ```
//! use piecewise_core::jigsaw::{Jigsaw, Locking, Params, Point, Snap};
//! use piecewise_core::{Game, History, PictureId, Status};
//!
//! let picture = PictureId::from_sha256([7; 32]);
//! let params = Params::new(picture, 3000, 2000, 24)?;
//! let mut history = History::new(Jigsaw::generate(&params));
//!
//! let snap = Snap::new(100, Locking::AnyPiece);
//! for piece in history.game().cut().piece_ids() {
//!     // An offset is measured from the solved picture, so this is a near miss of the piece's home.
//!     let drop = history.game().plan_drop(piece, Point::new(30, -20), snap)?;
//!     history.apply(drop)?;
//! }
//! assert_eq!(history.game().status(), Status::Solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A sliding puzzle, dealt and solved
//!
//! ```
//! use piecewise_core::slide::{Attempt, Params, Search};
//!
//! let mut attempt = Attempt::new(&Params::random("5x4".parse()?, 2026));
//! for step in Search::quick(attempt.board()).finish().moves() {
//!     attempt.slide(step)?;
//! }
//! assert!(attempt.board().is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A maze race, run along the shortest route
//!
//! ```
//! use piecewise_core::Game;
//! use piecewise_core::maze::{Action, Move, Params, Race, Stage, Variant, Window};
//!
//! let mut race = Race::generate(&Params::new(Variant::Classic, Window { width: 900, height: 675 }, 2026));
//! for step in race.maze().route(0, race.maze().exit()).windows(2) {
//!     let (way, _) = race.maze().openings(step[0]).find(|&(_, next)| next == step[1]).unwrap();
//!     race.apply(&Move::new(race.tick(), Action::Steer(way)))?;
//!     // At 8 cells a second, a cell takes 15 ticks.
//!     race.apply(&Move::new(race.tick() + 15, Action::Wait))?;
//! }
//! assert!(matches!(race.stage(), Stage::Cleared(..)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A sudoku, dealt and solved by its hints
//!
//! ```
//! use piecewise_core::sudoku::{Grade, Hint, Params, Sudoku};
//! use piecewise_core::{Game, History, Status};
//!
//! let mut history = History::new(Sudoku::generate(&Params::graded(Grade::Hard, 2026)));
//! while let Some(Hint::Step(step)) = history.hint() {
//!     println!("{step}");
//!     history.apply(step.to_move())?;
//! }
//! assert_eq!(history.game().status(), Status::Solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod chance;
mod clock;
mod direction;
mod framing;
mod game;
mod history;
pub mod jigsaw;
pub mod maze;
mod picture_id;
mod range;
pub mod slide;
pub mod sudoku;
mod text;

pub use clock::Clock;
pub use direction::Direction;
pub use framing::Framing;
pub use game::{Game, Status, Undo};
pub use history::History;
pub use picture_id::{IdError, PictureId};
pub use range::RangeError;
