//! The picture on the box: a panel that floats over the table or is docked beside it, and can be zoomed and panned.

use std::time::Duration;

use egui::{
    Area, Color32, CursorIcon, Id, Key, Order, Pos2, Rect, Response, Role, Sense, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo, vec2,
};
use piecewise_core::jigsaw::Jigsaw;
use piecewise_picture::Pyramid;
use piecewise_play::units::{TableBox, TablePoint, table_point};
use piecewise_store::{BoxPlace, Share};
use piecewise_ui::theme::{self, Colours, control_height, space};
use piecewise_ui::{Button, Icon, Words, controls, picture, text};

use super::box_view::BoxView;
use crate::frame_shape::{Covers, FrameMask};
use crate::images::pixels_of;

/// A key that is held this long is only a look: the picture goes when the key is let go.
const PEEK: Duration = Duration::from_millis(400);
/// The picture's size at first, as a share of the table's width and height.
const FIRST_SIZE: f32 = 0.42;
const FIRST_DOCKED_SIZE: f32 = 0.32;
const LARGEST_DOCKED_SIZE: f32 = 0.6;
/// The panel is at least as wide as this many buttons.
const FEWEST_BUTTONS: f32 = 5.0;
const BORDER: f32 = 5.0;
const ZOOM_STEP: f32 = 1.5;
/// How far an arrow key pans, in points.
const KEY_STEP: f32 = 40.0;
/// The most pixels each way in the mask over a shaped picture, which is made again whenever the picture slides.
const SHARPEST_MASK: u32 = 1024;

/// What the panel is shown with.
pub(super) struct Surroundings<'a> {
    pub(super) game: &'a Jigsaw,
    pub(super) picture: &'a Pyramid,
    /// The part of the window that the panel and the table share.
    pub(super) room: Rect,
    /// The part of the picture whose place in the frame is in sight, if any is.
    pub(super) in_sight: Option<Rect>,
    /// How wide the picture is at the closest zoom, in points.
    pub(super) widest: f32,
}

pub(super) struct BoxPicture {
    pub(super) place: BoxPlace,
    toggled_at: Option<Duration>,
    /// The point that was clicked, as shares of the picture.
    spot: Option<Pos2>,
    pub(super) has_focus: bool,
    /// A zoom that a key has asked for since the last frame.
    pub(super) key_zoom: f32,
}

/// Whether a docked panel lies along the top of `room`, and not down its right.
fn docks_on_top(room: Rect) -> bool {
    room.height() > room.width()
}

/// Hides what no piece shows of the `part` of the picture that is in `rect`.
fn hide_outside_frame(ui: &Ui, rect: Rect, part: Rect, game: &Jigsaw) {
    let (frame, size) = (table_point(game.cut().frame().max), pixels_of(ui.ctx(), rect));
    let [min, max] =
        [part.min, part.max].map(|at| TablePoint::new(f64::from(at.x) * frame.x, f64::from(at.y) * frame.y));
    let size = size.to_array().map(|side| side.min(SHARPEST_MASK) as usize);
    let mask = FrameMask { params: game.params(), area: TableBox::new(min, max), size, covers: Covers::Outside };
    if let Some(mask) = mask.texture(ui.ctx(), Id::unique("box picture")) {
        ui.painter().image(mask.id(), rect, picture::WHOLE, Colours::of(ui).surface);
    }
}

impl BoxPicture {
    pub(super) fn new(place: BoxPlace) -> Self {
        Self { place, toggled_at: None, spot: None, has_focus: false, key_zoom: 1.0 }
    }

    pub(super) fn is_shown(&self) -> bool {
        self.place.is_shown
    }

    pub(super) fn toggle(&mut self, now: Duration) {
        self.place.is_shown ^= true;
        (self.toggled_at, self.has_focus) = (Some(now), false);
    }

    pub(super) fn key_released(&mut self, now: Duration) {
        self.place.is_shown &= self.toggled_at.take().is_none_or(|since| now < since + PEEK);
    }

    /// The room that the panel takes from the right of `room` and from its top.
    pub(super) fn docked_size(&self, context: &egui::Context, room: Rect) -> Vec2 {
        let share = self.place.docked_size.map_or(FIRST_DOCKED_SIZE, Share::get).min(LARGEST_DOCKED_SIZE);
        match docks_on_top(room) {
            _ if !self.place.is_shown || !self.place.is_docked => Vec2::ZERO,
            true => vec2(0.0, (share * room.height()).max(3.0 * control_height(context)).round()),
            false => {
                vec2((share * room.width()).max(FEWEST_BUTTONS * control_height(context) + 2.0 * BORDER).round(), 0.0)
            }
        }
    }

    /// Where the panel lies.
    fn panel(&self, ui: &Ui, &Surroundings { picture, room, .. }: &Surroundings) -> Rect {
        let docked = self.docked_size(ui, room);
        if docked != Vec2::ZERO {
            return if docks_on_top(room) {
                room.with_max_y(room.top() + docked.y)
            } else {
                room.with_min_x(room.right() - docked.x)
            };
        }
        let (room, shape) = (room.shrink(space::S), picture::size_of(picture));
        let (chrome, narrowest) =
            (vec2(2.0 * BORDER, BORDER + control_height(ui) + space::XS), FEWEST_BUTTONS * control_height(ui));
        let width =
            self.place.size.map_or(picture::fit(shape, room.size() * FIRST_SIZE).x, |share| share.get() * room.width());
        let width = width.max(narrowest).min(picture::fit(shape, room.size() - chrome).x);
        let size = (shape * (width / shape.x)).max(vec2(narrowest, 0.0)) + chrome;
        let corner = self.place.corner.map_or(Vec2::RIGHT, |corner| corner.map(Share::get).into());
        Rect::from_min_size(room.min + corner * (room.size() - size).max(Vec2::ZERO), size)
    }

    /// The part of the table that the panel hides.
    pub(super) fn cover(&self, ui: &Ui, around: &Surroundings) -> Option<Rect> {
        (self.place.is_shown && !self.place.is_docked).then(|| self.panel(ui, around))
    }

    /// Puts a floating panel of this size at this place.
    fn move_to(&mut self, panel: Rect, room: Rect) {
        let room = room.shrink(space::S);
        let corner = (panel.min - room.min) / (room.size() - panel.size()).max(Vec2::splat(1.0));
        self.place.corner = Some([corner.x, corner.y].map(Share::new));
    }

    /// Shows the panel. Returns a spot, as shares of the picture, for which pieces are wanted.
    pub(super) fn show(&mut self, ui: &Ui, around: &Surroundings) -> Option<Pos2> {
        if !self.place.is_shown {
            return None;
        }
        let (panel, id) = (self.panel(ui, around), Id::unique("box picture"));
        let shown = Area::new(id).order(Order::Foreground).fixed_pos(panel.min).constrain(false).show(ui.ctx(), |ui| {
            let (_, background) = ui.allocate_exact_size(panel.size(), Sense::DRAG);
            match self.place.is_docked {
                true => ui.painter().rect_filled(panel, 0, Colours::of(ui).surface),
                false => ui.painter().add(theme::floating(ui).paint(panel)),
            };
            let foot = panel.with_min_y(panel.bottom() - control_height(ui) - 2.0).shrink2(vec2(BORDER, 0.0));
            let room = panel.shrink(BORDER).with_max_y(foot.top() - 2.0);
            let pulled = self.show_print(ui, room, around) + background.drag_delta();
            if pulled != Vec2::ZERO && !self.place.is_docked {
                self.move_to(panel.translate(pulled), around.room);
            }
            let grip = foot.with_min_x(foot.right() - control_height(ui));
            self.show_grip(ui, grip, panel, around);
            self.show_buttons(ui, foot.with_max_x(grip.left()))
        });
        self.spot.filter(|_| shown.inner)
    }

    /// Shows the picture itself. Returns how far it was dragged, if that is meant to move the whole panel.
    fn show_print(
        &mut self,
        ui: &Ui,
        room: Rect,
        &Surroundings { game, picture, in_sight, widest, .. }: &Surroundings,
    ) -> Vec2 {
        let words = Words::of(ui);
        let print = ui.interact(room, Id::unique("box print"), Sense::click_and_drag());
        print.widget_info(|| WidgetInfo::labeled(Role::Image, true, t!(words, "box-picture-name")));
        let mut view = BoxView::new(room, picture::size_of(picture), widest, self.place.detail);
        let (zoom, slide) = self.read_gestures(ui, &print);
        let moves_panel = !view.is_zoomed() && zoom == 1.0 && !self.place.is_docked;
        if zoom != 1.0 || slide != Vec2::ZERO && !moves_panel {
            let about = ui.input(|input| input.multi_touch().map(|touch| touch.center_pos)).or(print.hover_pos());
            let about = about.filter(|_| self.key_zoom == 1.0).or(self.spot.map(|spot| view.to_window(spot)));
            view = view.zoomed(zoom, about.filter(|&about| room.contains(about)).unwrap_or(room.center())).slid(slide);
            (self.place.detail, self.place.follows, self.key_zoom) = (view.detail(), false, 1.0);
        } else if let Some(part) = in_sight.filter(|_| self.place.follows) {
            view = view.showing(part);
            self.place.detail = view.detail();
        }

        let (rect, part) = view.shown();
        picture::paint_detail(ui.painter(), rect, picture, part, 9);
        hide_outside_frame(ui, rect, part, game);
        if print.clicked() {
            self.spot = Some(view.to_picture(print.interact_pointer_pos().unwrap_or(room.center())))
                .filter(|&spot| part.contains(spot));
        }
        let painter = ui.painter().with_clip_rect(rect);
        if let Some(seen) = in_sight.filter(|seen| !self.place.follows && seen.area() < 0.5) {
            let seen = Rect::from_min_max(view.to_window(seen.min), view.to_window(seen.max));
            painter.rect_stroke(seen, 1, (3.0, Color32::from_black_alpha(110)), StrokeKind::Middle);
            painter.rect_stroke(seen, 1, (1.0, Color32::WHITE), StrokeKind::Middle);
        }
        if let Some(spot) = self.spot {
            painter.circle(view.to_window(spot), 7.0, Color32::from_black_alpha(60), (2.5, Color32::WHITE));
        }
        if print.has_focus() {
            painter.circle_stroke(room.center(), 3.0, (2.0, Color32::WHITE));
        }
        controls::paint_focus(ui, &print, 9);
        if moves_panel { print.drag_delta() } else { Vec2::ZERO }
    }

    /// How much the wheel, the fingers and the keys zoom the picture in this frame, and how far they slide it.
    fn read_gestures(&mut self, ui: &Ui, print: &Response) -> (f32, Vec2) {
        self.has_focus = print.has_focus();
        let (mut zoom, mut slide) = (self.key_zoom, print.drag_delta());
        if print.contains_pointer() || print.dragged() {
            zoom *= ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 200.0).exp());
            slide = ui.input(|input| input.multi_touch()).map_or(slide, |touch| touch.translation_delta);
        }
        if self.has_focus {
            let arrows = egui::EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
            // With nothing to pan, the arrows go on to the next control, which a gamepad has no other way to reach.
            if self.place.detail.is_some() {
                ui.memory_mut(|memory| memory.set_focus_lock_filter(print.id, arrows));
            }
            let along = |less, more| ui.input(|input| input.num_presses(less) as f32 - input.num_presses(more) as f32);
            slide += vec2(along(Key::ArrowLeft, Key::ArrowRight), along(Key::ArrowUp, Key::ArrowDown)) * KEY_STEP;
        }
        (zoom, slide)
    }

    fn show_grip(&mut self, ui: &Ui, grip: Rect, panel: Rect, around: &Surroundings) {
        let &Surroundings { picture, room, .. } = around;
        let (icon, cursor) = match (self.place.is_docked, docks_on_top(room)) {
            (false, _) => (Icon::MoveDiagonal2, CursorIcon::ResizeNwSe),
            (true, true) => (Icon::MoveVertical, CursorIcon::ResizeVertical),
            (true, false) => (Icon::MoveHorizontal, CursorIcon::ResizeHorizontal),
        };
        text::paint_icon(ui.painter(), grip.center(), icon, 16.0, Colours::of(ui).quiet);
        let pulled =
            ui.interact(grip, Id::unique("box grip"), Sense::DRAG).on_hover_and_drag_cursor(cursor).drag_delta();
        match (self.place.is_docked, docks_on_top(room)) {
            _ if pulled == Vec2::ZERO => {}
            (true, true) => self.place.docked_size = Some(Share::new((panel.height() + pulled.y) / room.height())),
            (true, false) => self.place.docked_size = Some(Share::new((panel.width() - pulled.x) / room.width())),
            (false, _) => {
                let shape = picture::size_of(picture);
                let width = panel.width() - 2.0 * BORDER + pulled.dot(shape) / shape.length_sq() * shape.x;
                self.place.size = Some(Share::new(width / room.shrink(space::S).width()));
                let size = self.panel(ui, around).size();
                self.move_to(Rect::from_min_size(panel.min, size), room);
            }
        }
    }

    /// Shows the buttons below the picture. Returns whether pieces like the spot are wanted.
    fn show_buttons(&mut self, ui: &mut Ui, foot: Rect) -> bool {
        let words = Words::of(ui);
        let row =
            &mut ui.new_child(UiBuilder::new().max_rect(foot).layout(egui::Layout::left_to_right(egui::Align::Center)));
        row.spacing_mut().item_spacing.x = 0.0;
        let mut press = |button: Button| button.icon_only().clicked(row);
        self.place.is_shown ^= press(Button::with_icon(Icon::X, t!(words, "close")));
        self.place.is_docked ^=
            press(Button::with_icon(Icon::PanelRight, t!(words, "dock-box")).selected(self.place.is_docked));
        self.place.follows ^=
            press(Button::with_icon(Icon::LocateFixed, t!(words, "follow-view")).selected(self.place.follows));
        if foot.width() >= 6.0 * control_height(ui) {
            if press(Button::with_icon(Icon::ZoomOut, t!(words, "box-zoom-out")).enabled(self.place.detail.is_some())) {
                self.key_zoom /= ZOOM_STEP;
            }
            if press(Button::with_icon(Icon::ZoomIn, t!(words, "box-zoom-in"))) {
                self.key_zoom *= ZOOM_STEP;
            }
        }
        let label = if self.spot.is_some() { t!(words, "like-this-spot") } else { t!(words, "choose-a-spot") };
        let find = Button::with_icon(Icon::Pipette, label).bare().enabled(self.spot.is_some());
        let has_room = find.natural_width(row) <= row.available_width();
        if self.key_zoom != 1.0 {
            ui.ctx().request_repaint();
        }
        if has_room { find } else { find.icon_only() }.clicked(row)
    }
}
