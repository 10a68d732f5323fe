//! Works out each element's style as a browser does, and lowers it to the plain values that the renderer knows.

mod calc;
mod cascade;
mod colour;
mod conditions;
mod scope;
mod selector;
mod sheet;
mod syntax;
mod value;

pub(super) use self::cascade::{Cascade, Inherited, Style, Value};
pub(super) use self::sheet::Sheet;

#[cfg(test)]
mod tests;
