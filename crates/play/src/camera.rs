//! Zooming and panning, eased, and never so far that the puzzle is lost.

use std::time::Duration;

use crate::motion::{Moment, Motion};
use crate::units::{LogicalPoint, LogicalVector, TableBox, TablePoint, TableVector, Zoom};
use crate::{View, Viewport};

const ZOOM_TIME: Duration = Duration::from_millis(130);
/// How far the view may zoom out and in, as multiples of the fitted zoom.
const FURTHEST: f64 = 0.4;
const NEAREST_AT_LEAST: f64 = 4.0;
/// The middle of what is in sight may leave the content by this share of what is in sight.
const OVERSHOOT: f64 = 0.4;

#[derive(Clone, Copy)]
enum Flight {
    Zoom { from: Zoom, to: Zoom, about: LogicalPoint, motion: Motion },
    Glide { from: View, to: View, motion: Motion },
}

pub(crate) struct Camera {
    view: View,
    viewport: Viewport,
    /// The part of the table that is worth seeing.
    content: TableBox,
    nearest: Zoom,
    /// Fitting never zooms in further than this.
    nearest_fit: f64,
    flight: Option<Flight>,
    /// What is kept fitted while the window changes shape, until the player moves the view.
    fitted: Option<TableBox>,
}

impl Camera {
    /// A camera that fits `content`, and can zoom in as far as `nearest`.
    pub(crate) fn new(viewport: Viewport, content: TableBox, nearest: Zoom) -> Self {
        let view = View::fitting(content, viewport.fit_area(), viewport.size);
        Self { view, viewport, content, nearest, nearest_fit: f64::MAX, flight: None, fitted: Some(content) }
    }

    /// The same camera, but one that shows little content no larger than at this zoom.
    pub(crate) fn fitting_at_most(mut self, zoom: Zoom) -> Self {
        self.nearest_fit = zoom.get();
        Self { view: self.overview(), ..self }
    }

    /// Returns to a saved view, unless it makes no sense.
    pub(crate) fn restore(&mut self, view: View) {
        let is_sound = (1e-9..=1e3).contains(&view.zoom.get()) && view.centre.to_vector().length() < 1e10;
        if is_sound {
            self.view = view;
            // A view of everything goes on showing everything when its room changes.
            self.fitted = self.fitted.filter(|content| self.in_sight().contains_box(content));
        }
    }

    pub(crate) fn view(&self) -> View {
        self.view
    }

    pub(crate) fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.flight.is_some()
    }

    pub(crate) fn to_table(&self, point: LogicalPoint) -> TablePoint {
        self.view.to_table(point, self.viewport)
    }

    pub(crate) fn to_window(&self, point: TablePoint) -> LogicalPoint {
        self.view.to_window(point, self.viewport)
    }

    /// Whether the view was fitted to everything, and the player has not moved it since.
    pub(crate) fn shows_all_by_choice(&self) -> bool {
        self.fitted == Some(self.content)
    }

    /// The part of the table that is in sight.
    pub(crate) fn in_sight(&self) -> TableBox {
        let area = self.viewport.table_area();
        TableBox::new(self.to_table(area.min), self.to_table(area.max))
    }

    pub(crate) fn set_content(&mut self, content: TableBox) {
        if self.fitted == Some(self.content) {
            self.fitted = Some(content);
        }
        self.content = content;
    }

    pub(crate) fn set_viewport(&mut self, viewport: Viewport) {
        if std::mem::replace(&mut self.viewport, viewport) == viewport {
            return;
        }
        match (self.fitted.map(|fitted| self.fitting(fitted)), &mut self.flight) {
            (Some(view), Some(Flight::Glide { to, .. })) => *to = view,
            (Some(view), _) => self.view = view,
            (None, _) => {}
        }
    }

    pub(crate) fn fit_all(&mut self, motion: Motion) {
        self.fit(self.content, motion);
    }

    pub(crate) fn fit(&mut self, content: TableBox, motion: Motion) {
        self.flight = Some(Flight::Glide { from: self.view, to: self.fitting(content), motion });
        self.fitted = Some(content);
    }

    pub(crate) fn look_at(&mut self, centre: TablePoint, motion: Motion) {
        self.glide_to(View { centre, ..self.view }, motion);
    }

    /// Brings `point` to the middle of what is in sight, which need not be the middle of the window.
    pub(crate) fn centre_on(&mut self, point: TablePoint, motion: Motion) {
        self.look_at(point + (self.view.centre - self.in_sight().center()), motion);
    }

    pub(crate) fn glide_to(&mut self, to: View, motion: Motion) {
        self.flight = Some(Flight::Glide { from: self.view, to, motion });
        self.fitted = None;
    }

    /// Brings `area` into sight, moving and zooming out only if it must.
    pub(crate) fn bring_into_sight(&mut self, area: TableBox, motion: Motion) {
        let (sight, fitting) = (self.in_sight(), self.fitting(area));
        if self.view.zoom.get() <= self.overview().zoom.get() * 1.3 && !sight.contains_box(&area) {
            self.fit_all(motion);
        } else if fitting.zoom < self.view.zoom {
            self.glide_to(fitting, motion);
        } else if sight.contains(area.center()) {
            // What is mostly in sight needs only a nudge.
            let nudge =
                (area.min - sight.min).min(TableVector::zero()) + (area.max - sight.max).max(TableVector::zero());
            if nudge != TableVector::zero() {
                self.look_at(self.view.centre + nudge, motion);
            }
        } else {
            self.centre_on(area.center(), motion);
        }
    }

    pub(crate) fn content(&self) -> TableBox {
        self.content
    }

    /// The view that shows everything.
    pub(crate) fn overview(&self) -> View {
        self.fitting(self.content)
    }

    /// Stops the camera where it is, so that a press takes what the player sees.
    pub(crate) fn halt(&mut self) {
        if self.flight.take().is_some() {
            self.fitted = None;
        }
    }

    /// Slides the table across the window.
    pub(crate) fn slide(&mut self, by: LogicalVector) {
        if by == LogicalVector::zero() {
            return;
        }
        self.take_over();
        let area = self.viewport.table_area();
        let slack = area.size() * OVERSHOOT / self.view.zoom;
        let reach = self
            .content
            .inflate(slack.width, slack.height)
            .translate((self.viewport.centre() - area.center()) / self.view.zoom);
        // A view that is already out of reach may stay where it is, or come closer.
        let (min, max) = (reach.min.min(self.view.centre), reach.max.max(self.view.centre));
        self.view.centre = (self.view.centre - by / self.view.zoom).clamp(min, max);
    }

    pub(crate) fn zoom_now(&mut self, factor: f64, about: LogicalPoint) {
        self.take_over();
        self.set_zoom(self.limited(self.view.zoom.get() * factor), about);
    }

    /// Starts an eased zoom about a point. Steps in quick succession add up.
    pub(crate) fn zoom_eased(&mut self, factor: f64, about: LogicalPoint, start: Moment) {
        self.take_over();
        let base = if let Some(Flight::Zoom { to, .. }) = self.flight { to } else { self.view.zoom };
        let to = self.limited(base.get() * factor);
        self.flight = Some(Flight::Zoom { from: self.view.zoom, to, about, motion: Motion::new(start, ZOOM_TIME) });
    }

    pub(crate) fn tick(&mut self, now: Duration) {
        let between = |from: Zoom, to: Zoom, share: f64| Zoom::new(from.get() * (to.get() / from.get()).powf(share));
        match self.flight {
            Some(Flight::Zoom { to, about, motion, .. }) if motion.is_over(now) => {
                self.set_zoom(to, about);
                self.flight = None;
            }
            Some(Flight::Zoom { from, to, about, motion }) => {
                self.set_zoom(between(from, to, motion.eased(now)), about)
            }
            Some(Flight::Glide { to, motion, .. }) if motion.is_over(now) => (self.view, self.flight) = (to, None),
            Some(Flight::Glide { from, to, motion }) => {
                // Blending the width in sight, not the zoom, moves every point on screen in a straight line.
                let share = motion.eased(now);
                let zoom = 1.0 / ((1.0 - share) / from.zoom.get() + share / to.zoom.get());
                self.view = View { centre: from.centre.lerp(to.centre, share), zoom: Zoom::new(zoom) };
            }
            None => {}
        }
    }

    fn take_over(&mut self) {
        self.fitted = None;
        self.flight.take_if(|flight| matches!(flight, Flight::Glide { .. }));
    }

    fn fitting(&self, content: TableBox) -> View {
        let area = self.viewport.fit_area();
        let spare = ((area.size().cast_unit() / self.nearest_fit - content.size()) / 2.0).max(euclid::Size2D::zero());
        View::fitting(content.inflate(spare.width, spare.height), area, self.viewport.size)
    }

    fn limited(&self, zoom: f64) -> Zoom {
        let (current, fitted) = (self.view.zoom.get(), self.fitting(self.content).zoom.get());
        let nearest = self.nearest.get().max(fitted * NEAREST_AT_LEAST).max(current);
        Zoom::new(if zoom.is_nan() { current } else { zoom.clamp((fitted * FURTHEST).min(current), nearest) })
    }

    fn set_zoom(&mut self, zoom: Zoom, about: LogicalPoint) {
        let anchor = self.to_table(about);
        self.view = View { centre: anchor - (about - self.viewport.centre()) / zoom, zoom };
    }
}
