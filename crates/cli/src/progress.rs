//! The progress bar of a long command, which is drawn only on a terminal.

use indicatif::{ProgressBar, ProgressStyle};
use piecewise_cutter::{Progress, by_percents};
use piecewise_picture::Cancel;

/// A bar of 100 steps that says `what` is being done.
pub fn bar(what: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%").expect("a test draws this template");
    ProgressBar::new(100).with_style(style).with_message(what)
}

/// Does `work`, under a bar that says `what` that is and goes away afterwards.
pub fn with_bar<T>(what: &'static str, work: impl FnOnce(&(dyn Fn(f32) + Sync)) -> T) -> T {
    let bar = bar(what);
    let result = work(&by_percents(|percent| bar.set_position(percent.into())));
    bar.finish_and_clear();
    result
}

/// Does some `work` of the cutter [under a bar](with_bar).
pub fn watching<T>(what: &'static str, work: impl FnOnce(Progress) -> T) -> T {
    with_bar(what, |listener| work(Progress::new(&Cancel::default(), listener)))
}
