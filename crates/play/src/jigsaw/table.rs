//! One jigsaw in play: its history, clock and camera, and whatever is in the player's hand.

use std::sync::Arc;
use std::time::Duration;

use piecewise_core::jigsaw::{Jigsaw, Locking, Move, PieceId, Snap, Tray};
use piecewise_core::{Clock, Game, History, LogEvent, Status};

use super::Hint;
use super::gesture::Gesture;
use super::groups::Shown;
use super::hand::{Carrier, Held, Settling};
use super::hit_index::HitIndex;
use super::lapse::Lapse;
use super::panes::Panes;
use super::pile::Pile;
use super::revisions::Revisions;
use super::scene::{Floating, Material, Scene, TableIndex};
use super::sharing::Sharing;
use super::slow_moves::AwaitedMove;
use super::sort_plan::PlannedSort;
use crate::camera::Camera;
use crate::motion::{Moment, Motion};
use crate::units::{LogicalBox, LogicalPoint, TableBox, TablePoint, TableVector, table_box};
use crate::{Cursor, Direction, Input, Phase, Playable, Pointer, View, Viewport};

pub(super) const GLIDE_TIME: Duration = Duration::from_millis(200);

/// The player's settings that bear on play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// Which pieces lock in the frame. `None` follows the puzzle's size.
    pub locking: Option<Locking>,
    /// How near a piece must be dropped to snap, in logical pixels.
    pub snap_distance: f64,
    pub reduced_motion: bool,
    /// Whether a click or a tap leaves a piece in the hand until the next.
    pub click_to_carry: bool,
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
            click_to_carry: true,
            ghost: false,
            material: Material::default(),
            shows_seams: true,
            is_selecting: false,
        }
    }
}

/// A jigsaw in play. Once it is finished it can be looked at, but no longer changed.
pub struct Table {
    /// It is shared only while another thread makes a slow move.
    pub(super) history: Arc<History<Jigsaw>>,
    pub(super) hits: HitIndex,
    pub(super) clock: Clock,
    pub(super) phase: Phase,
    pub(super) options: Options,
    pub(super) panes: Panes,
    pub(super) gesture: Gesture,
    pub(super) hand: Option<Held>,
    pub(super) pile: Pile,
    /// The pane that the hand was over at the last tick: a tray, or `None` for the table.
    carried_over: Option<Option<Tray>>,
    /// The game's mark when only border pieces were asked for.
    pub(super) border_since: Option<u64>,
    /// The number of the move that last made room for the hidden pieces, and what `border_since` was until then.
    pub(super) made_room: Option<(usize, u64)>,
    pub(super) is_shifted: bool,
    pub(super) selection: Vec<PieceId>,
    pub(super) chosen: Option<PieceId>,
    pub(super) hint: Option<Hint>,
    pub(super) hints_taken: u32,
    /// A sort that the next tick makes.
    pub(super) plan: Option<PlannedSort>,
    pub(super) awaited: Option<AwaitedMove>,
    pub(super) tray_zones: Vec<(LogicalBox, Tray)>,
    /// The parts of the window in which controls would hide a piece that is dropped.
    pub(super) covers: Vec<LogicalBox>,
    pub(super) settling: Option<Settling>,
    pub(super) finish: Motion,
    pub(super) lapse: Option<Lapse>,
    /// Each direction that a key is panning in, and until when.
    pub(super) pan_keys: Vec<(Direction, Duration)>,
    pub(super) now: Duration,
    pub(super) revisions: Revisions,
    pub(super) events: Vec<LogEvent<Move>>,
    pub(super) sharing: Option<Sharing>,
}

impl Table {
    /// Lays out a game, with everything in sight unless it is under way and has a saved `view`. The clock waits for
    /// the first touch.
    pub fn new(history: History<Jigsaw>, elapsed: Duration, view: Option<View>, viewport: Viewport) -> Self {
        let game = history.game();
        let mut panes = Panes::new(game, viewport);
        if let Some(view) = view.filter(|_| game.status() != Status::Solved) {
            panes.table.restore(view);
        }
        Self {
            hits: HitIndex::new(game),
            clock: Clock::stopped_at(elapsed),
            phase: if game.status() == Status::Solved { Phase::Finished } else { Phase::Playing },
            options: Options::default(),
            panes,
            hand: None,
            pile: Pile::default(),
            carried_over: None,
            border_since: None,
            made_room: None,
            gesture: Gesture::Idle,
            is_shifted: false,
            selection: Vec::new(),
            chosen: None,
            hint: None,
            hints_taken: 0,
            plan: None,
            awaited: None,
            tray_zones: Vec::new(),
            covers: Vec::new(),
            settling: None,
            finish: Motion::OVER,
            lapse: None,
            pan_keys: Vec::new(),
            now: Duration::ZERO,
            revisions: Revisions::new(),
            events: Vec::new(),
            sharing: None,
            history: Arc::new(history),
        }
    }

    pub fn history(&self) -> &History<Jigsaw> {
        &self.history
    }

    pub(super) fn history_mut(&mut self) -> &mut History<Jigsaw> {
        Arc::make_mut(&mut self.history)
    }

    pub fn game(&self) -> &Jigsaw {
        self.history.game()
    }

    pub fn view(&self) -> View {
        self.panes.table.view()
    }

    /// Everything worth seeing, and the part of the table that is in sight.
    pub fn extents(&self) -> (TableBox, TableBox) {
        (self.panes.table.content(), self.panes.table.in_sight())
    }

    /// The locking that is in force.
    pub fn locking(&self) -> Locking {
        let shared = self.sharing.as_ref().and_then(|sharing| sharing.permission.locking);
        shared.or(self.options.locking).unwrap_or(Locking::default_for(self.game().cut().piece_count()))
    }

    pub fn set_options(&mut self, options: Options) {
        if std::mem::replace(&mut self.options, options) != options {
            self.revisions.add(None);
            self.forget_the_unseen();
        }
    }

    pub fn set_viewport(&mut self, viewport: Viewport) {
        self.panes.set_viewport(viewport);
    }

    /// Sets the parts of the window that controls cover. A piece that is let go there slides out beside them, unless it fits.
    pub fn set_covers(&mut self, covers: Vec<LogicalBox>) {
        self.covers = covers;
    }

    /// Takes the moves, undos and redos that were made since the last call.
    pub fn take_events(&mut self) -> Vec<LogEvent<Move>> {
        std::mem::take(&mut self.events)
    }

    /// How many hints have been taken since the game was opened.
    pub fn hints_taken(&self) -> u32 {
        self.hints_taken
    }

    /// Whether a piece is in the hand, or a pointer holds the table.
    pub fn is_grabbed(&self) -> bool {
        self.hand.is_some() || !matches!(self.gesture, Gesture::Idle)
    }

    /// Which groups the pane of a tray, or of the table, shows.
    pub(super) fn shown(&self, tray: Option<Tray>) -> Shown<'_> {
        Shown { tray, border_since: self.border_since, in_hand: self.pile.by_id(), taken: self.taken_by_others() }
    }

    /// The table as of the last input or tick.
    pub fn scene(&self) -> Scene<'_> {
        self.scene_of(None, &self.panes.table)
    }

    /// The scene of each pane that is in sight: the table's, and then the open tray's.
    pub fn scenes(&self) -> impl Iterator<Item = Scene<'_>> {
        let in_sight = self.panes.surfaces().filter(|&tray| self.panes.area_of(tray).is_some());
        in_sight.filter_map(|tray| Some(self.scene_of(tray, self.panes.of(tray)?)))
    }

    /// The tray that held pieces are above, or `None` for the table.
    pub(super) fn carried_in(&self, held: &Held) -> Option<Option<Tray>> {
        Some(if held.carrier == Carrier::Tap {
            self.game().group_of(held.piece)?.tray()
        } else {
            self.panes.active_tray()
        })
    }

    /// The pieces that are above the pane of a tray, or of the table.
    fn floating_in(&self, tray: Option<Tray>, camera: &Camera) -> Option<Floating<'_>> {
        /// Pieces that have been carried to the other pane are drawn this far away, so that they leave their places.
        const OUT_OF_SIGHT: TableVector = TableVector::new(4e9, 0.0);
        let Some(held) = &self.hand else {
            return self.settling.as_ref().filter(|it| it.tray == tray).map(|settling| settling.floating(self.now));
        };
        let (floating, origin) = (held.floating(camera, self.now), self.game().group_of(held.piece)?.tray());
        match self.carried_in(held)? {
            over if over == tray => Some(floating),
            _ => (origin == tray).then_some(Floating { shift: OUT_OF_SIGHT, ..floating }),
        }
    }

    /// The tray in which the middle of a piece's [surroundings](Self::surroundings_of) is drawn, or `None` for the table,
    /// and the place there.
    pub fn shown_place_of(&self, piece: PieceId) -> Option<(Option<Tray>, TablePoint)> {
        let (origin, place) = (self.game().group_of(piece)?.tray(), self.pivot_of(piece)?);
        let is_carried = self.is_held(piece) && self.carrier().is_some_and(|(carrier, _)| carrier != Carrier::Tap);
        let tray = if is_carried { self.panes.active_tray() } else { origin };
        let floating = self.floating_in(tray, self.panes.of(tray)?).filter(|floating| floating.pieces.contains(&piece));
        Some((tray, floating.map_or(place, |floating| floating.transform(place))))
    }

    fn scene_of(&self, tray: Option<Tray>, camera: &Camera) -> Scene<'_> {
        let Options { material, shows_seams, ghost, .. } = self.options;
        let still = |game| Scene {
            revision: self.revisions.latest(),
            material,
            shows_seams,
            ..Scene::still(game, camera.view())
        };
        if let Some(lapse) = &self.lapse {
            return still(lapse.history.game());
        }
        let is_finished = self.phase == Phase::Finished;
        Scene {
            floating: self.floating_in(tray, camera),
            others: self.sharing.as_ref().map(|sharing| &sharing.others),
            selection: &self.selection,
            shown: self.shown(tray),
            area: self.panes.drawn_area_of(tray),
            ghost: ghost && !is_finished && tray.is_none(),
            finish: if is_finished { self.finish.linear(self.now) as f32 } else { 0.0 },
            index: Some(TableIndex { hits: &self.hits, revisions: &self.revisions, content: camera.content() }),
            ..still(self.game())
        }
    }

    /// Lets time pass.
    pub fn tick(&mut self, now: Duration) {
        self.panes.tick(now);
        self.pan(now);
        let passed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        self.tick_others();
        if let Some(plan) = self.plan.take() {
            self.carry_out(plan);
        }
        self.receive_slow_move();
        // Pieces that are carried from one pane to the other change what floats in both.
        let over = self.hand.as_ref().filter(|held| held.carrier != Carrier::Tap).map(|_| self.panes.active_tray());
        if std::mem::replace(&mut self.carried_over, over) != over && self.panes.open_tray().is_some() {
            self.revisions.add(Some(Vec::new()));
        }
        let has_lapsed = self.lapse.as_mut().is_some_and(|lapse| lapse.advance(passed));
        if self.settling.take_if(|settling| settling.motion.is_over(now)).is_some() || has_lapsed {
            self.revisions.add((!has_lapsed).then(Vec::new));
        }
    }

    pub fn handle(&mut self, input: Input, now: Duration) {
        self.tick(now);
        if self.handle_shared(input) {
            return;
        }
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
                let (moment, about) = (self.moment(), about.unwrap_or(self.crosshair()));
                self.panes.at_mut(about).zoom_eased(factor, about, moment);
            }
            Input::Pinch { factor, about } => self.panes.at_mut(about).zoom_now(factor, about),
            Input::Scroll(by) => self.panes.active_mut().slide(by),
            Input::DirectionKey(direction, is_down) => self.pan_key(direction, is_down),
            Input::FitFrame if self.phase != Phase::Finished => {
                if self.panes.is_table_covered() {
                    self.set_open_tray(None);
                }
                self.panes.table.fit(table_box(self.game().cut().frame()), glide);
            }
            Input::FitAll | Input::FitFrame => {
                for tray in self.panes.surfaces() {
                    self.panes.of_mut(tray).into_iter().for_each(|camera| camera.fit_all(glide));
                }
            }
            Input::Undo if self.has_laid_from_hand() => self.take_back_into_hand(),
            Input::Undo | Input::Redo if self.is_grabbed() => self.put_back(),
            Input::Undo | Input::Redo if self.phase == Phase::Playing && !self.is_busy() => {
                self.undo_or_redo(input == Input::Undo)
            }
            Input::Interrupt | Input::Pause => {
                if matches!(self.carrier(), Some((Carrier::Pressed(_) | Carrier::Keys, _))) {
                    self.put_down();
                }
                self.put_back();
                self.pan_keys.clear();
                self.clock.stop(now);
                if input == Input::Pause && self.phase == Phase::Playing {
                    self.phase = Phase::Paused;
                }
            }
            Input::MouseLeft => {
                self.hand.iter_mut().for_each(|held| held.is_left_behind = held.carrier == Carrier::Mouse)
            }
            Input::Undo | Input::Redo | Input::Resume => {}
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
        self.sharing.as_ref().map_or(self.clock, |sharing| sharing.clock)
    }

    fn cursor(&self, mouse: LogicalPoint) -> Cursor {
        match self.gesture {
            _ if self.hand.is_some() => Cursor::Holding,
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
        match &self.sharing {
            _ if !self.may_play() => [0; 2],
            Some(sharing) => sharing.permission.undo_and_redo_counts,
            None => [self.history.done().len(), self.history.undone().len()],
        }
    }

    fn is_animating(&self) -> bool {
        self.panes.is_moving()
            || self.settling.is_some()
            || self.sharing.as_ref().is_some_and(|sharing| sharing.others.is_moving())
            || self.plan.is_some()
            || self.is_busy()
            || !self.finish.is_over(self.now)
            || !self.pan_keys.is_empty()
            || self.lapse.as_ref().is_some_and(|lapse| lapse.is_playing)
            || self.hand.as_ref().is_some_and(|held| held.is_moving(self.now))
    }
}
