//! How fast one connection may send.

use std::time::Instant;

use piecewise_net::ToServer;
use piecewise_net::wire::LARGEST_MESSAGE;

/// An allowance that refills steadily, up to a burst.
pub(crate) struct Allowance {
    per_second: f64,
    burst: f64,
    used: f64,
}

impl Allowance {
    pub(crate) fn new(per_second: f64, burst: f64) -> Self {
        Self { per_second, burst, used: 0.0 }
    }

    /// Returns whether the allowance covers the amount.
    pub(crate) fn spend(&mut self, amount: f64, seconds_passed: f64) -> bool {
        self.used = (self.used - self.per_second * seconds_passed).max(0.0) + amount;
        self.used <= self.burst
    }
}

pub(crate) struct Rate {
    last: Instant,
    frames: Allowance,
    bytes: Allowance,
    actions: Allowance,
    /// Chat, signals and orders, each of which asks for everyone's attention or for a write.
    remarks: Allowance,
}

impl Rate {
    pub(crate) fn new() -> Self {
        Self {
            last: Instant::now(),
            frames: Allowance::new(250.0, 2500.0),
            bytes: Allowance::new(f64::from(1 << 20), 8.0 * LARGEST_MESSAGE as f64),
            actions: Allowance::new(100.0, 1000.0),
            remarks: Allowance::new(2.0, 40.0),
        }
    }

    /// Counts a frame of this many bytes, and returns whether it is within the limits.
    pub(crate) fn admits(&mut self, message: Option<&ToServer>, bytes: usize) -> bool {
        let passed = std::mem::replace(&mut self.last, Instant::now()).elapsed().as_secs_f64();
        let is_action = matches!(message, Some(ToServer::Act { .. } | ToServer::Take { .. }));
        let is_remark = matches!(message, Some(ToServer::Say(_) | ToServer::Signal { .. } | ToServer::Order(_)));
        self.frames.spend(1.0, passed)
            && self.bytes.spend(bytes as f64, passed)
            && self.actions.spend(f64::from(u8::from(is_action)), passed)
            && self.remarks.spend(f64::from(u8::from(is_remark)), passed)
    }
}
