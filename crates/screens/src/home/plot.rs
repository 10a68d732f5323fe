//! A plot of results, from the oldest to the newest, with the best so far as a line of steps.

use egui::{Align2, Pos2, Role, Sense, Shape, Ui, WidgetInfo, pos2, remap, vec2};
use piecewise_ui::theme::{Colours, Type, space};
use piecewise_ui::{Words, text};

use super::card;

const HEIGHT: f32 = 240.0;
const LEGEND_HEIGHT: f32 = 34.0;
const MOST_STEPS: f64 = 4.0;

pub(super) struct Plot<'a> {
    /// Each result, and the best until then.
    pub(super) values: Vec<[f64; 2]>,
    /// Whether the values are seconds, whose axis is marked in sixties.
    pub(super) is_time: bool,
    pub(super) mark: &'a dyn Fn(f64) -> String,
    /// Describes a result, given its index.
    pub(super) describe: &'a dyn Fn(usize) -> String,
    /// The dates of the first result and of the last.
    pub(super) dates: [String; 2],
}

/// The step between marks on the axis: a round number, of which a few cover `span`.
fn step(span: f64, is_time: bool) -> f64 {
    let sixties =
        [1.0, 2.0, 5.0, 10.0, 15.0, 30.0, 60.0, 120.0, 300.0, 600.0, 900.0, 1800.0].into_iter().filter(|_| is_time);
    let unit = if is_time { 3600.0 } else { 1.0 };
    let tens = (0..20).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * unit * 10_f64.powi(power)));
    sixties.chain(tens).find(|step| span <= MOST_STEPS * step).unwrap_or(span)
}

impl Plot<'_> {
    pub(super) fn show(&self, ui: &mut Ui) {
        let words = Words::of(ui);
        let (plate, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
        let (colours, painter, last) = (Colours::of(ui), ui.painter(), self.values.len().saturating_sub(1));
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Image,
                true,
                t!(words, "plot", first = (self.describe)(0), last = (self.describe)(last)),
            )
        });
        card::paint_plate(ui, plate);

        let all = || self.values.iter().flatten().copied();
        let (least, most) = (all().fold(f64::INFINITY, f64::min), all().fold(f64::NEG_INFINITY, f64::max));
        let step = step(most - least, self.is_time);
        let low = (least / step).floor();
        let marks = Vec::from_iter(
            (0..=((most / step).ceil() - low).clamp(1.0, 9.0) as u32).map(|at| (low + f64::from(at)) * step),
        );
        let labels =
            Vec::from_iter(marks.iter().map(|&mark| text::fitted(painter, &(self.mark)(mark), Type::Caption, 120.0)));
        let inside = plate.shrink(space::L).with_min_y(plate.top() + LEGEND_HEIGHT + space::L);
        let left = inside.left() + labels.iter().map(|label| label.size().x).fold(0.0, f32::max) + space::S;
        let area = inside.with_min_x(left).with_max_y(inside.bottom() - space::L);
        let y = |value: f64| {
            remap(value, marks[0]..=marks[marks.len() - 1], area.bottom().into()..=area.top().into()) as f32
        };
        let x = |index: usize| {
            egui::lerp(area.x_range().shrink(space::S), if last == 0 { 0.5 } else { index as f32 / last as f32 })
        };
        for (&mark, label) in marks.iter().zip(labels) {
            painter.hline(area.x_range(), y(mark), (1.0, colours.outline));
            painter.galley(
                pos2(left - space::S, y(mark)) - vec2(label.size().x, label.size().y / 2.0),
                label,
                colours.quiet,
            );
        }
        let ends = [(area.left_bottom(), Align2::LEFT_TOP), (area.right_bottom(), Align2::RIGHT_TOP)];
        for ((corner, anchor), date) in
            ends.into_iter().zip(&self.dates).skip(usize::from(self.dates[0] == self.dates[1]))
        {
            painter.text(corner + vec2(0.0, space::S), anchor, date, Type::Caption.font(), colours.quiet);
        }

        let dots = Vec::from_iter(self.values.iter().enumerate().map(|(index, &[value, _])| pos2(x(index), y(value))));
        let bests = self
            .values
            .iter()
            .enumerate()
            .flat_map(|(index, &[_, best])| [index, last.min(index + 1)].map(|at| pos2(x(at), y(best))));
        let mut bests: Vec<Pos2> = bests.collect();
        bests.dedup();
        painter.extend(dots.windows(2).map(|pair| Shape::line_segment([pair[0], pair[1]], (1.0, colours.edge))));
        painter.add(Shape::line(bests, (2.0, colours.accent)));
        let radius = if area.width() < 8.0 * dots.len() as f32 { 2.0 } else { 3.5 };
        painter.extend(dots.iter().map(|&dot| Shape::circle_filled(dot, radius, colours.text)));
        legend(ui, plate.min + vec2(space::L, LEGEND_HEIGHT / 2.0 + space::XS));

        let pointed = response
            .hover_pos()
            .and_then(|pointer| (0..=last).min_by_key(|&index| (x(index) - pointer.x).abs() as u32));
        if let Some(index) = pointed {
            painter.circle_stroke(dots[index], 7.0, (2.0, colours.text));
            response.on_hover_text_at_pointer((self.describe)(index));
        }
    }
}

fn legend(ui: &Ui, left: Pos2) {
    let words = Words::of(ui);
    let (colours, painter) = (Colours::of(ui), ui.painter());
    let name =
        |at: Pos2, name: String| painter.text(at, Align2::LEFT_CENTER, name, Type::Caption.font(), colours.quiet);
    painter.circle_filled(left + vec2(4.0, 0.0), 3.5, colours.text);
    let left = name(left + vec2(14.0, 0.0), t!(words, "plot-each")).right_center() + vec2(space::L, 0.0);
    painter.line_segment([left, left + vec2(16.0, 0.0)], (2.0, colours.accent));
    name(left + vec2(22.0, 0.0), t!(words, "plot-best"));
}

#[cfg(test)]
mod tests {
    #[test]
    fn marks_are_round_in_tens_or_in_sixties() {
        for (span, is_time, expected) in
            [(0.0, true, 1.0), (50.0, true, 15.0), (1000.0, true, 300.0), (9e4, true, 36_000.0), (1000.0, false, 500.0)]
        {
            assert_eq!(super::step(span, is_time), expected);
        }
    }
}
