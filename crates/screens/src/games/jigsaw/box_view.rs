//! Which part of the box picture is shown.

use egui::{Pos2, Rect, Vec2};
use piecewise_store::Share;
use piecewise_ui::picture::{WHOLE, fit};

/// A view of a picture within a rectangle of the window. Places in the picture are shares of its width and height.
#[derive(Clone, Copy)]
pub(super) struct BoxView {
    room: Rect,
    /// The picture's size in points when all of it is shown.
    whole: Vec2,
    centre: Pos2,
    zoom: f32,
    most_zoom: f32,
}

impl BoxView {
    /// The view of a picture of this `shape` that was saved as `detail`. It zooms until the picture is `widest` across.
    pub(super) fn new(room: Rect, shape: Vec2, widest: f32, detail: Option<([Share; 2], Share)>) -> Self {
        let whole = fit(shape, room.size());
        let (centre, zoom) =
            detail.map_or((WHOLE.center(), 1.0), |(centre, span)| (centre.map(Share::get).into(), 1.0 / span.get()));
        Self { room, whole, centre, zoom, most_zoom: (widest / whole.x).clamp(4.0, 500.0) }.within_limits()
    }

    pub(super) fn detail(self) -> Option<([Share; 2], Share)> {
        self.is_zoomed().then(|| ([self.centre.x, self.centre.y].map(Share::new), Share::new(1.0 / self.zoom)))
    }

    pub(super) fn is_zoomed(self) -> bool {
        self.zoom > 1.005
    }

    fn within_limits(self) -> Self {
        let zoom = self.zoom.clamp(1.0, self.most_zoom);
        let half = (self.room.size() / (self.whole * zoom) / 2.0).min(Vec2::splat(0.5));
        Self { zoom, centre: self.centre.clamp(half.to_pos2(), WHOLE.max - half), ..self }
    }

    pub(super) fn to_window(self, place: Pos2) -> Pos2 {
        self.room.center() + (place - self.centre) * self.whole * self.zoom
    }

    pub(super) fn to_picture(self, point: Pos2) -> Pos2 {
        self.centre + (point - self.room.center()) / (self.whole * self.zoom)
    }

    /// The part of the window that the picture covers, and the part of the picture that is there.
    pub(super) fn shown(self) -> (Rect, Rect) {
        let print = Rect::from_min_max(self.to_window(WHOLE.min), self.to_window(WHOLE.max)).intersect(self.room);
        (print, Rect::from_min_max(self.to_picture(print.min), self.to_picture(print.max)).intersect(WHOLE))
    }

    pub(super) fn zoomed(self, factor: f32, about: Pos2) -> Self {
        let closer = Self { zoom: (self.zoom * factor).clamp(1.0, self.most_zoom), ..self };
        Self { centre: self.centre + (self.to_picture(about) - closer.to_picture(about)), ..closer }.within_limits()
    }

    pub(super) fn slid(self, by: Vec2) -> Self {
        Self { centre: self.centre - by / (self.whole * self.zoom), ..self }.within_limits()
    }

    /// The closest view that shows all of this part of the picture.
    pub(super) fn showing(self, part: Rect) -> Self {
        Self { centre: part.center(), zoom: (self.room.size() / (part.size() * self.whole)).min_elem(), ..self }
            .within_limits()
    }
}
