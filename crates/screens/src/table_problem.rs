//! What can go wrong at a shared table, in the player's words.

use piecewise_core::jigsaw::shared::Refusal;
use piecewise_net::{Failure, Farewell, HostingError, LinkError};
use piecewise_ui::Words;

/// `None` for a refusal that follows from something which the player can see.
pub(crate) fn why_refused(why: Refusal, words: Words) -> Option<String> {
    match why {
        Refusal::Taken => Some(t!(words, "refused-taken")),
        Refusal::Rearranging => Some(t!(words, "refused-rearranging")),
        Refusal::BuiltOn => Some(t!(words, "refused-built-on")),
        Refusal::NoRoom => Some(t!(words, "farewell-storage-full")),
        _ => None,
    }
}

/// What a server has written, which may be of any length.
fn quoted(cause: &str) -> String {
    piecewise_net::plain_text(cause).chars().take(200).collect()
}

pub(crate) fn explain_farewell(why: &Farewell, words: Words) -> String {
    match why {
        Farewell::Version(_) => t!(words, "farewell-version"),
        Farewell::NoTable => t!(words, "farewell-no-table"),
        Farewell::WrongKey => t!(words, "farewell-wrong-key"),
        Farewell::BadGame(cause) | Farewell::BadMessage(cause) => t!(words, "farewell-refused", cause = quoted(cause)),
        Farewell::TooLarge(bytes) => t!(words, "farewell-too-large", most = words.number((bytes >> 20) as usize)),
        Farewell::TooFast => t!(words, "farewell-too-fast"),
        Farewell::TooSlow => t!(words, "farewell-too-slow"),
        Farewell::TableFull(_) => t!(words, "farewell-table-full"),
        Farewell::ServerFull(_) | Farewell::TooManyTables(_) => t!(words, "farewell-server-full"),
        Farewell::StorageFull => t!(words, "farewell-storage-full"),
        Farewell::Locked => t!(words, "farewell-locked"),
        Farewell::Removed => t!(words, "farewell-removed"),
        Farewell::Elsewhere => t!(words, "farewell-elsewhere"),
        Farewell::NeedsName => t!(words, "farewell-needs-name"),
        Farewell::Differs => t!(words, "farewell-differs"),
        Farewell::Ended => t!(words, "farewell-ended"),
        Farewell::Stopping | Farewell::Broken | Farewell::TableExists => t!(words, "farewell-later"),
    }
}

pub(crate) fn explain_failure(failure: &Failure, words: Words) -> String {
    match failure {
        Failure::Told(why) => explain_farewell(why, words),
        Failure::Network(cause) if cause.is_empty() => t!(words, "server-unreachable"),
        Failure::Network(cause) => format!("{} ({})", t!(words, "server-unreachable"), quoted(cause)),
        Failure::Garbled => t!(words, "server-garbled"),
    }
}

pub(crate) fn explain_link(error: LinkError, words: Words) -> String {
    match error {
        LinkError::NotAnAddress => t!(words, "bad-server-address"),
        LinkError::NotALink | LinkError::Damaged => t!(words, "bad-table-link"),
    }
}

pub(crate) fn explain_hosting(error: &HostingError, words: Words) -> String {
    match error {
        HostingError::NoHomeNetwork => t!(words, "no-home-network"),
        HostingError::Failed(cause) => t!(words, "hosting-failed", cause = cause.as_str()),
    }
}
