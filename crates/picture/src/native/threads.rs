//! Decoding on other threads. A panic on one of them is passed, quietly, to the thread that waits.
//!
//! Each call has a pool of its own. In a shared pool, a picture would wait for another's tiles, even once cancelled.

use std::panic::resume_unwind;

use rayon::ThreadPoolBuilder;
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::panics::catch_quietly;
pub(super) use crate::threads::cores;

/// Shares the tasks among all cores, until one fails.
pub(super) fn try_for_each<T: Send, E: Send>(
    mut tasks: impl ExactSizeIterator<Item = T> + Send,
    work: impl Fn(T) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let threads = cores().min(tasks.len());
    if threads > 1
        && let Ok(pool) = ThreadPoolBuilder::new().num_threads(threads).build()
    {
        return pool.install(|| tasks.par_bridge().try_for_each(|task| quietly(|| work(task))));
    }
    tasks.try_for_each(work)
}

/// Runs `work` on a large stack, for a decoder that recurses as deeply as its file nests. An overflow would abort.
pub(super) fn on_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    const STACK_BYTES: usize = 256 << 20;
    match ThreadPoolBuilder::new().num_threads(1).stack_size(STACK_BYTES).build() {
        Ok(pool) => pool.install(|| quietly(work)),
        Err(_) => work(),
    }
}

/// Runs `work`, and passes any panic on without printing it, since a resumed panic prints nothing.
fn quietly<T>(work: impl FnOnce() -> T) -> T {
    catch_quietly(work).unwrap_or_else(|panic| resume_unwind(panic))
}
