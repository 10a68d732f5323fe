//! Internal to Piecewise: the icon, themes, level lists and translations, as data.

pub mod icon;
pub mod languages;
pub mod levels;
pub mod theme;
