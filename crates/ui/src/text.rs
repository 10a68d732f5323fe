//! Words and icons.

use std::ops::Range;
use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, FontId, Galley, Label, Painter, Pos2, Response, RichText, Role, Sense, StrokeKind, Ui, WidgetInfo,
    vec2,
};
use unicode_bidi::ParagraphBidiInfo;

use crate::theme::{CONTROL_RADIUS, Colours, Type, icon_font, space};
use crate::{Icon, words};

/// Shows text, which wraps if it must.
pub fn show(ui: &mut Ui, text: impl Into<String>, kind: Type) -> Response {
    coloured(ui, text, kind, Colours::of(ui).text)
}

pub fn quiet(ui: &mut Ui, text: impl Into<String>, kind: Type) -> Response {
    coloured(ui, text, kind, Colours::of(ui).quiet)
}

pub fn coloured(ui: &mut Ui, text: impl Into<String>, kind: Type, colour: Color32) -> Response {
    ui.add(Label::new(RichText::new(text).font(kind.font()).color(colour)).wrap())
}

/// Shows text on one line, which ends in an ellipsis if it must.
pub fn one_line(ui: &mut Ui, text: &str, kind: Type, colour: Color32) -> Response {
    ui.add(Label::new(RichText::new(flattened(text)).font(kind.font()).color(colour)).truncate())
}

/// Lays text out as [`one_line`] does, to be painted later in any colour.
pub fn fitted(painter: &Painter, text: &str, kind: Type, width: f32) -> Arc<Galley> {
    in_font(painter, text, kind.font(), width)
}

fn in_font(painter: &Painter, text: &str, font: FontId, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(flattened(text), font, Color32::PLACEHOLDER);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    painter.layout_job(job)
}

/// Lays text out as [`fitted`] does, but up to about a fifth smaller, if that saves cutting a word short.
pub fn shrunk(painter: &Painter, text: &str, kind: Type, width: f32) -> Arc<Galley> {
    let share = width / fitted(painter, text, kind, f32::INFINITY).size().x;
    // The size is half a point less than its share, since glyphs are placed on whole pixels.
    let size =
        if share >= 1.0 { kind.font().size } else { (2.0 * kind.font().size * share.max(0.8)).floor() / 2.0 - 0.5 };
    in_font(painter, text, FontId { size, ..kind.font() }, width + 0.5)
}

/// A line of figures, of which the last are left out if there is no room for them.
pub fn figures(painter: &Painter, line: &str, kind: Type, width: f32) -> Arc<Galley> {
    shrunk(painter, words::fitting(line, |part| !fitted(painter, part, kind, width).elided), kind, width)
}

/// Shows a line of [`figures`] that takes its own room. A screen reader is told all of it.
pub fn line_of_figures(ui: &mut Ui, line: &str, kind: Type, colour: Color32) -> Response {
    let shown = figures(ui.painter(), line, kind, ui.available_width());
    let (rect, response) = ui.allocate_exact_size(shown.size(), egui::Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, line));
    ui.painter().galley(rect.min, shown, colour);
    response
}

/// Has a screen reader say this text when it appears or changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// Makes text fit for one line, since a name can hold anything, and be of any length.
fn flattened(text: &str) -> String {
    in_visual_order(
        &text
            .chars()
            .take(300)
            .map(|character| if character.is_control() { ' ' } else { character })
            .collect::<String>(),
    )
}

/// Puts a line's words in visual order. egui shapes a Hebrew or Arabic word from right to left, but always sets the
/// words from left to right.
fn in_visual_order(line: &str) -> String {
    let bidi = ParagraphBidiInfo::new(line, None);
    if !bidi.has_rtl() {
        return line.to_owned();
    }
    let (levels, runs) = bidi.visual_runs(0..line.len());
    let wording = |run: Range<usize>| match levels[run.start].is_rtl() {
        true => line[run].rsplit(' ').collect::<Vec<_>>().join(" "),
        false => line[run].to_owned(),
    };
    runs.into_iter().map(wording).collect()
}

pub fn paint_icon(painter: &Painter, centre: Pos2, icon: Icon, size: f32, colour: Color32) {
    // The font draws its icons a little above the middle of their line.
    painter.text(
        centre + egui::vec2(0.0, size / 18.0),
        Align2::CENTER_CENTER,
        char::from(icon),
        icon_font(size),
        colour,
    );
}

/// An icon, and a paragraph beside it.
pub fn note(ui: &mut Ui, icon: Icon, text: String, colour: Color32) {
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(egui::vec2(16.0, 16.0), egui::Sense::hover());
        paint_icon(ui.painter(), rect.center(), icon, 15.0, colour);
        coloured(ui, text, Type::Caption, colour);
    });
}

/// The name of a key, drawn like one.
pub fn key_cap(ui: &mut Ui, name: &str) {
    let colours = Colours::of(ui);
    let label = fitted(ui.painter(), name, Type::Caption, f32::INFINITY);
    let (rect, response) = ui.allocate_exact_size(vec2((label.size().x + space::M).max(22.0), 22.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, name));
    ui.painter().rect(rect, CONTROL_RADIUS - 3, colours.raised, (1.0, colours.outline), StrokeKind::Inside);
    ui.painter().galley(rect.center() - label.size() / 2.0, label, colours.text);
}

#[cfg(test)]
mod tests {
    use super::in_visual_order;

    #[test]
    fn words_of_a_right_to_left_name_run_from_the_right() {
        let (first, second) = ("תמונה", "שלי");
        assert_eq!(in_visual_order(&format!("{first} {second} 2")), format!("2 {second} {first}"));
        assert_eq!(in_visual_order(&format!("My {first} {second}")), format!("My {second} {first}"));
        assert_eq!(in_visual_order("Château 日本 2"), "Château 日本 2");
    }
}
