//! A maze race on the table.

use std::time::Duration;

use egui::{Key, Ui};
use piecewise_core::maze::{self, Race, Stage, TICKS_PER_SECOND};
use piecewise_core::{Game, Status};
use piecewise_play::maze::{Event, Table};
use piecewise_play::{Input, Phase, Playable, Viewport};
use piecewise_sound::Effect;
use piecewise_store::{Entry, Finish, GameId, Score, Settings};

use super::{figures, overlay};
use crate::command::{Command, KEY_ZOOM};
use crate::frame::Frame;
use crate::intent::Intent;
use crate::session::{Bar, Gauge, News, Outcome, Standing, Tabletop};
use crate::ui::Button;
use crate::{Scene, words};

pub(crate) struct MazeTop {
    table: Table,
    /// The cells of the crystals that were just taken, and when.
    bonuses: Vec<(usize, Duration)>,
    wants_restart: bool,
    now: Duration,
    /// The steps that were made and the seconds that were left, when that was last sounded.
    heard: (u32, Option<u32>),
}

fn seconds_left(race: &Race) -> Option<u32> {
    race.ticks_left().map(|left| left.div_ceil(TICKS_PER_SECOND))
}

impl MazeTop {
    pub(crate) fn new(race: Race, viewport: Viewport) -> Self {
        let heard = (race.steps(), seconds_left(&race));
        Self {
            heard,
            table: Table::new(race, viewport),
            bonuses: Vec::new(),
            wants_restart: false,
            now: Duration::ZERO,
        }
    }

    fn is_timed(&self) -> bool {
        self.table.race().ticks_left().is_some()
    }

    fn is_endless(&self) -> bool {
        self.table.race().params().window().is_some()
    }

    /// A step for each cell, and a warning for each of the last seconds.
    fn sounds_of_running(&mut self) -> impl Iterator<Item = Effect> {
        let race = self.table.race();
        let (steps, seconds) = std::mem::replace(&mut self.heard, (race.steps(), seconds_left(race)));
        let is_short =
            race.stage() == Stage::Running && race.ticks_left().is_some_and(|left| left < overlay::WARNING_TICKS);
        [
            (self.heard.0 > steps).then_some(Effect::Step),
            (is_short && self.heard.1 < seconds).then_some(Effect::Warning),
        ]
        .into_iter()
        .flatten()
    }
}

impl Tabletop for MazeTop {
    fn id(&self) -> GameId {
        GameId::Maze(self.table.race().params().clone())
    }

    fn playable(&self) -> &dyn Playable {
        &self.table
    }

    fn finish(&self) -> Option<Finish> {
        let (race, time) = (self.table.race(), self.clock().elapsed(self.now));
        (race.status() == Status::Solved).then_some(Finish {
            time,
            moves: race.steps(),
            is_assisted: self.is_assisted(),
        })
    }

    /// The hints of an endless race cost points instead.
    fn is_assisted(&self) -> bool {
        self.table.race().hints() > 0 && !self.is_endless()
    }

    fn scene(&self) -> Scene<'_> {
        Scene::Maze(self.table.scene())
    }

    fn take_news(&mut self) -> News {
        let mut news = News::default();
        for event in self.table.take_events() {
            match event {
                Event::Moved(step) => news.entries.push(Entry::Raced(step)),
                Event::Happened(maze::Event::Crystal(cell)) => {
                    self.bonuses.push((cell, self.now));
                    news.sounds.push(Effect::Crystal);
                }
                Event::Happened(maze::Event::Cleared) => news.sounds.push(Effect::Join),
                Event::Happened(_) => {}
                Event::WantsRestart => self.wants_restart = true,
            }
        }
        news.sounds.extend(self.sounds_of_running());
        news
    }

    fn score(&self) -> Option<Score> {
        figures::run(self.table.race(), self.clock().elapsed(self.now)).or_else(|| self.finish()?.score())
    }

    fn play(&mut self, input: Input, now: Duration) -> bool {
        self.table.handle(input, now);
        false
    }

    fn update(&mut self, viewport: Viewport, frame: &mut Frame) -> bool {
        self.now = frame.now;
        self.table.set_viewport(viewport);
        self.table.set_reduced_motion(frame.reduces_motion());
        self.table.tick(frame.now);
        self.bonuses.retain(|&(_, taken)| frame.now < taken + overlay::BONUS_TIME);
        std::mem::take(&mut self.wants_restart)
    }

    fn hear(&mut self, event: &egui::Event, frame: &Frame) -> Option<Command> {
        let &egui::Event::Key { key, pressed, repeat: false, .. } = event else { return None };
        match (key, frame.bindings.direction(event)) {
            (_, Some(direction)) if !pressed || !frame.is_on_a_control() => {
                self.table.handle(Input::DirectionKey(direction, pressed), frame.now)
            }
            (Key::Space, _) if pressed && !frame.is_on_a_control() => return Some(Command::Pause),
            _ => {}
        }
        None
    }

    fn obey(&mut self, command: Command, frame: &mut Frame) -> bool {
        let zoom = |factor| Input::ZoomStep { factor, about: None };
        match command {
            Command::NewDeal if self.phase() == Phase::Finished && !self.table.can_restart() => {}
            Command::NewDeal => {
                frame.ask(Intent::DealAnew(GameId::Maze(
                    self.table.race().params().clone().anew(self.table.window(), frame.seed >> 32),
                )));
            }
            Command::Hint => self.table.take_hint(frame.now),
            Command::ZoomIn => self.table.handle(zoom(KEY_ZOOM), frame.now),
            Command::ZoomOut => self.table.handle(zoom(1.0 / KEY_ZOOM), frame.now),
            _ => return false,
        }
        true
    }

    fn bar(&self, standing: &Standing, settings: &Settings) -> Bar {
        use Command::*;
        let race = self.table.race();
        let steps = words::counted("steps", race.steps() as usize);
        let gauge = match race.ticks_left() {
            Some(left) => Gauge::Countdown {
                score: if self.is_endless() { figures::points(race.score()) } else { steps },
                left: t!("seconds", count = left.div_ceil(TICKS_PER_SECOND)),
                is_short: left < overlay::WARNING_TICKS,
            },
            None => Gauge::Words(steps),
        };
        Bar {
            detail: figures::detail(race, standing, settings),
            gauge,
            tools: &[FullScreen, Pause, NewDeal, Hint],
            narrow_tools: &[Pause, Hint],
            menu: if self.is_timed() { &[ChangePuzzle] } else { &[ZoomIn, ZoomOut, ChangePuzzle] },
        }
    }

    fn dress(&self, command: Command, button: Button) -> Button {
        let race = self.table.race();
        let can_hint = self.phase() == Phase::Playing && matches!(race.stage(), Stage::Ready | Stage::Running);
        match command {
            Command::Hint => {
                let label =
                    if self.is_endless() { t!("route-for-points", points = Race::HINT_COST) } else { t!("route") };
                button.labelled(label).enabled(can_hint).selected(race.shows_hint())
            }
            Command::NewDeal => button.labelled(if self.is_endless() { t!("new-run") } else { t!("new-maze") }),
            Command::ChangePuzzle => button.labelled(t!("change-rules")),
            _ => button,
        }
    }

    fn outcome(&self, standing: &Standing, settings: &Settings) -> Option<Outcome> {
        figures::outcome(self.table.race(), self.clock().elapsed(self.now), standing, settings)
    }

    fn overlay(&mut self, ui: &mut Ui, frame: &mut Frame) {
        overlay::show(ui, &self.table.scene(), &self.bonuses, frame);
    }

    fn is_animating(&self) -> bool {
        self.table.is_animating() || !self.bonuses.is_empty()
    }
}
