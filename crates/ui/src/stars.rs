//! Up to three stars. One that is not earned is hollow, so that it is not told by colour alone.

use std::f32::consts::TAU;

use egui::{Painter, Pos2, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2};

use crate::Words;
use crate::theme::Colours;

pub fn show(ui: &mut Ui, earned: u8) {
    let (rect, response) = ui.allocate_exact_size(vec2(72.0, 22.0), Sense::hover());
    let words = Words::of(ui);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, crate::t!(words, "stars", count = earned)));
    paint(ui.painter(), rect.left_center() + vec2(0.0, 1.0), 24.0, earned);
}

/// Paints three stars rightwards from `left`, each in a square of this `side`.
pub fn paint(painter: &Painter, left: Pos2, side: f32, earned: u8) {
    let colours = Colours::of(painter.ctx());
    for index in 0..3 {
        let centre = left + vec2(side * (f32::from(index) + 0.5), 0.0);
        let at = |fifths: f32, radius: f32| centre + Vec2::angled(TAU * (fifths / 5.0 - 0.25)) * radius * side;
        let points = (0..5_u8).map(f32::from);
        if index < earned {
            // Five overlapping kites, since only convex shapes can be filled.
            let kite =
                |point| vec![at(point, 0.48), at(point + 0.5, 0.225), at(point + 2.5, 0.08), at(point - 0.5, 0.225)];
            painter.extend(points.map(|point| Shape::convex_polygon(kite(point), colours.accent, Stroke::NONE)));
        } else {
            let corners = points.flat_map(|point| [at(point, 0.42), at(point + 0.5, 0.2)]);
            painter.add(Shape::closed_line(corners.collect(), (1.0, colours.edge)));
        }
    }
}
