//! Who may come to a table. It is stored beside the table's save, which any guest may fetch.

use std::collections::VecDeque;

use piecewise_core::jigsaw::Locking;
use piecewise_core::jigsaw::shared::Player;
use piecewise_net::{Farewell, Random, Rules, Secrets, new_secret};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub(crate) const FORMAT: u32 = 1;

/// Fills `bytes` from the system's source of secrets.
pub fn secure_random(bytes: &mut [u8]) {
    getrandom::fill(bytes).expect("every supported system has a source of random bytes");
}

pub(crate) fn hash_of(secret: &str) -> String {
    String::from_iter(Sha256::digest(secret).iter().map(|byte| format!("{byte:02x}")))
}

/// Compares hashes, so that the time it takes tells nothing of how much of a guess was right.
pub(crate) fn is_same_secret(one: &str, other: &str) -> bool {
    Sha256::digest(one) == Sha256::digest(other)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub(crate) player: Player,
    /// The SHA-256 of the player's token.
    pub(crate) token: String,
    pub(crate) is_host: bool,
    pub(crate) is_removed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Access {
    pub(crate) format: u32,
    pub secrets: Secrets,
    pub(crate) rules: Rules,
    pub(crate) seats: Vec<Seat>,
    /// The latest lines of the chat, the oldest first.
    pub(crate) chat: VecDeque<(Player, String)>,
}

/// As what someone is let in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Admission {
    Onlooker,
    Player { seat: Option<Player>, is_host: bool },
}

pub(crate) fn new_secrets(random: Random) -> Secrets {
    Secrets { players: new_secret(random), onlookers: new_secret(random), host: new_secret(random) }
}

impl Access {
    pub fn new(locking: Locking, random: Random) -> Self {
        let rules = Rules { locking, is_locked: false, anyone_rearranges: false };
        Self { format: FORMAT, secrets: new_secrets(random), rules, seats: Vec::new(), chat: VecDeque::new() }
    }

    pub(crate) fn is_a_link(&self, secret: &str) -> bool {
        let Secrets { players, onlookers, host } = &self.secrets;
        [players, onlookers, host].into_iter().any(|own| is_same_secret(own, secret))
    }

    /// A wrong secret gets the same answer as a table that is not there.
    pub(crate) fn admit(&self, secret: &str, token: &str) -> Result<Admission, Farewell> {
        let (token, Secrets { players, onlookers, host }) = (hash_of(token), &self.secrets);
        let [plays, looks, is_host] = [players, onlookers, host].map(|own| is_same_secret(own, secret));
        match self.seats.iter().find(|seat| seat.token == token) {
            Some(seat) if seat.is_removed && !is_host => Err(Farewell::Removed),
            Some(seat) => Ok(Admission::Player { seat: Some(seat.player), is_host: is_host || seat.is_host }),
            None if (plays || looks) && self.rules.is_locked => Err(Farewell::Locked),
            None if plays || is_host => Ok(Admission::Player { seat: None, is_host }),
            None if looks => Ok(Admission::Onlooker),
            None => Err(Farewell::NoTable),
        }
    }
}
