//! Answers a stream of questions on several threads, in their order and in bounded memory.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;

use anyhow::Context;

use crate::streams;

/// How many bundles may be taken ahead of the one that is to be printed, for each thread.
const AHEAD: usize = 64;
const MOST_THREADS: usize = 256;

/// Prints what `answer` writes for each question, and stops at the first that fails. A thread takes a bundle at a time,
/// so quick questions should come many to a bundle.
pub fn answer<Q>(
    bundles: impl Iterator<Item = Vec<anyhow::Result<Q>>> + Send + 'static,
    threads: Option<NonZeroUsize>,
    answer: impl Fn(Q, &mut String) -> anyhow::Result<()> + Send + Sync + 'static,
) -> anyhow::Result<()> {
    let answer_bundle = move |bundle: Vec<anyhow::Result<Q>>| {
        let mut text = String::new();
        let ending = bundle.into_iter().try_for_each(|question| answer(question?, &mut text));
        (text, ending)
    };
    let threads = threads.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get).min(MOST_THREADS);
    if threads == 1 {
        return print_in_order(bundles.map(answer_bundle));
    }
    let (queue, answers) = mpsc::sync_channel(AHEAD * threads);
    let (work, answer_bundle) = (Arc::new(Mutex::new((bundles.fuse(), queue))), Arc::new(answer_bundle));
    for _ in 0..threads {
        let (work, answer_bundle) = (Arc::clone(&work), Arc::clone(&answer_bundle));
        // A bundle's place in the output is taken while the input is still locked, which keeps the order.
        let take = move || {
            let (bundles, queue) = &mut *work.lock().unwrap_or_else(PoisonError::into_inner);
            let (bundle, (sender, receiver)) = (bundles.next()?, mpsc::sync_channel(1));
            queue.send(receiver).ok().map(|()| (bundle, sender))
        };
        // The threads are not joined, so that a bad line or a closed pipe ends the program during a long search.
        let worker =
            move || std::iter::from_fn(take).for_each(|(bundle, sender)| drop(sender.send(answer_bundle(bundle))));
        thread::Builder::new().spawn(worker).context("cannot start a thread")?;
    }
    drop(work);
    print_in_order(
        answers.into_iter().map(|answer| answer.recv().unwrap_or_else(|lost| (String::new(), Err(lost.into())))),
    )
}

fn print_in_order(answers: impl Iterator<Item = (String, anyhow::Result<()>)>) -> anyhow::Result<()> {
    for (text, ending) in answers {
        if !streams::print(text.as_bytes())? {
            break;
        }
        ending?;
    }
    Ok(())
}
