//! What no game needs goes, and all else stays.

use std::fs;
use std::path::Path;

use piecewise_picture::Picture;
use piecewise_store::{Home, Owner};

use crate::{Player, moves_in, new_home, sidecar, source};

fn stored(home: &Home) -> [bool; 2] {
    [1, 2].map(|shade| home.picture(source(shade).stored_hash).is_some())
}

fn delete(home: &Home, game: &Path) {
    home.delete_game(game).unwrap().purge(home).unwrap();
}

fn count(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn a_damaged_game_keeps_only_its_own_picture() {
    let (_folder, home) = new_home();
    let [damaged, deleted] = [1, 2].map(|shade| Player::start(&home, &source(shade)).close());
    let bytes = fs::read(&damaged).unwrap();
    fs::write(&damaged, &bytes[..bytes.len() - 9]).unwrap();
    fs::write(home.games_folder().join("rot.piecewise"), "no save at all").unwrap();
    delete(&home, &deleted);
    assert_eq!(stored(&home), [true, false]);
}

#[test]
fn a_newer_game_keeps_every_picture_until_it_is_gone() {
    let (_folder, home) = new_home();
    let newer = home.games_folder().join("newer.piecewise");
    let deleted = Player::start(&home, &source(1)).close();
    fs::write(&newer, b"\x89PIECEWISE\r\n\x63\0\0\0").unwrap();
    delete(&home, &deleted);
    home.sweep().unwrap();
    assert_eq!(stored(&home), [true, false]);
    fs::remove_file(newer).unwrap();
    home.sweep().unwrap();
    assert_eq!(stored(&home), [false, false]);
}

#[test]
fn thumbnails_go_with_their_game_and_picture() {
    let (folder, home) = new_home();
    let [kept, deleted] = [1, 2].map(|shade| Player::start(&home, &source(shade)).close());
    let pictures = [1, 2].map(|shade| Owner::Picture(source(shade).stored_hash));
    for owner in pictures.into_iter().chain([Owner::Game(&kept), Owner::Game(&deleted), Owner::Outside]) {
        home.cached(owner, b"", || Ok::<_, ()>(Picture::from_fn(8, 8, |_, _| [9; 3]))).unwrap();
    }
    delete(&home, &deleted);
    assert_eq!(count(&folder.path().join("cache/thumbnails")), 3);
    assert!(home.cached(Owner::Game(&kept), b"", || Err(())).is_ok());
}

#[test]
fn leftovers_go_and_what_is_in_use_stays() {
    let (folder, home) = new_home();
    let (mut open, undoable) = (Player::start(&home, &source(1)), Player::start(&home, &source(1)).close());
    let undoable = home.delete_game(&undoable).unwrap();
    let [closed, by_hand, abandoned] = [1, 2, 2].map(|shade| Player::start(&home, &source(shade)).close());
    fs::remove_file(by_hand).unwrap();
    drop(home.delete_game(&abandoned).unwrap());
    fs::write(sidecar(&closed, "previous"), vec![7; 1 << 20]).unwrap();
    let stale = [".piecewise-1-a.tmp", "pictures/.piecewise-1-b.tmp", "cache/.piecewise-1-c.tmp"];
    let stale = Vec::from_iter(stale.map(|name| folder.path().join(name)).into_iter().chain([sidecar(&closed, "new")]));
    let foreign = ["notes.tmp", "pictures/holiday.jpg", "games/notes.previous"].map(|name| folder.path().join(name));
    fs::create_dir(folder.path().join("cache")).unwrap();
    stale.iter().chain(&foreign).for_each(|path| fs::write(path, "half").unwrap());

    home.sweep().unwrap();
    assert!(stale.iter().all(|path| !path.exists()) && foreign.iter().all(|path| path.exists()));
    assert_eq!(fs::read(sidecar(&closed, "previous")).unwrap(), fs::read(&closed).unwrap());
    undoable.restore().unwrap();
    open.play(1);
    // Three games with their locks, one previous copy, and the notes.
    assert_eq!((stored(&home), moves_in(&open.path()), count(&home.games_folder())), ([true, false], 1, 8));
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_mode_and_a_protected_one_its_contents() {
    use std::os::unix::fs::PermissionsExt;

    let (folder, _) = new_home();
    for (mode, is_written) in [(0o600, true), (0o664, true), (0o444, false)] {
        let path = folder.path().join(format!("{mode:o}"));
        fs::write(&path, "old").and_then(|()| fs::set_permissions(&path, PermissionsExt::from_mode(mode))).unwrap();
        assert_eq!(piecewise_store::files::write(&path, b"new").is_ok(), is_written);
        let found = (fs::read(&path).unwrap() == b"new", fs::metadata(&path).unwrap().permissions().mode() & 0o777);
        assert_eq!(found, (is_written, mode));
    }
}
