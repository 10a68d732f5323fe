use std::sync::Arc;

use egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use piecewise_screens::Start;
use piecewise_store::{LockingChoice, Settings, ThemeChoice};

use crate::{Disk, Screen};

fn with_folder(disk: &Disk) -> Screen {
    let settings = Settings { folders: vec![disk.folder.path().join("Album")], ..Settings::default() };
    pollster::block_on(disk.library.store_settings(&Settings::default(), &settings)).unwrap();
    Screen::start(disk, Start::Home)
}

#[test]
fn a_photo_in_a_folder_is_played_within_three_clicks() {
    let disk = Disk::new();
    let photo = disk.photo("Album/summer/Château 日本 #1 %20.JPG");
    let mut screen = with_folder(&disk);
    screen.click("Album");
    screen.click("Château 日本 #1 %20");
    screen.click("Start with 96 pieces");
    screen.see("Box picture");
    assert_eq!(screen.app().title(), "Château 日本 #1 %20 – Piecewise");
    screen.finish();
    assert_eq!((disk.games().len(), disk.settings().recent), (1, vec![photo]));
}

#[test]
fn only_the_cards_in_sight_exist_among_ten_thousand() {
    let disk = Disk::new();
    for number in 0..10_000 {
        disk.write(&format!("Album/snap {number}.png"), b"");
    }
    let mut screen = with_folder(&disk);
    screen.click("Album");
    screen.see("10,000 pictures");
    let cards =
        |screen: &Screen| screen.0.query_all_by_label_contains("snap ").map(|card| card.rect()).collect::<Vec<_>>();
    let first = cards(&screen);
    screen.press(Key::End);
    assert!((9..40).contains(&first.len()) && (9..40).contains(&cards(&screen).len()));
    assert_ne!(cards(&screen), first);
}

#[test]
fn a_game_is_renamed_deleted_and_brought_back() {
    let disk = Disk::new();
    let mut screen = Screen::playing(&disk, 24);
    screen.click("Home");
    screen.click("My games");
    screen.click("More");
    screen.click("Rename…");
    screen.send(Event::Text("<b>Gran's & co</b>".into()));
    screen.press(Key::Enter);
    screen.see("Game: <b>Gran's & co</b>");

    screen.click("More");
    screen.click("Delete");
    screen.until("the card to go", |screen| !screen.shows("Game: "));
    screen.click("Undo");
    screen.see("Game: <b>Gran's & co</b>");
    screen.click("More");
    screen.click("Delete");
    screen.see("Deleted");
    screen.0.key_press_modifiers(egui::Modifiers::COMMAND, Key::Z);
    screen.see("Game: <b>Gran's & co</b>");
    screen.click("More");
    screen.click("Delete");
    screen.finish();
    assert_eq!(std::fs::read_dir(disk.folder.path().join("piecewise/pictures")).unwrap().count(), 0);
    assert!(disk.games().is_empty());
}

#[test]
fn settings_take_effect_and_are_stored() {
    let disk = Disk::new();
    let mut screen = Screen::playing(&disk, 24);
    screen.click("More");
    screen.click("Settings");
    for label in ["Light", "Wine", "Show the clock", "Accessibility", "Reduce motion", "125%", "Games", "Off", "Close"]
    {
        screen.click(label);
    }
    assert_eq!(
        (screen.0.ctx.theme(), screen.0.ctx.zoom_factor(), screen.shows("0:00")),
        (egui::Theme::Light, 1.25, false)
    );
    screen.finish();
    let stored = disk.settings();
    assert_eq!(
        (stored.theme, stored.locking, stored.table_colour.as_str()),
        (ThemeChoice::Light, LockingChoice::Off, "wine")
    );
    assert!(stored.reduced_motion && !stored.show_clock);
}

#[test]
fn pasted_things_open_or_are_explained() {
    let disk = Disk::new();
    let mut screen = Screen::start(&disk, Start::Home);
    let paste = |path: std::path::PathBuf| Event::Paste(path.display().to_string());
    for (file, explanation) in [
        (disk.write("empty.jpg", b""), "“empty.jpg” is empty"),
        (disk.write("letter.png", b"Dear Sir"), "“letter.png” is not a picture"),
        (disk.write("old.piecewise", b"Dear Sir"), "is not a Piecewise game"),
        (disk.folder.path().join("gone.jpg"), "it is not there"),
    ] {
        screen.send(paste(file));
        screen.see(explanation);
        screen.click("OK");
    }
    screen.send(Event::PasteImage(Arc::new(egui::ColorImage::filled([1, 1], egui::Color32::RED))));
    screen.see("At 1 × 1 pixels this picture is too small");
}

#[test]
fn a_narrow_window_reaches_every_page() {
    let disk = Disk::new();
    let mut screen = Screen::sized(&disk, Start::Home, [360.0, 640.0]);
    for (page, words) in [("My games", "Your games are saved"), ("Recent", "Pictures that you open")] {
        screen.click("Pages");
        screen.click(page);
        screen.see(words);
    }
    screen.click("Controls");
    screen.see("Join pieces");
}
