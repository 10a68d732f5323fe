//! Internal to Piecewise: shared tables over HTTP and WebSocket, for `piecewise-server` and for the desktop app.
//! `docs/server.md` says how to run it.

mod access;
mod connection;
mod folder;
mod frames;
mod limits;
mod metrics;
mod rate;
pub mod room;
mod routes;
mod server;
mod shared;
mod table_task;
mod tables;
mod upload;

pub use access::{Access, secure_random};
pub use folder::is_in_use;
pub use frames::decode_message;
pub use limits::Limits;
pub use server::{Options, Server};
