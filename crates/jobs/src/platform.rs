//! The one seam between the app and the machine: a clock, and work that is asked for now and answered later.

use std::time::Duration;

use piecewise_store::Settings;

use crate::{Environment, LocalTime, Reply, Request};

pub trait Platform {
    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    fn local_time(&self) -> LocalTime;

    /// A number that differs from run to run.
    fn fresh_seed(&self) -> u64;

    /// The settings as they were when the app started. If some could not be read, a reply says why.
    fn settings(&self) -> Settings;

    fn environment(&self) -> Environment;

    /// Starts some work. Requests that change what is stored are done in order.
    fn send(&mut self, request: Request);

    fn receive(&mut self) -> Option<Reply>;

    /// Waits until everything is stored. Replies can still be received afterwards.
    fn finish(&mut self);
}
