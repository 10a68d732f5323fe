//! The menu or a game, and the way between them. It is fed keys and time, and knows no terminal.

use std::time::Duration;

use crate::canvas::{Canvas, Size, Style};
use crate::deal::{Deal, Puzzle};
use crate::key::Key;
use crate::menu::Menu;
use crate::palette::HINT;
use crate::table::{Leave, Table, board_room};

pub struct App {
    menu: Menu,
    table: Option<Table>,
    last_id: Option<Puzzle>,
    next_seed: u64,
    screen: Size,
    now: Duration,
    has_quit: bool,
}

impl App {
    pub fn new(deal: Option<Deal>, seed: u64, screen: Size) -> Self {
        let (menu, now) = (Menu::new(), Duration::ZERO);
        let mut app = Self { menu, table: None, last_id: None, next_seed: seed, screen, now, has_quit: false };
        deal.into_iter().for_each(|deal| app.deal(deal));
        app
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn last_id(&self) -> Option<String> {
        self.last_id.as_ref().map(Puzzle::to_string)
    }

    /// Whether something moves or is being worked out, so that frames should follow quickly.
    pub fn is_busy(&self) -> bool {
        self.table.as_ref().is_some_and(Table::is_busy)
    }

    /// Advances the game to `now`, which is the time since any fixed moment.
    pub fn advance(&mut self, now: Duration) {
        self.now = now;
        self.table.iter_mut().for_each(|table| table.advance(now));
    }

    pub fn resize(&mut self, screen: Size) {
        self.screen = screen;
        let fits = self.fits();
        if let Some(table) = &mut self.table {
            table.resize(screen);
            if !fits {
                table.pause(self.now);
            }
        }
    }

    pub fn press(&mut self, key: Key) {
        let leave = match (self.fits(), &mut self.table, key) {
            (_, _, Key::Interrupt) | (false, _, Key::Char('q')) | (_, None, Key::Char('q')) => Some(Leave::Quit),
            (false, _, Key::Escape) => Some(Leave::Menu),
            (false, ..) => None,
            (true, Some(table), _) => table.press(key, self.now),
            (true, None, _) => return self.menu.press(key).into_iter().for_each(|kind| self.deal(Deal::Any(kind))),
        };
        match leave {
            Some(Leave::Quit) => self.has_quit = true,
            Some(Leave::Menu) => self.table = None,
            Some(Leave::NewGame) => {
                let (seed, room) = (self.take_seed(), board_room(self.screen));
                self.last_id.take().into_iter().for_each(|id| self.deal(Deal::Exactly(id.anew(seed, room))));
            }
            None => {}
        }
    }

    pub fn draw(&self) -> Canvas {
        let mut canvas = Canvas::new(self.screen);
        match &self.table {
            _ if !self.fits() => {
                let [needed, actual] =
                    [self.least_screen(), self.screen].map(|size| format!("{}x{}", size.width, size.height));
                let notice = format!(
                    "The terminal is too small: it is {actual}, and this needs {needed}. Enlarge it, or press q to quit."
                );
                canvas.write_wrapped(self.screen.height / 3, &notice, Style::ink(HINT));
            }
            Some(table) => table.draw(&mut canvas, self.now),
            None => self.menu.draw(&mut canvas),
        }
        canvas
    }

    fn deal(&mut self, deal: Deal) {
        let id = match deal {
            Deal::Any(kind) => kind.with_seed(self.take_seed(), board_room(self.screen)),
            Deal::Exactly(id) => id,
        };
        self.table = Some(Table::new(&id));
        self.last_id = Some(id);
    }

    fn take_seed(&mut self) -> u64 {
        let seed = self.next_seed;
        self.next_seed = seed.wrapping_add(1);
        seed
    }

    fn least_screen(&self) -> Size {
        self.table.as_ref().map_or(Menu::SIZE, Table::least_screen)
    }

    fn fits(&self) -> bool {
        self.screen.holds(self.least_screen())
    }
}
