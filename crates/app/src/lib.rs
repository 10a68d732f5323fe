//! Internal to Piecewise: the [`shell`] gives the screens a window, input and a GPU, on a desktop or in a browser.
//! Everything else that a desktop provides is in `desktop`.

#[cfg(not(target_family = "wasm"))]
pub mod desktop;
pub mod shell;
