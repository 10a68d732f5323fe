//! One jigsaw in play: its history, clock and camera, and whatever is in the player's hand.

use std::time::Duration;

use piecewise_core::jigsaw::{Jigsaw, Locking, Move, PIECE_SIZE, PieceId, Snap};
use piecewise_core::{Clock, Game, History, Status};

use super::gesture::Gesture;
use super::hand::{Held, Settling};
use super::hit_index::HitIndex;
use super::scene::{Scene, new_revision};
use crate::camera::Camera;
use crate::motion::{Moment, Motion};
use crate::units::{LogicalPoint, LogicalVector, TableBox, Zoom, table_box, table_vector, whole_units};
use crate::{Cursor, Direction, Input, Phase, Pointer, View, Viewport};

/// The closest zoom shows a piece this many logical pixels across.
const LARGEST_PIECE: f64 = 600.0;
/// In logical pixels a second.
const KEY_PAN_SPEED: f64 = 900.0;
/// A key that is only tapped still pans for this long.
const KEY_PAN_TAP: Duration = Duration::from_millis(70);
/// After a stall, panning goes on by no more than this much time.
const LONGEST_STEP: Duration = Duration::from_millis(100);
const GLIDE_TIME: Duration = Duration::from_millis(200);
const FINISH_GLIDE_TIME: Duration = Duration::from_millis(900);
const FINISH_TIME: Duration = Duration::from_millis(2200);

/// The player's settings that bear on play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// `None` follows the puzzle's size.
    pub locking: Option<Locking>,
    /// In logical pixels.
    pub snap_distance: f64,
    pub reduced_motion: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { locking: None, snap_distance: Snap::SCREEN_TOLERANCE, reduced_motion: false }
    }
}

/// A change to the history, which a save must follow.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Moved(Move),
    Undone,
    Redone,
}

/// Once it is finished it can be looked at, but no longer changed.
pub struct Table {
    history: History<Jigsaw>,
    hits: HitIndex,
    clock: Clock,
    phase: Phase,
    options: Options,
    pub(super) camera: Camera,
    pub(super) gesture: Gesture,
    settling: Option<Settling>,
    finish: Motion,
    /// Each direction that a key is panning in, and until when.
    pan_keys: Vec<(Direction, Duration)>,
    now: Duration,
    revision: u64,
    events: Vec<Event>,
}

fn unit_vector(direction: Direction) -> LogicalVector {
    euclid::Vector2D::from(direction.offset()).to_f64()
}

fn everything(game: &Jigsaw) -> TableBox {
    match game.status() {
        Status::Solved => table_box(game.bounds()),
        _ => table_box(game.bounds().union(game.cut().frame())),
    }
}

impl Table {
    /// Lays out a game, with everything in sight unless it is under way and has a saved `view`. The clock waits for the first touch.
    pub fn new(history: History<Jigsaw>, elapsed: Duration, view: Option<View>, viewport: Viewport) -> Self {
        let game = history.game();
        let mut camera = Camera::new(viewport, everything(game), Zoom::new(LARGEST_PIECE / f64::from(PIECE_SIZE)));
        if let Some(view) = view.filter(|_| game.status() != Status::Solved) {
            camera.restore(view);
        }
        Self {
            hits: HitIndex::new(game),
            clock: Clock::stopped_at(elapsed),
            phase: if game.status() == Status::Solved { Phase::Finished } else { Phase::Playing },
            options: Options::default(),
            camera,
            gesture: Gesture::Idle,
            settling: None,
            finish: Motion::OVER,
            pan_keys: Vec::new(),
            now: Duration::ZERO,
            revision: new_revision(),
            events: Vec::new(),
            history,
        }
    }

    pub fn history(&self) -> &History<Jigsaw> {
        &self.history
    }

    pub fn game(&self) -> &Jigsaw {
        self.history.game()
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn view(&self) -> View {
        self.camera.view()
    }

    /// The locking that is in force.
    pub fn locking(&self) -> Locking {
        self.options.locking.unwrap_or(Locking::default_for(self.game().cut().piece_count()))
    }

    pub fn set_options(&mut self, options: Options) {
        self.options = options;
    }

    pub fn set_viewport(&mut self, viewport: Viewport) {
        self.camera.set_viewport(viewport);
    }

    /// What happened to the history since this was last asked.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Whether a pointer holds a piece or the table.
    pub fn is_grabbed(&self) -> bool {
        !matches!(self.gesture, Gesture::Idle)
    }

    pub fn cursor(&self, mouse: LogicalPoint) -> Cursor {
        match self.gesture {
            Gesture::Holding(..) => Cursor::Holding,
            Gesture::Panning(..) | Gesture::Pinching(_) => Cursor::Panning,
            Gesture::Idle if self.movable_piece_at(mouse).is_some() => Cursor::CanTake,
            Gesture::Idle => Cursor::Plain,
        }
    }

    /// Whether the scene will change without further input.
    pub fn is_animating(&self) -> bool {
        self.camera.is_moving()
            || self.settling.is_some()
            || !self.finish.is_over(self.now)
            || !self.pan_keys.is_empty()
            || matches!(&self.gesture, Gesture::Holding(_, held) if held.is_moving(self.now))
    }

    /// The table as of the last input or tick.
    pub fn scene(&self) -> Scene<'_> {
        let floating = match &self.gesture {
            Gesture::Holding(_, held) => Some(held.floating(&self.camera, self.now)),
            _ => self.settling.as_ref().map(|settling| settling.floating(self.now)),
        };
        let finish = if self.phase == Phase::Finished { self.finish.linear(self.now) as f32 } else { 0.0 };
        Scene { game: self.game(), revision: self.revision, view: self.view(), floating, finish }
    }

    /// Lets time pass.
    pub fn tick(&mut self, now: Duration) {
        let since = self.now.max(now.saturating_sub(LONGEST_STEP));
        let seconds_until = |end: Duration| end.min(now).saturating_sub(since).as_secs_f64();
        self.now = now;
        self.camera.tick(now);
        let mut look: LogicalVector = self
            .pan_keys
            .iter()
            .map(|&(direction, until)| unit_vector(direction) * KEY_PAN_SPEED * seconds_until(until))
            .sum();
        self.pan_keys.retain(|&(_, until)| until > now);
        if let Gesture::Holding(_, held) = &mut self.gesture {
            look += held.edge_pan.velocity(held.at, self.camera.viewport().table_area(), now) * seconds_until(now);
        }
        self.camera.slide(-look);
        if self.settling.take_if(|settling| settling.is_over(now)).is_some() {
            self.revision = new_revision();
        }
    }

    pub fn handle(&mut self, input: Input, now: Duration) {
        self.tick(now);
        if self.phase == Phase::Paused {
            if input == Input::Resume {
                self.phase = Phase::Playing;
                self.clock.start(now);
            }
            return;
        }
        let glide = Motion::new(self.moment(), GLIDE_TIME);
        match input {
            Input::Press(pointer, at) => self.press(pointer, at, now),
            Input::Release(pointer) => self.release(pointer, now),
            Input::MouseMoved(to) => self.point(|pointer| !matches!(pointer, Pointer::Finger(_)), to),
            Input::FingerMoved(finger, to) => self.point(|pointer| pointer == Pointer::Finger(finger), to),
            Input::Interrupt => self.interrupt(now),
            Input::Cancel => self.put_back(),
            Input::ZoomStep { factor, about } => {
                self.camera.zoom_eased(
                    factor,
                    about.unwrap_or(self.camera.viewport().table_area().center()),
                    self.moment(),
                );
            }
            Input::Pinch { factor, about } => self.camera.zoom_now(factor, about),
            Input::Scroll(by) => self.camera.slide(by),
            Input::DirectionKey(direction, is_down) => self.pan_key(direction, is_down, now),
            Input::FitAll => self.camera.fit_all(glide),
            Input::FitFrame if self.phase == Phase::Finished => self.camera.fit_all(glide),
            Input::FitFrame => self.camera.fit(table_box(self.game().cut().frame()), glide),
            Input::Undo | Input::Redo if self.is_grabbed() => self.put_back(),
            Input::Undo | Input::Redo if self.phase == Phase::Playing => self.travel(input == Input::Undo, now),
            Input::Pause => {
                self.interrupt(now);
                if self.phase == Phase::Playing {
                    self.phase = Phase::Paused;
                }
            }
            Input::Undo | Input::Redo | Input::Resume | Input::MouseLeft => {}
        }
        // Arms edge panning at once, so that the frontend knows to keep drawing.
        self.tick(now);
    }

    fn moment(&self) -> Moment {
        Moment { now: self.now, reduced_motion: self.options.reduced_motion }
    }

    fn interrupt(&mut self, now: Duration) {
        self.put_down(now);
        self.pan_keys.clear();
        self.clock.stop(now);
    }

    fn pan_key(&mut self, direction: Direction, is_down: bool, now: Duration) {
        match self.pan_keys.iter_mut().find(|(held, _)| *held == direction) {
            Some((_, until)) => *until = if is_down { Duration::MAX } else { now + KEY_PAN_TAP },
            None if is_down => self.pan_keys.push((direction, Duration::MAX)),
            None => {}
        }
    }

    pub(super) fn movable_piece_at(&self, at: LogicalPoint) -> Option<PieceId> {
        let piece = self.hits.pick(self.game(), whole_units(self.camera.to_table(at)))?;
        (self.phase == Phase::Playing && !self.game().group_of(piece)?.is_locked()).then_some(piece)
    }

    pub(super) fn lift(&mut self, piece: PieceId, at: LogicalPoint, now: Duration) -> Option<Held> {
        let held = Held::new(piece, self.game().group_of(piece)?, at, &self.camera, self.moment());
        self.clock.start(now);
        self.settle(None);
        Some(held)
    }

    /// Ends the gesture. What is held is dropped, within sight even if the pointer has left the window.
    pub(super) fn put_down(&mut self, now: Duration) {
        let Gesture::Holding(_, held) = std::mem::take(&mut self.gesture) else { return };
        let area = self.camera.viewport().table_area();
        let inside = self.camera.viewport().fit_area();
        let at = if area.contains_inclusive(held.at) { held.at } else { held.at.clamp(inside.min, inside.max) };
        let offset = whole_units(held.offset_at(at, &self.camera).to_point());
        let snap = Snap::new((self.options.snap_distance / self.view().zoom.get()).round() as u32, self.locking());

        let game = self.game();
        let groups_before = game.groups().len();
        let step = game.plan_drop(held.piece, offset, snap).ok().filter(|step| {
            // A mere click is no move, unless it brings the piece out from under another.
            game.group_of(held.piece).is_some_and(|group| {
                *step != Move::drop(held.piece, group.offset(), Vec::new(), false) || self.hits.could_rise(game, group)
            })
        });
        if let Some(step) = step
            && let Ok(change) = self.history.apply(step.clone()).cloned()
        {
            self.hits.replace(change.before(), HitIndex::results(&change, self.history.game()));
            self.changed(Event::Moved(step), now);
        }
        let locked = self.game().group_of(held.piece).is_some_and(|group| group.is_locked());
        self.land(held, locked || self.game().groups().len() < groups_before);
    }

    /// Ends the gesture. What is held returns to where it lay.
    pub(super) fn put_back(&mut self) {
        if let Gesture::Holding(_, held) = std::mem::take(&mut self.gesture) {
            self.land(held, false);
        }
    }

    fn land(&mut self, held: Held, joined: bool) {
        let rest = self.game().group_of(held.piece).map(|group| table_vector(group.offset()));
        self.settle(rest.map(|rest| held.let_go(&self.camera, rest, joined, self.moment())));
    }

    fn settle(&mut self, settling: Option<Settling>) {
        self.settling = settling;
        self.revision = new_revision();
    }

    /// Undoes or redoes a move, and shows the pieces going.
    fn travel(&mut self, backwards: bool, now: Duration) {
        let step = if backwards { self.history.done().last() } else { self.history.undone().first() };
        let Some(&Move::Drop { piece, .. }) = step else { return };
        let Some(before) = self.game().group_of(piece).cloned() else { return };
        if backwards {
            let Some(change) = self.history.undo() else { return };
            self.hits.replace([(before.id(), before.bounds())], change.before());
        } else {
            let Some(change) = self.history.redo().cloned() else { return };
            self.hits.replace(change.before(), HitIndex::results(&change, self.history.game()));
        }
        let Some(after) = self.game().group_of(piece).cloned() else { return };
        let moved = if backwards { &after } else { &before };
        let arrival = table_box(moved.bounds()).translate(table_vector(after.offset() - moved.offset()));
        if !self.camera.in_sight().intersects(&arrival)
            && !self.camera.in_sight().intersects(&table_box(before.bounds()))
        {
            self.camera.look_at(arrival.center(), Motion::new(self.moment(), GLIDE_TIME));
        }
        let (from, to) = (table_vector(before.offset()), table_vector(after.offset()));
        self.settle(Some(Settling::carried(moved.pieces().to_vec(), from, to, self.moment())));
        self.clock.start(now);
        self.changed(if backwards { Event::Undone } else { Event::Redone }, now);
    }

    fn changed(&mut self, event: Event, now: Duration) {
        self.events.push(event);
        self.camera.set_content(everything(self.game()));
        if self.game().status() == Status::Solved {
            self.phase = Phase::Finished;
            self.clock.stop(now);
            self.finish = Motion::new(self.moment(), FINISH_TIME);
            self.camera.fit_all(Motion::new(self.moment(), FINISH_GLIDE_TIME));
        }
    }
}
