//! The jigsaw's screens: choosing a cut, and playing it.

mod bar;
mod box_picture;
mod crop;
mod finish;
mod keys;
mod saving;
mod session;
mod setup;
pub(crate) mod sketch;

pub(crate) use session::Session;
pub(crate) use setup::{Setup, softness_warning};
