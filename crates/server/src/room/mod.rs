//! One table as a state machine: messages and time go in, and writes and messages come out. It does no I/O, so tests can
//! run many of them with any delays and crashes.

mod arriving;
mod batch;
mod hosting;
mod playing;
mod state;

pub use batch::{Batch, Delivery};
pub use state::{MOST_SEATS, Room, VisitorId};
