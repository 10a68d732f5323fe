//! Games and their pictures in a library.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use piecewise_core::jigsaw::{Jigsaw, Move, PieceId, Point};
use piecewise_core::{Framing, GameId, LogEvent};
use piecewise_picture::Picture;

use super::Faulty;
use crate::storage::Storage;
use crate::{Autosave, Entry, Folders, Formats, Library, Recovery, Save, SaveFile, Source, StoreError, export};

pub(super) async fn run(storage: &Arc<dyn Storage>, root: &Path) {
    let library = |name: &str| Library {
        storage: storage.clone(),
        folders: Folders::at(&root.join(name)),
        formats: Formats::default(),
    };
    let faulty = |name: &str| Faulty::over(storage.clone(), &root.join(name));
    a_game_is_appended_to_closed_resumed_and_renamed(&library("playing")).await;
    an_open_game_is_kept_from_other_windows(&library("locking")).await;
    a_deletion_can_be_undone_and_a_picture_goes_with_its_last_game(&library("deleting")).await;
    a_sweep_removes_only_deletions_that_nobody_can_undo(&library("sweeping")).await;
    a_damaged_game_is_kept_and_a_newer_one_is_refused(&library("damage")).await;
    without_locks_two_windows_each_keep_their_moves(&faulty("unlocked").1).await;
    a_game_that_another_window_deletes_is_stored_again_with_its_picture(&faulty("deleted").1).await;
    nothing_is_missed_after_the_storage_was_full(faulty("full")).await;
}

fn source(shade: u8) -> Source {
    let picture = Picture::from_fn(30, 20, |x, y| [x as u8, y as u8, shade]);
    Source::from_bytes("Château #1".into(), picture.to_png()).unwrap()
}

fn id_of(source: &Source) -> GameId {
    source.params(Framing::default(), 24).unwrap().into()
}

async fn start(library: &Library, shade: u8) -> (Autosave, PathBuf) {
    let source = source(shade);
    let game = library.formats.deal(&id_of(&source), [16, 9]).unwrap();
    let save = Save::new(source.name, &game, Some(source.stored_hash));
    let mut autosave = Autosave::start(library, save, Some(source.stored));
    autosave.record(Vec::new()).await.unwrap();
    let path = autosave.path().unwrap().to_owned();
    (autosave, path)
}

async fn play(autosave: &mut Autosave, moves: i32) -> Result<(), StoreError> {
    for count in 0..moves {
        let step = Move::drop(PieceId(0), Point::new(90_000 + count, 0), Vec::new(), false);
        autosave.record(vec![Entry::logged::<Jigsaw>(&LogEvent::Moved(step))]).await?;
    }
    Ok(())
}

/// Each game's number of moves, the fewest first. Panics if a game lacks its picture.
async fn moves(library: &Library) -> Vec<usize> {
    let mut moves = Vec::new();
    for (path, _) in library.games().await.unwrap() {
        let loaded = library.load(&path).await.unwrap();
        library.picture_of(&loaded).await.unwrap().unwrap();
        moves.push(loaded.game.moves);
    }
    moves.sort_unstable();
    moves
}

async fn remove(library: &Library, path: &Path) {
    library.purge(library.delete(path).await.unwrap()).await.unwrap();
}

/// How many items there are among the games, the pictures and the thumbnails.
async fn counts(library: &Library) -> [usize; 3] {
    let (folders, count) = (&library.folders, async |folder: PathBuf| library.list(&folder).await.unwrap().len());
    [
        count(folders.games_folder()).await,
        count(folders.pictures_folder()).await,
        count(folders.thumbnails_folder()).await,
    ]
}

async fn a_game_is_appended_to_closed_resumed_and_renamed(library: &Library) {
    let (mut autosave, path) = start(library, 1).await;
    let (_, dealt) = library.read(&path).await.unwrap();
    play(&mut autosave, 5).await.unwrap();
    let elapsed = Duration::from_millis(61_234);
    autosave.record(vec![Entry::logged::<Jigsaw>(&LogEvent::Undone), Entry::Elapsed(elapsed)]).await.unwrap();
    let (_, appended) = library.read(&path).await.unwrap();
    assert!(appended.starts_with(&dealt));
    assert_eq!(library.load(&path).await.unwrap().save, *autosave.contents().0);

    autosave.close().await.unwrap();
    assert!(library.read(&path).await.unwrap().1.len() < appended.len());
    assert_eq!(library.read_previous(&path).await, Some(appended));
    let (mut autosave, loaded) = Autosave::resume(library, &path).await.unwrap();
    assert_eq!((loaded.game.moves, loaded.game.undone, loaded.save.elapsed(), loaded.recovery), (4, 1, elapsed, None));

    autosave.rename("Another name".into()).await.unwrap();
    play(&mut autosave, 2).await.unwrap();
    assert_eq!(
        (library.load(&path).await.unwrap().save.name.as_str(), moves(library).await),
        ("Another name", vec![6])
    );
    assert_eq!(library.games_with_id(&id_of(&source(1))).await, [path]);
    assert_eq!(library.games_with_id(&id_of(&source(2))).await, [] as [PathBuf; 0]);

    let (save, picture) = autosave.contents();
    let exported = export(save.clone(), picture.as_deref()).unwrap();
    let file = SaveFile::decode(Path::new("gift"), &exported, &library.formats).unwrap();
    assert_eq!((file.embedded.clone(), file.check().unwrap().game.moves), (picture, 6));
}

async fn an_open_game_is_kept_from_other_windows(library: &Library) {
    let [(mut first, path), (mut second, _)] = [start(library, 1).await, start(library, 1).await];
    play(&mut first, 3).await.unwrap();
    play(&mut second, 5).await.unwrap();
    assert!(matches!(Autosave::resume(library, &path).await, Err(StoreError::InUse(_))));
    assert!(matches!(library.delete(&path).await, Err(StoreError::InUse(_))));
    first.close().await.unwrap();
    Autosave::resume(library, &path).await.unwrap();
    assert_eq!((moves(library).await, counts(library).await[1]), (vec![3, 5], 1));
}

async fn a_deletion_can_be_undone_and_a_picture_goes_with_its_last_game(library: &Library) {
    let ((_, first), source) = (start(library, 1).await, source(1));
    let (_, second) = start(library, 1).await;
    library.write(&library.thumbnail_path(Some(source.stored_hash), "whole"), &[1]).await.unwrap();
    let undoable = library.delete(&second).await.unwrap();
    remove(library, &first).await;
    assert_eq!(moves(library).await, [0; 0]);
    assert_eq!(counts(library).await[1..], [1, 1]);

    library.restore(undoable).await.unwrap();
    assert_eq!(moves(library).await, [0]);
    assert_eq!(library.find_picture(&source.id, Framing::default()).await.unwrap().bytes, source.stored);
    remove(library, &second).await;
    assert_eq!(counts(library).await, [0; 3]);
}

async fn a_sweep_removes_only_deletions_that_nobody_can_undo(library: &Library) {
    let (_, undoable) = start(library, 1).await;
    let (_, abandoned) = start(library, 2).await;
    let undoable = library.delete(&undoable).await.unwrap();
    drop(library.delete(&abandoned).await.unwrap());
    library.sweep().await.unwrap();
    assert!(!library.has(&abandoned.with_added_extension("deleted")).await);
    library.restore(undoable).await.unwrap();
    assert_eq!((moves(library).await, counts(library).await[1]), (vec![0], 1));
}

async fn a_damaged_game_is_kept_and_a_newer_one_is_refused(library: &Library) {
    let (mut autosave, path) = start(library, 1).await;
    play(&mut autosave, 1).await.unwrap();
    let second_move = library.read(&path).await.unwrap().1.len();
    play(&mut autosave, 2).await.unwrap();
    drop(autosave);
    let (_, mut damaged) = library.read(&path).await.unwrap();
    damaged[second_move + 9] ^= 1;
    library.write(&path, &damaged).await.unwrap();

    let (mut autosave, loaded) = Autosave::resume(library, &path).await.unwrap();
    play(&mut autosave, 4).await.unwrap();
    autosave.close().await.unwrap();
    assert_eq!((loaded.recovery, moves(library).await), (Some(Recovery::EarlierState), vec![5]));
    assert_eq!(library.read(&path.with_added_extension("damaged-1")).await.unwrap().1, damaged);

    library.write(&path, b"\x89PIECEWISE\r\n\x63\0\0\0").await.unwrap();
    assert!(Autosave::resume(library, &path).await.is_err_and(|error| error.to_string().contains("newer")));
}

async fn without_locks_two_windows_each_keep_their_moves(library: &Library) {
    let (mut one, path) = start(library, 1).await;
    let (mut other, _) = Autosave::resume(library, &path).await.unwrap();
    for _ in 0..3 {
        play(&mut other, 1).await.unwrap();
        play(&mut one, 2).await.unwrap();
    }
    assert_eq!((moves(library).await, counts(library).await[1]), (vec![3, 6], 1));
}

async fn a_game_that_another_window_deletes_is_stored_again_with_its_picture(library: &Library) {
    let (mut autosave, path) = start(library, 1).await;
    remove(library, &path).await;
    assert_eq!(counts(library).await, [0; 3]);
    play(&mut autosave, 1).await.unwrap();
    assert_eq!(moves(library).await, [1]);
}

async fn nothing_is_missed_after_the_storage_was_full((storage, library): (Arc<Faulty>, Library)) {
    let (mut autosave, _) = start(&library, 1).await;
    storage.set_full(true);
    assert!(matches!(play(&mut autosave, 1).await, Err(StoreError::Write(..))));
    storage.set_full(false);
    play(&mut autosave, 1).await.unwrap();
    assert_eq!(moves(&library).await, [2]);
}
