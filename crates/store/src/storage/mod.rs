//! Where a library keeps its bytes. Files and memory are here, and the browser's database is in `crates/web`.

#[cfg(not(target_family = "wasm"))]
mod disk;
mod interface;
mod memory;

#[cfg(not(target_family = "wasm"))]
pub use disk::Disk;
pub use interface::{Expected, Lock, Storage};
pub use memory::Memory;

pub use crate::files::Stamp;
pub(crate) use interface::ranges_of;
