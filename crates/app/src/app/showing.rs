//! One frame: who gets its input, and the screen with all that lies over it.

use egui::{Event, Popup, Ui};

use super::{App, Screen, arrivals};
use crate::command::{Bindings, Command, Device};
use crate::dialogs::Dialog;
use crate::frame::Frame;
use crate::ui::{focus, picture, theme};

impl App {
    pub fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        context.set_zoom_factor(self.zoom());
        theme::follow(&context, self.settings());
        self.follow_language();
        let bindings =
            Bindings::new(self.settings(), self.kind(), self.inputs.device, context.os().is_mac()).publish(&context);
        let is_taken = self.is_covered() || Popup::is_any_open(&context) || self.inputs.was_typing;
        let is_binding = matches!(self.dialog, Some(Dialog::Rebind(_)));
        // In a game it goes back to the table.
        if self.session().is_none() {
            focus::return_after(&context, self.dialog.is_some());
        }
        focus::keep(&context, bindings.device == Device::Gamepad && !self.is_at_the_table());
        let is_free = |event: &&Event| match event {
            // A key that went down on the table must be heard coming up.
            Event::Key { pressed: false, .. } => true,
            _ => !is_taken || !is_binding && bindings.command(event) == Some(Command::Quit),
        };
        let mut frame = Frame {
            events: context.input(|input| input.events.iter().filter(is_free).cloned().collect()),
            context: context.clone(),
            now: self.platform.now(),
            window_size: self.window_size,
            pointer: self.mouse,
            kind: self.kind(),
            seed: self.platform.fresh_seed(),
            local_time: self.platform.local_time(),
            progress: &self.progress,
            bindings,
            pad: std::mem::take(&mut self.inputs.pad),
            is_taken,
            was_on_a_control: self.inputs.was_on_a_control,
            settings: &mut self.preferences.current,
            intents: &mut self.intents,
        };
        for command in frame.commands() {
            frame.obey(command);
        }
        arrivals::take(&mut frame);

        let mut footer = 0.0;
        match &mut self.screen {
            Screen::Starting => {
                ui.painter().rect_filled(ui.max_rect(), 0, theme::colour(theme::felt(frame.settings)));
            }
            Screen::Home => self.home.show(ui, &mut frame),
            Screen::Setup(setup) => setup.show(ui, &mut frame),
            Screen::Playing(session) => footer = session.show(ui, &mut frame),
        }
        if let Some(loading) = &self.loading {
            loading.show(&mut frame);
        }
        if self.dialog.take_if(|dialog| dialog.show(&mut frame)).is_some() {
            context.request_repaint();
        }
        self.toasts.show(&context, &mut frame, footer);
        self.inputs.end_frame(&context);
        picture::forget_unused(&context);
    }
}
