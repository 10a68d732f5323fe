//! Scripts of keys and time, checked against what is on the screen.

mod arguments;
mod maze;
mod navigation;
mod slide;
mod sudoku;

use std::time::Duration;

use clap::Parser;
use piecewise_core::Direction;

use crate::FRAME;
use crate::app::App;
use crate::arguments::Arguments;
use crate::canvas::Size;
use crate::key::Key;

const SCREEN: Size = Size { width: 80, height: 24 };

fn parse(line: &str) -> Result<Arguments, clap::Error> {
    Arguments::try_parse_from(["terminal"].into_iter().chain(line.split_whitespace()))
}

struct Player {
    app: App,
    now: Duration,
}

impl Player {
    fn start(arguments: &str) -> Self {
        let arguments = parse(arguments).unwrap();
        let seed = arguments.seed.unwrap_or(1);
        Self { app: App::new(arguments.deal().unwrap(), seed, SCREEN), now: Duration::ZERO }
    }

    /// Presses each key in turn. `←↑↓→⏎⎋⌫` stand for those keys.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.app.press(match key {
                '←' => Key::Arrow(Direction::Left),
                '↑' => Key::Arrow(Direction::Up),
                '↓' => Key::Arrow(Direction::Down),
                '→' => Key::Arrow(Direction::Right),
                '⏎' => Key::Enter,
                '⎋' => Key::Escape,
                '⌫' => Key::Erase,
                typed => typed.into(),
            });
        }
        self
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.app.advance(self.now);
        self
    }

    fn wait_while_busy(&mut self) -> &mut Self {
        while self.app.is_busy() {
            self.wait(FRAME.as_millis() as u64);
        }
        self
    }

    fn resize(&mut self, width: usize, height: usize) -> &mut Self {
        self.app.resize(Size { width, height });
        self
    }

    fn screen(&self) -> String {
        self.app.draw().rows().flat_map(|row| row.iter().map(|glyph| glyph.0).chain(['\n'])).collect()
    }

    /// Whether `text` is on the screen. Any run of spaces and line ends counts as one space.
    fn can_see(&self, text: &str) -> bool {
        self.screen().split_whitespace().collect::<Vec<_>>().join(" ").contains(text)
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.can_see(text), "no {text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn sees_no(&mut self, text: &str) -> &mut Self {
        assert!(!self.can_see(text), "{text:?} in\n{}", self.screen());
        self
    }

    fn id(&self) -> String {
        self.app.last_id().unwrap()
    }
}
