//! Rooms and real clients in one process, with no sockets and no clock.

mod access;
mod fuzzing;
mod links;
mod players;
mod simulation;
mod traffic;
mod world;
