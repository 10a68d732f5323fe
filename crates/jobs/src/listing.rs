//! The job that lists saved games.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use futures_channel::mpsc::UnboundedReceiver;
use futures_util::StreamExt;
use piecewise_store::StoreError;

use crate::services::Services;
use crate::{Answer, GameSummary, Reply, StoredGame, Unreadable, Work, Worker};

/// While the first list is made, the games that have been read are shown this often.
const SHOW_EVERY: Duration = Duration::from_millis(250);

/// Posts a list of games for each request, in order. Only a game that has changed since it was last listed, by any
/// window at any time, is replayed.
pub(crate) async fn list_games(services: Services, mut requests: UnboundedReceiver<()>) {
    let mut known = Vec::new();
    while requests.next().await.is_some() {
        let games = describe_games(&services, &known).await;
        games.iter().for_each(|games| known.clone_from(games));
        services.outbox.post(Reply::Games(games.map_err(Into::into)));
    }
}

async fn describe_games(services: &Services, known: &[StoredGame]) -> Result<Vec<StoredGame>, StoreError> {
    let known: HashMap<_, _> = known.iter().map(|game| ((&game.path, game.stamp), &game.summary)).collect();
    let (mut worker, mut games, mut shown_at) = (services.runtime.worker(), Vec::new(), services.runtime.now());
    for (path, stamp) in services.library.games().await? {
        let summary = match known.get(&(&path, stamp)) {
            Some(&summary) => summary.clone(),
            None if let Some(summary) = services.library.card(&path, stamp).await => Ok(summary),
            None => summarise(services, &mut *worker, &path).await,
        };
        games.push(StoredGame { path, stamp, summary });
        if known.is_empty() && services.runtime.now() > shown_at + SHOW_EVERY {
            services.outbox.post(Reply::Games(Ok(games.clone())));
            shown_at = services.runtime.now();
        }
    }
    Ok(games)
}

async fn summarise(services: &Services, worker: &mut dyn Worker, path: &Path) -> Result<GameSummary, Unreadable> {
    let mut summary_of = async |save: Vec<u8>| match worker.run(Work::Summarise(save.into())).await {
        Ok(Answer::Summary(summary)) => summary,
        _ => Err(Unreadable::Other),
    };
    let (stamp, save) = services.library.read(path).await?;
    match summary_of(save).await {
        Ok(summary) => {
            services.library.keep_card(path, stamp, &summary).await;
            Ok(summary)
        }
        Err(Unreadable::Damaged) => {
            summary_of(services.library.read_previous(path).await.ok_or(Unreadable::Damaged)?).await
        }
        unreadable => unreadable,
    }
}
