//! What a kind of game gives the screen for a new game.

use std::any::Any;

use egui::{Painter, Ui};
use piecewise_core::{Framing, GameId};
use piecewise_cutter::Order;
use piecewise_jobs::Preview;
use piecewise_play::jigsaw::Material;
use piecewise_play::units::{LogicalBox, LogicalSize};
use piecewise_store::{Settings, Source};
use piecewise_ui::Words;

use crate::frame::Frame;
use crate::view::Scene;

/// The whole picture, the part of it that is chosen, and that part's preview once it has been made.
#[derive(Clone, Copy)]
pub struct ChosenPicture<'a> {
    pub source: &'a Source,
    pub framing: Framing,
    pub preview: Option<&'a Preview>,
}

/// Where the puzzle is shown beside the choices.
#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub area: LogicalBox,
    pub window: LogicalSize,
    pub picture: Option<ChosenPicture<'a>>,
    pub material: Material,
}

pub trait Choices: Any {
    fn show(&mut self, ui: &mut Ui, picture: Option<ChosenPicture>, frame: &mut Frame);

    /// The game as it is chosen, if the choices make one.
    fn id(&self, picture: Option<ChosenPicture>, frame: &Frame) -> Option<GameId>;

    /// The jigsaw that the preview is to show, if the choices make one. Its [ID](Self::id) may have to wait for that.
    fn order(&self) -> Option<Order> {
        None
    }

    /// The puzzle that is shown beside the choices.
    fn scene<'a>(&'a self, _stage: Stage<'a>) -> Option<Scene<'a>> {
        None
    }

    /// Points things out on the puzzle that is shown beside the choices.
    fn paint_over(&self, _painter: &Painter, _stage: Stage) {}

    /// Takes clicks on the puzzle that is shown beside the choices.
    fn point_at(&mut self, _ui: &Ui, _area: LogicalBox) {}

    /// Sets the choices to those that made another game.
    fn start_from(&mut self, _id: &GameId, _is_mystery: bool) {}

    /// The choices that a reload should keep, in letters, digits and full stops, for a page's address.
    fn to_text(&self) -> String {
        String::new()
    }

    /// Takes whatever can be understood of a text from [`Self::to_text`].
    fn read_text(&mut self, _text: &str) {}

    /// Keeps the choices for next time. `is_started` says whether their game was started, or only looked at.
    fn remember(&self, _settings: &mut Settings, _is_started: bool) {}

    /// The label of the button that starts `id`, if it says more than "Start".
    fn start_label(&self, _id: &GameId, _words: Words) -> Option<String> {
        None
    }

    /// Whether the picture is to be hidden until the end.
    fn is_mystery(&self) -> bool {
        false
    }

    /// Whether Space types something, instead of starting the game.
    fn takes_space(&self) -> bool {
        false
    }
}
