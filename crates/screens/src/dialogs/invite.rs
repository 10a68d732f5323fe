//! The dialog with a table's link, and with what its host can decide.

use egui::Ui;
use piecewise_net::{Link, Order, Rules};
use piecewise_ui::theme::{Colours, Type, space};
use piecewise_ui::{Button, Icon, controls, text};

use super::qr_code::QrCode;
use crate::frame::Frame;
use crate::intent::{Intent, TableIntent};

pub(super) const WIDTH: f32 = 400.0;
const CODE_SIDE: f32 = 232.0;

/// How a table's links and rules stand.
pub(crate) struct Invitation {
    /// The link to hand on, while there is a connection.
    pub(crate) link: Option<Link>,
    /// For a host, the onlookers' link and the host's own, and the rules.
    pub(crate) hosts: Option<([Link; 2], Rules)>,
    pub(crate) is_onlooker: bool,
    /// Whether the host has replaced this guest's link.
    pub(crate) is_old: bool,
    /// If this app is the server, whether it has the browser app too.
    pub(crate) has_site: Option<bool>,
}

pub(crate) struct Invite {
    pub(crate) invitation: Invitation,
    is_for_onlookers: bool,
    shows_more: bool,
    is_replacing: bool,
    code: Option<QrCode>,
}

impl Invite {
    pub(crate) fn new(invitation: Invitation) -> Self {
        Self { invitation, is_for_onlookers: false, shows_more: false, is_replacing: false, code: None }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let (Invitation { link, hosts, is_onlooker, is_old, has_site }, words, colours) =
            (&self.invitation, frame.words, Colours::of(ui));
        let Some(link) = link else { return text::announce(&text::quiet(ui, t!(words, "connecting"), Type::Body)) };
        if *is_old {
            return text::announce(&text::quiet(ui, t!(words, "invite-replaced"), Type::Body));
        }
        if hosts.is_some() {
            controls::choose(
                ui,
                &mut self.is_for_onlookers,
                &[(false, t!(words, "for-players")), (true, t!(words, "for-onlookers"))],
            );
        }
        let link =
            hosts.as_ref().filter(|_| self.is_for_onlookers).map_or(link, |([onlookers, _], _)| onlookers).to_string();
        self.code = self.code.take().filter(|code| code.text == link).or_else(|| QrCode::new(link.clone()));
        ui.vertical_centered(|ui| {
            ui.add_space(space::XS);
            self.code.iter().for_each(|code| code.show(ui, CODE_SIDE, t!(words, "qr-code")));
            text::quiet(ui, &link, Type::Caption);
        });
        if Button::with_icon(Icon::Link, t!(words, "copy-link")).primary().width(ui.available_width()).clicked(ui) {
            frame.copy(link, t!(words, "table-link-copied"));
        }
        let reach = if *is_onlooker || self.is_for_onlookers {
            t!(words, "link-lets-look")
        } else {
            t!(words, "link-lets-play")
        };
        text::note(ui, Icon::Info, reach, colours.quiet);
        if has_site.is_some() {
            text::note(ui, Icon::Wifi, t!(words, "invite-at-home"), colours.quiet);
        }
        if *has_site == Some(false) {
            text::note(ui, Icon::TriangleAlert, t!(words, "invite-without-site"), colours.warning);
        }
        if hosts.as_ref().is_some_and(|(_, rules)| rules.is_locked) {
            text::note(ui, Icon::Lock, t!(words, "invite-locked"), colours.warning);
        }
        if let Some(([_, own], rules)) = hosts.clone() {
            let icon = if self.shows_more { Icon::ChevronUp } else { Icon::ChevronDown };
            self.shows_more ^=
                Button::with_icon(icon, t!(words, "table-settings")).bare().width(ui.available_width()).clicked(ui);
            self.shows_more.then(|| self.show_settings(ui, &own, rules, frame));
        }
    }

    fn show_settings(&mut self, ui: &mut Ui, own: &Link, rules: Rules, frame: &mut Frame) {
        let (words, mut wanted, mut orders) = (frame.words, rules, Vec::new());
        controls::switch(ui, &mut wanted.is_locked, t!(words, "lock-table"));
        controls::switch(ui, &mut wanted.anyone_rearranges, t!(words, "anyone-rearranges"));
        orders.extend((wanted.is_locked != rules.is_locked).then_some(Order::Lock(wanted.is_locked)));
        orders.extend(
            (wanted.anyone_rearranges != rules.anyone_rearranges)
                .then_some(Order::LetAnyoneRearrange(wanted.anyone_rearranges)),
        );
        let wide = |ui: &mut Ui, icon, label| Button::with_icon(icon, label).width(ui.available_width()).clicked(ui);
        if wide(ui, Icon::KeyRound, t!(words, "copy-host-link")) {
            frame.copy(own.to_string(), t!(words, "host-link-copied"));
        }
        if self.is_replacing {
            text::note(ui, Icon::TriangleAlert, t!(words, "replace-links-warning"), Colours::of(ui).warning);
        }
        if wide(
            ui,
            Icon::RefreshCw,
            if self.is_replacing { t!(words, "replace-links-confirm") } else { t!(words, "replace-links") },
        ) {
            if self.is_replacing {
                orders.push(Order::ReplaceLinks);
                frame.tell(t!(words, "links-replaced"));
            }
            self.is_replacing ^= true;
        }
        frame.intents.extend(orders.into_iter().map(|order| Intent::Table(TableIntent::Order(order))));
    }
}
