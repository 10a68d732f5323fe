//! The keyboard at the table.

use egui::{Event, Key};
use piecewise_play::jigsaw::Phase;
use piecewise_play::{Direction, Input};

use super::Session;
use crate::command::Command;
use crate::intent::Frame;

/// By the key's place, so that the four letters form a cross on every layout.
fn direction_of(key: Key) -> Option<Direction> {
    match key {
        Key::ArrowLeft | Key::A => Some(Direction::Left),
        Key::ArrowRight | Key::D => Some(Direction::Right),
        Key::ArrowUp | Key::W => Some(Direction::Up),
        Key::ArrowDown | Key::S => Some(Direction::Down),
        _ => None,
    }
}

pub(super) fn read(session: &mut Session, frame: &mut Frame) {
    // Space and the arrows then work the control that has the focus.
    let is_on_a_control = frame.context.memory(|memory| memory.focused().is_some());
    for event in frame.events.clone() {
        let Event::Key { key, physical_key, pressed, repeat, modifiers } = event else { continue };
        if let Some(command) = Command::of(&event) {
            session.obey(command, frame);
        } else if let Some(direction) = direction_of(physical_key.unwrap_or(key)) {
            if !pressed || !(modifiers.command || modifiers.alt || is_on_a_control) {
                session.play(Input::PanKey(direction, pressed), frame.now);
            }
        } else if !pressed && Command::BoxPicture.is_bound_to(key) {
            session.box_picture.key_released(frame.now);
        } else if pressed && !repeat && key == Key::Escape {
            escape(session, frame);
        } else if pressed && !repeat && key == Key::Space && !is_on_a_control {
            session.obey(Command::Pause, frame);
        }
    }
}

/// Backs out of one thing at a time.
fn escape(session: &mut Session, frame: &mut Frame) {
    if session.table.is_grabbed() {
        session.play(Input::Cancel, frame.now);
    } else if session.box_picture.is_shown() && session.table.phase() == Phase::Playing {
        session.obey(Command::BoxPicture, frame);
    } else {
        session.obey(Command::Pause, frame);
    }
}
