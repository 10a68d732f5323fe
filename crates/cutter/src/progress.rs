use std::sync::atomic::{AtomicU8, Ordering};

use piecewise_picture::Cancel;

use crate::CutterError;

/// Where slow work says how far it is, and learns that it is no longer wanted.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    cancel: Option<&'a Cancel>,
    listener: &'a (dyn Fn(f32) + Sync),
    /// The shares of the whole work at which this part begins and ends.
    span: [f32; 2],
}

impl<'a> Progress<'a> {
    /// Progress that nobody watches or cancels.
    pub const UNWATCHED: Self = Self { cancel: None, listener: &|_| (), span: [0.0, 1.0] };

    /// `listener` is told the share of the work that is done, from 0 to 1.
    pub fn new(cancel: &'a Cancel, listener: &'a (dyn Fn(f32) + Sync)) -> Self {
        Self { cancel: Some(cancel), listener, span: [0.0, 1.0] }
    }

    fn of_whole(self, share: f32) -> f32 {
        self.span[0] + (self.span[1] - self.span[0]) * share.clamp(0.0, 1.0)
    }

    /// The progress of the part of this work that lies between these shares.
    pub fn part(self, from: f32, to: f32) -> Self {
        Self { span: [self.of_whole(from), self.of_whole(to)], ..self }
    }

    /// Says that this share is done. Fails if the work has been cancelled.
    pub fn reach(self, share: f32) -> Result<(), CutterError> {
        (self.listener)(self.of_whole(share));
        if self.cancel.is_some_and(Cancel::is_cancelled) { Err(CutterError::Cancelled) } else { Ok(()) }
    }
}

/// A listener that tells `listener` of each whole percent once, however often and from however many threads it hears.
pub fn by_percents(listener: impl Fn(u8)) -> impl Fn(f32) {
    let told = AtomicU8::new(0);
    move |share| {
        let percent = (share * 100.0) as u8;
        if told.fetch_max(percent, Ordering::Relaxed) < percent {
            listener(percent);
        }
    }
}
