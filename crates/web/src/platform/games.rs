//! The list of saved games.

use std::rc::Rc;

use futures_channel::mpsc::{self, UnboundedSender};
use futures_util::StreamExt;
use piecewise::platform::work::summary::why_not;
use piecewise::platform::{GameSummary, Reply, StoredGame, Unreadable};
use piecewise_store::shelf::Listed;

use super::Services;
use crate::jobs::{Helper, Job, SentSummary};
use crate::scripts;

/// While the first listing is made, the games that have been read are shown this often.
const SHOW_EVERY_MS: f64 = 400.0;

/// Posts a list for each time that it is asked, in order. Only a game that has changed is replayed again.
pub(super) fn start(services: Rc<Services>) -> UnboundedSender<()> {
    let (sender, mut wishes) = mpsc::unbounded();
    wasm_bindgen_futures::spawn_local(async move {
        let mut known: Vec<StoredGame> = Vec::new();
        while wishes.next().await.is_some() {
            match services.library.games().await {
                Ok(listed) => {
                    known = describe(&services, listed, &known).await;
                    services.post(Reply::Games(Ok(known.clone())));
                }
                Err(error) => services.post(Reply::Games(Err(error.into()))),
            }
        }
    });
    sender
}

async fn describe(services: &Services, listed: Vec<Listed>, known: &[StoredGame]) -> Vec<StoredGame> {
    let (mut helper, mut games, mut shown_at) = (services.helper(), Vec::new(), scripts::now());
    for game in listed {
        let summary = match known.iter().find(|known| known.path == game.path && known.stamp == game.stamp) {
            Some(known) => known.summary.clone(),
            None => summarise(services, &mut helper, &game).await,
        };
        games.push(StoredGame { path: game.path, stamp: game.stamp, summary });
        if known.is_empty() && scripts::now() > shown_at + SHOW_EVERY_MS {
            services.post(Reply::Games(Ok(games.clone())));
            shown_at = scripts::now();
        }
    }
    games
}

async fn summarise(services: &Services, helper: &mut Helper, game: &Listed) -> Result<GameSummary, Unreadable> {
    let bytes = services.library.bytes(&game.path).await.map_err(why_not)?;
    let summary = helper.run::<Result<SentSummary, Unreadable>>(Job::Summarise(bytes.into())).await;
    summary.map_err(|_| Unreadable::Other)?.map(Into::into)
}
