//! A jigsaw on the table, and what lies around it.

use std::time::Duration;

use piecewise_core::jigsaw::{Jigsaw, PieceId, Tray};
use piecewise_jobs::Ticket;
use piecewise_picture::Pyramid;
use piecewise_play::jigsaw::{PieceColours, Table};
use piecewise_play::units::{TablePoint, Zoom};
use piecewise_play::{Phase, Playable, View, Viewport};
use piecewise_sound::Effect;
use piecewise_store::{Aids, Challenge, Desk, Entry, Share};

use super::at_table::AtTable;
use super::box_picture::BoxPicture;
use super::gift::Received;
use super::tally::Tally;
use crate::intent::Intent;
use crate::view::{Placing, ViewStart};

pub struct JigsawView {
    pub(super) table: Table,
    pub(super) picture: Pyramid,
    pub(super) colours: PieceColours,
    /// The room between the bar and the row of trays.
    pub(super) viewport: Viewport,
    pub(super) aids: Aids,
    pub(super) saved_aids: Aids,
    pub(super) box_picture: BoxPicture,
    pub(super) trays: Trays,
    pub(super) is_selecting: bool,
    pub(super) is_wooden: bool,
    /// Whether keys act at the crosshair in the middle of the table, as they do until the mouse is moved.
    pub(super) uses_crosshair: bool,
    /// The table's revision when it was last searched for a loose border piece.
    pub(super) border_searched: u64,
    /// Whether the game is a level, which has a tip of its own and a par to count moves against.
    pub(super) is_a_level: bool,
    /// How many of the table's hints are counted in `aids`.
    pub(super) hints_counted: u32,
    pub(super) was_holding: bool,
    pub(super) received: Option<Received>,
    pub(super) ticket: Ticket,
    /// Logical pixels per point.
    pub(super) interface_zoom: f32,
    pub(super) at_table: Option<AtTable>,
    pub(super) tally: Tally,
    /// What has come about between frames: to be saved, to be heard, and to be done by the app.
    pub(super) entries: Vec<Entry>,
    pub(super) sound: Option<Effect>,
    pub(super) intents: Vec<Intent>,
}

fn whole_size(viewport: Viewport) -> [u16; 2] {
    viewport.size.to_array().map(|side| side.round() as u16)
}

impl JigsawView {
    pub(super) fn new(ViewStart { history, save, placing, .. }: ViewStart<Jigsaw>) -> Option<Self> {
        let (Placing { ticket, picture, viewport, now }, aids, desk) = (placing, save.aids, save.desk);
        // A view from a window of another size could show next to nothing, so the table is fitted instead.
        let view = save.view.filter(|_| desk.is_none_or(|desk| desk.window == whole_size(viewport)));
        let view = view.map(|view| View { centre: TablePoint::new(view.x, view.y), zoom: Zoom::new(view.zoom) });
        let (mut table, picture) = (Table::new(history, save.elapsed(), view, viewport), picture?);
        // Pieces in a tray would seem to be lost, if the game did not say how its trays were left.
        let first_used = Tray::all().find(|&tray| table.game().tray_size(tray) > 0);
        let (is_shown, open) =
            desk.map_or((first_used.is_some(), first_used), |desk| (desk.shows_trays, desk.open_tray));
        desk.into_iter().for_each(|desk| table.set_tray_share(desk.tray_share.get().into()));
        table.set_open_tray(open.filter(|_| table.game().groups().len() > 1));
        if aids.border_only {
            table.show_only_border(desk.and_then(|desk| desk.border_since).unwrap_or(u64::MAX));
        }
        let at_table = save.seat.and_then(|seat| AtTable::new(seat, "", table.history(), now));
        let at_table =
            at_table.inspect(|_| table.share()).map(|it| AtTable { may_fetch_anew: save.view.is_some(), ..it });
        // Others may have begun a shared gift before this player first comes to it.
        let is_new_here = at_table.is_some() && save.view.is_none();
        let (is_begun, is_finished) =
            (!table.history().done().is_empty() && !is_new_here, table.game().groups().len() == 1);
        Some(Self {
            received: save.gift.as_ref().map(|gift| Received::new(gift, is_begun, is_finished)),
            ticket,
            interface_zoom: 1.0,
            at_table,
            tally: Tally::new(save.company),
            entries: Vec::new(),
            sound: None,
            intents: Vec::new(),
            is_a_level: Challenge::of(&save.id).and_then(Challenge::level).is_some(),
            border_searched: 0,
            colours: PieceColours::of(table.game(), &picture),
            table,
            picture,
            viewport,
            aids,
            saved_aids: aids,
            box_picture: BoxPicture::new(desk.unwrap_or_default().box_picture),
            trays: Trays { is_shown, last: open, ..Trays::default() },
            is_selecting: false,
            is_wooden: false,
            uses_crosshair: false,
            hints_counted: 0,
            was_holding: false,
        })
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn picture(&self) -> &Pyramid {
        &self.picture
    }

    pub(super) fn is_finished(&self) -> bool {
        self.table.phase() == Phase::Finished
    }

    pub(super) fn desk(&self) -> Desk {
        Desk {
            window: whole_size(self.viewport),
            border_since: self.table.border_since(),
            shows_trays: self.shows_trays(),
            open_tray: self.table.open_tray(),
            tray_share: Share::new(self.table.tray_share() as f32),
            box_picture: self.box_picture.place,
        }
    }

    /// Whether the row of trays is in sight.
    pub(super) fn shows_trays(&self) -> bool {
        self.trays.is_shown || self.table.open_tray().is_some()
    }

    /// The tray that a command means if it names none: the open one, or else the last that was used.
    pub(super) fn current_tray(&self) -> Option<Tray> {
        self.table.open_tray().or(self.trays.last).or(Tray::new(1))
    }

    fn is_in_use(&self, tray: Tray) -> bool {
        self.table.game().tray_size(tray) > 0 || self.table.game().tray_name(tray).is_some()
    }

    /// The first tray that is empty and has no name.
    pub(super) fn unused_tray(&self) -> Option<Tray> {
        Tray::all().find(|&tray| !self.is_in_use(tray))
    }

    /// The trays that are offered: those in use, and one more.
    pub(super) fn offered_trays(&self) -> Vec<Tray> {
        let unused = self.table.open_tray().filter(|&tray| !self.is_in_use(tray)).or(self.unused_tray());
        Tray::all().filter(|&tray| self.is_in_use(tray) || unused == Some(tray)).collect()
    }
}

#[derive(Default)]
pub(super) struct Trays {
    /// Whether the row of trays is shown even while none is open.
    pub(super) is_shown: bool,
    pub(super) wants_focus: bool,
    /// The tray that was last opened or sent to.
    pub(super) last: Option<Tray>,
    /// The tray whose number was last pressed.
    pub(super) keyed: Option<Tray>,
    /// The tray that the row was last scrolled to.
    pub(super) scrolled_to: Option<Tray>,
    /// Until when the note of what was last sent to a tray is shown.
    pub(super) noted_until: Duration,
    /// The tray that is being named, and the name as typed so far.
    pub(super) naming: Option<(Tray, String)>,
    pub(super) previews: Previews,
}

/// A few pieces of each tray, with the trays' sizes when they were chosen.
#[derive(Default)]
pub(super) struct Previews {
    pub(super) sizes: Vec<u32>,
    /// The pieces, indexed by the tray's number.
    pub(super) pieces: Vec<Vec<PieceId>>,
}
