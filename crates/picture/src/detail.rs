//! The way from a picture in memory to its tiles, which are fetched elsewhere.

use std::sync::mpsc;

use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};

use crate::{Picture, Placement, TileGrid, TileId};

/// The detail that a picture has beyond its pixels in memory. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Detail {
    pub grid: TileGrid,
    pub placement: Placement,
    requests: UnboundedSender<TileRequest>,
}

/// The tiles that a [`Detail`] is asked for. They end once it and all its clones are dropped.
pub type TileRequests = UnboundedReceiver<TileRequest>;

/// Asks for some tiles. Dropping it says that none of them can be had.
pub struct TileRequest {
    pub tiles: Vec<TileId>,
    answer: mpsc::Sender<Vec<Option<Picture>>>,
}

impl TileRequest {
    /// Gives the pixels of each tile that could be had.
    pub fn answer(self, tiles: Vec<Option<Picture>>) {
        // Whoever asked may have lost interest.
        let _ = self.answer.send(tiles);
    }
}

impl Detail {
    /// The most tiles that one request asks for.
    pub const MOST_AT_ONCE: usize = 64;

    pub fn new(grid: TileGrid, placement: Placement) -> (Self, TileRequests) {
        let (requests, received) = unbounded();
        (Self { grid, placement, requests }, received)
    }

    /// Asks for some tiles. The answer comes once, and the channel closes without one if none can be had.
    pub fn fetch(&self, tiles: Vec<TileId>) -> mpsc::Receiver<Vec<Option<Picture>>> {
        let (answer, answered) = mpsc::channel();
        let _ = self.requests.unbounded_send(TileRequest { tiles, answer });
        answered
    }

    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        self.requests.same_receiver(&other.requests)
    }
}
