//! Typing where there is no keyboard until the system is asked for one.

use egui::{Context, Event, Id, Key, Modifiers};

/// The text field that has the focus.
#[derive(Clone, Default)]
pub struct TextPrompt {
    pub label: String,
    pub text: String,
}

impl TextPrompt {
    pub fn pose(self, context: &Context) {
        context.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// Takes the prompt of the field that has the focus. Call it once after each frame.
    pub fn take(context: &Context) -> Option<Self> {
        context.data_mut(|data| data.remove_temp(Id::NULL))
    }

    /// The keys that put `answer` in the field and confirm it, or without one, that leave the field.
    pub fn keys_for(answer: Option<String>) -> Vec<Event> {
        let tap = |key, modifiers| {
            [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
        };
        let Some(answer) = answer else { return tap(Key::Escape, Modifiers::NONE).into() };
        let clear = [tap(Key::A, Modifiers::COMMAND), tap(Key::Backspace, Modifiers::NONE)].concat();
        [clear, vec![Event::Text(answer)], tap(Key::Enter, Modifiers::NONE).into()].concat()
    }
}
