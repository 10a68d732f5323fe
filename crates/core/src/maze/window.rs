use serde::{Deserialize, Serialize};

use super::Size;
use super::size::MAX_PLAYED_SIDE;

/// The width and height of a window that the maze leaves free, in logical pixels.
const MARGIN: u32 = 16;
const SCORE_BAR: u32 = 48;
const SMALLEST_CELL: u32 = 22;
const FEWEST_CELLS: u32 = 3;

/// A window's size in logical pixels, which decides the shape of an endless race's levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Window {
    /// The window's full width.
    pub width: u16,
    /// The window's full height, the score bar included.
    pub height: u16,
}

impl Window {
    /// A window whose [largest maze](Self::largest_maze) has this size, for a frontend that counts in cells.
    /// Each side is first brought within 3 to [`Params::MAX_SIDE`](super::Params::MAX_SIDE).
    pub fn holding(size: Size) -> Self {
        let side = |cells: u16, taken: u32| {
            (u32::from(cells).clamp(FEWEST_CELLS, MAX_PLAYED_SIDE as u32) * SMALLEST_CELL + taken) as u16
        };
        Self { width: side(size.width, MARGIN), height: side(size.height, MARGIN + SCORE_BAR) }
    }

    /// The size of a level's maze in this window. The short side has `6 + level` cells and the long side is in
    /// proportion, as long as cells stay at least 22 pixels wide.
    pub fn maze_size(self, level: u32) -> Size {
        let room = |side: u16, taken: u32| u32::from(side).saturating_sub(taken).max(1);
        let (width, height) = (room(self.width, MARGIN), room(self.height, MARGIN + SCORE_BAR));
        let (short_room, long_room) = (width.min(height), width.max(height));
        let limited =
            |cells: u32, room: u32| cells.min(room / SMALLEST_CELL).clamp(FEWEST_CELLS, MAX_PLAYED_SIDE as u32) as u16;
        let short = limited(level.saturating_add(6), short_room);
        let long = limited((u32::from(short) * long_room + short_room / 2) / short_room, long_room);
        if width >= height { Size { width: long, height: short } } else { Size { width: short, height: long } }
    }

    /// The size of the largest maze that any level has in this window.
    pub fn largest_maze(self) -> Size {
        self.maze_size(u32::MAX)
    }
}
