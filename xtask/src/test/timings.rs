//! The table that ends `test`.

use std::fmt;
use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Timings(Vec<(String, Duration)>);

impl Timings {
    pub fn measure<T>(&mut self, stage: &str, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let result = work();
        self.0.push((stage.to_owned(), started.elapsed()));
        result
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total = ("total".to_owned(), self.0.iter().map(|(_, time)| time).sum());
        writeln!(formatter, "{:16}{:>8}", "Stage", "Seconds")?;
        let mut rows = self.0.iter().chain([&total]);
        rows.try_for_each(|(stage, time)| writeln!(formatter, "{stage:16}{:8.1}", time.as_secs_f64()))
    }
}
