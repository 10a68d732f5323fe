//! Doing what the screens ask.

use std::time::Duration;

use piecewise_core::{maze, sudoku};
use piecewise_play::{Input, Phase};
use piecewise_store::text::Sudokus;
use piecewise_store::{GameId, Source};

use super::{App, Life, SETUP_LINK, Screen};
use crate::dialogs::Dialog;
use crate::intent::{Intent, Order};
use crate::loading::Loading;
use crate::maze::window_of;
use crate::platform::{GameRef, Opening, Origin, Problem, Request, Terms, Ticket};
use crate::session::Session;
use crate::setup::Setup;
use crate::sudoku::why_unreadable;
use crate::ui::toasts::Toast;

/// A game that has been played for this long can be brought back after a new one is dealt.
const WORTH_KEEPING: Duration = Duration::from_secs(45);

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
            Intent::OpenId { id, resumes } => match id.picture().map(|(picture, _)| picture.clone()) {
                Some(picture) => {
                    self.load(Opening::Picture(Origin::Id(picture)), Some(Order::Exactly { id, resumes }), None)
                }
                None => self.deal(None, id, resumes),
            },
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
                    session.name.clone_from(&name);
                }
                self.platform.send(Request::Rename(game, name));
                self.refresh();
            }
            Intent::Delete { path, name } => {
                self.platform.send(Request::Delete(path, name));
                self.refresh();
            }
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
            Ok(id) if self.session().is_some_and(|session| session.table.id() == id) => {}
            Ok(id) => self.carry_out(Intent::OpenId { id, resumes: true }),
            Err(error) => self.failed(Problem::Told(t!("problem-bad-link", cause = error.to_string()))),
        }
    }

    pub(super) fn tell(&mut self, toast: Toast) {
        self.toasts.add(toast, self.now());
    }

    pub(super) fn go_to(&mut self, screen: Screen) {
        self.picking_for = None;
        if let Screen::Playing(session) = std::mem::replace(&mut self.screen, screen) {
            session.close(self.platform.as_mut());
        }
        self.refresh();
    }

    pub(super) fn cancel_loading(&mut self) {
        if let Some(loading) = self.loading.take() {
            self.platform.send(Request::Cancel(loading.ticket));
        }
    }

    fn load(&mut self, opening: Opening, order: Option<Order>, afterwards: Option<Request>) {
        self.cancel_loading();
        // A new deal is there at once, and must not flash a pause first.
        self.play(if matches!(opening, Opening::Deal { .. }) { Input::Cancel } else { Input::Interrupt });
        self.dialog = None;
        self.tickets += 1;
        let (ticket, now) = (Ticket(self.tickets), self.now());
        let shape = Session::viewport(self.window_size, self.zoom(), [0.0; 2]).fit_area().size();
        self.platform.send(Request::Open { ticket, opening: Box::new(opening), shape: shape.to_u32().to_array() });
        self.loading = Some(Loading::new(ticket, order, afterwards, now));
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
        let (opening, old) = match (game, self.session()) {
            (GameRef::Stored(path), _) => (Opening::Again(path.clone()), Some(path)),
            (GameRef::Open(_), Some(session)) => {
                (session.deal(session.table.id()), session.path().map(ToOwned::to_owned))
            }
            (GameRef::Open(_), None) => return,
        };
        self.load(opening, None, old.filter(|_| replaces).map(Request::Discard));
    }

    fn deal_anew(&mut self, id: GameId) {
        let Some(session) = self.session() else { return };
        let old = session.path().filter(|_| session.table.phase() != Phase::Finished).map(ToOwned::to_owned);
        let afterwards = match session.table.clock().elapsed(self.now()) < WORTH_KEEPING {
            true => old.map(Request::Discard),
            false => old.map(|path| Request::Delete(path, session.name.clone())),
        };
        self.load(session.deal(id), None, afterwards);
    }
}
