//! What a kind of game gives the screen on which it is played.

use std::time::Duration;

use piecewise_core::Clock;
use piecewise_core::slide::{Board, Solution};
use piecewise_play::{Input, Phase, Playable, Viewport};
use piecewise_sound::Effect;
use piecewise_store::{Entry, Finish, GameId, SavedView, Score, Settings};

use super::{NoRecord, Standing};
use crate::Scene;
use crate::command::Command;
use crate::frame::Frame;
use crate::ui::{Button, Icon};

/// What has happened since it was last asked.
#[derive(Default)]
pub(crate) struct News {
    pub(crate) entries: Vec<Entry>,
    pub(crate) sounds: Vec<Effect>,
}

pub(crate) struct Bar {
    /// Follows the game's name.
    pub(crate) detail: String,
    pub(crate) gauge: Gauge,
    /// From the right. What a narrow bar has no room for goes to the menu.
    pub(crate) tools: &'static [Command],
    pub(crate) narrow_tools: &'static [Command],
    pub(crate) menu: &'static [Command],
}

pub(crate) enum Gauge {
    /// How many pieces are done, of how many.
    Progress(u32, u32),
    Words(String),
    /// In place of the clock.
    Countdown {
        score: String,
        left: String,
        is_short: bool,
    },
}

#[derive(Clone, Copy)]
pub(crate) enum Emblem {
    /// Of three.
    Stars(u8),
    Win(Icon),
    Loss(Icon),
}

/// The panel along the bottom of a finished game.
pub(crate) struct Outcome {
    pub(crate) title: String,
    pub(crate) emblem: Emblem,
    pub(crate) badge: Option<String>,
    pub(crate) lines: Vec<String>,
    /// The first is the main one.
    pub(crate) offers: &'static [Command],
}

pub(crate) trait Tabletop {
    fn id(&self) -> GameId;
    fn playable(&self) -> &dyn Playable;
    fn scene(&self) -> Scene<'_>;
    fn take_news(&mut self) -> News;

    /// How it was solved, once it is.
    fn finish(&self) -> Option<Finish>;

    /// Whether the player has taken help that bars a record.
    fn is_assisted(&self) -> bool;

    /// For the records: once it is solved without help, or in an endless race as soon as it has points.
    fn score(&self) -> Option<Score> {
        self.finish()?.score()
    }

    /// Why this game's own rules keep it out of the records, even without help.
    fn why_no_record(&self) -> Option<NoRecord> {
        None
    }

    fn phase(&self) -> Phase {
        self.playable().phase()
    }

    fn clock(&self) -> Clock {
        self.playable().clock()
    }

    fn view(&self) -> Option<SavedView> {
        None
    }

    /// Whether its picture is hidden until the end.
    fn is_mystery(&self) -> bool {
        false
    }

    /// Returns whether a mere move of the mouse has changed what is shown.
    fn play(&mut self, input: Input, now: Duration) -> bool;

    /// Lets time pass. Returns whether the finished board was tapped, to go on.
    fn update(&mut self, viewport: Viewport, frame: &mut Frame) -> bool;

    /// Takes a key that is this game's own. Returns the command that it stands for.
    fn hear(&mut self, event: &egui::Event, frame: &Frame) -> Option<Command>;

    /// Ends one thing that is under way, for Escape. Returns whether there was any.
    fn back_out(&mut self, _now: Duration) -> bool {
        false
    }

    /// Returns whether the command is one of this game's own.
    fn obey(&mut self, command: Command, frame: &mut Frame) -> bool;

    fn bar(&self, standing: &Standing, settings: &Settings) -> Bar;

    /// Enables or lights a command's button.
    fn dress(&self, command: Command, button: Button) -> Button;

    /// `None` until there is a result to show.
    fn outcome(&self, standing: &Standing, settings: &Settings) -> Option<Outcome>;

    /// The room that the game's own controls take below the table.
    fn dock_height(&self) -> f32 {
        0.0
    }

    /// The same, at its right.
    fn side_width(&self) -> f32 {
        0.0
    }

    /// Those controls, and whatever lies over the table, unless it is paused.
    fn overlay(&mut self, _: &mut egui::Ui, _: &mut Frame) {}

    /// Whether the scene will change without further input.
    fn is_animating(&self) -> bool {
        self.playable().is_animating()
    }

    /// Only a game that asks for solutions gets them.
    fn solution_arrived(&mut self, _: &Board, _: &Solution, _now: Duration) {}

    /// Plays pasted moves, or says why not.
    fn perform(&mut self, _: &Solution, _now: Duration) -> Result<(), String> {
        Err(t!("paste-nothing"))
    }
}
