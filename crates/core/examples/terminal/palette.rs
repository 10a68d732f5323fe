//! Colours, as numbers of the 256-colour palette. Shapes and reverse video carry the meaning too, for terminals
//! without colour.

pub type Colour = u8;

pub const BACKGROUND: Colour = 234;
pub const RAISED: Colour = 237;
pub const FAINT: Colour = 240;
pub const QUIET: Colour = 247;
pub const TEXT: Colour = 254;
pub const ACCENT: Colour = 117;
pub const GOOD: Colour = 114;
pub const HINT: Colour = 221;
pub const BAD: Colour = 203;
pub const TILE: Colour = 110;
pub const WALL: Colour = 67;
