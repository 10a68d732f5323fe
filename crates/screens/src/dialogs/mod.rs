//! Dialogs. One at a time lies over the screen.

pub(crate) mod gift;
mod help;
mod rebind;
mod settings;
pub(crate) mod workshop;

use egui::{Align, Id, Key, Layout, Modal, Ui};
use piecewise_core::GameId;
use piecewise_jobs::{Request, Resume};
use piecewise_ui::theme::{self, Colours, Type, space};
use piecewise_ui::{Button, Icon, Words, controls, focus, listed, scroll, text};

use crate::frame::Frame;
use crate::intent::{Dialog, Intent};

const LONGEST_NAME: usize = 120;
/// The longest ID that can be typed, with room for that of the largest sliding board.
const LONGEST_ID: usize = 8000;

/// A dialog, and what the player has done in it.
pub(crate) struct OpenDialog {
    pub(crate) dialog: Dialog,
    tab: settings::Tab,
    rebind: rebind::Rebind,
    pub(crate) workshop: Option<Box<workshop::Workshop>>,
    /// Whether the dialog's text field has yet to be given the focus.
    is_fresh: bool,
}

impl From<Dialog> for OpenDialog {
    fn from(dialog: Dialog) -> Self {
        Self { dialog, tab: Default::default(), rebind: Default::default(), workshop: None, is_fresh: true }
    }
}

impl From<workshop::Workshop> for OpenDialog {
    fn from(workshop: workshop::Workshop) -> Self {
        Self { workshop: Some(Box::new(workshop)), ..Dialog::Workshop.into() }
    }
}

impl OpenDialog {
    /// Shows the dialog. Returns whether it should close.
    pub(crate) fn show(&mut self, frame: &mut Frame) -> bool {
        let words = frame.words;
        let (title, width) = match self.dialog {
            Dialog::Greeting(ref mut greeting) => return greeting.show(frame),
            Dialog::Message(ref message) => return message.show(frame),
            Dialog::Gift(_) => (t!(words, "gift-title"), gift::WIDTH),
            Dialog::Settings => (t!(words, "settings"), 440.0),
            Dialog::Help(_) => (t!(words, "help"), 720.0),
            Dialog::Rebind => (t!(words, "rebind-title"), 560.0),
            Dialog::OpenId(_) => (t!(words, "open-id-title"), 440.0),
            Dialog::Rename { .. } => (t!(words, "rename-title"), 380.0),
            Dialog::Restart(_) => (t!(words, "restart-title"), 380.0),
            Dialog::Unsaved { .. } => (t!(words, "unsaved-title"), 440.0),
            Dialog::Problem(_) => (t!(words, "problem-title"), 420.0),
            Dialog::Workshop => (t!(words, "workshop-title"), workshop::WIDTH),
        };
        let context = frame.context.clone();
        let room = context.content_rect().size() - egui::Vec2::splat(2.0 * (space::L + space::M));
        let area = Modal::default_area(Id::unique(std::mem::discriminant(&self.dialog))).accessible_name(&title);
        let modal = Modal::new(Id::NULL).area(area).frame(theme::floating(&context).inner_margin(space::L));
        // The table's colour is chosen in the settings, so it must show behind them.
        let modal = modal.backdrop_color(egui::Color32::from_black_alpha(if matches!(self.dialog, Dialog::Settings) {
            50
        } else {
            120
        }));
        let shown = modal.show(&context, |ui| {
            ui.set_width(room.x.min(width));
            let closed = heading(ui, &title);
            // A scroll bar gets its own room, if one is needed.
            ui.spacing_mut().scroll.floating_allocated_width = space::L;
            let height = (room.y - theme::control_height(&frame.context) - space::S).max(1.0);
            let height = if matches!(self.dialog, Dialog::Settings) { height.min(settings::HEIGHT) } else { height };
            let is_done = scroll::show(scroll::vertical(ui).max_height(height).min_scrolled_height(height), ui, |ui| {
                let is_done = self.body(ui, frame);
                scroll::by_keys(ui, &ui.input(|input| input.events.clone()), frame.pad.pan.y);
                is_done
            });
            is_done || closed
        });
        // A slip of the pointer must not throw a typed name or size away.
        let has_slipped = matches!(self.dialog, Dialog::Rename { .. } | Dialog::Workshop | Dialog::Gift(_))
            && shown.backdrop_response.clicked()
            || matches!(&self.dialog, Dialog::Gift(form) if form.keeps_escape());
        let closes = shown.inner || !has_slipped && shown.should_close();
        if let Some(workshop) = self.workshop.as_ref().filter(|_| closes) {
            frame.send(Request::Cancel(workshop.survey_ticket));
        }
        closes
    }

    fn body(&mut self, ui: &mut Ui, frame: &mut Frame) -> bool {
        let words = frame.words;
        let Self { dialog, tab, rebind, workshop, is_fresh } = self;
        match dialog {
            Dialog::Settings => settings::show(ui, tab, frame),
            Dialog::Rebind => rebind.show(ui, frame),
            Dialog::Workshop => workshop.iter_mut().for_each(|workshop| workshop.show(ui, frame)),
            Dialog::Gift(form) => form.show(ui, frame),
            // These have no frame of a dialog around them.
            Dialog::Greeting(_) | Dialog::Message(_) => {}
            Dialog::OpenId(text) => return open_id(ui, text, is_fresh, frame),
            Dialog::Help(kind) => help::show(ui, kind, frame),
            Dialog::Rename { game, name } => {
                field(ui, name, &t!(words, "name"), LONGEST_NAME, is_fresh);
                let answer = confirm(ui, t!(words, "rename-confirm"), !name.trim().is_empty());
                if answer == Some(true) {
                    frame.ask(Intent::Rename(game.clone(), name.trim().to_owned()));
                }
                return answer.is_some();
            }
            Dialog::Restart(game) => {
                text::quiet(ui, t!(words, "restart-warning"), Type::Body);
                let answer = confirm(ui, t!(words, "restart-confirm"), true);
                if answer == Some(true) {
                    frame.ask(Intent::Restart { game: game.clone(), replaces: true });
                }
                return answer.is_some();
            }
            Dialog::Unsaved { export, leaving } => {
                text::quiet(ui, t!(words, "unsaved-warning"), Type::Body);
                ui.add_space(space::S);
                let wide = |ui: &mut Ui, button: Button| button.width(ui.available_width()).clicked(ui);
                let stays = wide(ui, Button::new(t!(words, "unsaved-stay")).primary()) || is_entered(ui);
                if wide(ui, Button::with_icon(Icon::Download, t!(words, "export"))) {
                    frame.send(Request::Choose(export.clone()));
                }
                let leaving = leaving.take_if(|_| wide(ui, Button::new(t!(words, "unsaved-leave"))));
                let leaves = leaving.is_some();
                frame.intents.extend(leaving.map(Intent::Anyway));
                return stays || leaves;
            }
            Dialog::Problem(message) => {
                text::announce(&text::show(ui, message.as_str(), Type::Body));
                return answers(ui, |ui| Button::new(t!(words, "ok")).primary().width(96.0).clicked(ui))
                    || is_entered(ui);
            }
        }
        false
    }
}

/// Shows a dialog's title. Returns whether its close button was clicked.
fn heading(ui: &mut Ui, title: &str) -> bool {
    let words = Words::of(ui);
    let cross = |ui: &mut Ui| Button::with_icon(Icon::X, t!(words, "close")).icon_only().clicked(ui);
    let title = |ui: &mut Ui| text::announce(&text::show(ui, title, Type::Heading));
    egui::Sides::new().height(theme::control_height(ui)).shrink_left().wrap().show(ui, title, cross).1
}

/// Shows a text field, which takes the focus if it `is_fresh`.
fn field(ui: &mut Ui, text: &mut String, label: &str, longest: usize, is_fresh: &mut bool) {
    let field = controls::text_field(ui, text, label, ui.available_width(), longest);
    if !ui.is_sizing_pass() && std::mem::take(is_fresh) {
        field.request_focus();
        controls::select_all(&field, text);
    }
}

/// Shows the dialog for opening a game ID. Returns whether it should close.
fn open_id(ui: &mut Ui, text: &mut String, is_fresh: &mut bool, frame: &mut Frame) -> bool {
    let words = frame.words;
    let names = frame.names;
    field(ui, text, &t!(words, "game-id"), LONGEST_ID, is_fresh);
    // A link to a game in a browser ends in its ID.
    let id = GameId::parse_among(text.rsplit('#').next().unwrap_or_default(), &frame.names.catalog.kinds());
    match &id {
        Ok(id) => text::note(ui, Icon::Check, listed([names.game(id.kind()), names.class(id)]), Colours::of(ui).accent),
        Err(_) if text.trim().is_empty() => {
            text::note(ui, Icon::Info, t!(words, "open-id-note"), Colours::of(ui).quiet)
        }
        Err(error) => text::note(
            ui,
            Icon::TriangleAlert,
            t!(words, "paste-bad-id", cause = error.to_string()),
            Colours::of(ui).warning,
        ),
    }
    let answer = confirm(ui, t!(words, "open-confirm"), id.is_ok());
    frame.intents.extend(id.ok().filter(|_| answer == Some(true)).map(|id| Intent::OpenId(id, Resume::Always)));
    answer.is_some()
}

/// Enter answers the dialog, unless it is pressing a button that has the focus.
fn is_entered(ui: &Ui) -> bool {
    ui.input(|input| input.key_pressed(Key::Enter)) && !focus::is_on_a_control(ui)
}

fn answers<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(space::S);
    let row = egui::vec2(ui.available_width(), theme::control_height(ui));
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), buttons).inner
}

/// Shows an action's button and Cancel. Returns `Some(true)` for the action, and `Some(false)` for Cancel.
fn confirm(ui: &mut Ui, action: String, is_possible: bool) -> Option<bool> {
    let words = Words::of(ui);
    answers(ui, |ui| {
        let agreed = Button::new(action).primary().enabled(is_possible).clicked(ui) || (is_possible && is_entered(ui));
        let refused = Button::new(t!(words, "cancel")).clicked(ui);
        (agreed || refused).then_some(agreed)
    })
}
