//! The choices about the picture itself.

use egui::Ui;
use piecewise_core::Framing;
use piecewise_jobs::{Opening, Origin};
use piecewise_paintings::Painting;
use piecewise_ui::theme::{Type, space};
use piecewise_ui::{Button, Icon, text};

use super::Setup;
use crate::frame::Frame;
use crate::home::fresh_painting_seed;
use crate::intent::Intent;

impl Setup {
    pub(super) fn picture_choices(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let words = frame.words;
        let wide = |ui: &mut Ui, icon, label| Button::with_icon(icon, label).width(ui.available_width()).clicked(ui);
        let Some(source) = &self.source else {
            text::show(ui, t!(words, "picture"), Type::Strong);
            if wide(ui, Icon::Images, t!(words, "use-a-picture")) {
                self.remember(frame.settings, false);
                frame.ask(Intent::PickPictureFor(self.kind()));
            }
            return;
        };
        let [.., width, height] = source.framed_pixels(self.framing);
        let size = |ui: &mut Ui| ui.weak(words.size(width as usize, height as usize));
        egui::Sides::new().show(ui, |ui| text::show(ui, t!(words, "picture"), Type::Strong), size);
        let half = ((ui.available_width() - space::S) / 2.0).floor();
        ui.horizontal(|ui| {
            let (icon, label) =
                if self.is_cropping { (Icon::Check, t!(words, "crop-done")) } else { (Icon::Crop, t!(words, "crop")) };
            self.is_cropping ^= Button::with_icon(icon, label).selected(self.is_cropping).width(half).clicked(ui);
            if Button::with_icon(Icon::RotateCw, t!(words, "turn")).width(half).clicked(ui) {
                self.framing = self.framing.turned();
            }
        });
        if self.framing != Framing::default() && wide(ui, Icon::Undo2, t!(words, "whole-picture")) {
            self.framing = Framing::default();
        }
        if let Some(painting) = source.id.painting().and_then(|(name, _)| Painting::from_name(name))
            && wide(ui, Icon::Paintbrush, t!(words, "paint-another"))
        {
            self.remember(frame.settings, false);
            frame.ask(Intent::open_as(
                self.kind(),
                Opening::Picture(Origin::Painting(painting, fresh_painting_seed(frame.seed))),
            ));
        }
    }
}
