//! The keys that are the jigsaw's own.

use egui::{Event, Key};
use piecewise_play::{Input, Phase};

use super::tabletop::JigsawTop;
use crate::command::{Command, direction_of};
use crate::intent::Frame;

pub(super) fn read(top: &mut JigsawTop, frame: &Frame) -> Option<Command> {
    for event in &frame.events {
        let &Event::Key { key, pressed, .. } = event else { continue };
        if let Some(direction) = direction_of(event).filter(|_| !pressed || !frame.is_on_a_control()) {
            top.table.handle(Input::PanKey(direction, pressed), frame.now);
        } else if !pressed && Command::BoxPicture.is_bound_to(key) {
            top.box_picture.key_released(frame.now);
        }
    }
    // Escape backs out of one thing at a time.
    match frame.is_pressed(Key::Escape) {
        true if top.table.is_grabbed() => {
            top.table.handle(Input::Cancel, frame.now);
            None
        }
        true if top.box_picture.is_shown() && top.table.phase() == Phase::Playing => Some(Command::BoxPicture),
        true => Some(Command::Pause),
        false => (frame.is_pressed(Key::Space) && !frame.is_on_a_control()).then_some(Command::Pause),
    }
}
