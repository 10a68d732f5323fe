//! What is new in a level, in a strip below the bar. The table makes room for it, so it never blocks play.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Galley, Panel, Rect, Role, Sense, TextFormat, Ui, UiBuilder, WidgetInfo, vec2};
use piecewise_assets::levels::Level;
use piecewise_store::{Challenge, Kind};

use crate::frame::Frame;
use crate::intent::Intent;
use crate::naming;
use crate::ui::theme::{Colours, NARROW, Type, control_height, space};
use crate::ui::{Button, Icon, text};

pub(super) struct Tip {
    kind: Kind,
    level: &'static Level,
}

impl Tip {
    pub(super) fn of(challenge: Challenge) -> Option<Self> {
        let Challenge::Level(kind, _) = challenge else { return None };
        challenge.level().filter(|level| level.idea.is_some()).map(|level| Self { kind, level })
    }

    /// With its width.
    fn skip_button(&self, ui: &Ui) -> Option<(Button, f32)> {
        let button = Button::with_icon(Icon::SkipForward, t!("skip-tutorial")).bare();
        let is_narrow = ui.max_rect().width() < NARROW;
        let width = if is_narrow { control_height() } else { button.natural_width(ui) };
        self.level.is_tutorial.then(|| (if is_narrow { button.icon_only() } else { button.width(width) }, width))
    }

    fn words(&self, ui: &Ui) -> Arc<Galley> {
        let (colours, width, mut job) = (Colours::of(ui), ui.max_rect().width(), LayoutJob::default());
        let body = if width < NARROW { Type::Caption } else { Type::Body }.font();
        let title = egui::FontId { size: body.size, ..Type::Strong.font() };
        job.append(&naming::idea(self.kind, self.level), 0.0, TextFormat::simple(title, colours.accent));
        job.append(
            &naming::tip(self.kind, self.level).unwrap_or_default(),
            space::S,
            TextFormat::simple(body, colours.text),
        );
        job.wrap.max_width =
            width - 2.0 * space::M - control_height() - self.skip_button(ui).map_or(0.0, |(_, width)| width);
        ui.painter().layout_job(job)
    }

    pub(super) fn height(&self, ui: &Ui) -> f32 {
        (self.words(ui).size().y + space::S).max(control_height()).ceil() + space::S
    }

    /// Only the top `shown` points of it are there. Returns whether it was closed.
    pub(super) fn show(&self, ui: &mut Ui, shown: f32, frame: &mut Frame) -> bool {
        let (words, height, skip) = (self.words(ui), self.height(ui), self.skip_button(ui));
        let panel = Panel::top("tip").exact_size(shown.max(1.0)).resizable(false);
        let strip = panel.frame(egui::Frame::new().fill(Colours::of(ui).raised)).show(ui, |ui| {
            let area = Rect::from_min_size(ui.max_rect().min, vec2(ui.max_rect().width(), height));
            let place = Rect::from_min_size(area.left_center() + vec2(space::M, -words.size().y / 2.0), words.size());
            let label = ui.interact(place, ui.unique_id().with("words"), Sense::hover());
            label.widget_info(|| {
                WidgetInfo::labeled(Role::Label, true, naming::tip(self.kind, self.level).unwrap_or_default())
            });
            text::announce(&label);
            ui.painter().galley(place.min, words, Colours::of(ui).text);

            let left = area.right() - 6.0 - control_height() - skip.as_ref().map_or(0.0, |&(_, width)| width);
            let row = UiBuilder::new()
                .max_rect(area.with_min_x(left))
                .layout(egui::Layout::left_to_right(egui::Align::Center));
            let row = &mut ui.new_child(row);
            row.spacing_mut().item_spacing.x = 0.0;
            if skip.is_some_and(|(button, _)| button.clicked(row)) {
                frame.ask(Intent::take_up(Challenge::Level(self.kind, self.kind.tutorial_length())));
            }
            Button::with_icon(Icon::X, t!("close")).icon_only().clicked(row)
        });
        strip.inner
    }
}
