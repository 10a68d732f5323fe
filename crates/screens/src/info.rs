//! What the shared screens need to know of a kind of game.

use egui::{Painter, Rect, Ui};
use piecewise_assets::theme::Rgb;
use piecewise_core::jigsaw::Jigsaw;
use piecewise_core::{GameId, Kind};
use piecewise_picture::{Picture, Pyramid};
use piecewise_play::units::TableBox;
use piecewise_store::{Loaded, Settings};
use piecewise_ui::{Icon, Words};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::command::{Bindings, GameCommands};

/// The description of a kind of game. Start from [`GameInfo::basic`]. Its texts are the keys of messages.
#[derive(Clone, Copy)]
pub struct GameInfo {
    pub kind: Kind,
    pub icon: Icon,
    pub name: &'static str,
    pub about: &'static str,
    /// The title of the screen for a new game.
    pub new_title: &'static str,
    /// The message that counts moves, and the name of the record for the fewest. `None` if moves do not matter.
    pub moves: Option<[&'static str; 2]>,
    /// Whether the game is played for speed, so that its times are shown to the hundredth.
    pub is_raced: bool,
    /// Whether a gamepad's left stick pans the table, instead of being a second cross.
    pub pans_by_stick: bool,
    pub commands: GameCommands,
    /// A game's size, rules or grade: what it has in common with the games that it competes with.
    pub class_name: fn(&GameId, Words) -> String,
    /// How far a game with this progress has come, if it has no end to measure that against.
    pub stage_name: fn(&GameId, u32, Words) -> Option<String>,
    pub help: fn(&Bindings) -> HelpPage,
    /// Shows the game's part of the settings dialog.
    pub settings: Option<fn(&mut Ui, &mut Settings)>,
    /// What a saved game's card shows, from [`card_data`]. A worker calls it.
    pub card: fn(&Loaded) -> Option<Vec<u8>>,
    /// Paints a card's data as large as fits, for a game without a picture.
    pub paint_card: fn(&Painter, Rect, &[u8]) -> Option<()>,
    /// Shows a card's data on the thumbnail of a game with a picture. The colour is the table's.
    pub card_picture: fn(&GameId, &[u8], &Pyramid, Rgb) -> Option<CardPicture>,
    /// The data of a card that stands for the whole kind, or for its daily puzzle, which it must not give away.
    pub sample_card: fn(is_daily: bool) -> &'static [u8],
}

impl GameInfo {
    /// A game with no commands, settings, help or card of its own.
    pub const fn basic(kind: Kind, icon: Icon, [name, about, new_title]: [&'static str; 3]) -> Self {
        Self {
            kind,
            icon,
            name,
            about,
            new_title,
            moves: Some(["moves", "record-moves"]),
            is_raced: false,
            pans_by_stick: false,
            commands: GameCommands { own: &[], shared: &[] },
            class_name: |id, _| id.class(),
            stage_name: |_, _, _| None,
            help: |_| HelpPage::default(),
            settings: None,
            card: |_| None,
            paint_card: |_, _, _| None,
            card_picture: |_, _, _, _| None,
            sample_card: |_| &[],
        }
    }
}

/// One game's page in the list of controls.
#[derive(Default)]
pub struct HelpPage {
    /// The gestures: what to do, and how.
    pub gestures: Vec<(String, String)>,
    /// Keys that are no command: what they do, and their names.
    pub keys: Vec<(String, Vec<String>)>,
    /// Gamepad buttons that are no command: what they do, and their names.
    pub buttons: Vec<(String, Vec<String>)>,
}

/// The picture on a saved game's card, which shows how far the game has come.
pub struct CardPicture {
    pub face: CardFace,
    /// Whether the game's picture is hidden, which the card then says.
    pub is_mystery: bool,
}

pub enum CardFace {
    Picture(Pyramid),
    /// The part `seen` of a jigsaw's table, and the picture that is printed on its pieces.
    Table {
        game: Box<Jigsaw>,
        seen: TableBox,
        print: Pyramid,
    },
}

impl From<Picture> for CardPicture {
    fn from(picture: Picture) -> Self {
        Self { face: CardFace::Picture(Pyramid::new(picture)), is_mystery: false }
    }
}

pub(crate) fn card_data(card: &impl Serialize) -> Option<Vec<u8>> {
    postcard::to_stdvec(card).ok()
}

pub(crate) fn read_card<T: DeserializeOwned>(data: &[u8]) -> Option<T> {
    postcard::from_bytes(data).ok()
}

/// The kinds of game that the app has, in the order in which it offers them. There is at least one.
pub struct Catalog(pub(crate) Vec<GameInfo>);

impl Catalog {
    pub(crate) fn commands(&self) -> Vec<(Kind, GameCommands)> {
        self.0.iter().map(|info| (info.kind, info.commands)).collect()
    }

    pub(crate) fn first(&self) -> Kind {
        self.0[0].kind
    }

    pub(crate) fn kinds(&self) -> Vec<Kind> {
        self.0.iter().map(|info| info.kind).collect()
    }

    /// The description of `kind`. Every ID that the app meets was read among these kinds, so `kind` is one of them.
    pub(crate) fn of(&self, kind: Kind) -> &GameInfo {
        self.0.iter().find(|info| info.kind == kind).unwrap_or(&self.0[0])
    }
}
