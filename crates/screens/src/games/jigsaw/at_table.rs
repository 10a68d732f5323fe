//! What a jigsaw keeps while it is at a shared table.

use std::time::Duration;

use piecewise_core::jigsaw::shared::{Board, Player};
use piecewise_core::jigsaw::{Point, Tray};
use piecewise_net::{Client, Connection, Hosting, Link};
use piecewise_store::Seat;

/// A spot that a player has pointed out.
#[derive(Clone, Copy)]
pub(super) struct Signal {
    pub(super) player: Player,
    pub(super) tray: Option<Tray>,
    pub(super) at: Point,
    pub(super) since: Duration,
}

#[derive(Default)]
pub(super) struct Panel {
    pub(super) is_open: bool,
    /// The line of chat that is being typed.
    pub(super) draft: String,
    /// Whether the field for that line is to take the keys, or to give them back to the table.
    pub(super) wants_focus: Option<bool>,
}

pub(super) struct AtTable {
    pub(super) seat: Seat,
    pub(super) link: Link,
    pub(super) client: Client,
    /// This app's own server, while it runs.
    pub(super) hosting: Option<Hosting>,
    /// The connection as the app last acted on it, and since when it has been open or not.
    pub(super) known: (Connection, Duration),
    /// Whether what arrives is what happened before the player came.
    pub(super) is_catching_up: bool,
    /// Whether a copy that differs from the table is fetched anew without asking. A fresh one is not, or that might never end.
    pub(super) may_fetch_anew: bool,
    pub(super) panel: Panel,
    /// Whether the next press points out a spot.
    pub(super) is_signalling: bool,
    pub(super) signals: Vec<Signal>,
}

impl AtTable {
    /// `None` if the seat's link cannot be read.
    pub(super) fn new(seat: Seat, name: &str, board: &impl Board, now: Duration) -> Option<Self> {
        let link: Link = seat.link.parse().ok()?;
        let client = Client::new(&link.secret, &seat.token, name, board);
        Some(Self {
            known: (client.connection().clone(), now),
            seat,
            link,
            client,
            hosting: None,
            is_catching_up: true,
            may_fetch_anew: true,
            panel: Panel::default(),
            is_signalling: false,
            signals: Vec::new(),
        })
    }

    /// Whether this app is the table's server, and is not listening.
    pub(super) fn is_shut(&self) -> bool {
        self.seat.is_served_here && self.hosting.is_none()
    }

    pub(super) fn is_connected(&self) -> bool {
        *self.client.connection() == Connection::Open && !self.is_shut()
    }

    pub(super) fn may_play(&self, now: Duration) -> bool {
        self.client.may_play(now) && !self.is_shut()
    }

    pub(super) fn is_onlooker(&self) -> bool {
        self.client.roster().rules.is_some() && self.client.roster().me.is_none()
    }

    /// The link with which this player can invite others, once it is known not to be a host's.
    pub(super) fn invitation(&self) -> Option<Link> {
        let roster = self.client.roster();
        match &roster.secrets {
            Some(secrets) => Some(self.link.with_secret(&secrets.players)),
            None => roster.rules.filter(|_| !roster.is_host).map(|_| self.link.clone()),
        }
    }
}
