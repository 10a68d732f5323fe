//! The puzzle's width and height, which follow each other.

use egui::{Ui, vec2};
use piecewise_core::jigsaw::PIECE_SIZE;
use piecewise_cutter::workshop::Sheet;
use piecewise_ui::theme::{Colours, Type, control_height, space};
use piecewise_ui::{Icon, Words, controls, text};

use super::length::Unit;

/// The widths of a piece that can be asked for.
const PIECES_MM: [f64; 2] = [4.0, 500.0];
const WIDEST_MM: f64 = 1e6;
const LINK_WIDTH: f32 = 18.0;

pub(super) struct Size {
    /// The last size that was valid.
    sheet: Sheet,
    unit: Unit,
    /// The width and the height, as they stand in their fields.
    typed: [String; 2],
    is_valid: bool,
}

impl Size {
    pub(super) fn new(sheet: Sheet, words: Words) -> Self {
        let mut size = Self { sheet, unit: Unit::Millimetres, typed: Default::default(), is_valid: true };
        size.set_width(sheet.width_mm, words);
        size
    }

    pub(super) fn sheet(&self) -> Sheet {
        self.sheet
    }

    pub(super) fn is_valid(&self) -> bool {
        self.is_valid
    }

    pub(super) fn number(&self, mm: f64, words: Words) -> String {
        self.unit.number(mm, words)
    }

    pub(super) fn written(&self, mm: f64, words: Words) -> String {
        self.unit.written(mm, words)
    }

    pub(super) fn rounded_up(&self, mm: f64) -> f64 {
        self.unit.rounded_up(mm)
    }

    /// The least and the greatest width, in whole millimetres.
    fn widths(&self) -> [f64; 2] {
        let pieces_across = f64::from(self.sheet.frame.x) / f64::from(PIECE_SIZE);
        PIECES_MM.map(|piece| (piece * pieces_across).ceil().min(WIDEST_MM))
    }

    pub(super) fn allows(&self, width_mm: f64) -> bool {
        let [least, most] = self.widths();
        (least..=most).contains(&width_mm)
    }

    pub(super) fn set_width(&mut self, width_mm: f64, words: Words) {
        (self.sheet.width_mm, self.is_valid) = (width_mm, true);
        self.typed = self.sheet.size_mm().map(|side| self.unit.number(side, words));
    }

    /// Follows what has been typed for the width (0) or the height (1), and leaves that text as it is.
    fn follow(&mut self, axis: usize, words: Words) {
        let to_width = [1.0, f64::from(self.sheet.frame.x) / f64::from(self.sheet.frame.y)][axis];
        let width_mm = self.unit.read(&self.typed[axis], words).map(|side| side * to_width);
        match width_mm.filter(|&width_mm| self.allows(width_mm)) {
            Some(width_mm) => {
                let typed = std::mem::take(&mut self.typed[axis]);
                self.set_width(width_mm, words);
                self.typed[axis] = typed;
            }
            None => self.is_valid = false,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, pieces: u32) {
        let (words, colours) = (Words::of(ui), Colours::of(ui));
        let units = [(Unit::Millimetres, t!(words, "workshop-mm")), (Unit::Inches, t!(words, "workshop-inches"))];
        if let Some(unit) = controls::choices(ui, self.unit, 2, &units) {
            self.unit = unit;
            self.set_width(self.sheet.width_mm, words);
        }
        let width = ((ui.available_width() - LINK_WIDTH) / 2.0 - space::S).floor();
        ui.horizontal_top(|ui| {
            let field = self.show_field(ui, 0, t!(words, "workshop-width"), width);
            let (gap, _) = ui.allocate_exact_size(vec2(LINK_WIDTH, control_height(ui)), egui::Sense::hover());
            text::paint_icon(
                ui.painter(),
                egui::pos2(gap.center().x, field.center().y),
                Icon::Link2,
                16.0,
                colours.quiet,
            );
            self.show_field(ui, 1, t!(words, "workshop-height"), width);
        });
        if self.is_valid {
            let (pieces, piece) =
                (words.counted("pieces", pieces as usize), self.written(self.sheet.piece_mm(), words));
            text::note(ui, Icon::Puzzle, t!(words, "workshop-pieces", pieces = pieces, width = piece), colours.quiet);
        } else {
            let [least, most] = self.widths();
            let [least, most] = [self.number(self.rounded_up(least), words), self.written(most, words)];
            let range = t!(words, "workshop-range", least = least, most = most);
            text::note(ui, Icon::TriangleAlert, range, colours.warning);
        }
    }

    /// Shows a field below its label. Returns the field's place.
    fn show_field(&mut self, ui: &mut Ui, axis: usize, label: String, width: f32) -> egui::Rect {
        let column = ui.allocate_ui_with_layout(vec2(width, 0.0), egui::Layout::top_down(egui::Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = space::XS;
            text::show(ui, &label, Type::Strong);
            controls::text_field(ui, &mut self.typed[axis], &label, width, 9)
        });
        let field = column.inner;
        if field.changed() {
            self.follow(axis, Words::of(ui));
            ui.ctx().request_repaint();
        } else if field.gained_focus() || field.clicked() {
            controls::select_all(&field, &self.typed[axis]);
        }
        field.rect
    }
}
