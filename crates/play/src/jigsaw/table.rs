//! One jigsaw in play: its history, clock and camera, and whatever is in the player's hand.

use std::time::Duration;

use piecewise_core::jigsaw::{Jigsaw, Locking, Move, PIECE_SIZE, PieceId, Snap, Tray};
use piecewise_core::{Clock, Game, History, LogEvent, Status};

use super::Hint;
use super::gesture::Gesture;
use super::hand::Settling;
use super::hit_index::HitIndex;
use super::lapse::Lapse;
use super::revisions::Revisions;
use super::scene::{Material, Scene, TableIndex};
use super::sort_plan::Plan;
use crate::camera::Camera;
use crate::motion::{Moment, Motion};
use crate::units::{LogicalBox, LogicalPoint, TableBox, Zoom, table_box};
use crate::{Cursor, Direction, Input, Phase, Playable, Pointer, View, Viewport};

/// The closest zoom shows a piece this many logical pixels across.
const LARGEST_PIECE: f64 = 600.0;
pub(super) const GLIDE_TIME: Duration = Duration::from_millis(200);

/// The player's settings that bear on play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// Which pieces lock in the frame. `None` follows the puzzle's size.
    pub locking: Option<Locking>,
    /// How near a piece must be dropped to snap, in logical pixels.
    pub snap_distance: f64,
    pub reduced_motion: bool,
    /// Whether loose pieces without a straight side are hidden.
    pub border_only: bool,
    pub ghost: bool,
    pub material: Material,
    /// Whether the finished picture keeps its cut lines.
    pub shows_seams: bool,
    /// Whether a press selects, as it otherwise does only with Shift.
    pub is_selecting: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            locking: None,
            snap_distance: Snap::SCREEN_TOLERANCE,
            reduced_motion: false,
            border_only: false,
            ghost: false,
            material: Material::default(),
            shows_seams: true,
            is_selecting: false,
        }
    }
}

/// A jigsaw in play. Once it is finished it can be looked at, but no longer changed.
pub struct Table {
    pub(super) history: History<Jigsaw>,
    pub(super) hits: HitIndex,
    pub(super) clock: Clock,
    pub(super) phase: Phase,
    pub(super) options: Options,
    pub(super) camera: Camera,
    pub(super) gesture: Gesture,
    pub(super) is_shifted: bool,
    pub(super) selection: Vec<PieceId>,
    pub(super) chosen: Option<PieceId>,
    pub(super) hint: Option<Hint>,
    pub(super) hints_taken: u32,
    /// A sort that the next tick makes.
    pub(super) plan: Option<Plan>,
    pub(super) tray_zones: Vec<(LogicalBox, Tray)>,
    pub(super) settling: Option<Settling>,
    pub(super) finish: Motion,
    pub(super) lapse: Option<Lapse>,
    /// Each direction that a key is panning in, and until when.
    pub(super) pan_keys: Vec<(Direction, Duration)>,
    pub(super) now: Duration,
    pub(super) revisions: Revisions,
    pub(super) events: Vec<LogEvent<Move>>,
}

pub(super) fn everything(game: &Jigsaw) -> TableBox {
    match game.status() {
        Status::Solved => table_box(game.bounds()),
        _ => table_box(game.bounds().union(game.cut().frame())),
    }
}

impl Table {
    /// Lays out a game, with everything in sight unless it is under way and has a saved `view`. The clock waits for
    /// the first touch.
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
            is_shifted: false,
            selection: Vec::new(),
            chosen: None,
            hint: None,
            hints_taken: 0,
            plan: None,
            tray_zones: Vec::new(),
            settling: None,
            finish: Motion::OVER,
            lapse: None,
            pan_keys: Vec::new(),
            now: Duration::ZERO,
            revisions: Revisions::new(),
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

    pub fn view(&self) -> View {
        self.camera.view()
    }

    /// Everything worth seeing, and the part of the table that is in sight.
    pub fn extents(&self) -> (TableBox, TableBox) {
        (self.camera.content(), self.camera.in_sight())
    }

    /// The locking that is in force.
    pub fn locking(&self) -> Locking {
        self.options.locking.unwrap_or(Locking::default_for(self.game().cut().piece_count()))
    }

    pub fn set_options(&mut self, options: Options) {
        if std::mem::replace(&mut self.options, options) != options {
            self.revisions.add(None);
            self.forget_the_unseen();
        }
    }

    pub fn set_viewport(&mut self, viewport: Viewport) {
        self.camera.set_viewport(viewport);
    }

    /// Sets where in the window a dropped piece falls into a tray. The first zone that holds the pointer counts.
    pub fn set_tray_zones(&mut self, zones: Vec<(LogicalBox, Tray)>) {
        self.tray_zones = zones;
    }

    /// Takes the moves, undos and redos that were made since the last call.
    pub fn take_events(&mut self) -> Vec<LogEvent<Move>> {
        std::mem::take(&mut self.events)
    }

    /// How many hints have been taken since the game was opened.
    pub fn hints_taken(&self) -> u32 {
        self.hints_taken
    }

    /// Whether a pointer holds a piece or the table.
    pub fn is_grabbed(&self) -> bool {
        !matches!(self.gesture, Gesture::Idle)
    }

    /// The table as of the last input or tick.
    pub fn scene(&self) -> Scene<'_> {
        let Options { material, shows_seams, .. } = self.options;
        let still = |game| Scene {
            revision: self.revisions.latest(),
            material,
            shows_seams,
            ..Scene::still(game, self.view())
        };
        if let Some(lapse) = &self.lapse {
            return still(lapse.history.game());
        }
        let floating = match &self.gesture {
            Gesture::Holding(_, held) => Some(held.floating(&self.camera, self.now)),
            _ => self.settling.as_ref().map(|settling| settling.floating(self.now)),
        };
        let (is_finished, Options { border_only, ghost, .. }) = (self.phase == Phase::Finished, self.options);
        let finish = if is_finished { self.finish.linear(self.now) as f32 } else { 0.0 };
        Scene {
            floating,
            selection: &self.selection,
            border_only,
            ghost: ghost && !is_finished,
            finish,
            index: Some(TableIndex { hits: &self.hits, revisions: &self.revisions, content: self.camera.content() }),
            ..still(self.game())
        }
    }

    /// Lets time pass.
    pub fn tick(&mut self, now: Duration) {
        self.camera.tick(now);
        self.pan(now);
        let passed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        if let Some(plan) = self.plan.take() {
            self.carry_out(plan);
        }
        let has_lapsed = self.lapse.as_mut().is_some_and(|lapse| lapse.advance(passed));
        if self.settling.take_if(|settling| settling.motion.is_over(now)).is_some() || has_lapsed {
            self.revisions.add((!has_lapsed).then(Vec::new));
        }
    }

    pub fn handle(&mut self, input: Input, now: Duration) {
        self.tick(now);
        let (glide, is_mouse) = (Motion::new(self.moment(), GLIDE_TIME), |pointer| {
            matches!(pointer, Pointer::Primary | Pointer::Secondary)
        });
        match input {
            Input::Shift(is_down) => self.is_shifted = is_down,
            Input::Resume if self.phase == Phase::Paused => {
                self.phase = Phase::Playing;
                self.clock.start(now);
            }
            _ if self.phase == Phase::Paused => {}
            Input::Press(pointer, at) => self.press(pointer, at),
            Input::Release(pointer) => self.release(pointer),
            Input::MouseMoved(to) => self.point(is_mouse, to),
            Input::FingerMoved(finger, to) => self.point(|pointer| pointer == Pointer::Finger(finger), to),
            Input::Cancel => self.put_back(),
            Input::ZoomStep { factor, about } => {
                self.camera.zoom_eased(factor, about.unwrap_or(self.crosshair()), self.moment())
            }
            Input::Pinch { factor, about } => self.camera.zoom_now(factor, about),
            Input::Scroll(by) => self.camera.slide(by),
            Input::DirectionKey(direction, is_down) => self.pan_key(direction, is_down),
            Input::FitFrame if self.phase != Phase::Finished => {
                self.camera.fit(table_box(self.game().cut().frame()), glide)
            }
            Input::FitAll | Input::FitFrame => self.camera.fit_all(glide),
            Input::Undo | Input::Redo if self.is_grabbed() => self.put_back(),
            Input::Undo | Input::Redo if self.phase == Phase::Playing => self.undo_or_redo(input == Input::Undo),
            Input::Interrupt | Input::Pause => {
                self.put_down();
                self.pan_keys.clear();
                self.clock.stop(now);
                if input == Input::Pause && self.phase == Phase::Playing {
                    self.phase = Phase::Paused;
                }
            }
            Input::Undo | Input::Redo | Input::Resume | Input::MouseLeft => {}
        }
        // Ticking arms edge panning at once, so that the frontend knows to keep drawing.
        self.tick(now);
    }

    pub(super) fn moment(&self) -> Moment {
        Moment { now: self.now, reduced_motion: self.options.reduced_motion }
    }
}

impl Playable for Table {
    fn phase(&self) -> Phase {
        self.phase
    }

    fn clock(&self) -> Clock {
        self.clock
    }

    fn cursor(&self, mouse: LogicalPoint) -> Cursor {
        match self.gesture {
            Gesture::Holding(..) => Cursor::Holding,
            Gesture::Banding(..) => Cursor::Selecting,
            Gesture::Idle if self.phase == Phase::Playing && (self.is_shifted || self.options.is_selecting) => {
                Cursor::Selecting
            }
            Gesture::Idle if self.piece_at(mouse).is_some() => Cursor::CanTake,
            Gesture::Idle => Cursor::Plain,
            _ => Cursor::Panning,
        }
    }

    fn undo_and_redo_counts(&self) -> [usize; 2] {
        if self.phase == Phase::Playing { [self.history.done().len(), self.history.undone().len()] } else { [0; 2] }
    }

    fn is_animating(&self) -> bool {
        self.camera.is_moving()
            || self.settling.is_some()
            || self.plan.is_some()
            || !self.finish.is_over(self.now)
            || !self.pan_keys.is_empty()
            || self.lapse.as_ref().is_some_and(|lapse| lapse.is_playing)
            || matches!(&self.gesture, Gesture::Holding(_, held) if held.is_moving(self.now))
    }
}
