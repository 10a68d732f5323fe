//! What the system knows of its user: their language, their time zone, and their needs.

use mundy::{Contrast, Interest, Preferences, ReducedMotion, Subscription};
use piecewise_assets::languages::{self, Language};
use piecewise_jobs::{AccessNeeds, LocalTime, Outbox, Reply};

pub(super) fn language() -> Option<&'static Language> {
    sys_locale::get_locales().find_map(|tag| languages::named(&tag))
}

pub(super) fn local_time() -> LocalTime {
    let now = jiff::ZonedDateTime::now();
    LocalTime { since_1970: now.timestamp().as_second(), offset: now.offset().seconds() }
}

/// Posts the user's accessibility needs now and whenever they change, until the subscription is dropped.
pub(super) fn follow_needs(outbox: Outbox) -> Subscription {
    Preferences::subscribe(Interest::ReducedMotion | Interest::Contrast, move |system: Preferences| {
        let (less_motion, more_contrast) =
            (system.reduced_motion == ReducedMotion::Reduce, system.contrast == Contrast::More);
        outbox.post(Reply::AccessNeeds(AccessNeeds { less_motion, more_contrast }));
    })
}
