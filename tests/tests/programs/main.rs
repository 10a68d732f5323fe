//! The real programs, driven as their users drive them.

mod errors;
mod headless;
#[cfg(target_os = "linux")]
mod window;
