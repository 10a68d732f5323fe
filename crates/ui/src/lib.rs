//! Internal to Piecewise: the theme, the widgets and the words that all screens are made of.

mod button;
pub mod cells;
pub mod controls;
pub mod focus;
pub mod menu;
pub mod picture;
pub mod scroll;
pub mod stars;
pub mod text;
pub mod theme;
pub mod typing;
pub mod units;
mod words;

pub use button::Button;
pub use fluent_bundle::FluentArgs;
pub use lucide_icons::Icon;
pub use words::{Words, clock, listed};
