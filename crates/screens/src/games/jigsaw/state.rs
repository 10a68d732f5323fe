//! A jigsaw on the table, and what lies around it.

use std::collections::HashMap;

use piecewise_core::jigsaw::{Jigsaw, PieceId, Tray};
use piecewise_picture::Pyramid;
use piecewise_play::jigsaw::{PieceColours, Table};
use piecewise_play::units::{TablePoint, Zoom};
use piecewise_play::{View, Viewport};
use piecewise_store::{Aids, Challenge};

use super::box_picture::BoxPicture;
use crate::view::{Placing, ViewStart};

pub struct JigsawView {
    pub(super) table: Table,
    pub(super) picture: Pyramid,
    pub(super) colours: PieceColours,
    pub(super) viewport: Viewport,
    pub(super) aids: Aids,
    pub(super) saved_aids: Aids,
    pub(super) box_picture: BoxPicture,
    pub(super) trays: Trays,
    pub(super) is_selecting: bool,
    /// Whether keys act at the crosshair in the middle of the table, as they do until the mouse is moved.
    pub(super) uses_crosshair: bool,
    /// A number that differs whenever the pieces lie differently, in this game or from another.
    pub(super) changes: u64,
    /// Whether the game is a level, which has a tip of its own and a par to count moves against.
    pub(super) is_a_level: bool,
    /// How many of the table's hints are counted in `aids`.
    pub(super) hints_counted: u32,
    pub(super) was_holding: bool,
}

impl JigsawView {
    pub(super) fn new(ViewStart { history, save, placing, .. }: ViewStart<Jigsaw>) -> Option<Self> {
        let (Placing { picture, viewport, .. }, aids) = (placing, save.aids);
        let view = save.view.map(|view| View { centre: TablePoint::new(view.x, view.y), zoom: Zoom::new(view.zoom) });
        let (table, picture, mut trays) =
            (Table::new(history, save.elapsed(), view, viewport), picture?, Trays::default());
        // Pieces in a closed tray would seem to be lost.
        table.game().groups().filter_map(|group| group.tray()).min().into_iter().for_each(|tray| trays.open_at(tray));
        Some(Self {
            is_a_level: Challenge::of(&save.id).and_then(Challenge::level).is_some(),
            changes: table.scene().revision,
            colours: PieceColours::of(table.game().cut(), &picture),
            table,
            picture,
            viewport,
            aids,
            saved_aids: aids,
            box_picture: BoxPicture::default(),
            trays,
            is_selecting: false,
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
}

#[derive(Default)]
pub(super) struct Trays {
    pub(super) is_open: bool,
    pub(super) wants_focus: bool,
    /// The open tray, or `None` for the first.
    pub(super) current: Option<Tray>,
    /// The tray that is being named, and the name as typed so far.
    pub(super) naming: Option<(Tray, String)>,
    /// Each tray's pieces, the newest first, and the count of the table's changes when they were listed.
    pub(super) listed: Option<(u64, HashMap<Tray, Vec<PieceId>>)>,
    /// Whether a piece is being dragged out, by a pointer that the controls own.
    pub(super) is_carrying: bool,
}

impl Trays {
    pub(super) fn open_at(&mut self, tray: Tray) {
        (self.is_open, self.current) = (true, Some(tray));
    }

    pub(super) fn current(&self) -> Option<Tray> {
        self.current.or(Tray::new(1))
    }

    pub(super) fn pieces(&self, tray: Tray) -> &[PieceId] {
        self.listed.as_ref().and_then(|(_, trays)| trays.get(&tray)).map_or(&[], Vec::as_slice)
    }
}
