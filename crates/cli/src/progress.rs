//! The progress bar of a long command, which is drawn only on a terminal.

use indicatif::{ProgressBar, ProgressStyle};
use piecewise_cutter::{Progress, by_percents};
use piecewise_picture::Cancel;

/// Does `work`, under a bar that says `what` that is and goes away afterwards.
pub fn watching<T>(what: &'static str, work: impl FnOnce(Progress) -> T) -> T {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%").expect("a test draws this template");
    let bar = ProgressBar::new(100).with_style(style).with_message(what);
    let result = work(Progress::new(&Cancel::default(), &by_percents(|percent| bar.set_position(percent.into()))));
    bar.finish_and_clear();
    result
}
