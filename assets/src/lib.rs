//! Internal to Piecewise: the icon, themes, levels and translations, as data.

pub mod icon;
pub mod levels;
pub mod theme;

/// The interface's words in English, in Fluent's syntax.
pub const ENGLISH: &str = concat!(include_str!("../i18n/en/piecewise.ftl"), include_str!("../i18n/en/techniques.ftl"));
