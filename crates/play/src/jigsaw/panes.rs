//! The two parts of the window in which pieces lie: the table, and below it the tray that is open.

use std::collections::BTreeMap;
use std::time::Duration;

use piecewise_core::jigsaw::{Group, Jigsaw, PIECE_SIZE, Point, Rect, Tray};
use piecewise_core::{Game, Status};

use super::groups::Shown;
use crate::Viewport;
use crate::camera::Camera;
use crate::units::{LogicalBox, LogicalPoint, TableBox, Zoom, table_box};

/// The closest zoom shows a piece this many logical pixels across.
const LARGEST_PIECE: f64 = 600.0;
/// A tray with few pieces shows them this many logical pixels across.
const TRAY_PIECE: f64 = 64.0;
/// The least height of a tray. A tray that would leave the table less than this covers it.
const LOWEST: f64 = 100.0;

/// The share of the room that a tray takes when it is first opened.
pub const USUAL_TRAY_SHARE: f64 = 0.36;

fn zoom_for(piece_pixels: f64) -> Zoom {
    Zoom::new(piece_pixels / f64::from(PIECE_SIZE))
}

/// Everything worth seeing in a tray, or on the table.
pub(super) fn everything(game: &Jigsaw, shown: Shown) -> TableBox {
    let groups =
        game.groups().filter(|group| group.tray() == shown.tray && !shown.filters_out(game, group)).map(Group::bounds);
    let families = shown.families(game).map(|family| family.area());
    let frame = (shown.tray.is_none() && game.status() != Status::Solved).then(|| game.cut().frame());
    let nothing = Rect { min: Point::ZERO, max: Point::ZERO }.grown(PIECE_SIZE);
    table_box(groups.chain(families).chain(frame).reduce(Rect::union).unwrap_or(nothing))
}

pub(super) struct Panes {
    pub(super) table: Camera,
    /// A camera for each tray that has been opened, so that it is found again as it was left.
    trays: BTreeMap<Tray, Camera>,
    open: Option<Tray>,
    /// Whether the pointer or the crosshair is in the open tray.
    is_in_tray: bool,
    share: f64,
    /// The room for both panes.
    viewport: Viewport,
}

impl Panes {
    pub(super) fn new(game: &Jigsaw, viewport: Viewport) -> Self {
        let table = Camera::new(viewport, everything(game, Shown::default()), zoom_for(LARGEST_PIECE));
        Self { table, trays: BTreeMap::new(), open: None, is_in_tray: false, share: USUAL_TRAY_SHARE, viewport }
    }

    pub(super) fn open_tray(&self) -> Option<Tray> {
        self.open
    }

    pub(super) fn share(&self) -> f64 {
        self.share
    }

    fn tray_height(&self) -> f64 {
        let room = self.viewport.table_area().height();
        let height = (self.share * room).round().max(LOWEST);
        if room - height < LOWEST { room } else { height }
    }

    /// The width and height that a tray has when it is open.
    pub(super) fn tray_shape(&self) -> [u32; 2] {
        [self.viewport.table_area().width(), self.tray_height()].map(|side| side as u32)
    }

    pub(super) fn is_table_covered(&self) -> bool {
        self.open.is_some() && self.tray_height() >= self.viewport.table_area().height()
    }

    /// The tray that the pointer or the crosshair is in; `None` for the table.
    pub(super) fn active_tray(&self) -> Option<Tray> {
        self.open.filter(|_| self.is_in_tray || self.is_table_covered())
    }

    pub(super) fn active(&self) -> &Camera {
        self.of(self.active_tray()).unwrap_or(&self.table)
    }

    pub(super) fn active_mut(&mut self) -> &mut Camera {
        self.active_tray().and_then(|tray| self.trays.get_mut(&tray)).unwrap_or(&mut self.table)
    }

    /// The camera of the table, or of a tray if that is open.
    pub(super) fn of(&self, tray: Option<Tray>) -> Option<&Camera> {
        tray.map_or(Some(&self.table), |tray| self.trays.get(&tray).filter(|_| self.open == Some(tray)))
    }

    pub(super) fn of_mut(&mut self, tray: Option<Tray>) -> Option<&mut Camera> {
        match tray {
            None => Some(&mut self.table),
            Some(tray) => self.trays.get_mut(&tray).filter(|_| self.open == Some(tray)),
        }
    }

    /// The table, as `None`, and the open tray.
    pub(super) fn surfaces(&self) -> impl Iterator<Item = Option<Tray>> + use<> {
        [None].into_iter().chain(self.open.map(Some))
    }

    /// The part of the window that shows the table or a tray, if any does.
    pub(super) fn area_of(&self, tray: Option<Tray>) -> Option<LogicalBox> {
        self.of(tray)
            .filter(|_| tray.is_some() || !self.is_table_covered())
            .map(|camera| camera.viewport().table_area())
    }

    /// The part of the window that a pane is drawn in, if not all of it. The upper pane goes on under the controls.
    pub(super) fn drawn_area_of(&self, tray: Option<Tray>) -> Option<LogicalBox> {
        let area = self.open.and(self.area_of(tray))?;
        Some(if tray.is_none() || self.is_table_covered() {
            LogicalBox::new(LogicalPoint::zero(), area.max)
        } else {
            area
        })
    }

    /// The tray that lies at this height of the window; `None` for the table.
    pub(super) fn tray_at(&self, at: LogicalPoint) -> Option<Tray> {
        self.open.filter(|_| self.is_table_covered() || at.y >= self.viewport.table_area().max.y - self.tray_height())
    }

    /// The camera of the pane at this point of the window.
    pub(super) fn at_mut(&mut self, at: LogicalPoint) -> &mut Camera {
        self.tray_at(at).and_then(|tray| self.trays.get_mut(&tray)).unwrap_or(&mut self.table)
    }

    pub(super) fn enter(&mut self, tray: Option<Tray>) {
        self.is_in_tray = tray.is_some();
    }

    pub(super) fn open(&mut self, tray: Option<Tray>, game: &Jigsaw) {
        self.open = tray;
        self.is_in_tray &= tray.is_some();
        if let Some(tray) = tray {
            let content = everything(game, Shown { tray: Some(tray), ..Shown::default() });
            // A tray whose pieces have changed while it was closed is fitted again.
            if self.trays.get(&tray).is_none_or(|camera| camera.content() != content) {
                let camera = Camera::new(self.viewport, content, zoom_for(LARGEST_PIECE));
                self.trays.insert(tray, camera.fitting_at_most(zoom_for(TRAY_PIECE)));
            }
        }
        self.set_viewport(self.viewport);
    }

    pub(super) fn set_share(&mut self, share: f64) {
        self.share = if share.is_nan() { USUAL_TRAY_SHARE } else { share.clamp(0.0, 1.0) };
        self.set_viewport(self.viewport);
    }

    pub(super) fn set_viewport(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        let height = self.open.map_or(0.0, |_| self.tray_height());
        // A covered table is laid out as if it were alone, so that what is sent to it lands in a sensible view.
        let below = if self.is_table_covered() { 0.0 } else { height };
        self.table.set_viewport(Viewport { bottom: viewport.bottom + below, ..viewport });
        if let Some(camera) = self.open.and_then(|tray| self.trays.get_mut(&tray)) {
            camera.set_viewport(Viewport { top: viewport.table_area().max.y - height, ..viewport });
        }
    }

    pub(super) fn tick(&mut self, now: Duration) {
        self.trays.values_mut().chain([&mut self.table]).for_each(|camera| camera.tick(now));
    }

    pub(super) fn is_moving(&self) -> bool {
        self.surfaces().filter_map(|tray| self.of(tray)).any(Camera::is_moving)
    }
}
