//! Decoding on other threads. A panic on one of them is passed, quietly, to the thread that waits.

use std::panic::resume_unwind;
use std::sync::Mutex;
use std::thread::{self, Builder, ScopedJoinHandle};

use crate::panics::catch_quietly;

pub(super) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Shares the tasks among all cores. Each core stops at its first failure.
pub(super) fn try_for_each<T, E: Send>(
    tasks: impl ExactSizeIterator<Item = T> + Send,
    work: impl Fn(T) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let threads = cores().min(tasks.len());
    let tasks = Mutex::new(tasks);
    let work_through = || std::iter::from_fn(|| tasks.lock().ok()?.next()).try_for_each(&work);
    thread::scope(|scope| {
        let spawn = |_| Builder::new().spawn_scoped(scope, || catch_quietly(work_through)).ok();
        let others: Vec<_> = (1..threads).filter_map(spawn).collect();
        let own = work_through();
        others.into_iter().map(join).fold(own, Result::and)
    })
}

/// For a decoder that recurses as deeply as its file nests: overflowing a stack would end the program.
pub(super) fn on_deep_stack<T: Send>(work: impl Fn() -> T + Sync) -> T {
    const STACK_BYTES: usize = 256 << 20;
    thread::scope(|scope| {
        Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, || catch_quietly(&work))
            .map_or_else(|_| work(), join)
    })
}

fn join<T>(thread: ScopedJoinHandle<'_, thread::Result<T>>) -> T {
    thread.join().flatten().unwrap_or_else(|panic| resume_unwind(panic))
}
