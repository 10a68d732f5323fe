//! The records and the settings in a library.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use piecewise_core::{GameId, Score};

use super::Faulty;
use crate::storage::Storage;
use crate::{GameResult, JsonFile, Library, ResultKind, Settings, StoreError, ThemeChoice};

pub(super) async fn run(storage: &Arc<dyn Storage>, root: &Path) {
    let (faulty, unlocked) = Faulty::over(storage.clone(), root);
    let locking = Library { storage: storage.clone(), ..unlocked.clone() };
    records_keep_what_another_window_writes_in_between(&faulty, &unlocked, &locking).await;
    settings_that_are_no_json_stay_until_they_are_set_aside(&locking).await;
    settings_keep_what_another_window_writes_in_between(&faulty, &unlocked).await;
}

async fn records_keep_what_another_window_writes_in_between(faulty: &Faulty, unlocked: &Library, locking: &Library) {
    let (score, path) =
        (Score { time: Duration::from_secs(9), moves: 30, run: None }, locking.folders.json_path(JsonFile::Records));
    let id = |seed: u64| format!("slide1_4x4_r{seed}").parse::<GameId>().unwrap();
    let result = |seed| [(id(seed), GameResult { date: seed, kind: ResultKind::Scored(score) })];
    assert_eq!(locking.add_results(&[]).await.unwrap().classes, []);
    locking.add_results(&result(1)).await.unwrap();

    faulty.write_first(&locking.read(&path).await.unwrap().1);
    locking.write(&path, b"{}").await.unwrap();
    unlocked.add_results(&result(2)).await.unwrap();
    assert_eq!(locking.add_results(&result(2)).await.unwrap().scores(&id(3)).unwrap().0, [score; 2]);
}

async fn settings_that_are_no_json_stay_until_they_are_set_aside(library: &Library) {
    let path = library.folders.json_path(JsonFile::Settings);
    library.write(&path, b"not JSON").await.unwrap();
    let dark = Settings { theme: ThemeChoice::Dark, ..Settings::default() };
    assert!(matches!(library.store_settings(&Settings::default(), &dark).await, Err(StoreError::Json(..))));
    library.set_aside(JsonFile::Settings).await.unwrap();
    library.store_settings(&Settings::default(), &dark).await.unwrap();
    assert_eq!(library.settings().await.0, dark);
    assert_eq!(library.read(&path.with_added_extension("damaged-1")).await.unwrap().1, b"not JSON");
}

async fn settings_keep_what_another_window_writes_in_between(faulty: &Faulty, library: &Library) {
    let (before, _) = library.settings().await;
    let light = Settings { theme: ThemeChoice::Light, ..before.clone() };
    faulty.write_first(br#"{"pieces": 77}"#);
    library.store_settings(&before, &light).await.unwrap();
    assert_eq!(library.settings().await.0, Settings { pieces: 77, ..light });
}
