//! Choosing the part of a picture to play.

use egui::{
    Color32, CursorIcon, EventFilter, Id, Key, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, lerp,
    pos2, vec2,
};
use piecewise_core::Framing;
use piecewise_picture::Pyramid;
use piecewise_ui::theme::Colours;
use piecewise_ui::{Words, focus, picture};

/// The least that is kept of each side, in the units of a crop.
const SMALLEST: i32 = 500;
const GRIP: f32 = 26.0;
/// How far a key moves a corner, as a share of the picture.
const KEY_STEP: f32 = 0.02;

/// Which of the left, top, right and bottom edges a grip moves. Later ones lie on top.
const GRIPS: [([bool; 4], CursorIcon); 9] = [
    ([true, true, true, true], CursorIcon::Move),
    ([true, false, false, false], CursorIcon::ResizeHorizontal),
    ([false, false, true, false], CursorIcon::ResizeHorizontal),
    ([false, true, false, false], CursorIcon::ResizeVertical),
    ([false, false, false, true], CursorIcon::ResizeVertical),
    ([true, true, false, false], CursorIcon::ResizeNwSe),
    ([false, false, true, true], CursorIcon::ResizeNwSe),
    ([false, true, true, false], CursorIcon::ResizeNeSw),
    ([true, false, false, true], CursorIcon::ResizeNeSw),
];

/// `framing` with these `edges` moved by a share of the picture, as far as they can go.
fn dragged(framing: Framing, edges: [bool; 4], by: Vec2) -> Framing {
    let (mut crop, whole) = (framing.crop().map(i32::from), i32::from(Framing::WHOLE));
    for axis in 0..2 {
        let (low, high, by) = (crop[axis], crop[axis + 2], (by[axis] * whole as f32) as i32);
        let slack = (high - low - SMALLEST).max(0);
        let by = match (edges[axis], edges[axis + 2]) {
            (true, true) => by.clamp(-low, whole - high),
            (true, false) => by.clamp(-low, slack),
            (false, _) => by.clamp(-slack, whole - high),
        };
        [axis, axis + 2].into_iter().filter(|&edge| edges[edge]).for_each(|edge| crop[edge] += by);
    }
    Framing::new(framing.turns(), crop.map(|edge| edge as u16)).unwrap_or(framing)
}

/// As [`dragged`], but the crop keeps its shape. It grows from the opposite edge, and about its middle the other way.
fn scaled(framing: Framing, edges: [bool; 4], by: Vec2) -> Framing {
    let (mut crop, whole) = (framing.crop().map(f32::from), f32::from(Framing::WHOLE));
    let sides = vec2(crop[2] - crop[0], crop[3] - crop[1]);
    let outwards = |axis: usize| f32::from(edges[axis + 2]) - f32::from(edges[axis]);
    let growth = vec2(outwards(0), outwards(1)) * by * whole / sides;
    let room = |axis: usize| match outwards(axis) {
        1.0 => whole - crop[axis],
        -1.0 => crop[axis + 2],
        _ => whole,
    };
    let (least, most) = ((SMALLEST as f32 / sides.min_elem()).min(1.0), (vec2(room(0), room(1)) / sides).min_elem());
    let scale = (1.0 + if growth.x.abs() > growth.y.abs() { growth.x } else { growth.y }).max(least).min(most);
    for axis in 0..2 {
        let length = (sides[axis] * scale).round().min(whole);
        let shift = (length - sides[axis]) * (outwards(axis) - 1.0) / 2.0;
        crop[axis] = (crop[axis] + shift).round().clamp(0.0, whole - length);
        crop[axis + 2] = crop[axis] + length;
    }
    Framing::new(framing.turns(), crop.map(|edge| edge as u16)).unwrap_or(framing)
}

fn kept_part(framing: Framing, whole: Rect) -> Rect {
    let [left, top, right, bottom] = framing.crop().map(|edge| f32::from(edge) / f32::from(Framing::WHOLE));
    Rect::from_min_max(whole.lerp_inside(vec2(left, top)), whole.lerp_inside(vec2(right, bottom)))
}

fn grip_area(kept: Rect, edges: [bool; 4]) -> Rect {
    let span = |range: egui::Rangef, low, high| match (low, high) {
        (true, false) => egui::Rangef::point(range.min).expand(GRIP / 2.0),
        (false, true) => egui::Rangef::point(range.max).expand(GRIP / 2.0),
        _ => range,
    };
    Rect::from_x_y_ranges(span(kept.x_range(), edges[0], edges[2]), span(kept.y_range(), edges[1], edges[3]))
}

/// Shows the whole picture in `area`, and lets `framing` be dragged about on it.
pub(super) fn edit(ui: &Ui, area: Rect, whole_picture: &Pyramid, framing: &mut Framing, keeps_shape: bool) {
    let words = Words::of(ui);
    let size = picture::size_of(whole_picture);
    let shape = if framing.turns().is_multiple_of(2) { size } else { size.yx() };
    let whole = Rect::from_center_size(area.center(), picture::fit(shape, area.size()));
    let (kept, id) = (kept_part(*framing, whole), Id::unique("crop"));
    let mut focused = None;
    for (edges, cursor) in GRIPS {
        let name = grip_name(edges, words);
        let shift = if keeps_shape && edges != [true; 4] { scaled } else { dragged };
        let sense = if name.is_some() { Sense::click_and_drag() } else { Sense::DRAG };
        let grip = ui.interact(grip_area(kept, edges), id.with(edges), sense).on_hover_and_drag_cursor(cursor);
        if let Some(name) = name {
            let (is_held, by) = by_keys(ui, &grip, name);
            if by != Vec2::ZERO {
                *framing = shift(*framing, edges, by);
            }
            focused = focused.or(grip.has_focus().then_some((grip.rect, is_held)));
        }
        if grip.drag_started() {
            ui.data_mut(|data| data.insert_temp(id, *framing));
        }
        if let (Some(by), Some(before)) = (grip.total_drag_delta(), ui.data(|data| data.get_temp(id))) {
            *framing = shift(before, edges, by / whole.size());
        }
    }
    ui.interact(whole, id, Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, t!(words, "crop-picture")));
    picture::paint_turned(ui.painter(), whole, whole_picture, framing.turns());
    paint_marks(ui.painter(), whole, kept_part(*framing, whole));
    if let Some((grip, is_held)) = focused {
        let colours = Colours::of(ui);
        ui.painter().circle(
            grip.center(),
            11.0,
            if is_held { colours.accent } else { Color32::TRANSPARENT },
            (3.0, colours.accent),
        );
    }
}

/// The name of a grip that keys can move. The middle and two opposite corners are enough to make any crop.
fn grip_name(edges: [bool; 4], words: Words) -> Option<String> {
    match edges {
        [true, true, true, true] => Some(t!(words, "crop-middle")),
        [true, true, false, false] => Some(t!(words, "crop-top-left")),
        [false, false, true, true] => Some(t!(words, "crop-bottom-right")),
        _ => None,
    }
}

/// Lets Enter take hold of a grip or let it go. Returns whether it is held, and how far the arrows have moved it.
fn by_keys(ui: &Ui, grip: &Response, name: String) -> (bool, Vec2) {
    let words = Words::of(ui);
    let was_held = ui.data(|data| data.get_temp(grip.id)).unwrap_or(false);
    let is_held = grip.has_focus() && was_held != grip.clicked();
    ui.data_mut(|data| data.insert_temp(grip.id, is_held));
    grip.widget_info(|| WidgetInfo::selected(Role::Button, true, is_held, &name));
    let arrows = EventFilter { horizontal_arrows: is_held, vertical_arrows: is_held, ..Default::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(grip.id, arrows));
    focus::explain(grip, |ui| drop(ui.label(t!(words, "crop-by-keys"))));
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let by = vec2(presses(Key::ArrowRight) - presses(Key::ArrowLeft), presses(Key::ArrowDown) - presses(Key::ArrowUp));
    (is_held, if is_held { by * KEY_STEP } else { Vec2::ZERO })
}

fn paint_marks(painter: &egui::Painter, whole: Rect, kept: Rect) {
    let beside = Rect::from_x_y_ranges(whole.x_range(), kept.y_range());
    let mut shade = egui::Mesh::default();
    for part in [
        whole.with_max_y(kept.top()),
        whole.with_min_y(kept.bottom()),
        beside.with_max_x(kept.left()),
        beside.with_min_x(kept.right()),
    ] {
        shade.add_colored_rect(part, Color32::from_black_alpha(165));
    }
    painter.add(shade);
    for third in [1.0 / 3.0, 2.0 / 3.0] {
        painter.vline(lerp(kept.x_range(), third), kept.y_range(), (1.0, Color32::from_white_alpha(70)));
        painter.hline(kept.x_range(), lerp(kept.y_range(), third), (1.0, Color32::from_white_alpha(70)));
    }
    painter.rect_stroke(kept, 0, (1.5, Color32::WHITE), StrokeKind::Outside);
    for (edges, _) in &GRIPS[1..] {
        let centre = grip_area(kept, *edges).center();
        painter.circle(pos2(centre.x, centre.y), 6.0, Color32::WHITE, (1.0, Color32::from_black_alpha(110)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crop_that_keeps_its_shape_grows_from_the_opposite_edge() {
        let wide = Framing::new(0, [2000, 1000, 6000, 3000]).unwrap();
        for (edges, by, expected) in [
            ([false, false, true, true], vec2(0.2, 0.0), [2000, 1000, 8000, 4000]),
            ([true, true, false, false], vec2(-0.9, -0.9), [0, 0, 6000, 3000]),
            ([false, false, true, false], vec2(9.0, 0.5), [2000, 0, 10_000, 4000]),
            ([false, true, false, false], vec2(0.0, 9.0), [3500, 2500, 4500, 3000]),
        ] {
            assert_eq!(scaled(wide, edges, by), Framing::new(0, expected).unwrap());
        }
    }

    #[test]
    fn a_crop_stays_inside_the_picture_and_never_closes() {
        let middle = Framing::new(1, [2000, 2000, 6000, 6000]).unwrap();
        for (edges, by, expected) in [
            ([true; 4], vec2(0.9, -0.1), [6000, 1000, 10_000, 5000]),
            ([true, true, false, false], vec2(0.9, -0.9), [5500, 0, 6000, 6000]),
            ([false, false, true, false], vec2(-9.0, 0.5), [2000, 2000, 2500, 6000]),
        ] {
            assert_eq!(dragged(middle, edges, by), Framing::new(1, expected).unwrap());
        }
    }
}
