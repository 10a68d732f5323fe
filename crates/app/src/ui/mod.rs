//! What all screens are made of.

mod button;
pub(crate) mod cells;
pub(crate) mod controls;
pub(crate) mod focus;
pub(crate) mod menu;
pub(crate) mod picture;
pub(crate) mod scroll;
pub(crate) mod stars;
pub(crate) mod text;
pub(crate) mod theme;
pub(crate) mod toasts;
pub(crate) mod typing;
pub(crate) mod units;

pub(crate) use button::Button;
pub(crate) use lucide_icons::Icon;
