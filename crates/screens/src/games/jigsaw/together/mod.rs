//! A jigsaw at a shared table: the exchange with its server, the other players, and the panel with the chat.

mod banner;
mod chat;
mod commands;
mod exchange;
mod news;
mod panel;
mod people;
mod pointers;

pub(super) use self::commands::{SHARED, SIGNAL, STOP_FOLLOWING, TOGETHER};
pub(super) use self::pointers::colour_of;
