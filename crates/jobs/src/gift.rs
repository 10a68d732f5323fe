//! The job that writes a jigsaw as a gift.

use std::path::PathBuf;
use std::sync::Arc;

use piecewise_store::gift::{PageWords, Wrapping};
use piecewise_store::{Autosave, format};

use crate::services::{Services, guarded};
use crate::{Problem, Reply, Ticket, Work};

/// A gift that the player has asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GiftOrder {
    /// The open jigsaw.
    pub game: Ticket,
    pub wrapping: Wrapping,
    pub words: PageWords,
    /// What the file's name is made from.
    pub name: String,
}

/// What a gift takes from its game: the save as it is given, and the stored picture.
pub(crate) fn contents(game: &Autosave, wrapping: &Wrapping) -> Option<(Vec<u8>, Arc<[u8]>)> {
    let (save, picture) = game.contents();
    Some((format::encode(&wrapping.wrap(save)?, None), picture?))
}

pub(crate) async fn give(
    contents: Option<(Vec<u8>, Arc<[u8]>)>,
    words: PageWords,
    to: PathBuf,
    Services { library, runtime, outbox, .. }: Services,
) -> Result<(), Problem> {
    let job = async {
        // Some systems let the player leave the game while their file dialog is open.
        let (save, picture) = contents.ok_or(Problem::GameClosed)?;
        let (template, mut worker) = (runtime.gift_template().await?, runtime.worker());
        let page = worker.run(Work::Gift { save: save.into(), picture, words, template }).await?.bytes()?;
        runtime.deliver(&library, &to, &page).await
    };
    let outcome = guarded(job).await;
    outbox.post(Reply::Given(outcome.map(|()| to)));
    Ok(())
}
