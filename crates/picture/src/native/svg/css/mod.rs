//! Works out each element's style as a browser does, and lowers it to the plain values that the renderer knows.

mod animation;
mod calc;
mod cascade;
mod colour;
mod conditions;
mod placement;
mod scope;
mod selector;
mod sheet;
mod syntax;
mod undrawn;
mod units;
mod value;

pub(super) use self::cascade::{Cascade, Inherited, InheritedKey, Style};
pub(super) use self::sheet::Sheet;
pub(super) use self::undrawn::Refusal;
pub(super) use self::units::DEFAULT_FONT_SIZE;
pub(super) use self::value::Value;

#[cfg(test)]
mod tests;
