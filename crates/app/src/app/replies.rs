//! Acting on what the platform answers.

use std::path::PathBuf;
use std::time::Duration;

use piecewise_core::slide;
use piecewise_store::{GameId, JsonFile, Kind, Recovery, Source, StoreError, files};

use super::{App, Life, Screen};
use crate::dialogs::Dialog;
use crate::intent::{Intent, Order};
use crate::jigsaw::softness_warning;
use crate::loading::{Loading, NamedGame};
use crate::platform::{Choice, Opened, Opening, Outcome, Problem, Reply, Request, Surroundings, Ticket};
use crate::session::Session;
use crate::setup::Setup;
use crate::ui::toasts::Toast;

pub(super) fn failure_to_store(reply: Reply) -> Option<Problem> {
    match reply {
        Reply::Failed(problem) | Reply::SettingsStored(Err(problem @ Problem::Store(StoreError::Write(..)))) => {
            Some(problem)
        }
        _ => None,
    }
}

impl App {
    /// Returns whether anything on screen may have changed.
    pub(super) fn hear(&mut self, reply: Reply) -> bool {
        match reply {
            Reply::Progress(ticket, stage) => {
                if let Some(loading) = self.loading.as_mut().filter(|loading| loading.ticket == ticket) {
                    loading.reach(stage, self.platform.now());
                }
                return false;
            }
            Reply::Loaded(ticket, result) => self.loaded(ticket, result),
            Reply::Saved(ticket, result) => return self.saved(ticket, result),
            Reply::Preview(preview) => {
                if let Screen::Setup(setup) = &mut self.screen {
                    setup.preview_arrived(preview);
                }
            }
            Reply::Solved(board, solution) => {
                let now = self.now();
                if let (Some(session), Some(solution)) = (self.session_mut(), solution) {
                    session.table.solution_arrived(&board, &solution, now);
                }
            }
            Reply::Records(stored) => return self.records_arrived(stored),
            Reply::SettingsUnread(problem) => return self.report(JsonFile::Settings, Some(problem)),
            Reply::SettingsStored(result) => {
                self.preferences.answered(result.is_ok(), self.now());
                // What could not be understood is still in the file after a write.
                let is_news = result.is_err() || self.home.has_unusable(JsonFile::Settings);
                return is_news && self.report(JsonFile::Settings, result.err());
            }
            Reply::Gamepad(state) => return self.inputs.hear_gamepad(state),
            Reply::Needs(needs) => Surroundings { needs, ..Surroundings::current() }.adopt(),
            Reply::Games(games) => {
                let summaries = games.iter().flatten().flat_map(|game| &game.summary);
                let results = summaries.flat_map(|game| game.results.iter().map(|&result| (game.id.clone(), result)));
                self.add_results(results.collect());
                self.home.games_arrived(games.map_err(|problem| problem.explain()));
            }
            Reply::Listed(place, folder, listing) => self.home.listing_arrived(place, folder, listing),
            Reply::Thumbnail(thumbnail, picture) => {
                self.home.thumbnail_arrived(thumbnail, picture, self.platform.now());
                return matches!(self.screen, Screen::Home);
            }
            Reply::Deleted(path, name) => self.tell(Toast::Deleted { path, name }),
            Reply::Exported(path) => self.tell(Toast::Note(t!("exported", path = files::shown(&path)))),
            Reply::Chosen(choice, Some(path)) => self.chosen(choice, path),
            Reply::Chosen(_, None) => {}
            Reply::NoDialog(Choice::Sudokus) => self.tell(Toast::Note(t!("drop-sudoku"))),
            Reply::NoDialog(choice) => {
                self.home.browse();
                self.go_to(Screen::Home);
                self.tell(Toast::Note(if choice == Choice::Folder {
                    t!("browse-for-folder")
                } else {
                    t!("browse-for-picture")
                }));
            }
            Reply::Brought(path, bytes) => self.carry_out(Intent::open(Opening::File { path, bytes: Some(bytes) })),
            Reply::Linked(link) => self.carry_out(Intent::Follow(link)),
            Reply::Failed(problem) => self.tell(Toast::Warning(problem.explain())),
        }
        true
    }

    fn chosen(&mut self, choice: Choice, path: PathBuf) {
        match choice {
            Choice::Picture | Choice::Sudokus => self.carry_out(Intent::open_file(path)),
            Choice::Folder => self.home.add_folder(path, &mut self.preferences.current),
            Choice::Export { game, .. } => self.platform.send(Request::Export { game, to: path }),
        }
    }

    fn saved(&mut self, ticket: Ticket, result: Result<PathBuf, Problem>) -> bool {
        let session = self.session_mut().filter(|session| session.has(ticket));
        let Some(news) = session.and_then(|session| session.saved(result)) else { return false };
        self.tell(news);
        true
    }

    fn loaded(&mut self, ticket: Ticket, result: Result<Outcome, Problem>) {
        let Some(loading) = self.loading.take_if(|loading| loading.ticket == ticket) else {
            return self.platform.send(Request::Close(ticket));
        };
        match result {
            Ok(Outcome::Game(opened)) => self.game_opened(loading, *opened),
            Ok(Outcome::Picture(source, path)) => {
                if let Some(path) = path {
                    self.preferences.current.remember(path);
                }
                self.picture_loaded(source, loading.order, loading.started);
            }
            Ok(Outcome::Tiles(source, size)) => {
                let order = Order::Slide(slide::Params::random(size, self.platform.fresh_seed() >> 32));
                self.picture_loaded(source, Some(order), loading.started);
            }
            Ok(Outcome::Sudokus(grids)) => self.open_sudokus(grids),
            Ok(Outcome::Folder(path)) => {
                self.home.add_folder(path, &mut self.preferences.current);
                self.go_to(Screen::Home);
            }
            Err(problem) => {
                if let (Problem::UnknownPicture, Some(NamedGame::Id(id))) = (&problem, loading.game) {
                    self.wanted = Some(id);
                }
                self.failed(problem);
            }
        }
    }

    pub(super) fn failed(&mut self, problem: Problem) {
        let can_end = !matches!(problem, Problem::UnknownPicture) && !Surroundings::is_a_page();
        match self.screen {
            Screen::Starting if can_end => self.life = Life::Ending(Some(problem)),
            Screen::Starting => {
                self.go_to(Screen::Home);
                self.failed(problem);
            }
            _ => self.dialog = Some(Dialog::Problem(problem.explain())),
        }
    }

    fn picture_loaded(&mut self, source: Source, order: Option<Order>, started: Duration) {
        let (id, resumes) = match order.unwrap_or(Order::Ask(None, Default::default())) {
            Order::Ask(kind, cut) => match self.wanted.take_if(|id| id.is_of(&source.id)) {
                Some(id) => (id, true),
                None => {
                    let kind = kind.or(self.picking_for).unwrap_or(Kind::Jigsaw);
                    let left = self.left_framing.as_ref().filter(|(picture, _)| *picture == source.id);
                    let framing = left.map(|&(_, framing)| framing).unwrap_or_default();
                    let setup = Setup::new(Some(source), kind, cut, self.settings()).with_framing(framing);
                    return self.go_to(Screen::Setup(Box::new(setup)));
                }
            },
            Order::Like { id, framing, is_mystery } => {
                let setup = Setup::like(&id, source, is_mystery, self.settings()).with_framing(framing);
                return self.go_to(Screen::Setup(Box::new(setup)));
            }
            Order::Slide(params) => (GameId::Slide(params.with_picture(source.id.clone(), Default::default())), false),
            Order::Count { pieces, cut, resumes } => match source.params(Default::default(), pieces) {
                Ok(params) => {
                    if let Some(warning) = softness_warning(&source, &params) {
                        self.tell(Toast::Note(warning));
                    }
                    (GameId::Jigsaw(cut.apply(params)), resumes)
                }
                Err(error) => return self.failed(Problem::Cut(error)),
            },
        };
        self.deal(Some(source), id, resumes);
        // To the player it is one wait, so its card must not go and come again.
        self.loading.iter_mut().for_each(|next| next.started = started);
    }

    fn game_opened(&mut self, loading: Loading, opened: Opened) {
        match opened.recovery {
            Some(Recovery::PreviousCopy) => self.tell(Toast::Warning(t!("recovered-previous"))),
            Some(Recovery::EarlierState) => self.tell(Toast::Warning(t!("recovered-earlier"))),
            None if opened.was_under_way && opened.game.moves() > 0 && !opened.game.is_over() => {
                self.tell(Toast::Note(t!("resumed")))
            }
            None => {}
        }
        let id = opened.game.id();
        self.add_results(opened.results.iter().map(|&result| (id.clone(), result)).collect());
        let Some(session) = Session::start(
            loading.ticket,
            opened,
            self.window_size,
            self.zoom(),
            &self.progress,
            self.platform.as_mut(),
        ) else {
            return self.failed(Problem::Crashed);
        };
        self.go_to(Screen::Playing(Box::new(session)));
        if let Some(request) = loading.afterwards {
            self.platform.send(request);
        }
    }
}
