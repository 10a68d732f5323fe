use egui::{Color32, Painter, Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};
use piecewise_assets::theme::SELECTED_TINT;

use crate::theme::{self, CONTROL_RADIUS, Colours, Type, control_height, space};
use crate::{Icon, focus, text};

const ICON_SIZE: f32 = 18.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Plain,
    /// The button for the one thing that a screen is for.
    Primary,
    /// A button with no fill until it is pointed at.
    Bare,
    /// A button that looks like `Bare`, even when it is selected.
    Tab,
    /// A line of a menu or a list.
    Row,
    /// An icon, with the label as its tooltip.
    IconOnly,
}

#[must_use]
pub struct Button {
    label: String,
    icon: Option<Icon>,
    shortcut: Option<String>,
    look: Look,
    selected: Option<bool>,
    enabled: bool,
    width: Option<f32>,
}

impl Button {
    pub fn new(label: String) -> Self {
        Self { label, icon: None, shortcut: None, look: Look::Plain, selected: None, enabled: true, width: None }
    }

    pub fn with_icon(icon: Icon, label: String) -> Self {
        Self { icon: Some(icon), ..Self::new(label) }
    }

    pub fn labelled(self, label: String) -> Self {
        Self { label, ..self }
    }

    pub fn primary(self) -> Self {
        Self { look: Look::Primary, ..self }
    }

    pub fn bare(self) -> Self {
        Self { look: Look::Bare, ..self }
    }

    pub fn tab(self, is_selected: bool) -> Self {
        Self { look: Look::Tab, ..self.selected(is_selected) }
    }

    pub fn row(self) -> Self {
        Self { look: Look::Row, ..self }
    }

    pub fn icon_only(self) -> Self {
        Self { look: Look::IconOnly, ..self }
    }

    pub fn shortcut(self, shortcut: Option<String>) -> Self {
        Self { shortcut, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// The width that the button takes with its whole label.
    pub fn natural_width(&self, ui: &Ui) -> f32 {
        let label = text::fitted(ui.painter(), &self.label, Type::Strong, f32::INFINITY);
        2.0 * space::M + label.size().x + self.icon.map_or(0.0, |_| ICON_SIZE + space::S)
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let row_shortcut = self.shortcut.as_ref().filter(|_| self.look == Look::Row && !theme::is_touched(ui));
        let shortcut = row_shortcut.map(|keys| text::fitted(ui.painter(), keys, Type::Caption, f32::INFINITY));
        let icon_room = if self.icon.is_some() { ICON_SIZE + space::S } else { 0.0 };
        let padding = match self.width {
            // A row of tabs shares out its own margins.
            _ if self.look == Look::Tab => 0.0,
            Some(_) => space::XS,
            None => space::M,
        };
        let around = 2.0 * padding + icon_room + shortcut.as_ref().map_or(0.0, |keys| keys.size().x + space::S);
        let kind = if self.look == Look::Primary { Type::Strong } else { Type::Body };
        let room = self.width.unwrap_or(ui.max_rect().width()) - around;
        let label = text::shrunk(ui.painter(), &self.label, kind, room);
        let width = match self.look {
            Look::IconOnly => control_height(ui),
            Look::Row => ui.available_width(),
            _ => self.width.unwrap_or(around + label.size().x),
        };

        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let (rect, response) = ui.allocate_exact_size(vec2(width, control_height(ui)), sense);
        response.widget_info(|| WidgetInfo {
            selected: self.selected,
            ..WidgetInfo::labeled(Role::Button, self.enabled, &self.label)
        });
        let is_in_a_menu = ui.stack().contained_in(egui::UiKind::Menu);
        if self.look == Look::Primary {
            focus::claim(&response);
        } else if is_in_a_menu && response.clicked() {
            // By itself a menu closes only for a pointer.
            ui.close();
        }
        let ink = self.paint_background(ui, rect, &response);
        let left = match self.look {
            Look::IconOnly => rect.center().x - ICON_SIZE / 2.0,
            Look::Row => rect.left() + padding,
            _ => rect.center().x - (icon_room + label.size().x) / 2.0,
        };
        if let Some(icon) = self.icon {
            text::paint_icon(ui.painter(), pos2(left + ICON_SIZE / 2.0, rect.center().y), icon, ICON_SIZE, ink);
        }
        if self.look == Look::IconOnly {
            if !response.hovered() {
                focus::explain(&response, |ui| self.tooltip(ui));
            }
            return response.on_hover_ui(|ui| self.tooltip(ui));
        }
        ui.painter().galley(pos2(left + icon_room, rect.center().y - label.size().y / 2.0), label, ink);
        if let Some(keys) = shortcut {
            let at = pos2(rect.right() - padding - keys.size().x, rect.center().y - keys.size().y / 2.0);
            ui.painter().galley(at, keys, Colours::of(ui).quiet);
        }
        response
    }

    /// Shows the button with its label under a picture of this `height`, which `paint` draws in the given colour.
    pub fn show_with_picture(self, ui: &mut Ui, height: f32, paint: impl FnOnce(&Painter, Rect, Color32)) -> Response {
        let width = self.width.unwrap_or(ui.available_width());
        let label = text::shrunk(ui.painter(), &self.label, Type::Caption, width - space::XS);
        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let (rect, response) = ui.allocate_exact_size(vec2(width, height + 2.0 * space::S + 14.0), sense);
        response.widget_info(|| WidgetInfo {
            selected: self.selected,
            ..WidgetInfo::labeled(Role::Button, self.enabled, &self.label)
        });
        let ink = self.paint_background(ui, rect, &response);
        let picture = Rect::from_min_size(rect.min + vec2(space::XS, space::S - 1.0), vec2(width - space::S, height));
        paint(ui.painter(), picture, ink);
        ui.painter().galley(pos2(rect.center().x, picture.bottom() + 11.0) - label.size() / 2.0, label, ink);
        response
    }

    /// Paints the button's background. Returns the colour to write on it.
    fn paint_background(&self, ui: &Ui, rect: Rect, response: &Response) -> Color32 {
        let colours = Colours::of(ui);
        let (fill, ink) = match (self.look, self.selected) {
            (Look::Primary, _) if !self.enabled => (colours.raised, colours.text),
            (Look::Primary, _) | (Look::Plain, Some(true)) => (colours.accent, colours.on_accent),
            (Look::Tab, Some(true)) => (Color32::TRANSPARENT, colours.accent),
            (_, Some(true)) => (colours.accent.gamma_multiply(SELECTED_TINT), colours.accent),
            (Look::Plain, _) => (colours.raised, colours.text),
            _ => (Color32::TRANSPARENT, colours.text),
        };
        let hover = ui.ctx().animate_bool_responsive(response.id, self.enabled && response.hovered());
        let press = if self.enabled && response.is_pointer_button_down_on() { 0.07 } else { 0.0 };
        let strength = if self.enabled { 1.0 } else { 0.4 };
        let fill = fill.gamma_multiply(strength).blend(colours.text.gamma_multiply(0.09 * hover + press));
        ui.painter().rect_filled(rect, CONTROL_RADIUS, fill);
        // A tint alone would not tell everyone that the button is on.
        let edge = match (self.look, self.selected) {
            (Look::IconOnly | Look::Bare, Some(true)) => colours.accent,
            (Look::Row, Some(true)) => {
                let mark = Rect::from_center_size(rect.left_center() + vec2(1.5, 0.0), vec2(3.0, ICON_SIZE));
                ui.painter().rect_filled(mark, 2, colours.accent);
                Color32::TRANSPARENT
            }
            (Look::Plain, None | Some(false)) if colours.is_outlined => colours.edge,
            _ => Color32::TRANSPARENT,
        };
        ui.painter().rect_stroke(rect, CONTROL_RADIUS, (1.0, edge.gamma_multiply(strength)), StrokeKind::Inside);
        if response.has_focus() {
            ui.painter().rect_stroke(rect, CONTROL_RADIUS, (2.0, colours.text), StrokeKind::Inside);
            ui.painter().rect_stroke(rect.shrink(2.0), CONTROL_RADIUS - 2, (1.0, colours.surface), StrokeKind::Inside);
        }
        ink.gamma_multiply(strength)
    }

    fn tooltip(&self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.add_space(2.0);
            ui.label(&self.label);
            if let Some(shortcut) = &self.shortcut {
                text::key_cap(ui, shortcut);
            }
        });
    }
}
