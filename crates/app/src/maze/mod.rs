//! The maze race's part of the screens: choosing its rules, and running it.

mod choices;
mod figures;
mod overlay;
pub(crate) mod sketch;
mod tabletop;

pub(crate) use choices::{Choices, window_of};
pub(crate) use figures::{points, variant_name};
pub(crate) use tabletop::MazeTop as Tabletop;
