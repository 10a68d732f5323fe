//! The controls that choose a cut: its style, its frame and its figures.

use egui::{Color32, Painter, Pos2, Rect, Shape, Sides, Ui, vec2};
use piecewise_cutter::{FrameShape, Order, Recipe, Style};
use piecewise_jobs::DrawingUse;
use piecewise_ui::theme::{Type, control_height, space};
use piecewise_ui::{Button, Icon, Words, controls, text};

use crate::frame::Frame;
use crate::intent::Intent;

/// A line for each style: its name, and the outline of one of its pieces as `x,y` points from 0 to 200.
const SAMPLES: &str = include_str!("sample_pieces.txt");
const SAMPLE_SPAN: f32 = 200.0;
const FIGURE_COUNTS: [u32; 6] = [0, 3, 6, 12, 25, 50];
/// The icons of the named frames, and then that of the player's own.
const FRAME_ICONS: [Icon; 6] =
    [Icon::RectangleHorizontal, Icon::Circle, Icon::Ellipse, Icon::Heart, Icon::Sticker, Icon::FileUp];

/// Whether `order` uses any of the choices that are behind "More".
pub(super) fn has_more(order: &Order) -> bool {
    Recipe { style: Style::default(), ..order.recipe.clone() }.seeded().is_none()
}

/// Shows a title, with a button at the far end of its row. Returns whether that is pressed.
fn title_with(ui: &mut Ui, title: String, button: Button) -> bool {
    let title = |ui: &mut Ui| text::show(ui, title, Type::Strong);
    Sides::new().height(control_height(ui)).show(ui, title, |ui| button.bare().clicked(ui)).1
}

fn paint_sample(style: Style, painter: &Painter, rect: Rect, ink: Color32) {
    let place = |point: &str| -> Option<Pos2> {
        let (x, y) = point.split_once(',')?;
        let share = vec2(x.parse().ok()?, y.parse().ok()?) / SAMPLE_SPAN - vec2(0.5, 0.5);
        Some(rect.center() + share * rect.size().min_elem())
    };
    let outline = SAMPLES.lines().find_map(|line| line.strip_prefix(style.name())).unwrap_or_default();
    painter.add(Shape::closed_line(outline.split(' ').filter_map(place).collect(), (1.4, ink)));
}

pub(super) fn show_styles(ui: &mut Ui, order: &mut Order, frame: &Frame) {
    let (words, recipe) = (frame.words, &mut order.recipe);
    if title_with(ui, t!(words, "cut"), Button::with_icon(Icon::Shuffle, t!(words, "another-cut"))) {
        order.seed = Some(frame.seed >> 32);
    }
    let styles = Style::ALL.map(|style| (style, t!(words, &format!("cut-{}", style.name()))));
    recipe.style = controls::picture_choices(ui, recipe.style, 4, &styles, 38.0, paint_sample).unwrap_or(recipe.style);
    match recipe.style {
        Style::Wooden => controls::switch(ui, &mut recipe.tricks, t!(words, "tricks")),
        _ => recipe.tricks = false,
    }
}

/// Shows the cut that was made elsewhere, with the way back to cuts of the player's own choosing.
pub(super) fn show_ready(ui: &mut Ui, order: &mut Order, words: Words) {
    let pieces = words.counted("pieces", order.piece_count() as usize);
    if title_with(ui, t!(words, "ready-cut"), Button::with_icon(Icon::X, t!(words, "ready-cut-drop"))) {
        order.ready = None;
    }
    text::show(ui, pieces, Type::Body);
    text::quiet(ui, t!(words, "ready-cut-note"), Type::Caption);
}

/// Shows "More", and the frames and figures if it `is_open`. `has_outline` says whether the picture has transparency.
pub(super) fn show_more(ui: &mut Ui, is_open: &mut bool, recipe: &mut Recipe, has_outline: bool, frame: &mut Frame) {
    let words = frame.words;
    let icon = if *is_open { Icon::ChevronUp } else { Icon::ChevronDown };
    let opener = Button::with_icon(icon, t!(words, "more-cuts")).bare().width(ui.available_width()).show(ui);
    *is_open ^= opener.clicked();
    if !*is_open {
        return;
    }
    let shown = ui.scope(|ui| {
        show_frames(ui, &mut recipe.frame, has_outline, frame);
        ui.add_space(space::S);
        show_figures(ui, recipe, frame);
        ui.add_space(space::S);
        if Button::with_icon(Icon::Scissors, t!(words, "open-cut")).width(ui.available_width()).clicked(ui) {
            frame.ask(Intent::PickDrawing(DrawingUse::Cut));
        }
    });
    if opener.clicked() {
        ui.scroll_to_rect(opener.rect.union(shown.response.rect), None);
    }
}

fn show_frames(ui: &mut Ui, shape: &mut FrameShape, has_outline: bool, frame: &mut Frame) {
    let (words, named) = (frame.words, FrameShape::NAMED);
    text::show(ui, t!(words, "frame"), Type::Strong);
    let current = named.iter().position(|other| other == shape).unwrap_or(named.len());
    let labels =
        named.iter().map(|shape| t!(words, &format!("frame-{}", shape.name()))).chain([t!(words, "frame-own")]);
    let is_offered = |(index, _): &(usize, String)| {
        has_outline || *index == current || named.get(*index) != Some(&FrameShape::Picture)
    };
    let options = Vec::from_iter(labels.enumerate().filter(is_offered));
    let paint = |index: usize, painter: &Painter, rect: Rect, ink| {
        text::paint_icon(painter, rect.center(), FRAME_ICONS[index], rect.height(), ink);
    };
    match controls::picture_choices(ui, current, 3, &options, 22.0, paint).map(|index| named.get(index)) {
        Some(Some(chosen)) => *shape = chosen.clone(),
        Some(None) => frame.ask(Intent::PickDrawing(DrawingUse::Frame)),
        None => {}
    }
}

fn show_figures(ui: &mut Ui, recipe: &mut Recipe, frame: &mut Frame) {
    let words = frame.words;
    if title_with(ui, t!(words, "figures"), Button::with_icon(Icon::Plus, t!(words, "add-figure"))) {
        frame.ask(Intent::PickDrawing(DrawingUse::Figure));
    }
    controls::choose(ui, &mut recipe.figures, &FIGURE_COUNTS.map(|count| (count, count.to_string())));
    let drop_own = || Button::with_icon(Icon::X, t!(words, "drop-own-figures", own = recipe.own_figures.len()));
    if !recipe.own_figures.is_empty() && drop_own().width(ui.available_width()).clicked(ui) {
        recipe.own_figures.clear();
    }
    ui.add_space(space::S);
    let label = t!(words, "word-pieces");
    text::show(ui, &label, Type::Strong);
    controls::text_field(ui, &mut recipe.word, &label, ui.available_width(), Recipe::MOST_LETTERS as usize);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_style_has_a_sample_piece() {
        let names = SAMPLES.lines().filter_map(|line| line.split_once(' ')).map(|(name, _)| name);
        assert_eq!(Vec::from_iter(names), Style::ALL.map(Style::name));
    }
}
