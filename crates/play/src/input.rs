use crate::Direction;
use crate::units::{LogicalPoint, LogicalVector};

/// What touches the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// The main mouse button: it takes pieces, or the table where there are none.
    Primary,
    /// Another mouse button: it always takes the table, and a click turns a piece.
    Secondary,
    Finger(u64),
}

/// Something that the player did, on any device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Press(Pointer, LogicalPoint),
    Release(Pointer),
    MouseMoved(LogicalPoint),
    /// The mouse is no longer over the table.
    MouseLeft,
    FingerMoved(u64, LogicalPoint),
    /// The window lost the focus or its pointers: whatever is held is put down.
    Interrupt,
    /// Puts whatever is held back where it came from.
    Cancel,
    /// An eased zoom, from a wheel or a key, about a point or else the middle of the table.
    ZoomStep {
        factor: f64,
        about: Option<LogicalPoint>,
    },
    /// An immediate zoom that follows the fingers.
    Pinch {
        factor: f64,
        about: LogicalPoint,
    },
    /// Slides the table by this much, from a touchpad.
    Scroll(LogicalVector),
    /// An arrow key went down or up. It pans a jigsaw, pushes a tile, and steers in a maze.
    DirectionKey(Direction, bool),
    /// The Shift key went down or up.
    Shift(bool),
    FitAll,
    FitFrame,
    Undo,
    Redo,
    Pause,
    Resume,
}
