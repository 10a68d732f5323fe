//! Draws a board as one batch of rounded boxes and glyphs, which each board game lists for itself.

mod glyphs;
mod renderer;
mod sprite;

pub(crate) use glyphs::{Glyph, Glyphs};
pub use renderer::BoardRenderer;
pub(crate) use renderer::Sprites;
pub(crate) use sprite::{Area, Spot, Sprite, around, mix};
