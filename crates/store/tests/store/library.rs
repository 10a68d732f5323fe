use std::fs;
use std::path::Path;

use piecewise_store::{Autosave, StoreError, export};
use pollster::FutureExt;

use crate::{Player, delete, games, import, load, load_bytes, moves_in, new_library, picture_of, source};

#[test]
fn an_export_opens_on_another_machine() {
    let ((folder, library), (_other_folder, other_library)) = (new_library(), new_library());
    let mut player = Player::start(&library, &source(1));
    player.play(7);
    let stored = load(&player.path());
    let exported = export(stored.save.clone(), Some(&picture_of(&stored).unwrap().stored)).unwrap();
    assert_eq!(exported, player.export());
    drop((player, folder));

    import(&other_library, load_bytes(Path::new("gift"), &exported).unwrap().file);
    let loaded = load(&games(&other_library)[0]);
    assert_eq!((loaded.game.moves, picture_of(&loaded).unwrap().stored), (7, source(1).stored));
}

#[test]
fn a_picture_goes_only_with_the_last_game_that_needs_it() {
    let (_folder, library) = new_library();
    let [first, second, other] = [1, 1, 2].map(|shade| Player::start(&library, &source(shade)).close());
    let stored = || [1, 2].map(|shade| library.picture(source(shade).stored_hash).block_on().is_some());

    let undoable = library.delete(&second).block_on().unwrap();
    delete(&library, &first);
    assert_eq!((games(&library), stored()), (vec![other.clone()], [true, true]));
    library.restore(undoable).block_on().unwrap();
    assert_eq!(moves_in(&second), 0);

    delete(&library, &second);
    assert_eq!(stored(), [false, true]);
    delete(&library, &other);
    assert_eq!(fs::read_dir(library.folders.games_folder()).unwrap().count(), 0);
}

#[test]
fn a_lost_picture_returns_when_the_original_is_opened() {
    let (folder, library) = new_library();
    let path = Player::start(&library, &source(1)).close();
    fs::write(folder.path().join("pictures").join(source(1).stored_hash.to_string()), "rot").unwrap();
    assert!(matches!(Autosave::resume(&library, &path).block_on(), Err(StoreError::PictureLost(..))));
    library.restore_picture(&source(1)).block_on();
    assert!(Autosave::resume(&library, &path).block_on().is_ok());
}

#[cfg(unix)]
#[test]
fn a_save_that_is_a_link_keeps_a_previous_copy_of_its_own() {
    let (folder, library) = new_library();
    let (game, elsewhere) = (Player::start(&library, &source(1)).close(), folder.path().join("elsewhere"));
    fs::rename(&game, &elsewhere).unwrap();
    std::os::unix::fs::symlink(&elsewhere, &game).unwrap();
    Autosave::resume(&library, &game).block_on().unwrap().0.rename("Renamed".into()).block_on().unwrap();
    let names = [elsewhere, crate::sidecar(&game, "previous")].map(|path| load(&path).save.name.clone());
    assert_eq!(names, ["Renamed", "Château #1"]);
}

#[cfg(unix)]
#[test]
fn a_stray_file_that_cannot_be_read_is_taken_for_no_game() {
    let (folder, library) = new_library();
    let game = Player::start(&library, &source(1)).close();
    let id = load(&game).save.id.clone();
    std::os::unix::fs::symlink(folder.path().join("gone"), game.with_file_name("holiday.piecewise")).unwrap();
    assert_eq!(library.games_with_id(&id).block_on(), [game]);
}
