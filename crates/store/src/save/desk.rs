//! How the player has set things out around a jigsaw. The order of fields is the format, and must never change.

use piecewise_core::jigsaw::Tray;
use serde::{Deserialize, Serialize};

/// A number from 0 to 1, in ten-thousandths. Whole numbers keep a damaged save from holding an impossible one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share(u16);

impl Share {
    pub fn new(share: f32) -> Self {
        Self((share.clamp(0.0, 1.0) * 10_000.0).round() as u16)
    }

    pub fn get(self) -> f32 {
        (f32::from(self.0) / 10_000.0).min(1.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Desk {
    /// The width and height of the window that the saved view belongs to, in logical pixels.
    pub window: [u16; 2],
    /// The game's mark when only border pieces were asked for.
    pub border_since: Option<u64>,
    pub shows_trays: bool,
    pub open_tray: Option<Tray>,
    /// How much of the room the open tray takes.
    pub tray_share: Share,
    pub box_picture: BoxPlace,
}

/// How the picture on the box is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoxPlace {
    pub is_shown: bool,
    pub is_docked: bool,
    /// Whether it shows the part of the frame that is in sight.
    pub follows: bool,
    /// Where the panel lies, within the room that it has to move in; `None` for the top right.
    pub corner: Option<[Share; 2]>,
    /// How much of the table's width it takes when it floats, and of its width or height when it is docked; `None` for
    /// the usual size.
    pub size: Option<Share>,
    pub docked_size: Option<Share>,
    /// The middle of the part that is shown, and how much of the picture that part spans; `None` for all of it.
    pub detail: Option<([Share; 2], Share)>,
}
