//! Warnings about storage, which stand above every page for as long as they hold.

use egui::Ui;
use piecewise_store::JsonFile;
use piecewise_ui::theme::{Colours, space};
use piecewise_ui::{Button, Icon, text};

use super::Home;
use crate::frame::Frame;
use crate::intent::Intent;

/// What is wrong with the records or the settings.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Notice {
    pub(crate) text: String,
    /// Whether the file is wholly unusable. It is then left as it is until the player mends it or gives it up.
    pub(crate) can_set_aside: bool,
    /// Whether only a part of the file is at fault, and the rest is in use.
    pub(crate) is_partial: bool,
}

impl Home {
    /// Sets or clears a file's notice. Returns whether it differs from the one before.
    pub(crate) fn set_notice(&mut self, file: JsonFile, notice: Option<Notice>) -> bool {
        let before = self.notices.remove(&file);
        self.notices.extend(notice.clone().map(|notice| (file, notice)));
        before != notice
    }

    /// Whether this file could not be read or written when that was last tried.
    pub(crate) fn has_unusable(&self, file: JsonFile) -> bool {
        self.notices.get(&file).is_some_and(|notice| !notice.is_partial)
    }

    pub(super) fn show_notices(&self, ui: &mut Ui, frame: &mut Frame) {
        let words = frame.words;
        let warn = |ui: &mut Ui, text| text::note(ui, Icon::TriangleAlert, text, Colours::of(ui).warning);
        if frame.environment.forgets {
            warn(ui, t!(words, "storage-blocked"));
        }
        for (&file, notice) in &self.notices {
            warn(ui, notice.text.clone());
            let label = match file {
                JsonFile::Records => t!(words, "new-records"),
                JsonFile::Settings => t!(words, "new-settings"),
            };
            if notice.can_set_aside && Button::with_icon(Icon::FilePlus, label).clicked(ui) {
                frame.ask(Intent::SetAside(file));
            }
            ui.add_space(space::S);
        }
    }
}
