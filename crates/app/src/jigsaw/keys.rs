//! The keys that are the jigsaw's own.

use egui::{Event, Key};
use piecewise_play::{Input, Phase};

use super::tabletop::JigsawTop;
use crate::command::{Command, direction_of};
use crate::intent::Frame;

pub(super) fn hear(top: &mut JigsawTop, event: &Event, frame: &Frame) -> Option<Command> {
    let &Event::Key { key, pressed, repeat, .. } = event else { return None };
    if let Some(direction) = direction_of(event).filter(|_| !pressed || !frame.is_on_a_control()) {
        top.table.handle(Input::DirectionKey(direction, pressed), frame.now);
    }
    match key {
        _ if !pressed && Command::BoxPicture.is_bound_to(key) => top.box_picture.key_released(frame.now),
        _ if !pressed || repeat => {}
        // Escape backs out of one thing at a time.
        Key::Escape if top.table.is_grabbed() => top.table.handle(Input::Cancel, frame.now),
        Key::Escape if top.box_picture.is_shown() && top.table.phase() == Phase::Playing => {
            return Some(Command::BoxPicture);
        }
        Key::Escape => return Some(Command::Pause),
        Key::Space if !frame.is_on_a_control() => return Some(Command::Pause),
        _ => {}
    }
    None
}
