//! What each release stored must open for ever. Add a fixture for a new format; never change an old one.

use std::path::Path;
use std::time::Duration;

use piecewise_store::{Home, Loaded, LockingChoice, SavedView, Settings, ThemeChoice, WindowShape};

fn fixture(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

const SAVES: [&str; 2] = ["format-1/games/jigsaw.piecewise", "format-1/exported-jigsaw.piecewise"];

pub(crate) fn saves() -> impl Iterator<Item = Vec<u8>> {
    SAVES.into_iter().map(|name| std::fs::read(fixture(name)).unwrap())
}

#[test]
fn a_jigsaw_in_format_1_opens_whole() {
    for name in SAVES {
        let loaded = Loaded::read(&fixture(name)).unwrap();
        let (save, game) = (&loaded.save, loaded.history.game());
        assert_eq!((loaded.version, loaded.recovery, save.name.as_str()), (1, None, "Château #1"));
        assert_eq!(save.params.to_string(), "jigsaw1_classic_4x6_20x27_4175333088_947e23a7e61c11ecfa41bffb07f57351_1.0.1000.10000.10000");
        assert_eq!(
            (save.view, save.elapsed),
            (Some(SavedView { x: 1.5, y: -2.25, zoom: 0.02 }), Duration::from_millis(83_500))
        );
        assert_eq!((loaded.history.done().len(), loaded.history.undone().len()), (11, 1));
        let sizes: Vec<_> = game.groups().map(|group| (group.pieces().len(), group.is_locked())).take(3).collect();
        assert_eq!((game.groups().len(), sizes), (17, vec![(1, true), (8, false), (1, false)]));
        let picture = loaded.source(loaded.picture(None).unwrap()).unwrap().picture;
        assert_eq!((picture.full().width(), picture.full().height(), picture.full().pixel(0, 0)), (20, 27, [3, 19, 9]));
    }
}

#[test]
fn settings_in_format_1_open_whole() {
    let expected = Settings {
        theme: ThemeChoice::Light,
        table_colour: "wine".into(),
        interface_size: 1.25,
        snap_distance: 22.0,
        locking: LockingChoice::AnyPiece,
        show_clock: false,
        reduced_motion: true,
        pieces: 300,
        window: Some(WindowShape { width: 1000.0, height: 700.0, maximised: true }),
        folders: vec!["/photos/Château".into()],
        recent: vec!["/photos/日本.jpg".into()],
    };
    assert_eq!(Settings::load(&Home::at(&fixture("format-1"))), expected);
}
