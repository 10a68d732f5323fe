//! Internal to Piecewise: a desktop's way to shared tables. It opens WebSockets, and can be the server on a home network.

mod dial;
mod home;

pub use dial::dial;
pub use home::HomeServer;
pub use piecewise_server::secure_random;
