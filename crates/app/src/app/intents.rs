//! Doing what the screens ask.

use piecewise_core::jigsaw::Params;
use piecewise_play::Input;
use piecewise_store::Source;

use super::{App, Life, Screen};
use crate::intent::{Intent, Order};
use crate::jigsaw::Session;
use crate::loading::Loading;
use crate::platform::{GameRef, Opening, Request, Ticket};
use crate::ui::toasts::Toast;

impl App {
    pub(super) fn carry_out(&mut self, intent: Intent) {
        match intent {
            Intent::GoHome => self.go_to(Screen::Home),
            Intent::Open(opening, order) => drop(self.load(opening, Some(order))),
            Intent::Play(source, params) => drop(self.deal(source, params, false)),
            Intent::Restart { game, replaces } => self.restart(game, replaces),
            Intent::Rename(game, name) => {
                if let (GameRef::Open(_), Screen::Jigsaw(session)) = (&game, &mut self.screen) {
                    session.rename(name.clone());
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

    pub(super) fn tell(&mut self, toast: Toast) {
        self.toasts.add(toast, self.now());
    }

    pub(super) fn go_to(&mut self, screen: Screen) {
        if let Screen::Jigsaw(session) = std::mem::replace(&mut self.screen, screen) {
            session.close(self.platform.as_mut());
        }
        self.refresh();
    }

    pub(super) fn cancel_loading(&mut self) {
        if let Some(loading) = self.loading.take() {
            self.platform.send(Request::Cancel(loading.ticket));
        }
    }

    fn load(&mut self, opening: Opening, order: Option<Order>) -> &mut Loading {
        self.cancel_loading();
        self.play(Input::Interrupt);
        self.dialog = None;
        self.tickets += 1;
        let (ticket, now) = (Ticket(self.tickets), self.now());
        let shape = Session::viewport(self.window_size, self.zoom(), false).fit_area().size();
        self.platform.send(Request::Open { ticket, opening, shape: shape.to_u32().to_array() });
        self.loading.insert(Loading::new(ticket, order, now))
    }

    /// Starts a game of a whole picture.
    pub(super) fn deal(&mut self, source: Source, params: Params, resumes: bool) -> &mut Loading {
        self.load(Opening::Deal { source, is_framed: false, params, resumes }, None)
    }

    fn restart(&mut self, game: GameRef, replaces: bool) {
        let (opening, old) = match (game, self.session()) {
            (GameRef::Stored(path), _) => (Opening::Again(path.clone()), Some(path)),
            (GameRef::Open(_), Some(session)) => (session.again(), session.path().map(ToOwned::to_owned)),
            (GameRef::Open(_), None) => return,
        };
        self.load(opening, None).replaces = old.filter(|_| replaces);
    }
}
