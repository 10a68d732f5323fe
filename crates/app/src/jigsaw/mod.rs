//! The jigsaw's part of the screens: choosing a cut, and playing it.

mod box_picture;
mod choices;
mod commands;
mod keys;
mod marks;
mod minimap;
pub(crate) mod sketch;
mod tabletop;
mod trays;

pub(crate) use choices::{Choices, softness_warning};
pub(crate) use tabletop::JigsawTop as Tabletop;
