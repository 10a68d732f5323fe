//! Doing what the screens ask.

use std::path::PathBuf;

use piecewise_core::{maze, sudoku};
use piecewise_play::{Input, Phase};
use piecewise_store::text::Sudokus;
use piecewise_store::{GameId, Source};

use super::{App, Life, SETUP_LINK, Screen};
use crate::dialogs::Dialog;
use crate::intent::{Intent, Order};
use crate::loading::{Loading, NamedGame};
use crate::maze::window_of;
use crate::platform::{GameRef, Opening, Problem, Request, Resume, Terms, Ticket};
use crate::session::Session;
use crate::setup::Setup;
use crate::sudoku::why_unreadable;
use crate::ui::toasts::Toast;

impl App {
    pub(super) fn carry_out(&mut self, intent: Intent) {
        match self.session().filter(|session| session.failure().is_some() && intent.leaves_the_game()) {
            Some(session) => {
                self.obey(Intent::Show(Dialog::Unsaved { export: session.export(), leaving: Some(Box::new(intent)) }))
            }
            None => self.obey(intent),
        }
    }

    /// The window's close button. Pressing it again overrules the question about a game that is not saved.
    pub fn ask_to_quit(&mut self) {
        let has_been_asked = matches!(self.dialog, Some(Dialog::Unsaved { .. }));
        self.intents.push(if has_been_asked { Intent::Anyway(Box::new(Intent::Quit)) } else { Intent::Quit });
    }

    fn obey(&mut self, intent: Intent) {
        match intent {
            Intent::Anyway(intent) => self.obey(*intent),
            Intent::GoHome => self.go_to(Screen::Home),
            Intent::LookUp(challenge) => {
                self.home.look_up(challenge);
                self.go_to(Screen::Home);
            }
            Intent::Open(opening, order) => self.load(opening, Some(order), None),
            Intent::OpenId(id, Resume::Always) if self.session().is_some_and(|session| session.table.id() == id) => {}
            Intent::OpenId(id, resume) => self.load(Opening::Id(id, resume), None, None),
            Intent::Follow(link) => self.follow(link.trim()),
            Intent::Race(variant, seed) => {
                self.deal(None, GameId::Maze(maze::Params::new(variant, window_of(self.window_size), seed)), false)
            }
            Intent::SetUp(kind) => {
                self.go_to(Screen::Setup(Box::new(Setup::new(None, kind, Default::default(), self.settings()))))
            }
            Intent::OpenSudokus(grids) => self.open_sudokus(grids),
            Intent::PickPictureFor(kind) => {
                self.go_to(Screen::Home);
                self.picking_for = Some(kind);
                self.tell(Toast::Note(t!("pick-a-picture")));
            }
            Intent::Play { source, id, is_mystery } => {
                let terms = Terms { is_mystery, ..Terms::default() };
                self.load(Opening::Deal { source, is_framed: false, id, resumes: false, terms }, None, None);
            }
            Intent::DealAnew(id) => self.deal_anew(id),
            Intent::Perform(solution) => {
                let now = self.now();
                if let Err(why) =
                    self.session_mut().map_or(Err(t!("paste-nothing")), |session| session.table.perform(&solution, now))
                {
                    self.tell(Toast::Note(why));
                }
            }
            Intent::Restart { game, replaces } => self.restart(game, replaces),
            Intent::Rename(game, name) => {
                if let (GameRef::Open(_), Screen::Playing(session)) = (&game, &mut self.screen) {
                    session.rename(name.clone());
                }
                self.platform.send(Request::Rename(game, name));
                self.refresh();
            }
            Intent::Delete { path, name } => {
                self.platform.send(Request::Delete(path, name));
                self.refresh();
            }
            Intent::Undelete(path) => self.undelete(path),
            Intent::SetAside(file) => self.set_aside(file),
            Intent::Show(dialog) => {
                self.play(Input::Interrupt);
                self.dialog = Some(dialog);
            }
            Intent::Tell(toast) => self.tell(toast),
            Intent::Sound(effect) => self.sound(effect),
            Intent::Send(request) => self.platform.send(request),
            Intent::CancelLoading => {
                self.cancel_loading();
                if matches!(self.screen, Screen::Starting) {
                    self.go_to(Screen::Home);
                }
            }
            Intent::ToggleFullScreen => self.toggles_full_screen = true,
            Intent::Quit => self.life = Life::Ending(None),
        }
    }

    fn follow(&mut self, link: &str) {
        match link.parse() {
            _ if link.is_empty() || link == SETUP_LINK => {
                self.cancel_loading();
                self.dialog = None;
                self.carry_out(Intent::GoHome);
            }
            Ok(id) => self.carry_out(Intent::OpenId(id, Resume::Always)),
            Err(error) => self.failed(Problem::Told(t!("problem-bad-link", cause = error.to_string()))),
        }
    }

    pub(super) fn tell(&mut self, toast: Toast) {
        self.toasts.add(toast, self.now());
    }

    pub(super) fn go_to(&mut self, screen: Screen) {
        self.picking_for = None;
        match std::mem::replace(&mut self.screen, screen) {
            Screen::Playing(session) => {
                let results = session.close(&self.progress, self.platform.as_mut());
                self.add_results(results);
            }
            Screen::Setup(setup) => self.left_framing = setup.framing().or(self.left_framing.take()),
            Screen::Starting | Screen::Home => {}
        }
        self.refresh();
    }

    pub(super) fn cancel_loading(&mut self) {
        if let Some(loading) = self.loading.take() {
            self.platform.send(Request::Cancel(loading.ticket));
        }
    }

    fn load(&mut self, opening: Opening, order: Option<Order>, afterwards: Option<Request>) {
        // After a double click, a second loading would find the game locked by the first.
        let game = NamedGame::of(&opening);
        if game.is_some() && self.loading.as_ref().is_some_and(|loading| loading.game == game) {
            return;
        }
        self.cancel_loading();
        // A new deal is there at once, and must not flash a pause first.
        self.play(if matches!(opening, Opening::Deal { .. }) { Input::Cancel } else { Input::Interrupt });
        self.dialog = None;
        self.tickets += 1;
        let (ticket, now) = (Ticket(self.tickets), self.now());
        let shape = Session::viewport(self.window_size, self.zoom(), [0.0; 2]).fit_area().size();
        self.platform.send(Request::Open { ticket, opening: Box::new(opening), shape: shape.to_u32().to_array() });
        self.loading = Some(Loading::new(ticket, game, order, afterwards, now));
    }

    /// Starts a game of a whole picture, or of none.
    pub(super) fn deal(&mut self, source: Option<Source>, id: GameId, resumes: bool) {
        self.load(Opening::Deal { source, is_framed: false, id, resumes, terms: Terms::default() }, None, None);
    }

    pub(super) fn open_sudokus(&mut self, Sudokus { grids, skipped }: Sudokus) {
        match (&grids[..]).try_into().ok().and_then(|[grid]: [_; 1]| sudoku::Params::given(grid).ok()) {
            Some(params) => self.deal(None, GameId::Sudoku(params), true),
            None => self.go_to(Screen::Setup(Box::new(Setup::of_sudokus(grids, self.settings())))),
        }
        if let Some(error) = skipped {
            self.tell(Toast::Warning(t!("sudokus-skipped", why = why_unreadable(error))));
        }
    }

    fn restart(&mut self, game: GameRef, replaces: bool) {
        let (opening, old) = match (game, &mut self.screen) {
            (GameRef::Stored(path), _) => (Opening::Again(path.clone()), Some(path)),
            (GameRef::Open(_), Screen::Playing(session)) => {
                session.give_up(&self.progress, self.platform.as_mut());
                (session.deal(session.table.id()), session.path().map(ToOwned::to_owned))
            }
            (GameRef::Open(_), _) => return,
        };
        self.load(opening, None, old.filter(|_| replaces).map(Request::Discard));
    }

    /// The old game is kept if it is finished or was typed in, and can be brought back unless nothing was done in it.
    fn deal_anew(&mut self, id: GameId) {
        let now = self.now();
        let Screen::Playing(session) = &mut self.screen else { return };
        session.give_up(&self.progress, self.platform.as_mut());
        let (is_over, is_given) = (session.table.phase() == Phase::Finished, session.table.id().is_given());
        let afterwards = session.path().filter(|_| !is_over && !is_given).map(|old| match session.is_blank(now) {
            true => Request::Discard(old.to_owned()),
            false => Request::Delete(old.to_owned(), session.name.clone()),
        });
        let opening = session.deal(id);
        self.load(opening, None, afterwards);
        if is_given && !is_over {
            self.tell(Toast::Note(t!("own-puzzle-kept")));
        }
    }

    /// In a game, the one that comes back takes its place.
    fn undelete(&mut self, path: Option<PathBuf>) {
        let Some(path) = self.toasts.take_deleted(path) else { return };
        self.platform.send(Request::Undelete(path.clone()));
        match self.session() {
            Some(session) if session.failure().is_none() => {
                let blank = session.path().filter(|_| session.is_blank(self.now()) && !session.table.id().is_given());
                self.load(
                    Opening::File { path, bytes: None },
                    None,
                    blank.map(|path| Request::Discard(path.to_owned())),
                );
            }
            _ => self.refresh(),
        }
    }
}
