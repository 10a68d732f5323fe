//! Finished jigsaws on the home screen and in the records.

use std::fs;

use egui::Key;
use egui_kittest::kittest::{NodeT, Queryable};
use piecewise_screens::Start;

use crate::jigsaw::{finished, place};
use crate::slide::solve_by_keys;
use crate::{Disk, Screen};

fn card_says(screen: &Screen) -> String {
    screen.0.get_by_label("Game: photo").accesskit_node().description().unwrap_or_default()
}

#[test]
fn later_sliding_solves_leave_a_finished_jigsaw_on_the_first_page() {
    let disk = Disk::new();
    let mut screen = finished(&disk);
    for seed in 0..5 {
        screen.open(&format!("slide1_2x2_r{seed}"));
        solve_by_keys(&mut screen);
    }
    screen.open("");
    screen.see("Game: photo");
    let said = card_says(&screen);
    assert!(said.starts_with("6 pieces · 0:") && said.ends_with("15 March 2027"), "{said}");
    screen.0.query_all_by_role_and_label(egui::Role::Button, "Finished jigsaws").next().unwrap().click();
    screen.see("Finished jigsaws · 6 pieces");
    assert_eq!(screen.0.query_all_by_label_contains("Game: ").count(), 1);
}

#[test]
fn a_jigsaw_that_set_no_record_has_its_date_too() {
    let disk = Disk::new();
    let mut screen = Screen::playing(&disk, 6);
    screen.press(Key::T);
    screen.stop_time();
    screen.pass(2.0);
    (0..6).for_each(|id| place(&mut screen, id));
    screen.see("No record: you used hints");
    screen.open("");
    screen.see("Game: photo");
    assert!(card_says(&screen).ends_with("15 March 2027"));
    screen.finish();
    let records = std::fs::read_to_string(disk.folder.path().join("piecewise/records.json")).unwrap();
    assert!(!records.contains("time_ms"), "{records}");
}

#[test]
fn a_record_follows_the_name_of_its_game_and_keeps_it() {
    let disk = Disk::new();
    let mut screen = finished(&disk);
    let name = || disk.progress().classes.first().and_then(|class| class.records[0].name.clone());
    screen.until("the first name", |_| name().as_deref() == Some("photo"));
    screen.open("");
    screen.click("My games");
    screen.click("More");
    screen.click("Rename…");
    screen.send(egui::Event::Text("Gran's garden".into()));
    screen.press(Key::Enter);
    screen.until("the new name", |_| name().as_deref() == Some("Gran's garden"));
    screen.click("More");
    screen.click("Delete");
    screen.finish();

    let mut screen = Screen::at(&disk, "");
    screen.click("Records");
    screen.see("Gran's garden · 0:");
    assert!(disk.games().is_empty());
}

#[test]
fn a_card_is_kept_for_as_long_as_its_game_is_unchanged() {
    let disk = Disk::new();
    let at_home = || {
        let mut screen = Screen::start(&disk, Start::Home);
        screen.see("Game: photo");
        screen
    };
    let mut screen = Screen::playing(&disk, 6);
    place(&mut screen, 0);
    screen.finish();
    at_home().finish();
    let (game, cards) = (disk.game_files().remove(0), disk.library.folders.cache_folder().join("cards"));
    let card = fs::read_dir(&cards).unwrap().next().unwrap().unwrap().path();

    // With the same size and time, even a ruined game keeps its card, so it cannot have been replayed.
    let (whole, time) = (fs::read(&game).unwrap(), game.metadata().unwrap().modified().unwrap());
    for bytes in [[&[0], &whole[1..]].concat(), whole] {
        fs::write(&game, bytes).unwrap();
        let _ = fs::remove_file(game.with_added_extension("previous"));
        fs::File::options().write(true).open(&game).unwrap().set_modified(time).unwrap();
        at_home().finish();
    }
    let kept = fs::read(&card).unwrap();
    let at = kept.windows(5).position(|bytes| bytes == b"photo").unwrap();
    fs::write(&card, [&kept[..at], b"motto", &kept[at + 5..]].concat()).unwrap();
    at_home().finish();
    assert_eq!(fs::read(&card).unwrap(), kept);

    let mut screen = Screen::opening(&disk, game);
    (1..6).for_each(|id| place(&mut screen, id));
    screen.finish();
    let mut screen = at_home();
    assert!(card_says(&screen).starts_with("6 pieces"));
    ["More", "Delete"].into_iter().for_each(|label| screen.click(label));
    screen.finish();
    assert_eq!(fs::read_dir(cards).unwrap().count(), 0);
}
