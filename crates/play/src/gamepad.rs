//! What a gamepad has, and how it is being held.

/// A gamepad's buttons, in the order of a browser's standard gamepad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

/// The buttons that can be bound, with their names in the settings. The others always choose, go back and move.
const BINDABLE: [(PadButton, &str); 10] = [
    (PadButton::West, "west"),
    (PadButton::North, "north"),
    (PadButton::LeftBumper, "left-bumper"),
    (PadButton::RightBumper, "right-bumper"),
    (PadButton::LeftTrigger, "left-trigger"),
    (PadButton::RightTrigger, "right-trigger"),
    (PadButton::Select, "select"),
    (PadButton::Start, "start"),
    (PadButton::LeftStick, "left-stick"),
    (PadButton::RightStick, "right-stick"),
];

impl PadButton {
    pub const ALL: [Self; 16] = {
        use PadButton::*;
        [
            South,
            East,
            West,
            North,
            LeftBumper,
            RightBumper,
            LeftTrigger,
            RightTrigger,
            Select,
            Start,
            LeftStick,
            RightStick,
            Up,
            Down,
            Left,
            Right,
        ]
    };

    pub fn bindable_from_name(name: &str) -> Option<Self> {
        BINDABLE.into_iter().find(|&(_, own)| own == name).map(|(button, _)| button)
    }

    /// The button's name in the settings, which is empty if it cannot be bound.
    pub fn name(self) -> &'static str {
        BINDABLE.into_iter().find(|&(button, _)| button == self).map_or("", |(_, name)| name)
    }
}

/// The state of all gamepads together. One that is unplugged lets go of everything, with no special case.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PadState {
    /// A bit for each of [`PadButton::ALL`] that is down.
    pub buttons: u16,
    /// The left and right sticks' positions: rightwards and downwards, from -1 to 1.
    pub sticks: [[f32; 2]; 2],
}

impl PadState {
    pub fn with(self, button: PadButton) -> Self {
        Self { buttons: self.buttons | 1 << button as u16, ..self }
    }

    pub fn has(self, button: PadButton) -> bool {
        self.with(button).buttons == self.buttons
    }
}
