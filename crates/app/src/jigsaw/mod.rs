//! The jigsaw's part of the screens: choosing a cut, and playing it.

mod box_picture;
mod choices;
mod keys;
pub(crate) mod sketch;
mod tabletop;

pub(crate) use choices::{Choices, softness_warning};
pub(crate) use tabletop::JigsawTop as Tabletop;
