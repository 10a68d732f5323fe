//! Pasting what egui does not: a copied file, or nothing that can be used.

use egui::{Event, RawInput};
use winit::event::{KeyEvent, WindowEvent};
use winit::keyboard::{Key, ModifiersState};

/// A browser hands over files with the paste itself.
#[cfg(target_family = "wasm")]
fn copied_file() -> Option<String> {
    None
}

#[cfg(not(target_family = "wasm"))]
fn copied_file() -> Option<String> {
    Some(arboard::Clipboard::new().ok()?.get().file_list().ok()?.first()?.to_str()?.trim_end().to_owned())
}

/// After egui has been given `event`. An empty paste lets the app say that there was nothing to take.
pub(super) fn complete_paste(event: &WindowEvent, modifiers: ModifiersState, input: &mut RawInput) {
    let WindowEvent::KeyboardInput { event: KeyEvent { logical_key: Key::Character(key), state, .. }, .. } = event
    else {
        return;
    };
    let is_command = if cfg!(target_os = "macos") { modifiers.super_key() } else { modifiers.control_key() };
    let has_pasted = matches!(input.events.last(), Some(Event::Paste(_) | Event::PasteImage(_)));
    if state.is_pressed() && is_command && key.eq_ignore_ascii_case("v") && !has_pasted {
        input.events.push(Event::Paste(copied_file().unwrap_or_default()));
    }
}
