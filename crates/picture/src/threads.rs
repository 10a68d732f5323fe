//! Sharing work among the cores. A browser has one thread, on which the same work is done in turn.

use std::panic::resume_unwind;
use std::sync::mpsc;
use std::thread;

use crate::PictureError;

type Outcome = Result<(), PictureError>;

/// How many things may wait between the two ends of a pipe.
const WAITING: usize = 3;

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Runs `produce`, while another thread does `consume` with each thing that it makes. A failure of either ends both.
pub(crate) fn pipe<T: Send>(
    produce: impl FnOnce(&mut dyn FnMut(T) -> Outcome) -> Outcome,
    mut consume: impl FnMut(T) -> Outcome + Send,
) -> Outcome {
    if cores() == 1 {
        return produce(&mut consume);
    }
    thread::scope(|scope| {
        let (sender, things) = mpsc::sync_channel(WAITING);
        let consumer = scope.spawn(|| things.into_iter().try_for_each(consume));
        let produced = produce(&mut move |thing| sender.send(thing).map_err(|_| PictureError::Cancelled));
        consumer.join().unwrap_or_else(|panic| resume_unwind(panic)).and(produced)
    })
}

/// The result of `work` for each number below `count`.
pub(crate) fn map<T: Send>(count: u32, work: impl Fn(u32) -> T + Sync) -> Vec<T> {
    let (share, work) = (count.div_ceil(cores() as u32), &work);
    let run = move |first: u32| Vec::from_iter((first..count.min(first + share)).map(work));
    thread::scope(|scope| {
        let others =
            Vec::from_iter((share..count).step_by(share as usize).map(|first| scope.spawn(move || run(first))));
        let mut results = run(0);
        results.extend(others.into_iter().flat_map(|other| other.join().unwrap_or_else(|panic| resume_unwind(panic))));
        results
    })
}
