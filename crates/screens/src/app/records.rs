//! Keeping the records up to date, and telling the player when they or the settings cannot be read or written.

use std::time::Duration;

use piecewise_core::GameId;
use piecewise_jobs::{Problem, Request};
use piecewise_store::{GameResult, JsonError, JsonFile, Progress, RecordName, StoreError};

use super::{App, RETRY_AFTER, Screen};
use crate::home::Notice;
use crate::intent::Toast;
use crate::problem::bare_cause;

/// The results that the app shows, but that are not known to be stored. Their games' saves have them too, so they are
/// not lost if the app ends first.
#[derive(Default)]
pub(super) struct UnstoredResults {
    results: Vec<(GameId, GameResult)>,
    retry_at: Option<Duration>,
}

/// A game's result, and the game's name.
type NamedResult<'a> = (GameId, GameResult, &'a str);

pub(super) fn named(results: Vec<(GameId, GameResult)>, name: &str) -> Vec<NamedResult<'_>> {
    results.into_iter().map(|(id, result)| (id, result, name)).collect()
}

impl App {
    /// Adds those of `results` that the records lack. A record of a game with a picture takes that game's name.
    pub(super) fn add_results(&mut self, results: Vec<NamedResult>) {
        let lacking = results.iter().filter(|(id, result, _)| self.progress.lacks(id, *result));
        let lacking = Vec::from_iter(lacking.map(|(id, result, _)| (id.clone(), *result)));
        if !lacking.is_empty() {
            self.progress.add(&lacking);
            self.unstored.results.extend(lacking);
            self.update_records();
        }
        let mut names: Vec<RecordName> = Vec::new();
        for (id, GameResult { date, .. }, name) in results.into_iter().filter(|(id, ..)| id.picture().is_some()) {
            // Of two copies of one game, the one that was played last gives the name.
            if !names.iter().any(|other| other.date == date && other.id == id) {
                names.push(RecordName { id, date, name: name.to_owned() });
            }
        }
        names.retain(|name| self.progress.lacks_name(name));
        if !names.is_empty() {
            self.platform.send(Request::NameRecords(names));
            // Naming succeeds without writing a result, which must not pass for that result being stored.
            if !self.unstored.results.is_empty() {
                self.update_records();
            }
        }
    }

    /// Stores what is not yet stored, and reads what other windows have added.
    pub(super) fn update_records(&mut self) {
        self.unstored.retry_at = None;
        self.platform.send(Request::UpdateRecords(self.unstored.results.clone()));
    }

    /// Tries again to store the results, if that is due. Returns when to ask again.
    pub(super) fn retry_records_if_due(&mut self) -> Option<Duration> {
        if self.unstored.retry_at.is_some_and(|due| due <= self.now()) {
            self.update_records();
        }
        self.unstored.retry_at
    }

    /// Takes the stored records, or their problem. Returns whether anything on screen may have changed.
    pub(super) fn records_arrived(&mut self, stored: Result<Box<Progress>, Problem>) -> bool {
        let mut progress = match stored {
            Ok(progress) => *progress,
            Err(problem) => {
                self.unstored.retry_at = (!self.unstored.results.is_empty()).then(|| self.now() + RETRY_AFTER);
                return self.report(JsonFile::Records, Some(problem));
            }
        };
        self.unstored.results.retain(|(id, result)| progress.lacks(id, *result));
        progress.add(&self.unstored.results);
        let flaw =
            |key: &String| StoreError::Json(JsonFile::Records.name().into(), JsonError::Value(key.clone())).into();
        self.report(JsonFile::Records, progress.flawed.first().map(flaw));
        self.progress = progress;
        true
    }

    pub(super) fn set_aside(&mut self, file: JsonFile) {
        self.platform.send(Request::SetAside(file));
        self.refresh();
    }

    /// Shows what is wrong with a file, on the home screen for as long as it lasts. Returns whether that is news.
    pub(super) fn report(&mut self, file: JsonFile, problem: Option<Problem>) -> bool {
        let words = self.words();
        let (unsaved, other) = match file {
            JsonFile::Records => ("records-unsaved", "records-problem"),
            JsonFile::Settings => ("settings-unsaved", "settings-problem"),
        };
        let notice = problem.map(|problem| Notice {
            can_set_aside: matches!(problem, Problem::Store(StoreError::Json(_, JsonError::Syntax { .. }))),
            is_partial: matches!(problem, Problem::Store(StoreError::Json(_, JsonError::Value(_)))),
            text: match problem {
                Problem::Store(StoreError::Write(..)) => {
                    t!(words, unsaved, cause = bare_cause(&problem, words, self.environment))
                }
                _ => t!(words, other, problem = self.explain(&problem)),
            },
        });
        let is_news = self.home.set_notice(file, notice.clone());
        if let Some(notice) = notice.filter(|_| is_news && !matches!(self.screen, Screen::Home)) {
            self.tell(Toast::Warning(notice.text));
        }
        is_news
    }
}
