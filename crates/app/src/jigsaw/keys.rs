//! The keys that are the jigsaw's own.

use egui::{Event, Key};
use piecewise_core::jigsaw::Tray;
use piecewise_play::{Input, Phase};

use super::tabletop::JigsawTop;
use crate::command::{Command, direction_of};
use crate::intent::Frame;

/// Their keys mean something else in the other games.
const OWN: &[Command] = &[Command::Turn, Command::Gather];

pub(super) fn hear(top: &mut JigsawTop, event: &Event, frame: &Frame) -> Option<Command> {
    let &Event::Key { key, physical_key, pressed, repeat, modifiers } = event else { return None };
    let (is_free, now) = (!frame.is_on_a_control(), frame.now);
    top.table.handle(Input::Shift(modifiers.shift), now);
    if let Some(direction) = direction_of(event).filter(|_| !pressed || is_free) {
        top.table.handle(Input::DirectionKey(direction, pressed), now);
        return None;
    }
    let is_playing = top.table.phase() == Phase::Playing;
    let plain = Event::Key { key, physical_key: None, pressed, repeat, modifiers: Default::default() };
    let jump = direction_of(&plain).filter(|_| modifiers.command && key.name().len() > 1);
    // By their place, since on some layouts digits need Shift.
    let tray = physical_key.unwrap_or(key).name().parse().ok().and_then(Tray::new).filter(|_| !modifiers.command);
    match (key, jump, tray) {
        _ if !pressed && Command::BoxPicture.is_bound_to(key) => top.box_picture.key_released(now),
        (_, Some(direction), _) if pressed && is_playing => {
            top.uses_sight = true;
            top.table.jump(direction, now);
        }
        _ if !pressed || repeat => {}
        (_, _, Some(tray)) => top.send_to_tray(tray, frame),
        (Key::Enter, ..) if is_free && is_playing => {
            // The first press only shows the sight.
            if std::mem::replace(&mut top.uses_sight, true) {
                top.table.use_sight(now);
            }
        }
        (Key::Escape, ..) => return escape(top, frame),
        (Key::Space, ..) if is_free => return Some(Command::Pause),
        _ => return Command::among(event, OWN).filter(|_| is_playing),
    }
    None
}

/// Backs out of one thing at a time.
fn escape(top: &mut JigsawTop, frame: &Frame) -> Option<Command> {
    match top.table.phase() {
        Phase::Finished if top.table.lapse().is_some() => return Some(Command::Replay),
        Phase::Playing if top.table.is_grabbed() => top.table.handle(Input::Cancel, frame.now),
        Phase::Playing if top.table.hint().is_some() => top.table.dismiss_hint(),
        Phase::Playing if !top.table.selection().is_empty() => top.table.select(Vec::new()),
        Phase::Playing if top.box_picture.is_shown() => return Some(Command::BoxPicture),
        _ => return Some(Command::Pause),
    }
    None
}
