//! The digits and the tools to write with, as keys on the screen and on the keyboard.

use egui::{Align2, Event, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use piecewise_core::sudoku::Digit;

use super::tabletop::SudokuTop;
use crate::command::Command;
use crate::intent::Frame;
use crate::session::Tabletop;
use crate::ui::Button;
use crate::ui::theme::{CONTROL_RADIUS, Colours, Type, control_height, space, target};

pub(super) const TOOLS: [Command; 3] = [Command::Pencil, Command::Erase, Command::FillMarks];
const KEY_HEIGHT: f32 = 52.0;
const WIDEST_KEY: f32 = 60.0;
const GAP: f32 = 4.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrangement {
    ToolsBeside,
    ToolsBelow,
    /// Nine keys side by side would be too thin for a finger.
    TwoRowsOfDigits,
}

impl Arrangement {
    fn in_window(window: Vec2) -> Self {
        let is_low = window.y < 500.0 && window.x >= 620.0;
        match (window.x - 2.0 * space::S + GAP) / 9.0 - GAP {
            _ if window.x >= 900.0 || is_low => Self::ToolsBeside,
            key if key < target(0.0) => Self::TwoRowsOfDigits,
            _ => Self::ToolsBelow,
        }
    }
}

/// In a window of this size.
pub(super) fn height(window: Vec2) -> f32 {
    let (digits, tools) = (KEY_HEIGHT + space::S, control_height() + space::S);
    space::S
        + match Arrangement::in_window(window) {
            Arrangement::ToolsBeside => digits,
            Arrangement::ToolsBelow => digits + tools,
            Arrangement::TwoRowsOfDigits => 2.0 * digits + tools,
        }
}

/// By the key's place, since Shift and some layouts change what it types. `Some(None)` for 0.
pub(super) fn digit_of(event: &Event) -> Option<Option<Digit>> {
    let &Event::Key { key, physical_key, pressed: true, repeat: false, modifiers } = event else { return None };
    let number = physical_key.unwrap_or(key).name().parse().ok().filter(|_| !modifiers.command);
    number.map(Digit::new)
}

impl SudokuTop {
    pub(super) fn show_keypad(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let (width, arrangement) = (ui.available_width(), Arrangement::in_window(ui.ctx().content_rect().size()));
        let (columns, widest) = if arrangement == Arrangement::TwoRowsOfDigits { (5, width) } else { (9, WIDEST_KEY) };
        let is_one_row = arrangement == Arrangement::ToolsBeside;
        let beside = if is_one_row { space::M + 3.0 * (control_height() + GAP) } else { 0.0 };
        let key = ((width - beside + GAP) / columns as f32 - GAP).min(widest);
        let length = |keys: usize| keys as f32 * (key + GAP) - GAP;
        let row = length(columns);
        let mut tools = |ui: &mut Ui, top: &mut Self, shape: &dyn Fn(Button) -> Button| {
            for tool in TOOLS {
                if shape(top.dress(tool, tool.button(ui))).clicked(ui) {
                    top.obey(tool, frame);
                }
            }
        };
        let mut chosen = None;
        ui.spacing_mut().item_spacing = vec2(GAP, space::S);
        for digits in Vec::from_iter(Digit::all()).chunks(columns) {
            ui.horizontal(|ui| {
                ui.set_height(KEY_HEIGHT);
                // Under the middle of the grid, if that leaves room for the tools.
                ui.add_space(((width - length(digits.len())) / 2.0).min(width - length(digits.len()) - beside));
                for &digit in digits {
                    chosen = chosen.or(self.digit_key(ui, digit, key).then_some(digit));
                }
                if is_one_row {
                    ui.add_space(space::M);
                    tools(ui, self, &Button::icon_only);
                }
            });
        }
        if !is_one_row {
            ui.horizontal(|ui| {
                ui.add_space((width - row) / 2.0);
                tools(ui, self, &|button| button.bare().width((row + GAP) / 3.0 - GAP));
            });
        }
        chosen.into_iter().for_each(|digit| self.table.choose(digit, frame.now));
    }

    /// One digit, over how many of it are left. Returns whether it was pressed.
    fn digit_key(&self, ui: &mut Ui, digit: Digit, width: f32) -> bool {
        let (left, is_armed) = (self.game().left_to_place(digit), self.table.armed() == Some(digit));
        let (rect, response) = ui.allocate_exact_size(vec2(width, KEY_HEIGHT), Sense::click());
        let label = t!("digit-key", digit = digit.get(), count = left);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_armed, &label));
        let (colours, painter) = (Colours::of(ui), ui.painter());
        let (fill, ink, quiet) = match (is_armed, left) {
            (true, _) => (colours.accent, colours.on_accent, colours.on_accent),
            (false, 0) => (colours.surface, colours.quiet, colours.quiet),
            (false, _) => (colours.raised, colours.text, colours.quiet),
        };
        let hover =
            colours.text.gamma_multiply(0.09 * ui.ctx().animate_bool_responsive(response.id, response.hovered()));
        let ring = if response.has_focus() { (2.0, colours.text) } else { (0.0, fill) };
        painter.rect(rect, CONTROL_RADIUS, fill.blend(hover), ring, StrokeKind::Inside);
        let kind = if self.table.is_pencilling() { Type::Body } else { Type::Title };
        painter.text(rect.center() - vec2(0.0, 7.0), Align2::CENTER_CENTER, digit, kind.font(), ink);
        let count = if left == 0 { "✓".to_owned() } else { left.to_string() };
        painter.text(rect.center_bottom() - vec2(0.0, 3.0), Align2::CENTER_BOTTOM, count, Type::Caption.font(), quiet);
        response.clicked()
    }
}
