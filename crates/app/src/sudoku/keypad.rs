//! The digits and the tools to write with, as keys on the screen and on the keyboard.

use egui::{Align2, Area, Event, Id, Panel, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use piecewise_core::sudoku::Digit;

use super::tabletop::{CARD_WIDTH, SudokuTop};
use crate::command::Command;
use crate::frame::Frame;
use crate::session::Tabletop;
use crate::ui::Button;
use crate::ui::theme::{self, CONTROL_RADIUS, Colours, FINGER, Type, bar_height, control_height, space, target};
use crate::ui::units::rect_in_points;

const TOOLS: [Command; 3] = [Command::Pencil, Command::Erase, Command::FillMarks];
const KEY_HEIGHT: f32 = 52.0;
const WIDEST_KEY: f32 = 60.0;
const GAP: f32 = 4.0;

/// Without digit keys, Enter leads from a cell to the keypad, and a digit leads back.
#[derive(Default)]
pub(super) struct Focus {
    pub(super) is_wanted: bool,
    /// Where it starts; the middle until a digit has been chosen.
    last: Option<Digit>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrangement {
    ToolsBeside,
    ToolsBelow,
    /// Nine keys side by side would be too thin for a finger.
    TwoRowsOfDigits,
    /// The window is too low to give the keys any of its height.
    LeftOfGrid,
}

impl Arrangement {
    fn in_window(window: Vec2) -> Self {
        let (is_low, beside_grid) = (window.y < 500.0, (window.x - window.y + bar_height()) / 2.0);
        match (window.x - 2.0 * space::S + GAP) / 9.0 - GAP {
            // Only if a hint fits on the other side, since a docked one would push the grid up under the keys.
            _ if is_low && beside_grid >= CARD_WIDTH.min.max(pad_width()) + space::S => Self::LeftOfGrid,
            _ if window.x >= 900.0 || is_low && window.x >= 620.0 => Self::ToolsBeside,
            key if key < target(0.0) => Self::TwoRowsOfDigits,
            _ => Self::ToolsBelow,
        }
    }
}

/// Of the keypad beside the grid, with its margins.
fn pad_width() -> f32 {
    3.0 * (FINGER + GAP) - GAP + 2.0 * space::S
}

/// What it takes from below the grid, in a window of this size.
pub(super) fn height(window: Vec2) -> f32 {
    let (digits, tools) = (KEY_HEIGHT + space::S, control_height() + space::S);
    match Arrangement::in_window(window) {
        Arrangement::LeftOfGrid => 0.0,
        Arrangement::ToolsBeside => space::S + digits,
        Arrangement::ToolsBelow => space::S + digits + tools,
        Arrangement::TwoRowsOfDigits => space::S + 2.0 * digits + tools,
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
        let window = ui.ctx().content_rect().size();
        let arrangement = Arrangement::in_window(window);
        if arrangement == Arrangement::LeftOfGrid {
            let right = rect_in_points(ui, self.table.layout().0).left_center() - vec2(space::L, 0.0);
            let pad = Area::new(Id::unique("keypad")).pivot(Align2::RIGHT_CENTER).fixed_pos(right);
            pad.show(ui.ctx(), |ui| {
                theme::floating(ui).stroke(Stroke::NONE).inner_margin(space::S).show(ui, |ui| {
                    ui.set_width(pad_width() - 2.0 * space::S);
                    self.keys(ui, arrangement, frame);
                })
            });
        } else {
            let background = egui::Frame::new().fill(Colours::of(ui).surface).inner_margin(space::S);
            let dock = Panel::bottom("keypad").exact_size(height(window)).resizable(false).frame(background);
            dock.show(ui, |ui| self.keys(ui, arrangement, frame));
        }
    }

    fn keys(&mut self, ui: &mut Ui, arrangement: Arrangement, frame: &mut Frame) {
        let width = ui.available_width();
        let (columns, widest) = match arrangement {
            Arrangement::LeftOfGrid => (3, width),
            Arrangement::TwoRowsOfDigits => (5, width),
            Arrangement::ToolsBeside | Arrangement::ToolsBelow => (9, WIDEST_KEY),
        };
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
                match arrangement {
                    Arrangement::LeftOfGrid => {
                        ui.spacing_mut().item_spacing.x = GAP + key - control_height();
                        ui.add_space((key - control_height()) / 2.0);
                        tools(ui, self, &Button::icon_only);
                    }
                    _ => tools(ui, self, &|button| button.bare().width((row + GAP) / 3.0 - GAP)),
                }
            });
        }
        chosen.into_iter().for_each(|digit| self.table.choose(digit, frame.now));
    }

    /// One digit, over how many of it are left. Returns whether it was pressed.
    fn digit_key(&mut self, ui: &mut Ui, digit: Digit, width: f32) -> bool {
        let (left, is_armed) = (self.game().left_to_place(digit), self.table.armed() == Some(digit));
        let (rect, response) = ui.allocate_exact_size(vec2(width, KEY_HEIGHT), Sense::click());
        if response.clicked() {
            self.keypad.last = Some(digit);
            response.surrender_focus();
        } else if self.keypad.last.or(Digit::new(5)) == Some(digit) && std::mem::take(&mut self.keypad.is_wanted) {
            response.request_focus();
        }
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
