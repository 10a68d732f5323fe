//! The sweep removes what no game needs, and leaves all else.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use piecewise_store::Library;
use pollster::FutureExt;

use crate::{Player, delete, moves_in, new_library, sidecar, source};

fn stored(library: &Library) -> [bool; 2] {
    [1, 2].map(|shade| library.picture(source(shade).stored_hash).block_on().is_some())
}

fn count(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn a_damaged_game_keeps_only_its_own_picture() {
    let (_folder, library) = new_library();
    let [damaged, deleted] = [1, 2].map(|shade| Player::start(&library, &source(shade)).close());
    let bytes = fs::read(&damaged).unwrap();
    fs::write(&damaged, &bytes[..bytes.len() - 9]).unwrap();
    fs::write(library.folders.games_folder().join("rot.piecewise"), "no save at all").unwrap();
    delete(&library, &deleted);
    assert_eq!(stored(&library), [true, false]);
}

#[test]
fn a_newer_game_keeps_every_picture_until_it_is_gone() {
    let (_folder, library) = new_library();
    let newer = library.folders.games_folder().join("newer.piecewise");
    let [deleted, _] = [1, 2].map(|shade| Player::start(&library, &source(shade)).close());
    fs::write(&newer, b"\x89PIECEWISE\r\n\x63\0\0\0").unwrap();
    delete(&library, &deleted);
    library.sweep().block_on().unwrap();
    assert_eq!(stored(&library), [true, true]);
    fs::remove_file(newer).unwrap();
    library.sweep().block_on().unwrap();
    assert_eq!(stored(&library), [false, true]);
}

#[test]
fn thumbnails_go_with_their_picture() {
    let (_folder, library) = new_library();
    let [_, deleted] = [1, 2].map(|shade| Player::start(&library, &source(shade)).close());
    let pictures = [Some(source(1).stored_hash), Some(source(2).stored_hash), None];
    let thumbnails = pictures.map(|picture| library.thumbnail_path(picture, "key"));
    thumbnails.iter().for_each(|path| library.write(path, b"small").block_on().unwrap());
    delete(&library, &deleted);
    assert_eq!(thumbnails.map(|path| path.exists()), [true, false, true]);
}

#[test]
fn a_game_whose_header_is_damaged_keeps_its_picture() {
    for at in [0, 13, 16, 24] {
        let (_folder, library) = new_library();
        let [damaged, deleted] = [1, 2].map(|shade| Player::start(&library, &source(shade)).close());
        let mut bytes = fs::read(&damaged).unwrap();
        bytes[at] ^= 0x10;
        fs::write(&damaged, bytes).unwrap();
        delete(&library, &deleted);
        library.sweep().block_on().unwrap();
        assert!(stored(&library)[0], "byte {at}");
    }
}

#[test]
fn a_game_that_was_moved_away_keeps_its_picture_until_others_are_played_30_days_later() {
    let (folder, library) = new_library();
    let [moved, other] = [1, 2].map(|shade| {
        let mut player = Player::start(&library, &source(shade));
        player.play(1);
        player.close()
    });
    let (away, marker) = (folder.path().join("away"), sidecar(&moved, "missing"));
    let sweep_after = |days: u64| {
        let later = SystemTime::now() + Duration::from_secs(days * 24 * 3600);
        fs::File::options().write(true).open(&other).and_then(|file| file.set_modified(later)).unwrap();
        library.sweep().block_on().unwrap();
        (marker.exists(), stored(&library))
    };
    fs::rename(&moved, &away).unwrap();
    assert_eq!([0, 29].map(sweep_after), [(true, [true; 2]); 2]);
    fs::rename(&away, &moved).unwrap();
    assert_eq!(sweep_after(0), (false, [true; 2]));
    fs::rename(&moved, &away).unwrap();
    assert_eq!([0, 31].map(sweep_after), [(true, [true; 2]), (false, [false, true])]);
}

#[test]
fn every_picture_stays_while_the_games_folder_is_out_of_reach() {
    let (folder, library) = new_library();
    let (games, _) = (library.folders.games_folder(), Player::start(&library, &source(1)).close());
    fs::rename(&games, folder.path().join("away")).unwrap();
    library.sweep().block_on().unwrap();
    fs::create_dir(&games).unwrap();
    library.sweep().block_on().unwrap();
    fs::remove_dir(&games).and_then(|()| fs::write(&games, "in the way")).unwrap();
    assert!(library.sweep().block_on().is_err());
    assert_eq!(stored(&library), [true, false]);
}

#[test]
fn leftovers_go_and_what_is_in_use_stays() {
    let (folder, library) = new_library();
    let (mut open, undoable) = (Player::start(&library, &source(1)), Player::start(&library, &source(1)).close());
    let undoable = library.delete(&undoable).block_on().unwrap();
    let [closed, by_hand, abandoned] = [1, 2, 2].map(|shade| Player::start(&library, &source(shade)).close());
    fs::remove_file(by_hand).unwrap();
    drop(library.delete(&abandoned).block_on().unwrap());
    fs::write(sidecar(&closed, "previous"), vec![7; 1 << 20]).unwrap();
    let stale = [".piecewise-1-a.tmp", "pictures/.piecewise-1-b.tmp", "cache/.piecewise-1-c.tmp"];
    let stale = Vec::from_iter(stale.map(|name| folder.path().join(name)).into_iter().chain([sidecar(&closed, "new")]));
    let foreign = ["notes.tmp", "pictures/holiday.jpg", "games/notes.previous"].map(|name| folder.path().join(name));
    fs::create_dir(folder.path().join("cache")).unwrap();
    stale.iter().chain(&foreign).for_each(|path| fs::write(path, "half").unwrap());

    library.sweep().block_on().unwrap();
    assert!(stale.iter().all(|path| !path.exists()) && foreign.iter().all(|path| path.exists()));
    assert_eq!(fs::read(sidecar(&closed, "previous")).unwrap(), fs::read(&closed).unwrap());
    library.restore(undoable).block_on().unwrap();
    open.play(1);
    // Three games with their locks, one previous copy, and the notes.
    assert_eq!(
        (stored(&library), moves_in(&open.path()), count(&library.folders.games_folder())),
        ([true, false], 1, 8)
    );
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_mode_and_a_protected_one_its_contents() {
    use std::os::unix::fs::PermissionsExt;

    let (folder, _) = new_library();
    for (mode, is_written) in [(0o600, true), (0o664, true), (0o444, false)] {
        let path = folder.path().join(format!("{mode:o}"));
        fs::write(&path, "old").and_then(|()| fs::set_permissions(&path, PermissionsExt::from_mode(mode))).unwrap();
        assert_eq!(piecewise_store::files::write(&path, b"new").is_ok(), is_written);
        let found = (fs::read(&path).unwrap() == b"new", fs::metadata(&path).unwrap().permissions().mode() & 0o777);
        assert_eq!(found, (is_written, mode));
    }
}
