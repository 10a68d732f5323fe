use std::fs;
use std::path::Path;

use piecewise_store::{Autosave, Loaded, StoreError};

use crate::{Player, moves_in, new_home, source};

#[test]
fn an_export_opens_on_another_machine() {
    let ((folder, home), (_other_folder, other_home)) = (new_home(), new_home());
    let mut player = Player::start(&home, &source(1));
    player.play(7);
    let exported = home.export_game(&player.path()).unwrap();
    assert_eq!(exported, player.autosave.export().unwrap());
    drop((player, folder));

    let (mut copy, _) = Autosave::copy(&other_home, Loaded::from_bytes(Path::new("gift"), &exported).unwrap()).unwrap();
    copy.record(Vec::new()).unwrap();
    let loaded = Loaded::read(&other_home.games()[0]).unwrap();
    assert_eq!((loaded.game.moves(), loaded.picture(None).unwrap()), (7, Some(source(1).stored)));
}

#[test]
fn a_picture_goes_only_with_the_last_game_that_needs_it() {
    let (_folder, home) = new_home();
    let [first, second, other] = [1, 1, 2].map(|shade| Player::start(&home, &source(shade)).close());
    let stored = || [1, 2].map(|shade| home.picture(source(shade).stored_hash).is_some());

    let undoable = home.delete_game(&second).unwrap();
    home.delete_game(&first).unwrap().purge(&home).unwrap();
    assert_eq!((home.games(), stored()), (vec![other.clone()], [true, true]));
    undoable.restore().unwrap();
    assert_eq!(moves_in(&second), 0);

    home.delete_game(&second).unwrap().purge(&home).unwrap();
    assert_eq!(stored(), [false, true]);
    home.delete_game(&other).unwrap().purge(&home).unwrap();
    assert_eq!(fs::read_dir(home.games_folder()).unwrap().count(), 0);
}

#[test]
fn a_lost_picture_returns_when_the_original_is_opened() {
    let (folder, home) = new_home();
    let path = Player::start(&home, &source(1)).close();
    fs::write(folder.path().join("pictures").join(source(1).stored_hash.to_string()), "rot").unwrap();
    assert!(matches!(Autosave::resume(&home, &path), Err(StoreError::PictureLost(..))));
    home.restore_picture(&source(1));
    assert!(Autosave::resume(&home, &path).is_ok());
}
