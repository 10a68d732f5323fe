//! The dialog that makes a shared table of the open jigsaw, and the one that asks a guest's name.

use egui::Ui;
use piecewise_jobs::{Environment, Request, TableRequest, Ticket};
use piecewise_net::{LONGEST_NAME, LinkError, ServerUrl, plain_text};
use piecewise_store::Settings;
use piecewise_ui::theme::{Colours, Type};
use piecewise_ui::{Icon, controls, text};

use super::answers::{confirm, field};
use crate::frame::Frame;
use crate::intent::{Intent, TableIntent};
use crate::loading::show_progress;
use crate::table_problem::explain_link;

pub(super) const WIDTH: f32 = 420.0;
const LONGEST_ADDRESS: usize = 500;

pub(crate) struct Share {
    pub(crate) ticket: Ticket,
    name: String,
    is_at_home: bool,
    address: String,
    /// The key as it is typed, once the server with this address has asked for one.
    key: Option<(ServerUrl, String)>,
    /// Whether the field for the key has yet to be given the focus.
    is_key_fresh: bool,
    /// How much of the game has been sent, while it is being sent.
    pub(crate) sent: Option<f32>,
    /// The server and the key of the last try, unless that was on the home network.
    pub(crate) tried: Option<(ServerUrl, String)>,
    pub(crate) problem: Option<String>,
}

impl Share {
    pub(crate) fn new(ticket: Ticket, settings: &Settings, environment: Environment) -> Self {
        let known = Some(&*settings.server).filter(|server| !server.is_empty());
        let (name, address) = (settings.player_name.clone(), known.or(environment.page).unwrap_or_default().to_owned());
        let is_at_home = !environment.is_a_page() && !settings.shares_to_server;
        Self {
            ticket,
            name,
            is_at_home,
            address,
            key: None,
            is_key_fresh: false,
            sent: None,
            tried: None,
            problem: None,
        }
    }

    /// Shows the field for a key, since the server has refused the one that it was sent.
    pub(crate) fn ask_for_key(&mut self) {
        (self.key, self.is_key_fresh) = (self.tried.clone(), true);
    }

    /// The key for this server. One that was given for another is never sent to it.
    fn key_for(&self, server: &ServerUrl, settings: &Settings) -> String {
        let remembered = settings.server.parse().ok().map(|own| (own, settings.server_key.clone()));
        self.key
            .clone()
            .into_iter()
            .chain(remembered)
            .find(|(own, _)| own == server)
            .map(|(_, key)| key)
            .unwrap_or_default()
    }

    fn show_server(&mut self, ui: &mut Ui, frame: &Frame) -> Result<ServerUrl, LinkError> {
        let (words, colours, label) = (frame.words, Colours::of(ui), t!(frame.words, "server-address"));
        let address = controls::text_field(ui, &mut self.address, &label, ui.available_width(), LONGEST_ADDRESS);
        controls::paint_hint(ui, &address, &self.address, &label);
        self.problem.take_if(|_| address.changed());
        let server = self.address.parse::<ServerUrl>();
        match &server {
            Err(error) if !self.address.trim().is_empty() => {
                text::note(ui, Icon::TriangleAlert, explain_link(*error, words), colours.warning)
            }
            _ => text::note(ui, Icon::Info, t!(words, "share-on-server-note"), colours.quiet),
        }
        if let Some((_, key)) = self.key.as_mut().filter(|(own, _)| Ok(own) == server.as_ref()) {
            controls::section(ui, t!(words, "server-key"));
            self.is_key_fresh &= !frame.environment.is_touched;
            field(ui, key, &t!(words, "server-key"), LONGEST_ADDRESS, &mut self.is_key_fresh);
        }
        server
    }

    /// Returns whether the dialog should close.
    pub(super) fn show(&mut self, ui: &mut Ui, is_fresh: &mut bool, frame: &mut Frame) -> bool {
        let (words, colours) = (frame.words, Colours::of(ui));
        if let Some(share) = self.sent {
            return show_progress(ui, t!(words, "sharing"), share);
        }
        text::show(ui, t!(words, "your-name"), Type::Strong);
        name_field(ui, &mut self.name, is_fresh, frame);
        if frame.environment.is_a_page() {
            controls::section(ui, t!(words, "server-address"));
        } else {
            let before = self.is_at_home;
            controls::section(ui, t!(words, "share-where"));
            controls::choose(
                ui,
                &mut self.is_at_home,
                &[(true, t!(words, "share-at-home")), (false, t!(words, "share-on-server"))],
            );
            self.problem.take_if(|_| before != self.is_at_home);
        }
        let server = (!self.is_at_home).then(|| self.show_server(ui, frame)).transpose();
        if self.is_at_home {
            text::note(ui, Icon::Info, t!(words, "share-at-home-note"), colours.quiet);
        }
        self.problem.iter().for_each(|problem| text::note(ui, Icon::TriangleAlert, problem.clone(), colours.warning));
        let answer = confirm(ui, t!(words, "share-confirm"), server.is_ok() && !plain_text(&self.name).is_empty());
        if let (Some(true), Ok(server)) = (answer, server) {
            self.tried = server.map(|server| (server.clone(), self.key_for(&server, frame.settings)));
            (self.sent, self.problem, frame.settings.player_name) = (Some(0.0), None, plain_text(&self.name));
            let request = TableRequest::Share { server: self.tried.clone(), locking: frame.settings.locking.locking() };
            frame.send(Request::Table(self.ticket, request));
        }
        answer == Some(false)
    }
}

fn name_field(ui: &mut Ui, name: &mut String, is_fresh: &mut bool, frame: &Frame) {
    // A phone brings up its keyboard only when a field gains the focus by a touch.
    *is_fresh &= !frame.environment.is_touched;
    field(ui, name, &t!(frame.words, "your-name"), LONGEST_NAME, is_fresh);
}

/// Asks under which name to play. Returns whether the dialog should close.
pub(super) fn ask_name(
    ui: &mut Ui,
    name: &mut Option<String>,
    is_new: bool,
    is_fresh: &mut bool,
    frame: &mut Frame,
) -> bool {
    let (words, name) = (frame.words, name.get_or_insert_with(|| frame.settings.player_name.clone()));
    text::quiet(ui, t!(words, "name-note"), Type::Body);
    name_field(ui, name, is_fresh, frame);
    let (name, action) =
        (plain_text(name), if is_new { t!(words, "join-confirm") } else { t!(words, "rename-confirm") });
    let answer = confirm(ui, action, !name.is_empty());
    if answer == Some(true) {
        frame.settings.player_name.clone_from(&name);
        frame.ask(Intent::Table(TableIntent::Join(name)));
    }
    answer.is_some()
}
