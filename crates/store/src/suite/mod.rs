//! The tests that every [`Storage`] must pass, alone and under a [`Library`](crate::Library). They use no threads,
//! files or clocks, so they run in a browser too.

mod contract;
mod faulty;
mod games;
mod shared;

use std::path::Path;
use std::sync::Arc;

pub use self::faulty::Faulty;
use crate::storage::Storage;

/// Runs the whole suite, and panics at the first failure. There must be nothing under `root`.
pub async fn run(storage: Arc<dyn Storage>, root: &Path) {
    contract::run(&*storage, &root.join("contract")).await;
    games::run(&storage, &root.join("games")).await;
    shared::run(&storage, &root.join("shared")).await;
}
