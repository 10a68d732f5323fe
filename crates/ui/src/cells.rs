//! A board's cells, for a screen reader and the Tab key. The table draws them, and takes their clicks.

use egui::accesskit::{self, Action};
use egui::{FocusDirection, Id, Key, Popup, Rect, Role, Sense, StrokeKind, Ui, UiBuilder};

use crate::focus;
use crate::theme::{self, Colours};

pub struct Cells {
    pub name: String,
    pub columns: usize,
    pub rows: usize,
    /// The cell that the arrow keys move. It is the board's one stop for Tab, and the focus goes where it goes.
    pub cursor: Option<usize>,
}

/// What a screen reader or the Tab key asks for a cell.
pub enum Asked {
    Visit(usize),
    Press(usize),
}

fn id(index: usize) -> Id {
    Id::unique(("cell", index))
}

impl Cells {
    /// Adds the cells, which are numbered in reading order. Returns what was asked of one.
    pub fn show(self, ui: &mut Ui, area: impl Fn(usize) -> Rect, label: impl Fn(usize) -> String) -> Option<Asked> {
        let (stop, count) = (self.cursor.unwrap_or(0), self.columns * self.rows);
        let whole = UiBuilder::new().max_rect(area(0).union(area(count - 1)));
        let grid = ui.new_child(whole.accessibility_role(Role::Grid).accessibility_label(&self.name));
        let is_read = ui.ctx().accesskit_node_builder(grid.unique_id(), |node| {
            node.set_column_count(self.columns);
            node.set_row_count(self.rows);
        });
        self.follow_cursor(ui, stop, is_read.is_some());
        let mut asked = None;
        for index in if is_read.is_some() { 0..count } else { stop..stop + 1 } {
            let (rect, sense) = (area(index), if index == stop { Sense::FOCUSABLE } else { Sense::hover() });
            let response = grid.interact(rect, id(index), sense);
            ui.ctx().accesskit_node_builder(response.id, |node| {
                let [left, top, right, bottom] = [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f64::from);
                node.set_role(Role::Cell);
                node.set_bounds(accesskit::Rect::new(left, top, right, bottom));
                node.set_label(label(index));
                node.set_row_index(index / self.columns);
                node.set_column_index(index % self.columns);
                node.set_selected(self.cursor == Some(index));
                node.add_action(Action::Click);
                node.add_action(Action::Focus);
            });
            let is_asked = |action| ui.input(|input| input.has_accesskit_action_request(response.id, action));
            let is_tabbed_to = response.focused_via().is_some_and(|way| way != FocusDirection::None);
            if is_tabbed_to {
                ui.painter().rect_stroke(
                    rect,
                    theme::CONTROL_RADIUS,
                    (3.0, Colours::of(ui).accent),
                    StrokeKind::Inside,
                );
            }
            if is_asked(Action::Click) {
                asked = Some(Asked::Press(index));
            } else if (is_asked(Action::Focus) || is_tabbed_to) && self.cursor != Some(index) {
                asked = Some(Asked::Visit(index));
            }
        }
        asked
    }

    /// Moves the focus with the cursor. While the board `is_read` aloud, the cursor also takes a focus that is free.
    fn follow_cursor(&self, ui: &Ui, stop: usize, is_read: bool) {
        let (is_free, layer) = (!focus::is_on_a_control(ui), ui.layer_id());
        let has_moved = focus::set_cell(ui, id(stop)).is_some_and(|before| before != id(stop));
        let (is_tabbing, is_covered) = (ui.input(|input| input.key_pressed(Key::Tab)), Popup::is_any_open(ui));
        ui.memory_mut(|memory| {
            let is_wanted = if memory.focused().is_some() { has_moved } else { is_read && self.cursor.is_some() };
            if is_covered {
                memory.surrender_focus(id(stop));
            } else if is_free && is_wanted && !is_tabbing && memory.allows_interaction(layer) {
                memory.request_focus(id(stop));
            }
            // The arrows move the cursor, and must not also lead to a control nearby.
            if memory.has_focus(id(stop)) && !is_tabbing {
                memory.move_focus(FocusDirection::None);
            }
        });
    }
}
