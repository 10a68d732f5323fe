//! The list of saved games.

use std::rc::Rc;

use futures_channel::mpsc::{self, UnboundedSender};
use futures_util::StreamExt;
use piecewise::platform::work::summary::why_not;
use piecewise::platform::{GameSummary, Reply, StoredGame, Unreadable};
use piecewise_store::shelf::Listed;

use super::Services;
use crate::jobs::{Helper, Job, SentSummary};

/// Posts a list for each time that it is asked, in order. Only a game that has changed is replayed again.
pub(super) fn start(services: Rc<Services>) -> UnboundedSender<()> {
    let (sender, mut wishes) = mpsc::unbounded();
    wasm_bindgen_futures::spawn_local(async move {
        let mut known: Vec<StoredGame> = Vec::new();
        while wishes.next().await.is_some() {
            match services.library.games().await {
                Ok(listed) => {
                    known = describe(&services, listed, &known).await;
                    services.post(Reply::Games(known.clone()));
                }
                Err(error) => services.post(Reply::Failed(error.into())),
            }
        }
    });
    sender
}

async fn describe(services: &Services, listed: Vec<Listed>, known: &[StoredGame]) -> Vec<StoredGame> {
    let (mut helper, mut games) = (services.helper(), Vec::new());
    for game in listed {
        let summary = match known.iter().find(|known| known.path == game.path && known.stamp == game.stamp) {
            Some(known) => known.summary.clone(),
            None => summarise(services, &mut helper, &game).await,
        };
        games.push(StoredGame { path: game.path, stamp: game.stamp, summary });
    }
    games
}

async fn summarise(services: &Services, helper: &mut Helper, game: &Listed) -> Result<GameSummary, Unreadable> {
    let bytes = services.library.bytes(&game.path).await.map_err(why_not)?;
    let summary = helper.run::<Result<SentSummary, Unreadable>>(Job::Summarise(bytes.into())).await;
    summary.map_err(|_| Unreadable::Other)?.map(Into::into)
}
