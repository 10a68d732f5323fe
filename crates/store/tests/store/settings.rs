use std::fs;
use std::path::PathBuf;

use piecewise_store::{Settings, ThemeChoice};

use crate::new_home;

#[test]
fn two_windows_keep_each_others_changes() {
    let (_folder, home) = new_home();
    let folders = |names: &[&str]| names.iter().map(PathBuf::from).collect::<Vec<_>>();
    let before = Settings { folders: folders(&["old", "kept"]), ..Settings::default() };
    before.store_changes(&Settings::default(), &home).unwrap();

    let first = Settings { theme: ThemeChoice::Light, folders: folders(&["kept", "first"]), ..before.clone() };
    let second = Settings { show_clock: false, folders: folders(&["old", "kept", "second"]), ..before.clone() };
    first.store_changes(&before, &home).unwrap();
    second.store_changes(&before, &home).unwrap();
    let merged = Settings { theme: ThemeChoice::Light, folders: folders(&["kept", "second", "first"]), ..second };
    assert_eq!(Settings::load(&home), merged);
}

#[test]
fn what_cannot_be_understood_is_passed_over_and_kept() {
    let (folder, home) = new_home();
    let path = folder.path().join("settings.json");
    fs::write(&path, "\u{feff}{\"theme\": \"sepia\",\r\n \"future\": [1], \"snap_distance\": 9000, \"pieces\": 54}")
        .unwrap();
    let before = Settings::load(&home);
    assert_eq!(before, Settings { snap_distance: 40.0, pieces: 54, ..Settings::default() });

    Settings { pieces: 12, ..before.clone() }.store_changes(&before, &home).unwrap();
    let stored = fs::read_to_string(&path).unwrap();
    assert!(stored.contains("sepia") && stored.contains("future") && stored.contains("12"), "{stored}");
}

#[test]
fn a_damaged_file_is_set_aside() {
    let (folder, home) = new_home();
    fs::write(folder.path().join("settings.json"), "{\"theme\": ").unwrap();
    let changed = Settings { pieces: 12, ..Settings::load(&home) };
    changed.store_changes(&Settings::default(), &home).unwrap();
    assert_eq!(Settings::load(&home), changed);
    assert_eq!(fs::read_to_string(folder.path().join("settings.json.damaged-1")).unwrap(), "{\"theme\": ");
}

#[cfg(unix)]
#[test]
fn a_path_need_not_be_unicode() {
    use std::os::unix::ffi::OsStringExt;
    let (_folder, home) = new_home();
    let mut settings = Settings::default();
    settings.remember(std::ffi::OsString::from_vec(b"/caf\xe9.jpg".to_vec()).into());
    settings.store_changes(&Settings::default(), &home).unwrap();
    assert_eq!(Settings::load(&home), settings);
}
