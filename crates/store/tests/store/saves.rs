use std::fs;
use std::time::Duration;

use piecewise_store::{Autosave, Entry, Loaded, SavedView, StoreError};

use crate::{Player, jigsaw, moves_in, new_home, sidecar, source};

#[test]
fn groups_stacking_view_clock_and_history_come_back_exactly() {
    let (_folder, home) = new_home();
    let mut player = Player::start(&home, &source(0));
    player.play(30);
    let (view, elapsed) = (SavedView { x: 0.1 + 0.2, y: -1e7 / 3.0, zoom: 0.007 }, Duration::from_millis(61_234));
    player.history.undo();
    player
        .autosave
        .record(vec![Entry::Undone, Entry::Undone, Entry::Redone, Entry::Viewed(view), Entry::Elapsed(elapsed)])
        .unwrap();

    let (path, expected) = (player.path(), player.history);
    let check = || {
        let loaded = Loaded::read(&path).unwrap();
        assert_eq!(jigsaw(&loaded).game().layout(), expected.game().layout());
        assert_eq!((jigsaw(&loaded).done(), jigsaw(&loaded).undone()), (expected.done(), expected.undone()));
        assert_eq!((loaded.save.view, loaded.save.elapsed, loaded.recovery), (Some(view), elapsed, None));
    };
    assert!(expected.game().groups().len() < 24);
    check();
    player.autosave.close().unwrap();
    check();
}

#[test]
fn a_move_appends_only_a_few_bytes() {
    let (_folder, home) = new_home();
    let mut player = Player::start(&home, &source(0));
    let before = fs::read(player.path()).unwrap();
    player.play(1);
    let after = fs::read(player.path()).unwrap();
    assert!(after.starts_with(&before) && after.len() < before.len() + 32);
}

#[test]
fn two_windows_never_share_a_file() {
    let (_folder, home) = new_home();
    let (mut first, mut second) = (Player::start(&home, &source(0)), Player::start(&home, &source(0)));
    first.play(3);
    second.play(5);
    assert!(matches!(Autosave::resume(&home, &first.path()), Err(StoreError::InUse(_))));
    assert!(matches!(home.delete_game(&first.path()), Err(StoreError::InUse(_))));
    assert_eq!([first.close(), second.close()].map(|path| moves_in(&path)), [3, 5]);
}

#[test]
fn moves_that_could_not_be_written_are_saved_once_the_folder_is_back() {
    let (folder, home) = new_home();
    let mut player = Player::start(&home, &source(0));
    player.play(2);
    fs::remove_dir_all(folder.path().join("pictures")).unwrap();
    fs::remove_dir_all(home.games_folder()).unwrap();
    fs::write(home.games_folder(), "in the way").unwrap();
    let entries = player.next_move();
    assert!(matches!(player.autosave.record(entries), Err(StoreError::Write(..))));

    fs::remove_file(home.games_folder()).unwrap();
    player.play(1);
    assert_eq!(moves_in(&player.path()), 4);
    assert!(Loaded::read(&player.path()).unwrap().picture(Some(&home)).is_ok());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named_and_loses_nothing() {
    let (_folder, home) = new_home();
    let path = Player::start(&home, &source(0)).close();
    fs::remove_file(&path).unwrap();
    std::os::unix::fs::symlink("/dev/full", sidecar(&path, "new")).unwrap();

    let mut player = Player::unsaved(&home, &source(0));
    let entries = player.next_move();
    let error = player.autosave.record(entries).unwrap_err();
    assert!(error.to_string().contains("no space left"), "{error}");
    assert!(!path.exists());
    player.play(1);
    assert_eq!(moves_in(&path), 2);
}
