//! What the paintings share: a canvas, brushes, and ways to paint the things that recur in landscapes.
//!
//! Everything is in canvas units, [`WIDTH`] by [`HEIGHT`] with y downwards, and angles are in turns. The sun is on
//! the left; [`paper::finish`] can mirror the result. No random draw may depend on a pixel or on the resolution,
//! and nothing calls the platform's trigonometry, so a seed gives one composition everywhere.

pub mod birds;
pub mod brush;
pub mod canvas;
pub mod clouds;
pub mod colour;
mod coverage;
pub mod foliage;
pub mod geometry;
pub mod leaves;
pub mod noise;
pub mod paper;
pub mod random;
pub mod rocks;
pub mod shapes;
pub mod water;

pub use canvas::{Canvas, HEIGHT, WIDTH};
pub use colour::{Colour, Light, hex, ramp};
pub use geometry::{Bounds, Point, lerp, profile, pt, smoothstep};
pub use noise::Noise;
pub use random::Random;
