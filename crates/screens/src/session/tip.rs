//! What is new in a level, in a strip below the bar. The table makes room for it, so it never blocks play.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Galley, Panel, Rect, Role, Sense, TextFormat, Ui, UiBuilder, WidgetInfo, vec2};
use piecewise_assets::levels::Level;
use piecewise_core::Kind;
use piecewise_store::{Challenge, Levels};
use piecewise_ui::theme::{Colours, NARROW, Type, control_height, space};
use piecewise_ui::{Button, Icon, Words, text};

use crate::frame::Frame;
use crate::intent::Intent;
use crate::naming::Names;

pub(super) struct Tip {
    kind: Kind,
    level: &'static Level,
}

impl Tip {
    pub(super) fn of(challenge: Challenge) -> Option<Self> {
        let Challenge::Level(kind, _) = challenge else { return None };
        challenge.level().filter(|level| level.idea.is_some()).map(|level| Self { kind, level })
    }

    /// The button that skips the tutorial, and its width.
    fn skip_button(&self, ui: &Ui) -> Option<(Button, f32)> {
        let words = Words::of(ui);
        let button = Button::with_icon(Icon::SkipForward, t!(words, "skip-tutorial")).bare();
        let is_narrow = ui.max_rect().width() < NARROW;
        let width = if is_narrow { control_height(ui) } else { button.natural_width(ui) };
        self.level.is_tutorial.then(|| (if is_narrow { button.icon_only() } else { button.width(width) }, width))
    }

    fn wording(&self, ui: &Ui, names: Names) -> Arc<Galley> {
        let (colours, width, mut job) = (Colours::of(ui), ui.max_rect().width(), LayoutJob::default());
        let body = if width < NARROW { Type::Caption } else { Type::Body }.font();
        let title = egui::FontId { size: body.size, ..Type::Strong.font() };
        job.append(&names.idea(self.kind, self.level), 0.0, TextFormat::simple(title, colours.accent));
        job.append(
            &names.tip(self.kind, self.level).unwrap_or_default(),
            space::S,
            TextFormat::simple(body, colours.text),
        );
        job.wrap.max_width =
            width - 2.0 * space::M - control_height(ui) - self.skip_button(ui).map_or(0.0, |(_, width)| width);
        ui.painter().layout_job(job)
    }

    pub(super) fn height(&self, ui: &Ui, names: Names) -> f32 {
        (self.wording(ui, names).size().y + space::S).max(control_height(ui)).ceil() + space::S
    }

    /// Shows the top `shown` points of the tip. Returns whether it was closed.
    pub(super) fn show(&self, ui: &mut Ui, shown: f32, frame: &mut Frame) -> bool {
        let words = frame.words;
        let names = frame.names;
        let (wording, height, skip) = (self.wording(ui, names), self.height(ui, names), self.skip_button(ui));
        let panel = Panel::top("tip").exact_size(shown.max(1.0)).resizable(false);
        let strip = panel.frame(egui::Frame::new().fill(Colours::of(ui).raised)).show(ui, |ui| {
            let area = Rect::from_min_size(ui.max_rect().min, vec2(ui.max_rect().width(), height));
            let place =
                Rect::from_min_size(area.left_center() + vec2(space::M, -wording.size().y / 2.0), wording.size());
            let label = ui.interact(place, ui.unique_id().with("words"), Sense::hover());
            label.widget_info(|| {
                WidgetInfo::labeled(Role::Label, true, names.tip(self.kind, self.level).unwrap_or_default())
            });
            text::announce(&label);
            ui.painter().galley(place.min, wording, Colours::of(ui).text);

            let left = area.right() - 6.0 - control_height(ui) - skip.as_ref().map_or(0.0, |&(_, width)| width);
            let row = UiBuilder::new()
                .max_rect(area.with_min_x(left))
                .layout(egui::Layout::left_to_right(egui::Align::Center));
            let row = &mut ui.new_child(row);
            row.spacing_mut().item_spacing.x = 0.0;
            if skip.is_some_and(|(button, _)| button.clicked(row)) {
                frame.ask(Intent::take_up(Challenge::Level(self.kind, self.kind.tutorial_length())));
            }
            Button::with_icon(Icon::X, t!(words, "close")).icon_only().clicked(row)
        });
        strip.inner
    }
}
