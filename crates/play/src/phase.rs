//! What every game's table tells its frontend.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    Paused,
    Finished,
}

/// What the mouse pointer should suggest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    Plain,
    CanTap,
    CanTake,
    Holding,
    Panning,
    Selecting,
}
