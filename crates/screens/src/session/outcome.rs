//! The result, along the bottom of a finished game.

use egui::{Align, Layout, Panel, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};
use piecewise_ui::theme::{self, Colours, Type, control_height, space};
use piecewise_ui::{Words, stars, text};

use crate::command::Command;
use crate::view::{Emblem, GameView, Outcome};

/// From this width, the buttons stand beside the figures.
const ONE_ROW: f32 = 620.0;
/// The width that the buttons must leave for the figures, or else lose their labels.
const ROOM_FOR_FIGURES: f32 = 440.0;
const LINE_HEIGHT: f32 = 20.0;

/// The panel's height in a window of this width, with this many lines below the title.
pub(super) fn height(width: f32, lines: usize, is_touched: bool) -> f32 {
    LINE_HEIGHT * lines.max(2) as f32
        + if width < ONE_ROW { 64.0 + theme::control_height_for(is_touched) } else { 52.0 }
}

/// Shows the panel, of which only the top `shown` points have risen into the window.
pub(super) fn show(ui: &mut Ui, outcome: &Outcome, table: &dyn GameView, shown: f32) -> Option<Command> {
    let words = Words::of(ui);
    let (colours, width) = (Colours::of(ui), ui.available_width());
    let panel = Panel::bottom("outcome")
        .exact_size(shown.max(1.0))
        .resizable(false)
        .frame(egui::Frame::new().fill(colours.surface));
    let top_left = panel.show(ui, |ui| ui.max_rect().min).inner;
    let area = Rect::from_min_size(top_left, vec2(width, height(width, outcome.lines.len(), theme::is_touched(ui))))
        .shrink2(vec2(space::L, space::M));

    let is_narrow = width < ONE_ROW;
    let row = if is_narrow { area.with_min_y(area.bottom() - control_height(ui)) } else { area };
    let buttons = &mut ui.new_child(UiBuilder::new().max_rect(row).layout(Layout::right_to_left(Align::Center)));
    let offers =
        outcome.offers.iter().map(|&command| (command, table.style_button(command, command.button(buttons), words)));
    let (offers, mut chosen) = (Vec::from_iter(offers), None);
    let has_labels =
        offers.iter().map(|(_, button)| button.natural_width(buttons)).sum::<f32>() + ROOM_FOR_FIGURES < width;
    for (index, (command, button)) in offers.into_iter().enumerate() {
        let button = match index {
            0 => button.primary(),
            _ if has_labels => button,
            _ => button.icon_only(),
        };
        chosen = chosen.or(button.clicked(buttons).then_some(command));
    }
    let wording = if is_narrow {
        area.with_max_y(row.top() - space::S)
    } else {
        area.with_max_x(buttons.min_rect().left() - space::M)
    };
    figures(ui, wording, outcome);
    chosen
}

fn figures(ui: &mut Ui, mut area: Rect, outcome: &Outcome) {
    let colours = Colours::of(ui);
    if let Emblem::Win(icon) | Emblem::Loss(icon) = outcome.emblem {
        let is_win = matches!(outcome.emblem, Emblem::Win(_));
        let centre = area.left_center() + vec2(22.0, 0.0);
        ui.painter().circle_filled(centre, 22.0, if is_win { colours.accent } else { colours.raised });
        text::paint_icon(ui.painter(), centre, icon, 24.0, if is_win { colours.on_accent } else { colours.text });
        area.min.x += 44.0 + space::M;
    }
    area.min.y = area.center().y - (26.0 + LINE_HEIGHT * outcome.lines.len() as f32) / 2.0;
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(area));
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.horizontal(|ui| {
        text::announce(&text::one_line(ui, &outcome.title, Type::Heading, colours.text));
        if let Emblem::Stars(earned) = outcome.emblem {
            stars::show(ui, earned);
        }
        if let Some(badge) = &outcome.badge {
            let label = text::fitted(ui.painter(), badge, Type::Caption, ui.available_width() - space::L);
            let (rect, response) = ui.allocate_exact_size(vec2(label.size().x + space::L, 22.0), Sense::hover());
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, badge));
            ui.painter().rect_filled(rect, 11, colours.accent);
            ui.painter().galley(rect.center() - label.size() / 2.0, label, colours.on_accent);
        }
    });
    for (index, line) in outcome.lines.iter().enumerate() {
        let (kind, ink) = if index == 0 { (Type::Body, colours.text) } else { (Type::Caption, colours.quiet) };
        text::line_of_figures(ui, line, kind, ink);
    }
}
