//! Listens to every gamepad, on a thread of its own.

use gilrs::{Axis, Button, Gilrs, GilrsBuilder};
use piecewise_jobs::{Outbox, Reply};
use piecewise_play::{PadButton, PadState};

/// The gilrs buttons, in the order of [`PadButton::ALL`].
const BUTTONS: [Button; 16] = {
    use Button::*;
    [
        South,
        East,
        West,
        North,
        LeftTrigger,
        RightTrigger,
        LeftTrigger2,
        RightTrigger2,
        Select,
        Start,
        LeftThumb,
        RightThumb,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
    ]
};

fn state(gamepads: &Gilrs) -> PadState {
    let is_down = |own| gamepads.gamepads().any(|(_, gamepad)| gamepad.is_pressed(own));
    let axis = |axis| gamepads.gamepads().map(|(_, gamepad)| gamepad.value(axis)).sum::<f32>();
    let sticks = [(Axis::LeftStickX, Axis::LeftStickY), (Axis::RightStickX, Axis::RightStickY)];
    let unpressed = PadState { buttons: 0, sticks: sticks.map(|(x, y)| [axis(x), -axis(y)]) };
    let down = PadButton::ALL.into_iter().zip(BUTTONS).filter(|&(_, own)| is_down(own));
    down.fold(unpressed, |state, (button, _)| state.with(button))
}

/// Posts the gamepads' state whenever it changes. A system that offers no gamepads is no error.
pub(super) fn listen(outbox: Outbox) {
    let _ = std::thread::Builder::new().spawn(move || {
        // Force feedback would bring a thread that wakes twenty times a second.
        let Ok(mut gamepads) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
        loop {
            match gamepads.next_event_blocking(None) {
                Some(_) => outbox.post(Reply::Gamepad(state(&gamepads))),
                // The wait can end early, and the loop must not then spin.
                None => std::thread::sleep(std::time::Duration::from_millis(8)),
            }
        }
    });
}
