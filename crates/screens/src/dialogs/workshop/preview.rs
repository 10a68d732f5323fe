//! The sheet as it will be: the cut over the picture, the registration marks, the pages and the thin necks.

use egui::{Color32, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2};
use piecewise_cutter::workshop::{Neck, Paper, Sheet, Tiling};
use piecewise_picture::Pyramid;
use piecewise_ui::theme::{self, CONTROL_RADIUS, Colours, space};
use piecewise_ui::{Words, picture};

const PAPER: Color32 = Color32::from_rgb(250, 249, 245);
const INK: Color32 = Color32::from_gray(40);
/// More rings than this would only hide the picture, so the thinnest necks have them.
const MOST_RINGS: usize = 1000;

pub(super) fn show(ui: &mut Ui, size: Vec2, sheet: Sheet, paper: Paper, shown: Option<&Pyramid>, thin: &[Neck]) {
    let (room, response) = ui.allocate_exact_size(size, Sense::hover());
    let label = t!(Words::of(ui), "workshop-preview");
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &label));
    let (painter, colours) = (ui.painter_at(room), Colours::of(ui));
    painter.rect_filled(room, CONTROL_RADIUS, colours.raised);

    let outer = Vec2::from(sheet.outer_mm().map(|side| side as f32));
    let margin = (room.size().min_elem() / 20.0).min(space::XL);
    let whole = Rect::from_center_size(room.center(), picture::fit(outer, room.shrink(margin).size()));
    let scale = whole.size().max_elem() / outer.max_elem();
    let puzzle = whole.shrink(Sheet::MARGIN_MM as f32 * scale);
    let place = |[x, y]: [f64; 2]| puzzle.min + vec2(x as f32, y as f32) * scale;
    painter.add(theme::shadow().as_shape(whole, 2));
    painter.rect_filled(whole, 2, PAPER);
    painter.rect_filled(puzzle, 0, INK.gamma_multiply(0.08));
    let opacity = ui.ctx().animate_bool(response.id, shown.is_some());
    shown.into_iter().for_each(|shown| picture::paint_part(&painter, puzzle, shown, picture::WHOLE, 0, opacity));

    let marks = puzzle.expand(Sheet::MARK_OFFSET_MM as f32 * scale);
    for centre in [marks.left_top(), marks.right_top(), marks.right_bottom(), marks.left_bottom()] {
        paint_mark(&painter, centre, scale);
    }
    for tiling in sheet.tiling(paper).into_iter().filter(|tiling| tiling.pages() <= Tiling::MOST_PAGES) {
        for (axis, index) in (0..2).flat_map(|axis| (1..tiling.counts[axis]).map(move |index| (axis, index))) {
            let mut ends = [whole.min, whole.max];
            let joint = place([tiling.start_mm(axis, index) + Tiling::OVERLAP_MM / 2.0; 2]);
            ends.iter_mut().for_each(|end| end[axis] = joint[axis]);
            painter.line_segment(ends, (1.5, PAPER));
            painter.extend(Shape::dashed_line(&ends, Stroke::new(1.5, INK), 6.0, 5.0));
        }
    }
    let radius = (sheet.piece_mm() as f32 * scale / 5.0).clamp(2.5, 11.0);
    for centre in thin.iter().take(MOST_RINGS).map(|neck| place([sheet.mm(neck.at.x), sheet.mm(neck.at.y)])) {
        let width = (radius / 3.0).min(2.5);
        painter.circle_stroke(centre, radius - width / 2.0, (2.0 * width, colours.surface));
        painter.circle_stroke(centre, radius, (width, colours.warning));
    }
}

fn paint_mark(painter: &Painter, centre: Pos2, scale: f32) {
    let stroke = Stroke::new((0.3 * scale).min(1.0), INK);
    painter.circle_stroke(centre, 1.3 * scale, stroke);
    for arm in [Vec2::X, Vec2::Y].map(|way| way * 2.75 * scale) {
        painter.line_segment([centre - arm, centre + arm], stroke);
    }
}
