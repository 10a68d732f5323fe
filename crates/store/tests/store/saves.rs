use std::fs;
use std::sync::Arc;
use std::time::Duration;

use piecewise_core::LogEvent;
use piecewise_store::storage::{Disk, Memory};
use piecewise_store::suite::Faulty;
use piecewise_store::{Autosave, Entry, Folders, Library, SavedView, StoreError};
use pollster::FutureExt;

use crate::{Player, games, jigsaw, load, logged, moves_in, new_library, picture_of, source};

#[test]
fn groups_stacking_view_clock_and_history_come_back_exactly() {
    let (_folder, library) = new_library();
    let mut player = Player::start(&library, &source(0));
    player.play(30);
    let (view, elapsed) = (SavedView { x: 0.1 + 0.2, y: -1e7 / 3.0, zoom: 0.007 }, Duration::from_millis(61_234));
    player.history.undo();
    player
        .autosave
        .record(vec![
            logged(LogEvent::Undone),
            logged(LogEvent::Undone),
            logged(LogEvent::Redone),
            Entry::Viewed(view),
            Entry::Elapsed(elapsed),
        ])
        .block_on()
        .unwrap();

    let (path, expected) = (player.path(), player.history);
    let check = || {
        let loaded = load(&path);
        assert_eq!(jigsaw(&loaded).game().layout(), expected.game().layout());
        assert_eq!((jigsaw(&loaded).done(), jigsaw(&loaded).undone()), (expected.done(), expected.undone()));
        assert_eq!((loaded.save.view, loaded.save.elapsed(), loaded.recovery), (Some(view), elapsed, None));
    };
    assert!(expected.game().groups().len() < 24);
    check();
    player.autosave.close().block_on().unwrap();
    check();
}

#[test]
fn a_move_appends_only_a_few_bytes() {
    let (_folder, library) = new_library();
    let mut player = Player::start(&library, &source(0));
    let before = fs::read(player.path()).unwrap();
    player.play(1);
    let after = fs::read(player.path()).unwrap();
    assert!(after.starts_with(&before) && after.len() < before.len() + 32);
}

#[test]
fn two_windows_never_share_a_file() {
    let (_folder, library) = new_library();
    let (mut first, mut second) = (Player::start(&library, &source(0)), Player::start(&library, &source(0)));
    first.play(3);
    second.play(5);
    assert!(matches!(Autosave::resume(&library, &first.path()).block_on(), Err(StoreError::InUse(_))));
    assert!(matches!(library.delete(&first.path()).block_on(), Err(StoreError::InUse(_))));
    assert_eq!([first.close(), second.close()].map(|path| moves_in(&path)), [3, 5]);
}

#[test]
fn moves_that_could_not_be_written_are_saved_once_the_folder_is_back() {
    let (folder, library) = new_library();
    let mut player = Player::start(&library, &source(0));
    player.play(2);
    fs::remove_dir_all(folder.path().join("pictures")).unwrap();
    fs::remove_dir_all(library.folders.games_folder()).unwrap();
    fs::write(library.folders.games_folder(), "in the way").unwrap();
    let entries = player.next_move();
    assert!(matches!(player.autosave.record(entries).block_on(), Err(StoreError::Write(..))));

    fs::remove_file(library.folders.games_folder()).unwrap();
    player.play(1);
    assert_eq!(moves_in(&player.path()), 4);
    assert!(picture_of(&load(&player.path())).is_some());
}

#[test]
fn a_full_disk_is_named_and_loses_nothing() {
    let (folder, _) = new_library();
    let (disk, library) = Faulty::over(Arc::new(Disk), folder.path());
    let mut player = Player::unsaved(&library, &source(0));
    disk.set_full(true);
    let entries = player.next_move();
    let error = player.autosave.record(entries).block_on().unwrap_err();
    assert!(error.to_string().contains("no storage space"), "{error}");
    assert!(games(&library).is_empty());
    disk.set_full(false);
    player.play(1);
    assert_eq!(moves_in(&player.path()), 2);
}

#[test]
fn a_long_game_is_compacted_while_it_is_played() {
    let library = Library::new(Memory::default(), Folders::at("home".as_ref()));
    let mut player = Player::start(&library, &source(0));
    let (path, size) = (player.path(), |path| library.read(path).block_on().unwrap().0.bytes);
    let sizes = Vec::from_iter((0..2505).map(|_| {
        player.play(1);
        size(&path)
    }));
    assert!(!sizes.is_sorted());
    assert_eq!(library.load(&path).block_on().unwrap().game.moves, 2505);
}
