use std::fs;
use std::path::PathBuf;

use piecewise_store::{JsonFile, Settings, ThemeChoice};
use pollster::FutureExt;

use crate::new_library;

#[test]
fn two_windows_keep_each_others_changes() {
    let (_folder, library) = new_library();
    let folders = |names: &[&str]| names.iter().map(PathBuf::from).collect::<Vec<_>>();
    let before = Settings { folders: folders(&["old", "kept"]), ..Settings::default() };
    library.store_settings(&Settings::default(), &before).block_on().unwrap();

    let first = Settings { theme: ThemeChoice::Light, folders: folders(&["kept", "first"]), ..before.clone() };
    let second = Settings { show_clock: false, folders: folders(&["old", "kept", "second"]), ..before.clone() };
    library.store_settings(&before, &first).block_on().unwrap();
    library.store_settings(&before, &second).block_on().unwrap();
    let merged = Settings { theme: ThemeChoice::Light, folders: folders(&["kept", "second", "first"]), ..second };
    assert_eq!(library.settings().block_on().0, merged);
}

#[test]
fn what_cannot_be_understood_is_passed_over_and_kept() {
    let (folder, library) = new_library();
    let path = folder.path().join("settings.json");
    fs::write(&path, "\u{feff}{\"theme\": \"sepia\",\r\n \"future\": [1], \"snap_distance\": 9000, \"pieces\": 54}")
        .unwrap();
    let (before, error) = library.settings().block_on();
    assert_eq!(error.unwrap().to_string(), "settings.json: what is under \"theme\" cannot be understood");
    assert_eq!(before, Settings { snap_distance: 40.0, pieces: 54, ..Settings::default() });

    library.store_settings(&before, &Settings { pieces: 12, ..before.clone() }).block_on().unwrap();
    let stored = fs::read_to_string(&path).unwrap();
    assert!(stored.contains("sepia") && stored.contains("future") && stored.contains("12"), "{stored}");
}

#[test]
fn a_damaged_file_is_named_and_left_as_it_is_until_it_is_set_aside() {
    let ((folder, library), text) = (new_library(), "{\n  \"theme\": \"dark\",\n}");
    let (path, changed) = (folder.path().join("settings.json"), Settings { pieces: 12, ..Settings::default() });
    fs::write(&path, text).unwrap();
    for error in
        [library.settings().block_on().1, library.store_settings(&Settings::default(), &changed).block_on().err()]
    {
        assert!(error.unwrap().to_string().ends_with("settings.json: line 3, column 1: trailing comma"));
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), text);

    for _ in 0..2 {
        library.set_aside(JsonFile::Settings).block_on().unwrap();
        library.store_settings(&Settings::default(), &changed).block_on().unwrap();
    }
    assert_eq!(library.settings().block_on().0, changed);
    assert_eq!(fs::read_to_string(folder.path().join("settings.json.damaged-1")).unwrap(), text);
    assert!(!folder.path().join("settings.json.damaged-2").exists());
}

#[test]
fn a_file_reads_the_same_as_any_editor_saves_it() {
    let ((folder, library), text) = (new_library(), "\u{feff}{\r\n\t\"pieces\": 54\r\n}\r\n");
    let utf_16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for (bytes, pieces) in [(text.as_bytes(), 54), (&utf_16, 54), (b" \n", 100)] {
        fs::write(folder.path().join("settings.json"), bytes).unwrap();
        let (settings, error) = library.settings().block_on();
        assert_eq!((settings.pieces, error.is_none()), (pieces, true));
    }
}

#[cfg(unix)]
#[test]
fn a_path_need_not_be_unicode() {
    use std::os::unix::ffi::OsStringExt;
    let (_folder, library) = new_library();
    let mut settings = Settings::default();
    settings.remember(std::ffi::OsString::from_vec(b"/caf\xe9.jpg".to_vec()).into());
    library.store_settings(&Settings::default(), &settings).block_on().unwrap();
    assert_eq!(library.settings().block_on().0, settings);
}
