//! A fifth game that exists only here: its rules, its save and its screens, and one entry in the list of games. In it the
//! player counts up to a goal.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use egui::{Event, Key, Ui};
use piecewise_core::{
    Clock, Finish, Game, GameId, History, IdError, Kind, KindRules, LogEvent, ParUnit, Parameters, PictureUse,
    RestoreError, Status,
};
use piecewise_play::{Input, Phase, Playable, Viewport};
use piecewise_screens::{
    Bar, Changes, Choices, ChosenPicture, Command, Emblem, Frame, GameEntry, GameInfo, GameList, GameState, GameView,
    Gauge, HasScreens, Outcome, Scene, Standing, Start, ViewStart,
};
use piecewise_store::{Entry, Settings, Stored};
use piecewise_ui::Icon;
use serde::{Deserialize, Serialize};

use crate::flows::{library, start};

const KIND: Kind = Kind::new(&KindRules {
    name: "toy",
    parse: GameId::parse_as::<Goal>,
    daily: |date| Goal(100 + u32::from(date.day())).into(),
    picture: PictureUse::Never,
    par: ParUnit::Moves,
});

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Goal(u32);

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "toy1_{}", self.0)
    }
}

impl FromStr for Goal {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        text.strip_prefix("toy1_").and_then(|goal| goal.parse().ok()).map(Self).ok_or(IdError::Expected("toy1_GOAL"))
    }
}

impl Parameters for Goal {
    fn kind(&self) -> Kind {
        KIND
    }

    fn class(&self) -> String {
        format!("toy {}", self.0)
    }

    fn dealing_seed(&self) -> Option<u64> {
        Some(self.0.into())
    }
}

#[derive(Clone)]
struct Toy(Goal, u32);

impl Game for Toy {
    const KIND: Kind = KIND;
    type Params = Goal;
    type Move = u32;
    type Change = ();
    type Error = Infallible;
    type Position = u32;

    fn generate(goal: &Goal) -> Self {
        Self(*goal, 0)
    }

    fn params(&self) -> &Goal {
        &self.0
    }

    fn apply(&mut self, step: &u32) -> Result<(), Infallible> {
        self.1 += step;
        Ok(())
    }

    fn status(&self) -> Status {
        if self.1 < self.0.0 { Status::Playing } else { Status::Solved }
    }

    fn progress(&self) -> u32 {
        self.1
    }

    fn full_progress(&self) -> Option<u32> {
        Some(self.0.0)
    }

    fn position(&self) -> u32 {
        self.1
    }

    fn from_position(goal: &Goal, count: &u32) -> Result<Self, RestoreError> {
        Ok(Self(*goal, *count))
    }
}

impl Stored for Toy {
    type Notes = ();
    type Note = ();
}

impl HasScreens for Toy {
    // A real game would bring messages of its own.
    const INFO: GameInfo = GameInfo::basic(KIND, Icon::Plus, ["practice", "start", "practice"]);

    fn choices(_: &Settings) -> Box<dyn Choices> {
        Box::new(Goal(3))
    }

    fn view(start: ViewStart<Self>) -> Option<Box<dyn GameView>> {
        Some(Box::new(ToyView(start.history, Vec::new())))
    }
}

impl Choices for Goal {
    fn show(&mut self, _: &mut Ui, _: Option<ChosenPicture>, _: &mut Frame) {}

    fn id(&self, _: Option<ChosenPicture>, _: &Frame) -> Option<GameId> {
        Some((*self).into())
    }
}

/// The toy's view: its history, and the entries that have not been taken yet.
struct ToyView(History<Toy>, Vec<Entry>);

impl Playable for ToyView {
    fn phase(&self) -> Phase {
        if self.0.game().status() == Status::Solved { Phase::Finished } else { Phase::Playing }
    }

    fn clock(&self) -> Clock {
        Clock::stopped_at(Duration::from_secs(self.0.game().1.into()))
    }

    fn is_animating(&self) -> bool {
        false
    }
}

impl GameView for ToyView {
    fn playable(&self) -> &dyn Playable {
        self
    }

    fn scene(&self) -> Option<Scene<'_>> {
        None
    }

    fn state(&self) -> GameState {
        let finish = Finish { time: self.clock().elapsed(Duration::ZERO), moves: self.0.game().1, is_assisted: false };
        GameState { finish: (self.phase() == Phase::Finished).then_some(finish), ..GameState::default() }
    }

    fn take_changes(&mut self) -> Changes {
        Changes { has_moved: !self.1.is_empty(), entries: std::mem::take(&mut self.1), sounds: Vec::new() }
    }

    fn handle_input(&mut self, _: Input, _: Duration) -> bool {
        false
    }

    fn update(&mut self, _: Viewport, _: &mut Frame) -> bool {
        false
    }

    fn handle_key(&mut self, event: &Event, _: &Frame) -> Option<Command> {
        if matches!(event, Event::Key { key: Key::ArrowUp, pressed: true, .. }) && self.0.apply(1).is_ok() {
            self.1.push(Entry::logged::<Toy>(&LogEvent::Moved(1)));
        }
        None
    }

    fn bar(&self, _: &Standing, _: &Frame) -> Bar {
        let Toy(Goal(goal), count) = *self.0.game();
        Bar {
            detail: format!("{count} of {goal}"),
            gauge: Gauge::Progress(count, goal),
            tools: vec![],
            narrow_tools: vec![],
            menu: vec![],
        }
    }

    fn outcome(&self, _: &Standing, _: &Frame) -> Option<Outcome> {
        let (title, emblem) = ("Counted out".into(), Emblem::Win(Icon::Check));
        self.state().finish.map(|_| Outcome {
            title,
            emblem,
            badge: None,
            lines: Vec::new(),
            offers: &[Command::PlayAgain],
        })
    }
}

#[test]
fn one_entry_gives_a_game_its_card_its_save_its_id_and_its_records() {
    let (library, games) = (library(), GameList::default().with(GameEntry::of::<Toy>()));
    let mut screen = start(&library, games.clone(), Start::Home);
    screen.activate("Practice");
    screen.click("Start");
    screen.see("0 of 3");
    screen.press(Key::ArrowUp);
    screen.finish();

    let mut screen = start(&library, games.clone(), Start::Home);
    screen.see("Game: Practice");
    screen.open("toy1_3");
    screen.see("1 of 3");
    screen.press(Key::ArrowUp);
    screen.press(Key::ArrowUp);
    screen.see("Counted out");
    screen.finish();

    let mut screen = start(&library, games, Start::Home);
    screen.click("Records");
    screen.click("Practice");
    screen.see("0:03 · 3 moves");
}
